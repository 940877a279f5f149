import type { Run } from '../../core/run';
import { rivalScoreAt } from '../formats/challenge';
import type { Challenge } from '../formats/challenge';
import type { TextKey } from '../text/texts';
import type { TapedRun } from './taped-run';

/** The HUD's line under the score. */
export interface Standing {
  readonly key: TextKey;
  readonly points: number;
  /** In the palette. */
  readonly colour: 'gold' | 'chipSpark' | 'killSpark' | 'quietText';
}

export function againstRecord({ run, start }: TapedRun, beatenKey: TextKey): Standing {
  const points = start.recordBefore.score;
  if (points > 0 && run.score > points) return { key: beatenKey, points, colour: 'gold' };
  return { key: points > 0 ? 'toBeat' : 'score', points, colour: 'quietText' };
}

/** At this moment of the rival's run. */
export function againstRival({ score, seconds }: Run, rival: Challenge): Standing {
  const lead = score - rivalScoreAt(rival, seconds, score);
  if (score > rival.score) return { key: 'rivalBeaten', points: lead, colour: 'gold' };
  if (lead > 0) return { key: 'ahead', points: lead, colour: 'chipSpark' };
  return { key: lead < 0 ? 'behind' : 'level', points: -lead, colour: lead < 0 ? 'killSpark' : 'quietText' };
}
