import fc from 'fast-check';
import { writeCode } from '../../assets/scripts/app/formats/code';
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { entryCode, joinedEntries, readEntry } from '../../assets/scripts/app/save/entries';
import { NEW_SAVE } from '../../assets/scripts/app/save/save-data';
import { SAVE_KEY } from '../../assets/scripts/app/save/save-file';
import { formatSave, parseSave } from '../../assets/scripts/app/save/save-format';
import { launchInNode } from '../hosts/node-phone';
import { capsuleOf, SCREENS } from '../hosts/screens';
import { MOST_LEVEL_DRAW_CALLS, MOST_ROUND_DRAW_CALLS } from '../support/budgets';
import { fixture } from '../support/fixtures';
import { cameBy, fieldsOf, startGame } from '../support/games';
import { layoutFaults } from '../support/layout-faults';
import { buttonRows, picturesOfResult } from '../support/results';
import { refuse } from '../support/rigs';
import { MISSION_TOURS, tourMissions } from '../support/rounds';
import { unlockedSave } from '../support/unlocked-player';

const NAMES = MISSION_KINDS.map(({ name }) => name);

describe('entries', () => {
  const entries = fc.array(
    fc.record({ owner: fc.nat(2), key: fc.nat(2), values: fc.array(fc.nat(3), { maxLength: 3 }) }),
  );

  test('two accounts join the same in either order, and each code reads back', () => {
    const property = fc.property(entries, entries, (a, b) => {
      expect(joinedEntries([...a, ...b])).toEqual(joinedEntries([...joinedEntries(b), ...a, ...a]));
      expect(a.map((entry) => readEntry(entryCode(entry)))).toEqual(a);
    });
    fc.assert(property, { seed: 7 });
    const copies = [[2, 9], [3, 0], [3]].map((values) => ({ owner: 1, key: 1, values }));
    expect(joinedEntries(copies)).toEqual([copies[1]]);
  });

  test('those of a mission that the game no longer has are kept', () => {
    const orphan = { owner: 99, key: 5, values: [1, 2, 3] };
    const { host, score, lose } = startGame(
      'wechat',
      (own) => (own.storage[SAVE_KEY] = formatSave({ ...NEW_SAVE, entries: [orphan] })),
    );
    score(1);
    lose();
    expect(parseSave(host.storage[SAVE_KEY]).save).toMatchObject({ lifetimePoints: 300, entries: [orphan] });
  });

  test('each mission has a number of its own', () => {
    expect(new Set(MISSION_KINDS.map(({ number }) => number)).size).toBe(NAMES.length);
  });
});

describe.each(NAMES)('%s', (name) => {
  test("opens from its card's link, but never over a run", () => {
    const [opened, byHand, playing] = [startGame('web', cameBy(`mode=${name}&n=12`)), startGame('web'), startGame()];
    byHand.game.missions.openList();
    byHand.game.missions.open(name);
    playing.press();
    playing.host.show({ query: { mode: name } });
    expect(playing.game.notices.latest.key).toBe('missionWaits');
    expect(['title', 'missions']).not.toContain(opened.game.router.screen);
    expect([opened.game.router.screen, playing.game.router.screen, playing.game.playfield.live !== null]).toEqual([
      byHand.game.router.screen,
      'play',
      true,
    ]);
  });

  test('opens from a link that passing it on has changed', () => {
    const screenAfter = (query) => startGame('wechat', cameBy(query)).game.router.screen;
    const link = `mode=${name}`;
    const twice = encodeURIComponent(encodeURIComponent(`${link}&n=1`));
    const changed = [`${link}。`, `${link}%20`, encodeURIComponent(link), twice, `a=b?${link}`, `mode=dark&q=${twice}`];
    expect(changed.map(screenAfter)).toEqual(changed.map(() => screenAfter(link)));
  });

  test('opens with a notice if its deal is damaged, too long, of another mission or newer', () => {
    const dealOf = (owner, format, numbers) => writeCode({ name: `deal ${owner}`, format }, numbers);
    const deals = ['', 'abcdefgh', dealOf(name, 1, Array(40).fill(1)), dealOf('other', 1, [1, 1]), dealOf(name, 2, [])];
    const { screen } = startGame('wechat', cameBy(`mode=${name}`)).game.router;
    const opened = deals.map((deal) => startGame('wechat', cameBy(`mode=${name}&deal=${deal}`)).game);
    expect(opened.map(({ router, notices }) => `${router.screen} ${notices.latest?.key}`)).toEqual(
      ['Damaged', 'Damaged', 'Damaged', 'Damaged', 'Newer'].map((fault) => `${screen} link${fault}`),
    );
  });
});

test.each(['mode=none', 'mode=', 'mode=constructor', 'mode=%E9'])('%s opens the title, and says why', (query) => {
  const { router, notices } = startGame('web', cameBy(query)).game;
  expect([router.screen, notices.latest.key]).toEqual(['title', 'missionUnknown']);
});

test("somebody else's mode= hides no challenge", () => {
  const { router, notices } = startGame('web', cameBy(`mode=dark&${fixture('link-v1.txt')}`)).game;
  expect([router.screen, notices.latest]).toEqual(['brief', null]);
});

test('a challenge that comes during a round waits for it', () => {
  const { game, host } = startGame();
  game.playfield.play({ screenParts: [], live: null, summary: null, frame() {}, touch() {}, pause() {} });
  host.show({ query: fieldsOf(fixture('link-v1.txt')) });
  expect([game.router.screen, game.inbox.isWaiting]).toEqual(['play', true]);
});

test('a mission that keeps failing in the background costs one error screen, and not the main game', () => {
  const { game, press } = startGame();
  game.missions.working.push({ frame: refuse });
  game.errorGuard.run(() => game.frame(0.025));
  expect(game.router.screen).toBe('error');
  game.router.reset();
  press();
  game.errorGuard.run(() => game.frame(0.025));
  expect(game.router.screen).toBe('play');
});

test.each([
  ['wechat', SCREENS.small, 'space'],
  ['douyin', { width: 280, height: 653, top: 24, bottom: 0 }, 'apocalypse'],
  ['douyin', { width: 1180, height: 820, top: 24, bottom: 20 }, 'space'],
])(
  'on %s at %j, every screen is whole and in Chinese, and a round takes few draw calls',
  async (name, screen, theme) => {
    const { player, handset, drawn } = launchInNode({ name, screen, storage: unlockedSave({ theme }) });
    const clear = {
      left: 0,
      right: screen.width,
      top: capsuleOf(screen).bottom,
      bottom: screen.height - screen.bottom,
    };
    const screens = new Set();
    await tourMissions(player, async (stop) => {
      const latin = (await player.texts())
        .join(' ')
        .replace(/\b(S|M|L|XL)\b/g, '')
        .match(/[a-z]+/gi);
      expect([stop, await layoutFaults(player, clear), latin]).toEqual([stop, [], null]);
      if ((await player.look()).screen === 'play') expect(drawn.calls).toBeLessThanOrEqual(MOST_ROUND_DRAW_CALLS);
      // The craft is from its mission's atlas, as a boss is from its sector's.
      if (stop === 'wingmen-battle') expect(drawn.calls).toBeLessThanOrEqual(MOST_LEVEL_DRAW_CALLS);
      if ((await player.look()).screen === 'result') {
        const [[upper, ...lower], pictures] = [await buttonRows(player), await picturesOfResult(player)];
        expect([stop, lower, pictures.length > 1, pictures.includes(null)]).toEqual([stop, [upper], true, false]);
      }
      screens.add((await player.look()).screen);
    });
    expect([...screens].filter((own) => own.includes('.')).sort()).toEqual(
      MISSION_TOURS.flatMap((own) => own.screens).sort(),
    );
    expect(handset.complaints).toEqual([]);
  },
);

test('a round hides the far scenery, and the title has it back', async () => {
  const { player } = launchInNode();
  const showsMoon = async () => (await player.look()).shown.some(({ path }) => path.endsWith('/Moon'));
  await tourMissions(
    player,
    async () => (await player.look()).screen === 'play' && expect(await showsMoon()).toBe(false),
    MISSION_TOURS.slice(0, 1),
  );
  expect(await showsMoon()).toBe(true);
});
