import { LEVEL_IDS } from '../../core/campaign/sectors';
import { STARS_PER_LEVEL } from '../../core/campaign/stars';
import type { Translate } from '../text/texts';
import type { Progress } from './progress';

/** What the ending and its card count. */
export interface CampaignTally {
  readonly levels: number;
  readonly stars: number;
  readonly mostStars: number;
  readonly hardLine: string;
}

export function campaignTally(progress: Progress, text: Translate): CampaignTally {
  const levels = LEVEL_IDS.length;
  const count = LEVEL_IDS.filter((id) => progress.of(id).isWonOnHard).length;
  const hardLine = text('endingFacts', { count, most: levels });
  return { levels, stars: progress.totalStars, mostStars: STARS_PER_LEVEL * levels, hardLine };
}
