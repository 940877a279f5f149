import { CARD, expectWarnings, outcomeOfSharing, refuse, RIGS } from '../support/rigs';

const PICTURE = { width: 50, height: 40 };

describe('WeChat', () => {
  test('switches its menu on, and asks for the card each time that it is used', () => {
    const { host, platform } = RIGS.wechat();
    let uses = 0;
    platform.sharing.serveMenu(() => ({ ...CARD, title: `第 ${++uses} 次` }));
    host.shareFromMenu();
    host.shareFromMenu();
    expect(host.shares).toMatchObject([
      { title: '第 1 次', picture: PICTURE },
      { title: '第 2 次', picture: PICTURE },
    ]);
    expect([...host.shares[0].picture.rgba.slice(0, 4)]).toEqual([255, 0, 0, 255]);
  });

  test('shares the words when the picture cannot be made', async () => {
    expectWarnings();
    const { host, platform } = RIGS.wechat(({ api }) => (api.createCanvas = refuse));
    expect(await outcomeOfSharing(platform)).toBe('opened');
    expect(host.shares).toEqual([{ title: CARD.title }]);
  });
});

describe('Douyin', () => {
  test('posts through the picture channel, and its menu gives a picture only to that channel', async () => {
    const { host, platform } = RIGS.douyin();
    await outcomeOfSharing(platform);
    platform.sharing.serveMenu(() => CARD);
    host.shareFromMenu('picture');
    host.shareFromMenu('invite');
    const words = { title: CARD.title, desc: CARD.caption };
    const post = { ...words, channel: 'picture', picture: PICTURE };
    expect(host.shares).toMatchObject([post, post, { ...words, picture: undefined }]);
  });

  test('offers the friend panel in an app that has no picture channel', async () => {
    expectWarnings();
    const { host, platform } = RIGS.douyin(({ api }) => {
      const { shareAppMessage } = api;
      api.shareAppMessage = (message) =>
        message.channel ? message.fail({ errMsg: 'not support channel:picture' }) : shareAppMessage(message);
    });
    expect(await outcomeOfSharing(platform)).toBe('shared');
    expect(host.shares).toEqual([{ title: CARD.title, desc: CARD.caption }]);
  });

  test.each([
    ['shareAppMessage:fail cancel', 'cancelled'],
    ['shareAppMessage:fail network', 'failed'],
    [undefined, 'failed'],
  ])('takes the error %j as %s', async (errMsg, outcome) => {
    expectWarnings();
    const { platform } = RIGS.douyin(({ api }) => (api.shareAppMessage = ({ fail }) => fail({ errMsg })));
    expect(await outcomeOfSharing(platform)).toBe(outcome);
  });
});

test.each([
  ['has no Web Share', { canShare: undefined }, 'saved'],
  ['cannot share files', { canShare: () => false }, 'saved'],
  ['refuses to share', { share: () => Promise.reject({ name: 'NotAllowedError' }) }, 'saved'],
  ['has its share sheet closed', { share: () => Promise.reject({ name: 'AbortError' }) }, 'cancelled'],
])('a browser that %s offers the PNG, unless the player declined', async (_, changes, outcome) => {
  const { host, platform } = RIGS.web(({ api }) => Object.assign(api.navigator, changes));
  expect(await outcomeOfSharing(platform)).toBe(outcome);
  expect(host.downloads).toEqual(outcome === 'saved' ? ['a charge-volley.png'] : []);
});

describe('a card with a query, in a browser,', () => {
  const TEXT = `${CARD.title} https://game.test/play/?volley=abc`;
  const share = (platform) => new Promise((done) => platform.sharing.share({ ...CARD, query: 'volley=abc' }, done));

  test("goes with the page's address and that query alone", async () => {
    const { host, platform } = RIGS.web();
    expect([await share(platform), host.shares[0].title]).toEqual(['shared', TEXT]);
  });

  test('is saved and its link copied where there is no Web Share', async () => {
    const { host, platform } = RIGS.web(({ api }) => delete api.navigator.canShare);
    expect([await share(platform), host.clipboard, host.downloads.length]).toEqual(['copied', TEXT, 1]);
    host.api.document.execCommand = () => false;
    expect(await share(platform)).toBe('saved');
  });
});
