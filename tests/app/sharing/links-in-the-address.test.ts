import { MISSION_KINDS } from '../../../assets/scripts/app/missions/missions';
import { fixture } from '../../support/fixtures';
import { startGame } from '../../support/games';

const PAGE = 'https://game.test/play/';
const CHALLENGE = fixture('link-v1.txt');
const MISSION = `mode=${MISSION_KINDS[0].name}`;

function open(rest: string) {
  return startGame('web', ({ api }) => (api.location = new URL(PAGE + rest)));
}

/** A reload keeps the address and the page's entry in the history. */
function reload({ host, reopen }) {
  const { location, history } = host.api;
  return reopen(({ api }) => {
    api.location = location;
    api.history.state = history.state;
  });
}

test.each([
  [`?${CHALLENGE}`, ''],
  [`?from=a%20b+c&${CHALLENGE}&n=3&mode=dark#top`, '?from=a%20b+c&n=3&mode=dark#top'],
  [`?to=${encodeURIComponent(`/?${CHALLENGE}`)}&a`, '?a'],
  ['?volley=broken&a=1', '?a=1'],
  [`?a=1&${MISSION}&n=120&deal=x&b=2`, '?a=1&b=2'],
  ['?a=1&n=2#top', '?a=1&n=2#top'],
])('the address %s becomes "%s"', (before, after) => {
  expect(open(before).host.api.location.href).toBe(PAGE + after);
});

test('a reload brings a challenge back until the player takes it up, and then only its run', () => {
  const first = open(`?${CHALLENGE}`);
  first.game.router.reset();
  first.press();
  first.lose();
  const second = reload(first);
  expect(second.game.router.screen).toBe('brief');

  second.playWell(3);
  second.host.hide();
  const third = reload(second);
  expect([third.game.router.screen, third.game.lineup.run.kind.rival]).toEqual([
    'pause',
    second.game.lineup.run.kind.rival,
  ]);
  third.game.playfield.resume();
  third.lose();
  expect(reload(third).game.router.screen).toBe('title');
});

test.each([MISSION, 'volley=broken'])('a reload does not bring back %s', (query) => {
  const { game } = reload(open(`?${query}`));
  expect([game.router.screen, game.notices.latest]).toEqual(['title', null]);
});

test("a reload brings back a mission's card with a deal until a round is played", () => {
  const second = reload(open(`?${MISSION}&n=1&deal=x`));
  expect(second.game.router.screen).not.toBe('title');
  second.game.playfield.play({ live: null, summary: null, screenParts: [] });
  expect(reload(second).game.router.screen).toBe('title');
});
