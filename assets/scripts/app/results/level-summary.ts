import type { Level } from '../../core/campaign/level';
import { LEVEL_IDS } from '../../core/campaign/sectors';
import type { Run } from '../../core/run';
import type { Campaign } from '../campaign/campaign';
import { lossLine, starLines } from '../campaign/level-wording';
import type { Reward } from '../campaign/rewards';
import type { RunResult } from '../runs/run-result';
import { levelLine } from '../runs/run-wording';
import type { Translate } from '../text/texts';
import type { Summary } from './summary';

interface LevelEnd {
  readonly level: Level;
  readonly run: Run;
  readonly result: RunResult;
  readonly earned: Reward | undefined;
}

/** What a level's result says, over what any run's does. The run has been entered in the progress already. */
export function levelSummary(plain: Summary, end: LevelEnd, campaign: Campaign, text: Translate): Summary {
  const { level, run, result, earned } = end;
  const { id, type, name } = level;
  const { isWon, verdict, stars, scoreToBeat, difficulty } = result;
  const isOpen = campaign.progress.isOpen(id);
  const lost = type === 'puzzle' ? 'outOfShots' : run.misses < run.tuning.missesPerRun ? 'bossEscaped' : 'over';
  const ownLine = !isWon
    ? lossLine(level, run, text)
    : !isOpen
      ? text('levelOnLoan')
      : scoreToBeat === 0
        ? text('firstWin')
        : plain.line;
  const onward = text(id === LEVEL_IDS[LEVEL_IDS.length - 1] ? 'toEnding' : 'nextLevel');
  return {
    ...plain,
    heading: text(verdict ?? (isWon ? 'levelWon' : lost)),
    facts: text('levelFacts', { level: levelLine(id, text), name: text(name), difficulty: text(difficulty) }),
    fill: isWon || verdict ? plain.fill : 0,
    line: verdict ? plain.line : ownLine,
    next: isWon && isOpen && !verdict ? { label: onward, act: () => campaign.goOnFrom(id) } : undefined,
    exit: verdict ? undefined : { label: text('starMap'), act: () => campaign.openMap(isOpen ? id : undefined) },
    level: {
      stars,
      heldStars: campaign.progress.of(id).stars,
      starLines: starLines(level, text),
      offersHint: campaign.progress.offersHint(id),
      earned,
    },
  };
}
