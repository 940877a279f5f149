import { fuelOf, isSuccess } from '../../../core/wingmen/career';
import { PILOTS } from '../../../core/wingmen/wingmen-tuning';
import type { Services } from '../../services';
import type { Ledger } from '../ledger';
import { missionWords } from '../side-mission';
import type { MissionKind, MissionWords, SideMission } from '../side-mission';
import { Clerk } from './clerk';
import { CornerNotices } from './corner-notices';
import { DISPATCH_SCREEN, DispatchDesk } from './dispatch-desk';
import { isSortie, Logbook } from './logbook';
import { Squadron } from './squadron';
import { Switcher } from './switcher';
import type { Wing } from './wing';
import { WINGMEN_TEXTS } from './wingmen-texts';

/** Joins the wingmen's parts, and sends pilots out. */
export class Wingmen implements SideMission {
  readonly words: MissionWords<typeof WINGMEN_TEXTS>;
  readonly clerk: Clerk;
  readonly logbook: Logbook;
  readonly squadron: Squadron;
  readonly desk: DispatchDesk;
  readonly switcher: Switcher;
  readonly notices = new CornerNotices();

  constructor(
    private readonly services: Services,
    ledger: Ledger,
  ) {
    this.words = missionWords(WINGMEN_TEXTS, services);
    this.clerk = new Clerk(this.words, services.text);
    this.logbook = new Logbook(ledger);
    this.squadron = new Squadron(services, this.logbook, (wing, bay) => this.tellOf(wing, bay));
    this.desk = new DispatchDesk(services, () => this.fuel);
    this.switcher = new Switcher(services, this);
  }

  get fuel(): number {
    return fuelOf(this.logbook.log.career, this.services.saveFile.data.lifetimePoints);
  }

  get standing(): string {
    return this.words('standing', { rank: this.clerk.rankName(this.logbook.log.career), fuel: this.fuel });
  }

  get needsPlayer(): boolean {
    return (
      this.squadron.wings.some((wing) => wing?.battle.isAsking) ||
      this.logbook.log.bays.some((bay) => isSortie(bay) && bay.stage === 'held')
    );
  }

  get hasNews(): boolean {
    return this.logbook.log.bays.some(isSortie);
  }

  get progress(): string {
    return this.needsPlayer ? this.words('waiting') : this.standing;
  }

  open(): void {
    this.switcher.showList();
  }

  hear(key: string): boolean {
    return this.switcher.hear(key);
  }

  frame(seconds: number): void {
    this.notices.frame(seconds);
    this.squadron.frame(seconds, this.switcher.watched);
    this.switcher.frame(seconds);
  }

  confirm(): void {
    const { desk, squadron, switcher } = this;
    if (!this.services.flow.clicked(DISPATCH_SCREEN)) return;
    const sortie = desk.sortieAt(squadron.nowMs);
    const bay = desk.canPay ? this.logbook.dispatch(sortie) : -1;
    if (this.fuel < (bay < 0 ? sortie.pilot : PILOTS[0]).fuel) this.notices.post(this.words('noFuel'), 'gold');
    if (bay < 0 && !desk.canPay) return;
    squadron.sync();
    if (bay >= 0 && sortie.follow === 'live') switcher.switchTo(bay);
    else switcher.showList();
  }

  private tellOf(wing: Wing, bay: number): void {
    const { sortie, report } = wing;
    const isInSight = wing === this.switcher.watched && this.services.arena.isInFront;
    if (sortie.follow === 'observe' || isInSight) return;
    const { words } = this;
    const values = { bay: bay + 1, pilot: words(sortie.pilot.name), news: words(report?.ending ?? 'asking') };
    this.notices.post(words('notice', values), !report ? 'gold' : isSuccess(report) ? 'chipSpark' : 'danger');
  }
}

export const WINGMEN: MissionKind<Wingmen> = {
  name: 'wingmen',
  number: 4,
  texts: WINGMEN_TEXTS,
  sounds: [],
  Mission: Wingmen,
};
