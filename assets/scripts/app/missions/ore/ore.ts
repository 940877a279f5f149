import { ORE_DIFFICULTIES } from '../../../core/ore/ore-tuning';
import type { OreDifficulty } from '../../../core/ore/ore-tuning';
import type { Services } from '../../play/services';
import { formatClock } from '../../text/format';
import type { MissionStore } from '../mission-store';
import { missionWords } from '../side-mission';
import type { MissionKind, MissionWords, SideMission } from '../side-mission';
import { COUNTDOWN, DigRound } from './dig-round';
import { ORE_TEXTS } from './ore-texts';
import { TopScores } from './top-scores';
import type { OreScore } from './top-scores';

/** The timed mode, and its screen of difficulties and top tens. */
export class OreRush implements SideMission {
  readonly words: MissionWords<typeof ORE_TEXTS>;
  readonly board: TopScores;
  difficulty: OreDifficulty = 'easy';

  constructor(
    private readonly services: Services,
    missionStore: MissionStore,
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

  open(): void {
    this.services.router.reset('missions', 'ore.camp');
  }

  play(): void {
    this.services.playfield.play(new DigRound(this.difficulty, this, this.services));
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
  ],
  Mission: OreRush,
};
