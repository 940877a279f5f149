import { sectorOf } from '../../core/campaign/sectors';
import type { Link } from '../../platform/contracts';
import { isFault } from '../formats/code';
import type { CodeFault } from '../formats/code';
import type { ScreenId } from '../navigation/screens';
import type { Services } from '../play/services';
import { dayInChina, minuteNow } from '../rules/daily';
import type { Action } from '../runs/summary';
import { NEW_SAVE } from '../save/save-data';
import type { SaveData } from '../save/save-data';
import { backupIn, backupOf, backupQuery, withBackup } from '../sharing/backup-link';
import type { Backup } from '../sharing/backup-link';
import type { Sharer } from '../sharing/sharer';
import type { TextKey } from '../text/texts';
import { backupCard } from './backup-card';
import { BACKUP_PARTS } from './backup-parts';
import { holdingsOf } from './holdings';
import type { Holdings } from './holdings';

/** The backup screen comes up unasked only over these, where it interrupts nothing. */
const CALM_SCREENS: readonly ScreenId[] = ['title', 'starMap', 'missions'];
const SENDING_NOTES = { wechat: 'backupOnWechat', douyin: 'backupOnDouyin', web: 'backupOnWeb' } as const;
const FAULT_LEADS = { damaged: 'backupDamaged', newer: 'backupNewer' } as const;

/** What the backup screen shows. */
export interface BackupPage {
  readonly lead: TextKey;
  /** Of a card that has been opened. */
  readonly onCard?: Holdings;
  /** Without it the screen shows a warning sign in place of its table. */
  readonly onDevice?: Holdings;
  readonly note?: TextKey;
  /** The first is the large button. */
  readonly actions: readonly Action[];
}

/** Makes the card that the player sends to themselves, offers it after a sector's boss, and restores from one. */
export class Backups {
  /** It is replaced whenever it changes. */
  page: BackupPage | null = null;
  /** Cards that came during a run, oldest first. */
  private readonly waiting: (Backup | CodeFault)[] = [];
  /** One that the player has put off. It stays at hand, because opening the same card again does nothing. */
  private putOff: Backup | null = null;
  /** The boss that the player last set out to beat for the first time. */
  private newBossId: number | null = null;

  /** `onSeen` is called when the player leaves a card that could be read. */
  constructor(
    private readonly services: Services,
    private readonly sharer: Sharer,
    private readonly onSeen: () => void,
  ) {}

  /** From Settings. */
  open(): void {
    this.services.saveFile.sync();
    this.show(this.sendingPage('backupWhy', 'back'));
  }

  receive(link: Link): void {
    const { playfield, notices, router } = this.services;
    const card = backupIn(link);
    if (card === null) return;
    if (!playfield.isUnderWay) {
      router.close('backup');
      return this.showCard(card);
    }
    this.waiting.push(card);
    notices.tell('backupWaits');
  }

  /** The player is playing this level. */
  noteLevel(id: number): void {
    const isBoss = sectorOf(id)?.levelIds.slice(-1)[0] === id;
    if (isBoss && !this.services.campaign.progress.isWon(id)) this.newBossId = id;
  }

  frame(): void {
    const { router, playfield, campaign } = this.services;
    if (!CALM_SCREENS.includes(router.screen) || playfield.isUnderWay) return;
    const card = this.waiting.shift();
    if (card) return this.showCard(card);
    if (this.newBossId === null) return;
    const isBeaten = campaign.progress.isWon(this.newBossId);
    this.newBossId = null;
    if (isBeaten && this.sharer.canShare) this.show(this.sendingPage('backupOffer', 'backupLater'));
  }

  private show(page: BackupPage, onClose?: () => void): void {
    this.page = page;
    this.services.router.open('backup', { onClose });
  }

  private sendingPage(lead: TextKey, leave: TextKey): BackupPage {
    const { saveFile, platform, playfield } = this.services;
    const { putOff } = this;
    const onDevice = holdingsOf(saveFile.data);
    const reopen = putOff && !playfield.isUnderWay ? this.action('backupReopen', () => this.reopen(putOff)) : [];
    const withoutSending = { onDevice, actions: [this.leaving('back')].concat(reopen) };
    if (!this.sharer.canShare) return { ...withoutSending, lead: 'backupCannotSend', note: 'backupStillOpens' };
    if (backupOf(saveFile.data, BACKUP_PARTS).length === 0) return { ...withoutSending, lead: 'backupEmpty' };
    const send = (): void => {
      this.send();
      this.page = this.sendingPage(lead, 'done');
    };
    const actions = [this.action('backupSend', send)].concat(reopen, this.leaving(leave));
    return { lead, onDevice, note: SENDING_NOTES[platform.profile.target], actions };
  }

  private send(): void {
    const { saveFile, platform } = this.services;
    const facts = {
      holdings: holdingsOf(saveFile.data),
      day: dayInChina(minuteNow(platform)),
      query: backupQuery(saveFile.data, BACKUP_PARTS),
      isLinkApart: platform.address !== undefined,
    };
    this.sharer.shareOwn((style) => backupCard(facts, style));
  }

  private reopen(card: Backup): void {
    this.services.router.close('backup');
    this.showCard(card);
  }

  private showCard(card: Backup | CodeFault): void {
    if (isFault(card))
      return this.show({ lead: FAULT_LEADS[card], note: 'backupUnchanged', actions: [this.leaving('done')] });
    const { saveFile } = this.services;
    // Another tab may have played since.
    saveFile.sync();
    const raise = (save: SaveData): SaveData => withBackup(save, card, BACKUP_PARTS);
    const isWhole = card.every(({ number }) => BACKUP_PARTS.some((part) => part.number === number));
    const pageOf = (lead: TextKey, note: TextKey, actions = [this.leaving('done')]): BackupPage => ({
      lead,
      onCard: holdingsOf(raise(NEW_SAVE)),
      onDevice: holdingsOf(saveFile.data),
      note: isWhole ? note : 'backupPartly',
      actions,
    });
    const restore = (): void => {
      saveFile.update(raise);
      this.putOff = this.newBossId = null;
      // As a new screen, so that the second half of a double tap does not close it.
      this.services.router.close('backup');
      this.show(pageOf('backupRestored', 'backupKeepCard'));
    };
    const [before, after] = [saveFile.data, raise(saveFile.data)].map((save) => backupOf(save, BACKUP_PARTS));
    if (JSON.stringify(before) === JSON.stringify(after))
      return this.show(pageOf('backupNothingNew', 'backupKeepCard'), this.onSeen);
    this.putOff = card;
    const answers = [this.action('backupRestore', restore), this.leaving('backupLater')];
    this.show(pageOf('backupAsk', 'backupOwnOnly', answers), this.onSeen);
  }

  private leaving(label: TextKey): Action {
    return this.action(label, () => this.services.router.back());
  }

  private action(label: TextKey, act: () => void): Action {
    return { label: this.services.text(label), act };
  }
}
