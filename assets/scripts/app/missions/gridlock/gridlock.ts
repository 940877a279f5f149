import { Grid } from '../../../core/gridlock/grid';
import { chapterOf, LEVELS } from '../../../core/gridlock/levels';
import type { CodeReader } from '../../formats/code';
import type { Services } from '../../play/services';
import type { EntryStore } from '../../save/entry-store';
import { missionWords } from '../side-mission';
import type { Dare, MissionKind, MissionWords, SideMission } from '../side-mission';
import { FREED, GridRound, timeOf } from './grid-round';
import type { GridRival } from './grid-round';
import { GRIDLOCK_BACKUP } from './gridlock-backup';
import { GRIDLOCK_TEXTS } from './gridlock-texts';
import { LevelRecords, SLOWEST_STEPS } from './level-records';

const CHAPTERS = ['chapter1', 'chapter2', 'chapter3'] as const;

/** The level mode, and its list of levels. */
export class Gridlock implements SideMission {
  readonly words: MissionWords<typeof GRIDLOCK_TEXTS>;
  readonly records: LevelRecords;
  /** The one that the list opens on, from 0. */
  chapter = 0;

  constructor(
    private readonly services: Services,
    missionStore: EntryStore,
  ) {
    this.words = missionWords(GRIDLOCK_TEXTS, services);
    this.records = new LevelRecords(missionStore);
  }

  get progress(): string {
    const won = this.records.all.filter(({ stars }) => stars > 0);
    const stars = won.reduce((sum, record) => sum + record.stars, 0);
    return stars > 0 ? this.words('progress', { won: won.length, stars }) : '';
  }

  /** Levels past the last chapter belong to it. */
  chapterName(chapter: number): string {
    return this.words(CHAPTERS[chapter] ?? 'chapter3');
  }

  open(level = this.records.frontier): void {
    this.chapter = chapterOf(level);
    this.services.router.reset('missions', 'gridlock.levels');
  }

  /** Plays a level unless it is locked, and says whether it did. */
  choose(level: number): boolean {
    if (level > this.records.frontier) return false;
    this.play(level);
    return true;
  }

  play(level: number, rival?: GridRival): void {
    this.services.playfield.play(new GridRound(level, this, this.services, rival));
  }

  dareIn(deal: CodeReader): Dare {
    // Levels count up as versions do: one past the last comes from a newer game.
    const level = deal.version(LEVELS.length);
    const { meteors } = new Grid(LEVELS[level - 1] ?? '');
    const rival = { left: deal.number(meteors.length), steps: deal.number(SLOWEST_STEPS) };
    return {
      setup: this.words('setup', { level }),
      figure: rival.left === 0 ? timeOf(rival.steps) : String(rival.left),
      figureName: this.words(rival.left === 0 ? 'theirTime' : 'theirLeft'),
      note: this.words(rival.left === 0 ? 'dareWon' : 'dareLost'),
      start: () => this.play(level, rival),
      rematch: () => this.choose(level) || this.open(),
    };
  }
}

export const GRIDLOCK: MissionKind<Gridlock> = {
  name: 'gridlock',
  number: 1,
  texts: GRIDLOCK_TEXTS,
  sounds: FREED,
  screens: [
    { id: 'gridlock.levels', prefab: 'LevelsScreen', layer: 'menu' },
    { id: 'gridlock.board', prefab: 'GridBoard', layer: 'field' },
  ],
  backup: GRIDLOCK_BACKUP,
  Mission: Gridlock,
};
