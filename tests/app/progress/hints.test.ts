import { overlap, patchesOfTargets } from '../../../assets/scripts/app/play/clear-spots';
import { HintLabel } from '../../../assets/scripts/app/play/hint-label';
import { spotFor } from '../../../assets/scripts/app/progress/hint-spot';
import { TURRET } from '../../../assets/scripts/core/field';
import { directionTo, distanceBetween } from '../../../assets/scripts/core/geometry';
import { startCampaign, winFirstLevels } from '../../support/campaign';
import { followHint, startWithHint } from './hint-follower';

/** Holds a finger on this spot for so long. */
function fire({ game, wait }, at, seconds: number) {
  const finger = { id: 1, edgeGapPt: 100, x: at.x, y: at.y };
  game.platform.touch.start(finger);
  wait(seconds);
  game.platform.touch.end(finger);
  wait(0.5);
}

function cueOf({ game }) {
  return game.lineup.run.hint.cue();
}

test.each([15, 30, 45, 60])('a player who follows the hint 250 ms late beats the boss of level %i', (id) => {
  expect(followHint(startWithHint(id)).outcome).toBe('won');
});

test.each([6, 9, 12, 40, 58])('and solves puzzle %i in the fewest shots', (id) => {
  const rig = startWithHint(id);
  const { outcome, shots } = followHint(rig);
  expect([outcome, shots]).toEqual(['won', rig.game.lineup.level.goal.count]);
});

test.each([13, 53])('in level %i the spot keeps still for each shot, and the label covers no meteor', (id) => {
  const rig = startWithHint(id);
  const { run } = rig.game.playfield.live;
  const label = new HintLabel();
  const counts = { jumps: 0, covered: 0, unlabelled: 0 };
  let before = null;
  followHint(rig, {
    watch(cue) {
      if (cue && before?.shots === run.shots && distanceBetween(cue.point, before.point) > 40) counts.jumps++;
      before = cue && { point: cue.point, shots: run.shots };
      const place = cue && label.placeFor(cue, { halfWidthPx: 140, halfHeightPx: 28 }, run);
      if (cue && !place) counts.unlabelled++;
      if (place && patchesOfTargets(run, 0).some((patch) => overlap(place, patch))) counts.covered++;
    },
  });
  expect([run.shots > 10, counts.covered, counts.unlabelled]).toEqual([true, 0, 0]);
  expect(counts.jumps).toBeLessThanOrEqual(run.shots / 10);
});

test('a spot under the pause button is shown lower on the same line, unless two turrets aim at it', () => {
  const corner = { x: 60, y: 60 };
  const spot = spotFor(corner, [TURRET]);
  expect(spot.y).toBeGreaterThan(corner.y);
  expect(distanceBetween(directionTo(spot, TURRET), directionTo(corner, TURRET))).toBeCloseTo(0, 9);
  expect(spotFor(corner, [TURRET, { ...TURRET, x: 600 }])).toEqual(corner);
});

test('the hint does not blink after a shot that the player fires too early', () => {
  const rig = startWithHint(53);
  rig.wait(4);
  const { point } = cueOf(rig);
  const finger = { id: 1, edgeGapPt: 100, x: point.x, y: point.y };
  rig.game.platform.touch.start(finger);
  rig.game.platform.touch.end(finger);
  const cues = Array.from({ length: 40 }, () => [rig.wait(0.025), cueOf(rig)][1]);
  expect([rig.game.playfield.live.run.shots, cues.includes(null)]).toEqual([1, false]);
});

test('a hint changes no result', () => {
  const ends = [true, false].map((hasHint) => {
    const rig = startCampaign();
    rig.game.campaign.brief(30);
    rig.game.runStarter.start(rig.game.lineup.briefed, { hasHint });
    for (let shot = 0; shot < 8; shot++) fire(rig, { x: 200 + 40 * shot, y: 440 }, 2.1);
    const { step, score, meteors } = rig.game.playfield.live.run;
    return JSON.stringify({ step, score, meteors });
  });
  expect(ends[0]).toBe(ends[1]);
});

describe('after a wrong shot in a puzzle', () => {
  const WIDE = { x: 30, y: 1000 };

  test('the hint offers a restart if its solution cannot win, and the restart has the hint', () => {
    const rig = startWithHint(14);
    fire(rig, WIDE, 0.1);
    expect(cueOf(rig)).toEqual({ advice: 'restart' });
    rig.game.lineup.run.again();
    expect(followHint(rig).outcome).toBe('won');
  });

  test.each([9, 12, 14, 26, 28, 40, 43])('any shot that the hint of level %i still shows leads to a win', (id) => {
    const ends = [WIDE, { x: 200, y: 450 }, { x: 360, y: 450 }, { x: 520, y: 450 }].flatMap((at) =>
      [0.1, 2.1].map((seconds) => {
        const rig = startWithHint(id);
        fire(rig, at, seconds);
        if (rig.game.playfield.live.run.isOver) return 'over';
        return cueOf(rig).advice === 'restart' ? 'restart' : followHint(rig).outcome;
      }),
    );
    expect(ends).not.toContain('lost');
    expect(ends).not.toContain(null);
    expect(ends).toContain(id === 14 ? 'restart' : 'won');
  });

  test('a charge that is begun at the wrong moment is not called good', () => {
    const rig = startWithHint(58);
    rig.wait(1);
    const { advice, point } = cueOf(rig);
    rig.game.platform.touch.start({ id: 1, edgeGapPt: 100, x: point.x, y: point.y });
    rig.wait(0.1);
    expect([advice, cueOf(rig).advice]).toEqual(['hintWait', 'restart']);
  });
});

test('restarts count toward a hint, and only the third leads to the brief that offers it', () => {
  const { game, openLevel, begin, wait } = startCampaign();
  openLevel(1);
  const after = [1, 2, 3].map(() => {
    wait(1);
    game.playfield.pause();
    game.playfield.activity.again();
    return [game.router.screen, game.campaign.progress.offersHint(1)];
  });
  expect(after).toEqual([
    ['play', false],
    ['play', false],
    ['levelBrief', true],
  ]);
  begin();
  game.playfield.activity.again();
  expect(game.router.screen).toBe('play');
});

test.each([true, false])('a run that was cut off has a hint again only if it had one: %s', (hasHint) => {
  const { game, wait, reopen } = startCampaign();
  winFirstLevels(game, 2);
  game.campaign.brief(3);
  const { briefed } = game.lineup;
  for (const own of [true, hasHint]) game.runStarter.start(briefed, { hasHint: own });
  wait(5);
  const next = reopen();
  next.wait(0.5);
  expect([next.game.playfield.isCutOff, next.game.lineup.run.hint !== null]).toEqual([true, hasHint]);
  next.resume();
  if (hasHint) expect(followHint(next).outcome).toBe('won');
});
