import { ProjectCopy } from '../../support/project-copy';

const [BOTS, MISSION] = ['assets/scripts/core/bots', 'assets/scripts/app/missions/wingmen'];

const BOT_SCORES = `['novice', 'casual', 'expert'].map((bot) => require('./${BOTS}/bot-run').playBotRun({
  seed: 1, pace: { speedPxPerSecond: 110, intervalSeconds: 1.6 }, skill: require('./${BOTS}/skills').SKILLS[bot],
}).score)`;

const REPLAYED_SORTIES = `require('./tests/support/stored-data').openStoredGame()
  .missions.of(require('./${MISSION}/wingmen').WINGMEN).sortieStore.history
  .map((sortie) => require('./${MISSION}/sortie').reflown(sortie)?.log.run.score)`;

test("better bots play otherwise, and the first release's sorties keep their replays", () => {
  const copy = new ProjectCopy().withTools();
  const before = copy.evaluate(BOT_SCORES);
  copy.replace(`${BOTS}/skills.ts`, /reactionMs: \d+/g, 'reactionMs: 120');
  copy.replace(`${BOTS}/skills.ts`, /slackMs: \d+/, 'slackMs: 900');
  copy.replace(`${BOTS}/skills.ts`, /DEVIATIONS = \d+/, 'DEVIATIONS = 2');
  copy.replace(`${BOTS}/tactics.ts`, /}\n$/, 'awaitsTail() { return false; } }');
  copy.evaluate(BOT_SCORES).forEach((score, place) => expect(score).not.toBe(before[place]));
  expect(copy.evaluate(REPLAYED_SORTIES)).toEqual([17_050, 23_200, 38_150]);
});
