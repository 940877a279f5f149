import type { ScreenName } from '../../flow';
import type { Services } from '../../services';
import { BATTLE_SCREEN, BattleWatch } from './battle-watch';
import { DISPATCH_SCREEN } from './dispatch-desk';
import { freeBay, isSortie } from './logbook';
import { reflown } from './sortie';
import type { Sortie } from './sortie';
import type { Wing } from './wing';
import type { Wingmen } from './wingmen';

export const LIST_SCREEN = 'wingmen.list';
export const HISTORY_SCREEN = 'wingmen.history';

/** The list can be called up over these. A run waits beneath it, paused. */
const HOMES: readonly ScreenName[] = ['title', 'missions', 'pause', 'result'];
/** The last miss is seen to land before the debrief. */
const OUTRO_SECONDS = 0.6;

/** Moves between the pop-up list, the battles, their debriefs and the history, and back to where the player was. */
export class Switcher {
  private home: ScreenName = 'missions';

  constructor(
    private readonly services: Services,
    private readonly wingmen: Wingmen,
  ) {}

  get watched(): Wing | null {
    return this.watch?.wing ?? null;
  }

  get hasRoom(): boolean {
    return freeBay(this.wingmen.logbook.log.bays) >= 0;
  }

  private get watch(): BattleWatch | null {
    const { broadcast } = this.services.arena.theatre;
    return broadcast instanceof BattleWatch ? broadcast : null;
  }

  private get isAtHome(): boolean {
    return !this.watch && HOMES.includes(this.services.flow.screen);
  }

  frame(seconds: number): void {
    const { watch } = this;
    const wing = watch?.wing;
    if (!wing || this.services.flow.screen !== BATTLE_SCREEN) return;
    const { logbook, squadron } = this.wingmen;
    if (squadron.wings.includes(wing)) return;
    // By what is stored, since another tab may have taken it elsewhere.
    const kept = logbook.log.bays.filter(isSortie).find(({ id }) => id === wing.sortie.id);
    if (!kept?.report) this.showList();
    else if ((watch.outroSeconds += seconds) > OUTRO_SECONDS) this.debrief(kept, LIST_SCREEN);
  }

  showList(): void {
    this.goTo(LIST_SCREEN);
  }

  /** A battle that is out fills the screen, and one that has ended gives its debrief. */
  switchTo(bay: number): void {
    const { logbook, squadron, clerk } = this.wingmen;
    const [sortie, wing] = [logbook.log.bays[bay], squadron.wings[bay]];
    if (!isSortie(sortie)) return;
    this.noteHome();
    if (sortie.report) {
      this.debrief(sortie, LIST_SCREEN);
    } else if (wing) {
      this.services.arena.theatre.broadcast = new BattleWatch(sortie, wing, clerk);
      this.services.flow.show(BATTLE_SCREEN);
    }
  }

  pressList(): void {
    if (this.services.flow.clicked(BATTLE_SCREEN, DISPATCH_SCREEN, HISTORY_SCREEN, 'pause', 'result')) this.showList();
  }

  pressBay(bay: number): void {
    const sortie = this.wingmen.logbook.log.bays[bay];
    if (!this.services.flow.clicked(LIST_SCREEN)) return;
    if (sortie === null) this.wingmen.desk.open();
    else if (sortie === 'newer') this.services.flow.tell('saveNewer');
    else this.switchTo(bay);
  }

  pressDispatch(): void {
    if (this.hasRoom && this.services.flow.clicked(LIST_SCREEN)) this.wingmen.desk.open();
  }

  pressHistory(): void {
    if (this.services.flow.clicked(LIST_SCREEN)) this.goTo(HISTORY_SCREEN);
  }

  pressPast(sortie: Sortie): void {
    if (this.services.flow.clicked(HISTORY_SCREEN)) this.debrief(sortie, HISTORY_SCREEN);
  }

  pressClose(): void {
    if (this.services.flow.clicked(LIST_SCREEN, BATTLE_SCREEN)) this.close();
  }

  answer(faces: boolean): void {
    const { watched } = this;
    if (watched?.battle.isAsking && this.services.flow.clicked(BATTLE_SCREEN))
      this.wingmen.squadron.answer(watched, faces);
  }

  hear(key: string): boolean {
    const { flow, arena } = this.services;
    const { screen } = flow;
    const isInside = screen.startsWith('wingmen.') || (screen === 'result' && this.watch !== null);
    const isToggle = key === 'tab' || key === 'q';
    const bay = /^[1-3]$/.test(key) ? Number(key) - 1 : -1;
    const hasUse =
      key === 'escape' ? isInside : isToggle || key === 'h' || isSortie(this.wingmen.logbook.log.bays[bay]);
    if (!hasUse || !(isInside || this.isAtHome || screen === 'play')) return false;
    arena.halt();
    if (key === 'h') this.goTo(HISTORY_SCREEN);
    else if (bay >= 0) this.switchTo(bay);
    else if (screen === LIST_SCREEN || (screen === BATTLE_SCREEN && !isToggle)) this.close();
    else this.showList();
    return true;
  }

  private noteHome(): void {
    if (this.isAtHome) this.home = this.services.flow.screen;
  }

  /** A battle that is still being fought stays in the field behind it. */
  private goTo(screen: ScreenName): void {
    this.noteHome();
    this.dropStaleWatch();
    this.services.flow.show(screen);
  }

  private dropStaleWatch(): void {
    const { watched } = this;
    if (!watched || !this.wingmen.squadron.wings.includes(watched)) this.services.arena.theatre.broadcast = null;
  }

  /** From the list, back to the battle behind it. From there, back to where the player came from. */
  private close(): void {
    const { flow } = this.services;
    this.dropStaleWatch();
    if (this.watch && flow.screen !== BATTLE_SCREEN) flow.returnTo(BATTLE_SCREEN);
    else this.goHome();
  }

  private goHome(): void {
    this.services.arena.theatre.broadcast = null;
    this.services.flow.returnTo(this.home);
  }

  private debrief(sortie: Sortie, from: ScreenName): void {
    const { logbook, clerk, words } = this.wingmen;
    const { arena, flow, text } = this.services;
    const { report, stage } = sortie;
    if (!report) return;
    const dismiss = (): void => logbook.amend({ ...sortie, stage: 'gone' });
    // One that has been counted leaves its bay once it has been seen.
    if (stage === 'filed') dismiss();
    const replay = { label: text('replay'), act: () => arena.theatre.open(reflown(sortie)) };
    const leave = (): void => {
      arena.theatre.broadcast = null;
      flow.returnTo(from);
    };
    const accept = (): void => {
      const filed: Sortie = { ...sortie, stage: 'filed' };
      logbook.amend(filed);
      this.debrief(filed, from);
    };
    const discard = (): void => {
      dismiss();
      leave();
    };
    const watch = (arena.theatre.broadcast = new BattleWatch(sortie, null, clerk));
    const { career } = logbook.log;
    const drill = { next: { label: words('accept'), act: accept }, exit: { label: words('later'), act: leave } };
    // Home would end a game that waits beneath.
    const toGame = arena.isUnderWay ? { label: words('toGame'), act: () => this.goHome() } : undefined;
    watch.summary =
      stage === 'held'
        ? { ...clerk.debrief(sortie, report, career, [replay, { label: words('discard'), act: discard }]), ...drill }
        : {
            ...clerk.debrief(sortie, report, career, [replay]),
            next: { label: text('back'), act: leave },
            exit: toGame,
          };
    arena.finish();
  }
}
