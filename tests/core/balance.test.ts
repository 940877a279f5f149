// The targets that the difficulty tables are tuned to. `npm run -s sim` prints the same figures.
import { median } from '../../tools/median';
import { playBatch } from '../../tools/cli/sim';

function play(target, difficulty, bot = 'casual', onlyTier = undefined) {
  const runs = playBatch({ target, difficulty, bot }, { seeds: 40, firstSeed: 1, onlyTier });
  return { runs, seconds: median(runs.map((run) => run.seconds)), score: median(runs.map((run) => run.score)) };
}

describe.each([
  ['easy', 85, 120],
  ['normal', 60, 80],
  ['hard', 35, 55],
])('a casual run on %s', (difficulty, least, most) => {
  test.each(['wechat', 'web'])(`lasts ${least} to ${most} s on %s`, (target) => {
    const { seconds } = play(target, difficulty);
    expect(seconds).toBeGreaterThanOrEqual(least);
    expect(seconds).toBeLessThanOrEqual(most);
  });

  test('is 10 to 30% shorter on Douyin', () => {
    const share = play('douyin', difficulty).seconds / play('wechat', difficulty).seconds;
    expect(share).toBeGreaterThanOrEqual(0.7);
    expect(share).toBeLessThanOrEqual(0.9);
  });
});

describe('on Normal', () => {
  const casual = play('wechat', 'normal');

  test('at least 80% of casual runs have a triple within 30 s', () => {
    const early = casual.runs.filter(({ firstTripleSeconds }) => (firstTripleSeconds ?? Infinity) <= 30);
    expect(early.length).toBeGreaterThanOrEqual(32);
  });

  test.each(['S', 'M', 'L', 'XL'])('mixing tiers beats firing only %s, on time and on score', (tier) => {
    const single = play('wechat', 'normal', 'casual', tier);
    expect(casual.seconds).toBeGreaterThan(single.seconds);
    expect(casual.score).toBeGreaterThan(single.score);
  });

  test('more skill lasts longer', () => {
    expect(play('wechat', 'normal', 'novice').seconds).toBeLessThan(casual.seconds);
    expect(play('wechat', 'normal', 'expert').seconds).toBeGreaterThan(casual.seconds);
  });
});
