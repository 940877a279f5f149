import { ORE_DIFFICULTIES } from '../../../core/ore/ore-tuning';
import type { OreDifficulty } from '../../../core/ore/ore-tuning';
import type { CodeReader } from '../../formats/code';
import type { Services } from '../../play/services';
import { LAST_SEED } from '../../rules/run-setup';
import type { EntryStore } from '../../save/entry-store';
import { formatClock, formatNumber } from '../../text/format';
import { missionWords } from '../side-mission';
import type { Dare, MissionKind, MissionWords, SideMission } from '../side-mission';
import { chosenDifficulty, keepDifficulty } from './chosen-difficulty';
import { COUNTDOWN, DigRound } from './dig-round';
import type { DigRival } from './dig-round';
import { ORE_BACKUP } from './ore-backup';
import { ORE_TEXTS } from './ore-texts';
import { TopScores } from './top-scores';
import type { OreScore } from './top-scores';

/** No round comes near it, and a claim within it still fits the screen. */
const MOST_POINTS = 99_999;

/** The timed mode, and its screen of difficulties and top tens. */
export class OreRush implements SideMission {
  readonly words: MissionWords<typeof ORE_TEXTS>;
  readonly board: TopScores;
  /** The one that its screen shows. */
  difficulty: OreDifficulty = 'easy';

  constructor(
    private readonly services: Services,
    private readonly missionStore: EntryStore,
  ) {
    this.words = missionWords(ORE_TEXTS, services);
    this.board = new TopScores(missionStore);
  }

  get progress(): string {
    const points = Math.max(...ORE_DIFFICULTIES.map((difficulty) => this.board.top(difficulty)[0]?.score ?? 0));
    return points > 0 ? this.words('progress', { points }) : '';
  }

  outcomeOf({ triples, wonSeconds }: Pick<OreScore, 'triples' | 'wonSeconds'>): string {
    return this.words(wonSeconds > 0 ? 'inTime' : 'triples', { triples, time: formatClock(wonSeconds) });
  }

  setupName(difficulty: OreDifficulty): string {
    return this.words('setup', { difficulty: this.services.text(difficulty) });
  }

  open(difficulty = chosenDifficulty(this.missionStore)): void {
    this.difficulty = difficulty;
    this.services.router.reset('missions', 'ore.camp');
  }

  /** Over the pause, so that the round waits beneath. */
  showTopTen(difficulty: OreDifficulty): void {
    this.difficulty = difficulty;
    this.services.router.open('ore.camp');
  }

  /** Plays the one that its screen shows. Only this makes it the player's choice: looking at a top ten does not. */
  start(): void {
    keepDifficulty(this.missionStore, this.difficulty);
    this.play();
  }

  play(difficulty = this.difficulty, rival?: DigRival): void {
    this.services.playfield.play(new DigRound(difficulty, this, this.services, rival));
  }

  dareIn(deal: CodeReader): Dare {
    const difficulty = deal.oneOf(ORE_DIFFICULTIES);
    const rival = { seed: deal.number(LAST_SEED), score: deal.number(MOST_POINTS) };
    return {
      setup: this.setupName(difficulty),
      figure: formatNumber(rival.score),
      figureName: this.services.text('theirScore'),
      note: this.words('dare'),
      start: () => this.play(difficulty, rival),
      rematch: () => this.play(difficulty),
    };
  }
}

export const ORE: MissionKind<OreRush> = {
  name: 'ore',
  number: 2,
  texts: ORE_TEXTS,
  sounds: [COUNTDOWN],
  screens: [
    { id: 'ore.camp', prefab: 'CampScreen', layer: 'menu' },
    { id: 'ore.board', prefab: 'OreBoard', layer: 'field' },
    { id: 'ore.tools', prefab: 'OreTools', layer: 'menu' },
    { id: 'ore.overlay', prefab: 'OreOverlay', layer: 'overlay' },
  ],
  backup: ORE_BACKUP,
  Mission: OreRush,
};
