import { haulOf } from '../../../core/wingmen/career';
import type { Report } from '../../../core/wingmen/career';
import type { ScreenId } from '../../navigation/screens';
import type { Services } from '../../play/services';
import type { Action } from '../../runs/summary';
import { formatNumber } from '../../text/format';
import { withVerdict } from '../duel';
import type { Prompt } from '../prompt';
import type { MissionWords } from '../side-mission';
import { BattleWatch } from './battle-watch';
import type { DispatchForm, SortieRival } from './dispatch-form';
import type { Shortages } from './shortages';
import { reflown } from './sortie';
import type { Sortie } from './sortie';
import { freeBay, isSortie } from './sortie-store';
import type { SortieStore } from './sortie-store';
import type { SortieWording } from './sortie-wording';
import type { Squadron } from './squadron';
import type { Wing } from './wing';
import { BATTLE_SCREEN, HISTORY_SCREEN, LIST_SCREEN } from './wingmen-screens';
import type { WINGMEN_TEXTS } from './wingmen-texts';

/** The list can be called up over these. A run waits beneath it, paused. */
const HOMES: readonly ScreenId[] = ['title', 'missions', 'pause', 'result'];
/** The last miss is seen to land before the debrief. */
const OUTRO_SECONDS = 0.6;

interface WingmenParts {
  readonly words: MissionWords<typeof WINGMEN_TEXTS>;
  readonly wording: SortieWording;
  readonly sortieStore: SortieStore;
  readonly squadron: Squadron;
  readonly form: DispatchForm;
  readonly prompt: Prompt;
  readonly shortages: Shortages;
}

/**
 * Moves between the wingmen's screens, which lie over whatever the player was doing. A battle is lowest on the stack,
 * the list lies over that, and the orders, the history and a debrief lie over the list.
 */
export class WingmenNavigation {
  constructor(
    private readonly services: Services,
    private readonly wingmen: WingmenParts,
  ) {}

  get watched(): Wing | null {
    return this.watch?.wing ?? null;
  }

  get hasRoom(): boolean {
    return freeBay(this.wingmen.sortieStore.log.bays) >= 0;
  }

  private get watch(): BattleWatch | null {
    const { broadcast } = this.services.playfield;
    return broadcast instanceof BattleWatch ? broadcast : null;
  }

  private get isBattleOn(): boolean {
    return this.watched !== null && this.wingmen.squadron.wings.includes(this.watched);
  }

  private get isAtHome(): boolean {
    return !this.watch && HOMES.includes(this.services.router.screen);
  }

  /** Whether the player is looking at its battle or its debrief. */
  isInSight({ id }: Sortie): boolean {
    const { screen } = this.services.router;
    return this.watch?.sortie.id === id && (screen === BATTLE_SCREEN || screen === 'result');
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
    else if ((watch.outroSeconds += seconds) > OUTRO_SECONDS) this.debrief(kept);
  }

  /** A battle that is still being fought stays in the field behind it. */
  showList(): void {
    const { router } = this.services;
    router.close(LIST_SCREEN);
    if (!this.isBattleOn) router.close(BATTLE_SCREEN);
    router.open(LIST_SCREEN);
  }

  showHistory(): void {
    this.showList();
    this.services.router.open(HISTORY_SCREEN);
  }

  showOrders(rival?: SortieRival): void {
    const { form, shortages } = this.wingmen;
    if (this.hasRoom) form.open(undefined, rival);
    else shortages.ofBays(rival !== undefined, (bay) => this.openBay(bay));
  }

  openBay(bay: number): void {
    const sortie = this.wingmen.sortieStore.log.bays[bay];
    if (sortie === null) this.wingmen.form.open(bay);
    else if (sortie === 'newer') this.services.notices.tell('saveNewer');
    else this.switchTo(bay);
  }

  /** A battle that is out fills the screen, and one that has ended gives its debrief. */
  switchTo(bay: number): void {
    const { sortieStore, squadron, wording } = this.wingmen;
    const [sortie, wing] = [sortieStore.log.bays[bay], squadron.wings[bay]];
    if (!isSortie(sortie)) return;
    if (sortie.report) {
      this.debrief(sortie);
    } else if (wing) {
      this.closeAll();
      this.services.playfield.watch(new BattleWatch(sortie, wing, wording));
    }
  }

  /** From the list, back to the battle behind it. From there, back to where the player came from. */
  close(): void {
    const { router } = this.services;
    router.backAsLeft(this.watched && !this.isBattleOn ? BATTLE_SCREEN : router.screen);
  }

  answer(faces: boolean): void {
    const { watched } = this;
    if (watched?.battle.isAsking) this.wingmen.squadron.answer(watched, faces);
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
    playfield.pause();
    if (key === 'h') this.showHistory();
    else if (bay >= 0) this.switchTo(bay);
    else if (screen === LIST_SCREEN || (screen === BATTLE_SCREEN && !isToggle)) this.close();
    else this.showList();
    return true;
  }

  /** It goes back to the history if that is where it was opened from, and otherwise to the list. */
  debrief(sortie: Sortie, isFromHistory = false): void {
    const { sortieStore, wording, words } = this.wingmen;
    const { playfield, router, text } = this.services;
    const { report, stage } = sortie;
    if (!report) return;
    // One that has been counted leaves its bay once it has been seen.
    if (stage === 'filed') sortieStore.amend({ ...sortie, stage: 'gone' });
    const replay: Action = {
      label: text('replay'),
      icon: 'replay',
      act: () => playfield.replayViewer.open(reflown(sortie)),
    };
    const leave = (): void => router.backAsLeft();
    const accept = (): void => {
      const filed: Sortie = { ...sortie, stage: 'filed' };
      sortieStore.amend(filed);
      this.debrief(filed, isFromHistory);
    };
    const discard: Action = {
      label: words('discard'),
      icon: 'discard',
      act: () => this.askToDiscard(sortie, report),
      isDestructive: true,
    };
    const watch = new BattleWatch(sortie, null, wording);
    const { career } = sortieStore.log;
    const drill = { next: { label: words('accept'), act: accept }, exit: { label: words('later'), act: leave } };
    // Home would end a game that waits beneath.
    const toGame = playfield.isUnderWay
      ? { label: words('toGame'), act: () => router.backAsLeft(LIST_SCREEN) }
      : undefined;
    const summary =
      stage === 'held'
        ? { ...wording.debrief(sortie, report, career, null, [replay, discard]), ...drill }
        : {
            ...wording.debrief(sortie, report, career, sortieStore.experienceAfter(sortie), [replay]),
            next: { label: text('back'), act: leave },
            exit: toGame,
          };
    watch.summary = withVerdict(summary, wording.duel(sortie, report.score), text);
    this.closeAll();
    if (isFromHistory) this.showHistory();
    else this.showList();
    playfield.watch(watch);
  }

  private askToDiscard(sortie: Sortie, report: Report): void {
    const { prompt, sortieStore, words } = this.wingmen;
    const { router } = this.services;
    const discard = (): void => {
      sortieStore.amend({ ...sortie, stage: 'gone' });
      router.backAsLeft('result');
    };
    prompt.ask({
      heading: words('name'),
      subject: words('askDiscard'),
      figure: formatNumber(haulOf(report, sortie.setup.difficulty)),
      note: words('discardNote'),
      main: prompt.back,
      other: { label: words('discard'), act: discard },
    });
  }

  private closeAll(): void {
    this.services.router.close(LIST_SCREEN);
    this.services.router.close(BATTLE_SCREEN);
  }
}
