import type { Run } from '../../core/run';
import { rivalScoreAt } from '../formats/challenge';
import { isEarlierSky } from '../rules/daily';
import type { TextKey } from '../text/texts';
import type { RunStart } from './attempt';

/** The HUD's line under the score. */
export interface Standing {
  readonly key: TextKey;
  readonly points: number;
  /** In the palette. */
  readonly colour: 'gold' | 'chipSpark' | 'killSpark' | 'quietText';
}

/** Against the rival at this moment of their run, or else against the record. */
export function standingOf({ score, seconds }: Run, start: RunStart, nowMinute = start.minute): Standing {
  const { rival, recordBefore, kind } = start;
  if (rival) {
    const lead = score - rivalScoreAt(rival, seconds, score);
    if (score > rival.score) return { key: 'rivalBeaten', points: lead, colour: 'gold' };
    if (lead > 0) return { key: 'ahead', points: lead, colour: 'chipSpark' };
    return { key: lead < 0 ? 'behind' : 'level', points: -lead, colour: lead < 0 ? 'killSpark' : 'quietText' };
  }
  const points = recordBefore.score;
  const best = isEarlierSky(start, nowMinute) ? 'dayBest' : kind === 'daily' ? 'dailyBest' : 'newRecord';
  if (points > 0 && score > points) return { key: best, points, colour: 'gold' };
  return { key: points > 0 ? 'toBeat' : 'score', points, colour: 'quietText' };
}
