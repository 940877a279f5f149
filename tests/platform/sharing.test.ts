import { CARD, expectWarnings, outcomeOfSharing, refuse, RIGS } from '../support/rigs';

const PICTURE = { width: 50, height: 40 };

describe('a card with a picture that the canvas refuses', () => {
  const picture = { image: {}, part: { x: 0, y: 0, ...PICTURE }, ...PICTURE, offset: { x: 0, y: 0 } };
  const marks = [{ kind: 'picture', picture, centre: { x: 25, y: 20 }, ...PICTURE }, ...CARD.picture.marks];
  const card = { ...CARD, picture: { ...PICTURE, marks } };

  test('is painted without it on a host', () => {
    expectWarnings();
    const { host, platform } = RIGS.wechat();
    platform.sharing.share(card, () => undefined);
    expect([...host.shares[0].picture.rgba.slice(0, 4)]).toEqual([255, 0, 0, 255]);
  });

  test('is shared without it in a browser', async () => {
    expectWarnings();
    const { platform } = RIGS.web();
    expect(await new Promise((done) => platform.sharing.share(card, done))).toBe('shared');
  });
});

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
  const words = { title: CARD.title, desc: CARD.caption };

  test('sends the card to a friend, and its menu gives a picture only to the picture channel', async () => {
    const { host, platform } = RIGS.douyin();
    await outcomeOfSharing(platform);
    platform.sharing.serveMenu(() => CARD);
    host.shareFromMenu('invite');
    host.shareFromMenu('picture');
    expect(host.shares).toEqual([words, words, expect.objectContaining({ ...words, channel: 'picture' })]);
    expect(host.shares[2].picture).toMatchObject(PICTURE);
  });

  test.each(['not support', 'permission denied,channel: ', 'share permission denied', 'auth deny'])(
    'makes no second call, which would be outside the tap, after "%s"',
    async (reason) => {
      expectWarnings();
      const share = jest.fn(({ fail }) => fail({ errMsg: `shareAppMessage:fail ${reason}` }));
      const { platform } = RIGS.douyin(({ api }) => (api.shareAppMessage = share));
      expect([await outcomeOfSharing(platform), share.mock.calls.length]).toEqual(['failed', 1]);
    },
  );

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
    expect(host.elements.size).toBe(0);
  });

  test.each([() => false, refuse])('shows its link until that is closed, if copying is refused too', async (copy) => {
    expectWarnings();
    const { host, platform } = RIGS.web(({ api }) => delete api.navigator.canShare);
    host.api.document.execCommand = copy;
    expect([await share(platform), host.downloads.length]).toEqual(['shown', 1]);
    const partsOf = (element) => [element, ...(element.children ?? []).flatMap(partsOf)];
    const [field, close] = [...host.elements].flatMap(partsOf).filter(({ onclick }) => onclick);
    expect(field.value).toBe('https://game.test/play/?volley=abc');
    close.onclick();
    expect(host.elements.size).toBe(0);
  });
});
