import { fuelOf, isSuccess } from '../../../core/wingmen/career';
import type { CodeReader } from '../../formats/code';
import { readSetup } from '../../formats/setup-code';
import type { Services } from '../../play/services';
import type { EntryStore } from '../../save/entry-store';
import { formatNumber } from '../../text/format';
import type { Prompt } from '../prompt';
import { missionWords } from '../side-mission';
import type { Dare, MissionKind, MissionWords, SideMission } from '../side-mission';
import { CornerNotices } from './corner-notices';
import { DispatchForm } from './dispatch-form';
import type { SortieRival } from './dispatch-form';
import { Shortages } from './shortages';
import { isSortie, SortieStore } from './sortie-store';
import { SortieWording } from './sortie-wording';
import { Squadron } from './squadron';
import type { Wing } from './wing';
import { WINGMEN_BACKUP } from './wingmen-backup';
import { WingmenNavigation } from './wingmen-navigation';
import { WINGMEN_SCREENS } from './wingmen-screens';
import { WINGMEN_TEXTS } from './wingmen-texts';

/** No sortie comes near it, and a claim within it still fits the screen. */
const MOST_POINTS = 999_999;

/** Joins the wingmen's parts, and sends pilots out. */
export class Wingmen implements SideMission {
  readonly words: MissionWords<typeof WINGMEN_TEXTS>;
  readonly wording: SortieWording;
  readonly sortieStore: SortieStore;
  readonly squadron: Squadron;
  readonly form: DispatchForm;
  readonly navigation: WingmenNavigation;
  readonly shortages: Shortages;
  readonly notices = new CornerNotices();

  constructor(
    private readonly services: Services,
    missionStore: EntryStore,
    readonly prompt: Prompt,
  ) {
    this.words = missionWords(WINGMEN_TEXTS, services);
    this.wording = new SortieWording(this.words, services.text, (sortie) => this.sortieStore.scoreToBeat(sortie));
    this.sortieStore = new SortieStore(missionStore, (before, after) => {
      for (const line of this.wording.honours(before, after)) this.notices.post(line, 'gold');
    });
    this.squadron = new Squadron(services, this.sortieStore, (wing, bay) => this.tellOf(wing, bay));
    this.form = new DispatchForm(services, () => this.fuel);
    this.shortages = new Shortages(services, this);
    this.navigation = new WingmenNavigation(services, this);
  }

  get fuel(): number {
    return fuelOf(this.sortieStore.log.career, this.services.saveFile.data.lifetimePoints);
  }

  get standing(): string {
    return this.words('standing', { rank: this.wording.rankName(this.sortieStore.log.career), fuel: this.fuel });
  }

  get needsPlayer(): boolean {
    return (
      this.squadron.wings.some((wing) => wing?.battle.isAsking) ||
      this.sortieStore.log.bays.some((bay) => isSortie(bay) && bay.stage === 'held')
    );
  }

  get hasNews(): boolean {
    return this.sortieStore.log.bays.some(isSortie);
  }

  get progress(): string {
    return this.needsPlayer ? this.words('waiting') : this.standing;
  }

  open(): void {
    this.navigation.showList();
  }

  dareIn(deal: CodeReader): Dare {
    const { words, navigation } = this;
    const rival = { setup: readSetup(deal), score: deal.number(MOST_POINTS) };
    const order = (against?: SortieRival): void => {
      navigation.showList();
      navigation.showOrders(against);
    };
    const setup = words('dareSetup', { difficulty: this.services.text(rival.setup.difficulty) });
    return {
      setup,
      figure: formatNumber(rival.score),
      figureName: this.services.text('theirScore'),
      note: words('dare'),
      start: () => order(rival),
      rematch: () => order(),
    };
  }

  hear(key: string): boolean {
    return this.navigation.hear(key);
  }

  frame(seconds: number): void {
    this.squadron.frame(seconds, this.navigation.watched);
    this.navigation.frame(seconds);
    this.notices.frame(seconds);
  }

  confirm(): void {
    const { form, squadron, navigation } = this;
    const sortie = form.sortieAt(squadron.nowMs);
    const bay = form.canPay ? this.sortieStore.dispatch(sortie, form.bay, form.rival?.score) : -1;
    if (bay < 0 && !form.canPay) return this.shortages.ofFuel(this.fuel);
    squadron.sync();
    if (bay >= 0 && sortie.follow === 'live') navigation.switchTo(bay);
    else navigation.showList();
  }

  private tellOf(wing: Wing, bay: number): void {
    const { sortie, report } = wing;
    const { step } = wing.battle.run;
    const isNews = (): boolean => {
      const kept = this.sortieStore.log.bays[bay];
      const isAsTold =
        report !== null || (this.squadron.wings[bay] === wing && wing.battle.isAsking && wing.battle.run.step === step);
      return isSortie(kept) && kept.id === sortie.id && isAsTold && !this.navigation.isInSight(sortie);
    };
    if (sortie.follow === 'quiet' || !isNews()) return;
    const { words } = this;
    const values = { bay: bay + 1, pilot: words(sortie.pilot.name), news: words(report?.ending ?? 'asking') };
    this.notices.post(words('notice', values), !report ? 'gold' : isSuccess(report) ? 'chipSpark' : 'danger', isNews);
  }
}

export const WINGMEN: MissionKind<Wingmen> = {
  name: 'wingmen',
  number: 4,
  texts: WINGMEN_TEXTS,
  sounds: [],
  staysLoaded: true,
  screens: WINGMEN_SCREENS,
  backup: WINGMEN_BACKUP,
  Mission: Wingmen,
};
