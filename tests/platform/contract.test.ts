// What the game may count on from every adapter.
import { KILL, MISS } from '../../assets/scripts/app/play/sounds';
import { CARD, expectWarnings, outcomeOfSharing, refuse, RIGS, tripwire } from '../support/rigs';

/** The calls behind each ability, as paths from the host object. */
const CALLS = {
  wechat: {
    read: 'getStorageSync',
    write: 'setStorageSync',
    vibrate: 'vibrateShort',
    audio: 'createWebAudioContext',
    share: 'shareAppMessage',
    screen: 'getWindowInfo',
  },
  get douyin() {
    return { ...this.wechat, audio: 'getAudioContext', screen: 'getSystemInfoSync' };
  },
  web: {
    read: 'localStorage.getItem',
    write: 'localStorage.setItem',
    vibrate: 'navigator.vibrate',
    audio: 'AudioContext',
    share: 'document.createElement',
    screen: 'getComputedStyle',
  },
};

const CREATOR_GLOBALS = ['window', 'document', 'localStorage'];

describe.each([
  ['wechat', 'on its own', []],
  ['douyin', 'on its own', []],
  ['web', 'on its own', []],
  ['wechat', "under Creator's adapter", CREATOR_GLOBALS],
  ['douyin', "under Creator's adapter", [...CREATOR_GLOBALS, 'wx']],
])('%s, %s', (target, _, fakedGlobals) => {
  const strayUses = [];
  beforeAll(() => fakedGlobals.forEach((name) => (globalThis[name] = tripwire(name, strayUses))));
  afterEach(() => expect(strayUses.splice(0)).toEqual([]));
  afterAll(() => fakedGlobals.forEach((name) => delete globalThis[name]));

  /** After one tap, since a browser gives no sound or haptics before it. */
  const start = (prepare?) => {
    const rig = RIGS[target](prepare);
    rig.host.touch('start', 100, 100);
    rig.host.touch('end', 100, 100);
    return rig;
  };

  test('has its own profile, and speaks Chinese to a Chinese player', () => {
    expect(start().platform).toMatchObject({ profile: { target }, language: 'zh' });
  });

  test('stores text, and tells a missing key from a stored one', () => {
    const { host, platform } = start();
    expect(platform.store.read('key')).toEqual({ kind: 'empty' });
    expect(platform.store.write('key', '纪录')).toBe(true);
    expect([platform.store.read('key'), host.storage]).toEqual([{ kind: 'text', text: '纪录' }, { key: '纪录' }]);
  });

  test('plays a sound for its whole length, at the volume that is asked for, through one context', () => {
    const { host, platform } = start();
    const peak = Math.max(...platform.speaker.peaksOf(MISS));
    for (const volume of [undefined, 0.5, 0, 1]) platform.speaker.play(MISS, volume);
    expect(peak).toBeCloseTo(0.48, 1);
    expect(host.heard).toEqual([peak, peak / 2, peak].map((heard) => ({ seconds: 0.8, peak: heard })));
    expect(host.audioContexts).toHaveLength(1);
  });

  test('drops a weak pulse that would blur into the last, but never a stronger one', () => {
    const { host, platform } = start();
    const now = jest.spyOn(Date, 'now');
    const felt = ([ms, cue]) => {
      now.mockReturnValue(ms);
      platform.haptics.play(cue);
      return host.vibrations.splice(0).length;
    };
    const cues = [
      [0, 'tier'],
      [10, 'tier'],
      [20, 'over'],
      [30, 'kill'],
      [500, 'tier'],
    ];
    expect(cues.map(felt)).toEqual([1, 0, 1, 0, 1]);
  });

  test('shares the card, with its picture where a friend can be sent one', async () => {
    const { host, platform } = start();
    expect(await outcomeOfSharing(platform)).toBe(target === 'wechat' ? 'opened' : 'shared');
    const picture = target === 'douyin' ? undefined : { width: 50, height: 40 };
    expect(host.shares).toMatchObject([{ title: CARD.title, picture }]);
  });

  test('keeps the screen on while that is wanted, and again after a return', async () => {
    const { host, platform } = start();
    const states = [];
    const [want, leave] = [(isWanted) => () => platform.keepAwake(isWanted), () => [host.hide(), host.show()]];
    for (const act of [want(true), leave, want(false), leave]) {
      act();
      await new Promise(setImmediate);
      states.push(host.isScreenKeptOn);
    }
    expect(states).toEqual([true, true, false, false]);
  });

  test('tells of hiding and showing', () => {
    const { host, platform } = start();
    const heard = [];
    platform.lifecycle.onHide(() => heard.push('hide'));
    platform.lifecycle.onShow(() => heard.push('show'));
    host.hide();
    host.show();
    expect(heard).toEqual(['hide', 'show']);
  });

  test('tells of the link that it was opened by, with its text fields only, and none past the limit', () => {
    const linksFrom = (query) => {
      const { platform } = start((host) => {
        host.launch = { query: { ...query, nested: {} } };
        host.api.location = { search: `?${new URLSearchParams(query)}` };
      });
      const links = [];
      platform.lifecycle.onLink((link) => links.push(link));
      return links;
    };
    expect([{ a: '1', b: '蓄力' }, {}, { a: 'x'.repeat(5000), b: '2' }].map(linksFrom)).toEqual([
      [{ a: '1', b: '蓄力' }],
      [],
      [{ a: 'x'.repeat(1024), b: '2' }],
    ]);
  });

  test('is heard again after hiding has killed its audio', () => {
    const { host, platform } = start();
    host.hide();
    for (const context of host.audioContexts) context.isDead ||= 'state' in context;
    host.show();
    host.touch('end', 100, 100);
    platform.speaker.play(KILL);
    expect(host.heard).toHaveLength(1);
  });

  test('reports what the notch, the capsule and the home bar cover', () => {
    const topInsetPt = target === 'web' ? 44 : 80;
    expect(start().platform.readScreen()).toEqual({ widthPt: 375, topInsetPt, bottomInsetPt: 34 });
  });

  test('cancels a finger that the host no longer lists', () => {
    const { host, platform } = start();
    const heard = [];
    platform.touch.listen((kind) => heard.push(kind));
    host.touch('start', 100, 100, 1);
    platform.touch.start({ id: 1, x: 0, y: 0, edgeGapPt: 100 });
    host.touch('start', 100, 100, 2);
    expect(heard).toEqual(['press']);
    host.fingers.delete(1);
    host.touch('move', 100, 100, 2);
    expect(heard).toEqual(['press', 'cancel']);
  });

  test('cancels a finger whose end the engine kept to itself, and no other', () => {
    const { host, platform } = start();
    const heard = [];
    platform.touch.listen((kind) => heard.push(kind));
    const finger = { id: 1, x: 0, y: 0, edgeGapPt: 100 };
    for (const isDelivered of [true, false]) {
      host.touch('start', 100, 100, 1);
      platform.touch.start(finger);
      platform.touch.settle();
      host.touch('end', 100, 100, 1);
      if (isDelivered) platform.touch.end(finger);
      platform.touch.settle();
    }
    expect(heard).toEqual(['press', 'release', 'press', 'cancel']);
  });

  test('is heard again at the next touch after a sound has failed', () => {
    expectWarnings();
    const { host, platform } = start();
    jest.spyOn(host.audioContexts[0], 'createBufferSource').mockImplementationOnce(refuse);
    platform.speaker.play(KILL);
    for (const phase of ['start', 'end']) host.touch(phase, 100, 100);
    platform.speaker.play(KILL);
    expect(host.heard).toHaveLength(1);
  });

  describe.each([
    ['throws', refuse],
    ['is missing', undefined],
  ])('when a call %s', (_, replacement) => {
    const broken = (ability) => {
      expectWarnings();
      const path = CALLS[target][ability].split('.');
      const call = path.pop();
      return start(({ api }) => (path.reduce((owner, key) => owner[key], api)[call] = replacement));
    };

    test('storage says that it failed', () => {
      expect(broken('read').platform.store.read('key')).toEqual({ kind: 'failed' });
      expect(broken('write').platform.store.write('key', 'text')).toBe(false);
    });

    test('sound and haptics each go on without the other', () => {
      const counts = ['audio', 'vibrate'].map(broken).map(({ host, platform }) => {
        platform.speaker.play(KILL);
        platform.haptics.play('kill');
        host.clock.frame();
        return [host.heard.length, host.vibrations.length];
      });
      expect(counts).toEqual([
        // WeChat has a second way to play.
        [target === 'wechat' ? 1 : 0, 1],
        [1, 0],
      ]);
    });

    test('sharing says that it failed', async () => {
      expect(await outcomeOfSharing(broken('share').platform)).toBe('failed');
    });

    test('the screen still has usable measures', () => {
      const { widthPt, topInsetPt, bottomInsetPt } = broken('screen').platform.readScreen();
      expect(widthPt).toBe(375);
      expect(topInsetPt).toBe(target === 'web' ? 0 : 80);
      expect(bottomInsetPt).toBeGreaterThanOrEqual(0);
    });
  });
});
