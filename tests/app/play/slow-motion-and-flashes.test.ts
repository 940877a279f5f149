import { Alarm } from '../../../assets/scripts/app/play/alarm';
import { TapedRun } from '../../../assets/scripts/app/runs/taped-run';
import { startGame } from '../../support/games';

/** The real time that the field loses over each of these shots. */
function secondsLost(kills: number[], isShakeOn = true) {
  const { game, score, wait, date } = startGame();
  if (!isShakeOn) game.settings.toggle('shake');
  return kills.map((count) => {
    const [fromMs, fromSeconds] = [date.ms, game.playfield.seconds];
    score(count);
    wait(0.2);
    return Number(((date.ms - fromMs) / 1000 - (game.playfield.seconds - fromSeconds) + 1e-6).toFixed(2));
  });
}

test('only a new BEST HIT of several kills is slowed, and by a third of a second at most', () => {
  expect(secondsLost([1, 2, 2, 3])).toEqual([0, 0.32, 0, 0.32]);
});

test('the shake switch stills the slow motion', () => {
  expect(secondsLost([3], false)).toEqual([0]);
});

test('a run ends the same with slow motion, without it, and in its replay', () => {
  const [slowed, plain] = [true, false].map((isShakeOn) => {
    const { game, playWell, lose } = startGame();
    if (!isShakeOn) game.settings.toggle('shake');
    playWell(15);
    expect(game.router.seconds - game.playfield.seconds > 0.3).toBe(isShakeOn);
    lose();
    return game.lineup.run.taped.replay(1);
  });
  expect(slowed).toEqual(plain);
  expect(TapedRun.of(slowed).run.score).toBe(slowed.score);
});

test('however fast the misses come, the alarm flashes once a second', () => {
  const alarm = new Alarm();
  const levels = Array.from({ length: 3 * 64 }, () => (alarm.frame(1 / 64, [], [{ kind: 'jolt' }]), alarm.level));
  const flashes = levels.flatMap((level, frame) => (level > (levels[frame - 1] ?? 0) ? frame : []));
  expect(flashes).toEqual([0, 64, 128]);
});
