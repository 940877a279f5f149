import { Run } from '../../../assets/scripts/core/run';
import { Battle } from '../../../assets/scripts/core/wingmen/battle';
import {
  FEATS,
  fuelOf,
  hasFeat,
  haulOf,
  NEW_CAREER,
  rankOf,
  suggestedPilot,
  suggestsDrill,
  withReport,
} from '../../../assets/scripts/core/wingmen/career';
import { PILOTS } from '../../../assets/scripts/core/wingmen/wingmen-tuning';
import { WECHAT_PROFILE } from '../../../assets/scripts/platform/profiles';

const [ROOKIE, REGULAR, ACE] = PILOTS;

function flown(seed, pilot, faced, difficulty = 'normal') {
  const battle = new Battle(new Run({ seed, pace: WECHAT_PROFILE.bossPaces[difficulty] }), pilot, seed, faced);
  while (battle.isFlying) battle.advance();
  return battle;
}

test('the pilots are the three human-like bots, and cost 5, 15 and 50', () => {
  expect(PILOTS.map(({ bot, fuel }) => `${bot} ${fuel}`)).toEqual(['novice 5', 'casual 15', 'expert 50']);
});

test("a pilot stops at the boss's warning, and comes home or goes on as told", () => {
  const [home, onward] = [flown(1, ACE, 0), flown(1, ACE, 0)];
  expect([home.isAsking, home.run.seconds]).toEqual([true, 57]);
  home.answer(false);
  onward.answer(true);
  onward.answer(false);
  while (onward.isFlying) onward.advance();
  expect([home.ending, onward.run.fight.met, onward.run.score]).toEqual(['home', 1, flown(1, ACE, 1).run.score]);
});

test('only a loss to a boss that has come is a rout', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const { ending, run } = flown(seed, PILOTS[seed % 2], 9);
    const bosses = Math.floor(run.seconds / 60);
    expect([seed, ending]).toEqual([seed, bosses > run.fight.beaten ? 'routed' : bosses > 0 ? 'victory' : 'fallen']);
    seen.add(ending);
  }
  expect(seen.size).toBe(3);
});

test('a pilot who falls between a warning and its boss keeps the victory before it', () => {
  const { ending, run } = flown(78, ACE, 9, 'hard');
  expect([Math.floor(run.seconds), ending]).toEqual([117, 'victory']);
});

test('the haul follows the score, and a rout halves it', () => {
  const hauls = ['home', 'victory', 'fallen', 'routed'].map((ending) => haulOf({ score: 12_000, ending }, 'normal'));
  expect([hauls, haulOf({ score: 12_000, ending: 'home' }, 'hard')]).toEqual([[120, 120, 120, 60], 160]);
});

test('each 2000 points is one fuel, with the rest carried over, up to 100', () => {
  const career = { ...NEW_CAREER, fuel: 3, fuelledPoints: 3000 };
  expect([0, 3999, 4000, 8000, 1e6].map((points) => fuelOf(career, points))).toEqual([3, 3, 4, 6, 100]);
});

test('experience earns ranks, and a failure breaks the streak but keeps the achievements', () => {
  const fly = (career, [ending, bosses, difficulty]) =>
    withReport(career, { ending, bosses, score: 12_000 }, difficulty);
  const featsOf = (career) => FEATS.filter((feat) => hasFeat(career, feat));
  const home = ['home', 0, 'normal'];
  const early = [home, home, ['fallen', 0, 'easy'], home].reduce(fly, NEW_CAREER);
  expect([early.experience, rankOf(early), early.streak, featsOf(early)]).toEqual([440, 1, 1, ['firstSuccess']]);
  const late = [home, ['victory', 2, 'hard'], ['routed', 0, 'hard']].reduce(fly, early);
  expect([rankOf(late), featsOf(late)]).toEqual([2, FEATS.filter((feat) => feat !== 'fullWing')]);
});

test('it suggests the pilot that suits the mission and the fuel, and a drill for one out of its depth', () => {
  const asked = [
    ['easy', 100],
    ['normal', 100],
    ['hard', 100],
    ['hard', 49],
    ['hard', 0],
  ];
  expect(asked.map((ask) => suggestedPilot(...ask))).toEqual([ROOKIE, REGULAR, ACE, REGULAR, ROOKIE]);
  expect(PILOTS.map((pilot) => suggestsDrill(pilot, 'normal'))).toEqual([true, false, false]);
});
