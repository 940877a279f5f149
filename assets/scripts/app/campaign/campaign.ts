// Runs, results and the armoury all import this folder. So it imports none of them, and is given what it needs of them.
import type { Level } from '../../core/campaign/level';
import { LEVEL_IDS, sectorOf } from '../../core/campaign/sectors';
import type { Link } from '../../platform/contracts';
import { valuesIn } from '../../platform/links';
import type { Notices } from '../navigation/notices';
import { levelIdOf } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';
import { isLevelFault } from './levels';
import type { LevelFault, Levels } from './levels';
import type { Progress } from './progress';

interface CampaignParts {
  readonly notices: Notices;
  readonly loading: { after(bundle: string | undefined, then: () => void): void };
  readonly showBrief: (level: Level) => void;
}

/** The way into the campaign's levels. Each way waits for the level's sector, or tells the player why it cannot go on. */
export class Campaign {
  constructor(
    readonly progress: Progress,
    readonly levels: Levels,
    private readonly parts: CampaignParts,
  ) {}

  /** Whether it is open or not. A level that is not open earns no stars. */
  brief(levelId: number): void {
    this.withSectorOf(levelId, () => this.goOn(this.levels.find(levelId), this.parts.showBrief));
  }

  /** `then` runs at once if the sector is there, and never if the player gives up waiting. */
  withSectorOf(levelId: number | undefined, then: () => void): void {
    this.parts.loading.after(sectorOf(levelId ?? 0)?.bundle, then);
  }

  /** For a setup from a link or a replay, which may be of any mode. */
  withLevelIn(setup: RunSetup, then: (complete: RunSetup) => void): void {
    this.withSectorOf(levelIdOf(setup), () => this.goOn(this.levels.complete(setup), then));
  }

  /** For the owner: opens a level by its number, from the link `level=N`. Says whether this link was one. */
  openDirectly(link: Link): boolean {
    const [number] = valuesIn(link, 'level');
    if (number !== undefined) this.brief(LEVEL_IDS[Number(number) - 1] ?? 0);
    return number !== undefined;
  }

  private goOn<T>(reading: T | LevelFault, then: (sound: T) => void): void {
    if (isLevelFault(reading)) this.parts.notices.tell(reading);
    else then(reading);
  }
}
