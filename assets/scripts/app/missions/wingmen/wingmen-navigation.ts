import type { ScreenName } from '../../navigation/router';
import type { Services } from '../../play/services';
import { BATTLE_SCREEN, BattleWatch } from './battle-watch';
import { DISPATCH_SCREEN } from './dispatch-form';
import { reflown } from './sortie';
import type { Sortie } from './sortie';
import { freeBay, isSortie } from './sortie-store';
import type { Wing } from './wing';
import type { Wingmen } from './wingmen';

export const LIST_SCREEN = 'wingmen.list';
export const HISTORY_SCREEN = 'wingmen.history';

/** The list can be called up over these. A run waits beneath it, paused. */
const HOMES: readonly ScreenName[] = ['title', 'missions', 'pause', 'result'];
/** The last miss is seen to land before the debrief. */
const OUTRO_SECONDS = 0.6;

/** Moves between the pop-up list, the battles, their debriefs and the history, and back to where the player was. */
export class WingmenNavigation {
  private home: ScreenName = 'missions';

  constructor(
    private readonly services: Services,
    private readonly wingmen: Wingmen,
  ) {}

  get watched(): Wing | null {
    return this.watch?.wing ?? null;
  }

  get hasRoom(): boolean {
    return freeBay(this.wingmen.sortieStore.log.bays) >= 0;
  }

  private get watch(): BattleWatch | null {
    const { broadcast } = this.services.playfield.replayViewer;
    return broadcast instanceof BattleWatch ? broadcast : null;
  }

  private get isAtHome(): boolean {
    return !this.watch && HOMES.includes(this.services.router.screen);
  }

  frame(seconds: number): void {
    const { watch } = this;
    const wing = watch?.wing;
    if (!wing || this.services.router.screen !== BATTLE_SCREEN) return;
    const { sortieStore, squadron } = this.wingmen;
    if (squadron.wings.includes(wing)) return;
    // By what is stored, since another tab may have taken it elsewhere.
    const kept = sortieStore.log.bays.filter(isSortie).find(({ id }) => id === wing.sortie.id);
    if (!kept?.report) this.showList();
    else if ((watch.outroSeconds += seconds) > OUTRO_SECONDS) this.debrief(kept, LIST_SCREEN);
  }

  showList(): void {
    this.goTo(LIST_SCREEN);
  }

  /** A battle that is out fills the screen, and one that has ended gives its debrief. */
  switchTo(bay: number): void {
    const { sortieStore, squadron, wording } = this.wingmen;
    const [sortie, wing] = [sortieStore.log.bays[bay], squadron.wings[bay]];
    if (!isSortie(sortie)) return;
    this.noteHome();
    if (sortie.report) {
      this.debrief(sortie, LIST_SCREEN);
    } else if (wing) {
      this.services.playfield.replayViewer.broadcast = new BattleWatch(sortie, wing, wording);
      this.services.router.show(BATTLE_SCREEN);
    }
  }

  pressList(): void {
    if (this.services.router.clicked(BATTLE_SCREEN, DISPATCH_SCREEN, HISTORY_SCREEN, 'pause', 'result'))
      this.showList();
  }

  pressBay(bay: number): void {
    const sortie = this.wingmen.sortieStore.log.bays[bay];
    if (!this.services.router.clicked(LIST_SCREEN)) return;
    if (sortie === null) this.wingmen.form.open();
    else if (sortie === 'newer') this.services.router.tell('saveNewer');
    else this.switchTo(bay);
  }

  pressDispatch(): void {
    if (this.hasRoom && this.services.router.clicked(LIST_SCREEN)) this.wingmen.form.open();
  }

  pressHistory(): void {
    if (this.services.router.clicked(LIST_SCREEN)) this.goTo(HISTORY_SCREEN);
  }

  pressPast(sortie: Sortie): void {
    if (this.services.router.clicked(HISTORY_SCREEN)) this.debrief(sortie, HISTORY_SCREEN);
  }

  pressClose(): void {
    if (this.services.router.clicked(LIST_SCREEN, BATTLE_SCREEN)) this.close();
  }

  answer(faces: boolean): void {
    const { watched } = this;
    if (watched?.battle.isAsking && this.services.router.clicked(BATTLE_SCREEN))
      this.wingmen.squadron.answer(watched, faces);
  }

  hear(key: string): boolean {
    const { router, playfield } = this.services;
    const { screen } = router;
    const isInside = screen.startsWith('wingmen.') || (screen === 'result' && this.watch !== null);
    const isToggle = key === 'tab' || key === 'q';
    const bay = /^[1-3]$/.test(key) ? Number(key) - 1 : -1;
    const hasUse =
      key === 'escape' ? isInside : isToggle || key === 'h' || isSortie(this.wingmen.sortieStore.log.bays[bay]);
    if (!hasUse || !(isInside || this.isAtHome || screen === 'play')) return false;
    playfield.halt();
    if (key === 'h') this.goTo(HISTORY_SCREEN);
    else if (bay >= 0) this.switchTo(bay);
    else if (screen === LIST_SCREEN || (screen === BATTLE_SCREEN && !isToggle)) this.close();
    else this.showList();
    return true;
  }

  private noteHome(): void {
    if (this.isAtHome) this.home = this.services.router.screen;
  }

  /** A battle that is still being fought stays in the field behind it. */
  private goTo(screen: ScreenName): void {
    this.noteHome();
    this.dropStaleWatch();
    this.services.router.show(screen);
  }

  private dropStaleWatch(): void {
    const { watched } = this;
    if (!watched || !this.wingmen.squadron.wings.includes(watched))
      this.services.playfield.replayViewer.broadcast = null;
  }

  /** From the list, back to the battle behind it. From there, back to where the player came from. */
  private close(): void {
    const { router } = this.services;
    this.dropStaleWatch();
    if (this.watch && router.screen !== BATTLE_SCREEN) router.returnTo(BATTLE_SCREEN);
    else this.goHome();
  }

  private goHome(): void {
    this.services.playfield.replayViewer.broadcast = null;
    this.services.router.returnTo(this.home);
  }

  private debrief(sortie: Sortie, from: ScreenName): void {
    const { sortieStore, wording, words } = this.wingmen;
    const { playfield, router, text } = this.services;
    const { report, stage } = sortie;
    if (!report) return;
    const dismiss = (): void => sortieStore.amend({ ...sortie, stage: 'gone' });
    // One that has been counted leaves its bay once it has been seen.
    if (stage === 'filed') dismiss();
    const replay = { label: text('replay'), act: () => playfield.replayViewer.open(reflown(sortie)) };
    const leave = (): void => {
      playfield.replayViewer.broadcast = null;
      router.returnTo(from);
    };
    const accept = (): void => {
      const filed: Sortie = { ...sortie, stage: 'filed' };
      sortieStore.amend(filed);
      this.debrief(filed, from);
    };
    const discard = (): void => {
      dismiss();
      leave();
    };
    const watch = (playfield.replayViewer.broadcast = new BattleWatch(sortie, null, wording));
    const { career } = sortieStore.log;
    const drill = { next: { label: words('accept'), act: accept }, exit: { label: words('later'), act: leave } };
    // Home would end a game that waits beneath.
    const toGame = playfield.isUnderWay ? { label: words('toGame'), act: () => this.goHome() } : undefined;
    watch.summary =
      stage === 'held'
        ? { ...wording.debrief(sortie, report, career, [replay, { label: words('discard'), act: discard }]), ...drill }
        : {
            ...wording.debrief(sortie, report, career, [replay]),
            next: { label: text('back'), act: leave },
            exit: toGame,
          };
    playfield.finish();
  }
}
