// What the shipped numbers and levels are tuned to. It is one test, so that a retune fails once, with each claim that
// no longer holds. `npm run -s sim` prints the same figures.
import { TIMING_NAMES } from '../../assets/scripts/core/turret/timings';
import { TIER_NAMES } from '../../assets/scripts/core/tuning-types';
import { playBatch, WEAPON_NAMES } from '../../tools/cli/sim';
import { median } from '../../tools/median';
import { bestPlan } from '../support/level-by-touch';
import { projectLevels } from '../support/levels';
import { EVERY_PACE } from '../support/runs';

const SEEDS = { seeds: 40, firstSeed: 1 };
const CASUAL_SECONDS = { easy: [85, 120], normal: [60, 80], hard: [35, 55] };

function play(target, difficulty, bot = 'casual', onlyTier = undefined) {
  const runs = playBatch({ target, difficulty, bot }, { ...SEEDS, onlyTier });
  return { runs, seconds: median(runs.map((run) => run.seconds)), score: median(runs.map((run) => run.score)) };
}

const inSeconds = ({ seconds }) => `${seconds.toFixed(1)} s`;

function* fairness() {
  for (const { target, difficulty } of EVERY_PACE) {
    const clean = play(target, difficulty, 'limit').runs.filter(({ cleanMeteors }) => cleanMeteors >= 100).length;
    yield [
      clean === 40,
      `On ${target}, ${difficulty}, limit should clear 100 meteors on 40 seeds. It does on ${clean}.`,
    ];
  }
  for (const timing of TIMING_NAMES) {
    for (const weapon of WEAPON_NAMES) {
      const batch = { target: 'wechat', difficulty: 'normal', bot: 'limit', weapon } as const;
      const [{ cleanMeteors }] = playBatch(batch, { ...SEEDS, seeds: 1, timing });
      yield [
        cleanMeteors >= 100,
        `With the ${weapon} and the ${timing} tier times, limit should clear 100 meteors. It clears ${cleanMeteors}.`,
      ];
    }
  }
}

function* lengthsOfRuns() {
  for (const [difficulty, [least, most]] of Object.entries(CASUAL_SECONDS)) {
    const [wechat, web, douyin] = ['wechat', 'web', 'douyin'].map((target) => play(target, difficulty));
    for (const [target, casual] of Object.entries({ wechat, web }))
      yield [
        casual.seconds >= least && casual.seconds <= most,
        `On ${target}, ${difficulty}, a casual run should last ${least} to ${most} s. It lasts ${inSeconds(casual)}.`,
      ];
    const share = douyin.seconds / wechat.seconds;
    yield [
      share >= 0.7 && share <= 0.9,
      `On douyin, ${difficulty}, a casual run should be 10 to 30% shorter than wechat's ${inSeconds(wechat)}. It lasts ${inSeconds(douyin)}.`,
    ];
  }
}

function* playOnNormal() {
  const [novice, casual, expert] = ['novice', 'casual', 'expert'].map((bot) => play('wechat', 'normal', bot));
  const early = casual.runs.filter(({ firstTripleSeconds }) => (firstTripleSeconds ?? Infinity) <= 30).length;
  yield [early >= 32, `At least 32 of 40 casual runs should have a triple within 30 s. ${early} do.`];
  for (const tier of TIER_NAMES) {
    const single = play('wechat', 'normal', 'casual', tier);
    yield [
      casual.seconds > single.seconds && casual.score > single.score,
      `Mixing tiers should beat firing only ${tier}. It gives ${inSeconds(casual)} and ${casual.score} points, against ${inSeconds(single)} and ${single.score}.`,
    ];
  }
  yield [
    novice.seconds < casual.seconds && casual.seconds < expert.seconds,
    `More skill should last longer. Novice, casual and expert last ${[novice, casual, expert].map(inSeconds).join(', ')}.`,
  ];
}

function* starsOfLevels() {
  for (const { file, level } of projectLevels()) {
    const { stars } = bestPlan(level, 'wechat');
    yield [stars === 3, `On Normal, limit should earn three stars in ${file}. It earns ${stars}.`];
  }
}

test('every claim of balance and fairness holds', () => {
  const claims = [...fairness(), ...lengthsOfRuns(), ...playOnNormal(), ...starsOfLevels()];
  const broken = claims.flatMap(([holds, words]) => (holds ? [] : words));
  // Thrown, so that each is printed as it was written.
  if (broken.length > 0) throw new Error(['These claims no longer hold:', ...broken].join('\n  '));
});
