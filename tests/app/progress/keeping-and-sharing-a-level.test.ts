import { replayed } from '../../../assets/scripts/app/runs/kept-replays';
import { startCampaign, winFirstLevels } from '../../support/campaign';
import { cameBy } from '../../support/games';
import { smallLevel } from '../../support/levels';

const WAVES = [0, 3, 6].map((at) => ({ at, rows: ['S V S'] }));
const LEVEL = smallLevel(21, { weapon: 'chain', turrets: 2, waves: WAVES });
const EDITED = { ...LEVEL, speed: 1.1 };
const start = (prepare?, level = LEVEL, target = 'wechat') => startCampaign(target, prepare, { levels: [level] });

function playedFor(seconds = 240, target = 'wechat') {
  const rig = start(undefined, LEVEL, target);
  winFirstLevels(rig.game, 20);
  const run = rig.openLevel(21);
  rig.wait(0.2);
  rig.playLevel(seconds);
  return { ...rig, run };
}

test('a level that the host has closed comes back paused where it was, and can be won', () => {
  const { host, run, reopen } = playedFor(5);
  host.hide();
  const { game, resume, playLevel } = reopen();
  expect([game.router.screen, game.playfield.live.run]).toMatchObject(['pause', { step: run.step, score: run.score }]);
  expect(run.score).toBeGreaterThan(0);
  resume();
  playLevel();
  expect(game.campaign.progress.isWon(21)).toBe(true);
});

test('a win is kept if the game is closed before its result comes up', () => {
  const { game, host, run, wait, reopen } = playedFor(5);
  while (!run.isOver) {
    run.meteors.length = 0;
    wait(0.1);
  }
  expect(game.router.screen).toBe('play');
  host.hide();
  const next = reopen().game;
  expect([next.router.screen, next.notices.latest, next.campaign.progress.isWon(21)]).toEqual(['title', null, true]);
});

test('its replay plays from the records after a restart, and enters no board of Endless', () => {
  const { run, reopen } = playedFor();
  const { game } = reopen();
  const [kept] = game.saveFile.data.runs;
  game.campaign.withSectorOf(kept.levelId, () =>
    game.replayViewer.open(replayed(kept, game.replays, game.campaign.levels)),
  );
  expect([game.router.screen, game.replayViewer.showing.taped.run.score]).toEqual(['replay', run.score]);
  expect(game.titleMenu.record.score).toBe(0);
});

test('its card challenges a friend to it, locked or not, lends its weapon, and earns them no star', () => {
  const { game, run } = playedFor();
  const { title, query } = game.sharer.card();
  expect(title).toMatch(/^第 21 关「蓄力」我拿了 2 星/);
  const friend = start(cameBy(query));
  expect(friend.game.router.screen).toBe('levelBrief');
  friend.begin();
  friend.playLevel();
  const { verdict, weapon, rival } = friend.game.playfield.activity.summary.run;
  expect([verdict, weapon.name, rival.score]).toEqual(['drawn', 'chain', run.score]);
  expect([friend.game.campaign.progress.totalStars, friend.game.loadout.weapon.name]).toEqual([0, 'laser']);
});

test("Douyin's title for a level fits its 8 characters", () => {
  expect(playedFor(240, 'douyin').game.sharer.card().title).toBe('第21关2星');
});

test('once the level has been edited, its link, its replay and its checkpoint each say so, and its stars stay', () => {
  const { game, host, openLevel, playLevel } = playedFor();
  const { query } = game.sharer.card();
  openLevel(21);
  playLevel(4);
  host.hide();
  const later = start(({ storage }) => Object.assign(storage, host.storage), EDITED).game;
  expect([later.router.screen, later.notices.latest.key]).toEqual(['title', 'levelChanged']);
  expect(replayed(later.saveFile.data.runs[0], later.replays, later.campaign.levels)).toBe('levelChanged');
  expect(later.campaign.progress.isWon(21)).toBe(true);
  const friend = start(cameBy(query), EDITED).game;
  expect([friend.router.screen, friend.notices.latest.key]).toEqual(['title', 'levelChanged']);
});

test('a shot of more kills than a link holds still makes a link that opens', () => {
  const waves = [{ y: 900, gap: 60, rows: Array(11).fill('V V V V V V V V V V'), at: 0 }];
  const crowded = smallLevel(21, { waves });
  const { game, openLevel, press, release, wait } = start(undefined, crowded);
  openLevel(21);
  press();
  release();
  wait(4);
  expect(game.playfield.activity.summary.run.bestShot.kills).toBe(110);
  expect(start(cameBy(game.sharer.card().query), crowded).game.router.screen).toBe('levelBrief');
});
