import { fuelOf, haulOf, NEW_CAREER, withFeats, withReport } from '../../../core/wingmen/career';
import type { Career } from '../../../core/wingmen/career';
import { WINGMEN_TUNING } from '../../../core/wingmen/wingmen-tuning';
import { isFault } from '../../formats/code';
import type { EntryStore, StoredValues } from '../../save/entry-store';
import { readSortie, sortieValues, STAGES } from './sortie';
import type { Sortie } from './sortie';

export const KEPT_SORTIES = 20;

/** The bays' keys follow the career's, and each sortie of the history is kept under its id. */
export const CAREER_KEY = 0;
/** From here to the history, each entry is the id of a sortie that answered a card, and the score to beat. */
const FIRST_RIVAL_KEY = 50;
const FIRST_ID = 100;

/** A sortie from newer rules cannot be flown here, and must not be written over. */
export type Bay = Sortie | 'newer' | null;

interface Log {
  readonly lastId: number;
  readonly career: Career;
  readonly bays: readonly Bay[];
}

function sortieIn(stored: EntryStore['stored'], key: number): Bay {
  const sortie = readSortie(stored.get(key) ?? []);
  return sortie === 'newer' ? sortie : isFault(sortie) || sortie.stage === 'gone' ? null : sortie;
}

export function logIn(stored: EntryStore['stored']): Log {
  const [lastId = 0, sorties = 0, experience = 0, fuel = NEW_CAREER.fuel, fuelledPoints = 0, streak = 0, feats = 0] =
    stored.get(CAREER_KEY) ?? [];
  return {
    // The career's own entry can be lost to damage.
    lastId: Array.from(stored.values()).reduce((most, [id = 0]) => Math.max(most, id), lastId),
    career: { sorties, experience, fuel, fuelledPoints, streak, feats },
    bays: Array.from({ length: WINGMEN_TUNING.bays }, (_, bay) => sortieIn(stored, bay + 1)),
  };
}

function historyKeys(stored: EntryStore['stored']): number[] {
  return Array.from(stored.keys())
    .filter((key) => key >= FIRST_ID)
    .sort((a, b) => b - a);
}

/** The first whose sortie has left both the bays and the history. There are more keys than such sorties. */
function freeRivalKey(stored: EntryStore['stored']): number {
  const sortieKeys = Array.from(stored.keys()).filter(
    (key) => key >= FIRST_ID || (key > CAREER_KEY && key < FIRST_RIVAL_KEY),
  );
  const ids = sortieKeys.map((key) => stored.get(key)?.[0]);
  let key = FIRST_RIVAL_KEY;
  while (stored.has(key) && ids.includes(stored.get(key)?.[0])) key++;
  return key;
}

export function writeCareer(stored: StoredValues, lastId: number, career: Career): void {
  const { sorties, experience, fuel, fuelledPoints, streak, feats } = career;
  stored.set(CAREER_KEY, [lastId, sorties, experience, fuel, fuelledPoints, streak, feats]);
}

export function isSortie(bay: Bay | undefined): bay is Sortie {
  return typeof bay === 'object' && bay !== null;
}

/** The wanted one if it is empty, or any empty one, or else one whose sortie has been counted. -1 if there is none. */
export function freeBay(bays: readonly Bay[], wanted = 0): number {
  if (bays[wanted] === null) return wanted;
  return bays.includes(null) ? bays.indexOf(null) : bays.findIndex((bay) => isSortie(bay) && bay.stage === 'filed');
}

/** The wingmen's part of the save. */
export class SortieStore {
  private readFrom: EntryStore['stored'] | null = null;
  private read: Log = null!;
  private historyFrom: EntryStore['stored'] | null = null;
  private readHistory: readonly Sortie[] = [];

  constructor(
    private readonly missionStore: EntryStore,
    private readonly onChange: (before: Career, after: Career) => void,
  ) {}

  /** Each change to the save makes a new one. */
  get log(): Log {
    const { stored } = this.missionStore;
    if (stored !== this.readFrom) [this.readFrom, this.read] = [stored, logIn(stored)];
    return this.read;
  }

  /** Newest first. Only its screen needs it, so it is not decoded with the rest. */
  get history(): readonly Sortie[] {
    const { stored } = this.missionStore;
    if (stored !== this.historyFrom) {
      const keys = historyKeys(stored).slice(0, KEPT_SORTIES);
      [this.historyFrom, this.readHistory] = [stored, keys.map((key) => sortieIn(stored, key)).filter(isSortie)];
    }
    return this.readHistory;
  }

  /** The career's experience just after this sortie was counted. Null if it is not in the history. */
  experienceAfter({ id }: Sortie): number | null {
    let { experience } = this.log.career;
    for (const later of this.history) {
      if (later.id === id) return Math.max(0, experience);
      if (later.report) experience -= haulOf(later.report, later.setup.difficulty);
    }
    return null;
  }

  scoreToBeat({ id }: Sortie): number | undefined {
    const { stored } = this.missionStore;
    for (let key = FIRST_RIVAL_KEY; key < FIRST_ID; key++) {
      const rival = stored.get(key);
      if (rival?.[0] === id) return rival[1];
    }
    return undefined;
  }

  /** Pays for a sortie and gives it a bay. Gives that bay, or -1 if there was no fuel or no room after all. */
  dispatch(orders: Omit<Sortie, 'id'>, wantedBay?: number, scoreToBeat?: number): number {
    const sortie = { ...orders, id: Math.max(FIRST_ID, orders.fromMs, this.log.lastId + 1) };
    this.update((stored, { lifetimePoints }) => {
      const { lastId, career, bays } = logIn(stored);
      const [bay, fuel] = [freeBay(bays, wantedBay), fuelOf(career, lifetimePoints) - sortie.pilot.fuel];
      if (sortie.id <= lastId || bay < 0 || fuel < 0) return;
      const fullWing = bays.every((other, place) => place === bay || (isSortie(other) && other.stage === 'out'));
      stored.set(bay + 1, sortieValues(sortie));
      if (scoreToBeat !== undefined) stored.set(freeRivalKey(stored), [sortie.id, scoreToBeat]);
      writeCareer(stored, sortie.id, withFeats({ ...career, fuel, fuelledPoints: lifetimePoints }, { fullWing }));
    });
    return this.log.bays.findIndex((bay) => isSortie(bay) && bay.id === sortie.id);
  }

  /** Moves a sortie on. Its haul is counted as it becomes filed, and so only once. */
  amend(sortie: Sortie): void {
    const { id, stage, faced, report, setup } = sortie;
    this.update((stored) => {
      const { lastId, career, bays } = logIn(stored);
      const bay = bays.findIndex((other) => isSortie(other) && other.id === id);
      const was = bays[bay];
      if (!isSortie(was)) return;
      const isOnward = was.stage === 'out' ? faced >= was.faced : STAGES.indexOf(stage) > STAGES.indexOf(was.stage);
      if (!isOnward) return;
      stored.set(bay + 1, sortieValues(sortie));
      if (stage !== 'filed' || !report) return;
      writeCareer(stored, lastId, withReport(career, report, setup.difficulty));
      // It goes first in the history, however long ago it set out.
      stored.set(Math.max(id, 1 + (historyKeys(stored)[0] ?? 0)), sortieValues(sortie));
      for (const key of historyKeys(stored).slice(KEPT_SORTIES)) stored.delete(key);
    });
  }

  private update(change: Parameters<EntryStore['update']>[0]): void {
    const before = this.log.career;
    this.missionStore.update(change);
    this.onChange(before, this.log.career);
  }
}
