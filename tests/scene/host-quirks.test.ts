// One test for each failure that shipped mini-games have reported. docs/testing.md lists the reports by number.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EARLY_LISTENER } from '../../tools/build/finish-package';
import { guardEngine, GUARDS_FILE } from '../../tools/build/guard-engine';
import { readFolder } from '../../tools/build/package-files';
import { usesOf } from '../../tools/check/code-uses';
import { BREAKAGES, FAULTS, misreportScreen } from '../hosts/faults';
import { launchInNode, startInNode } from '../hosts/node-phone';
import { capsuleOf, SCREENS } from '../hosts/screens';
import { gameIn } from '../hosts/sight';
import { layoutFaults } from '../support/layout-faults';
import { IS_LITE, testOnLite } from '../support/lite-only';
import { packageOf, packageUnderTest } from '../support/paths';

const CLEAR = { left: 0, right: 375, top: capsuleOf(SCREENS.phone).bottom, bottom: 812 };

/** As a build leaves it. One that was made without the project's extension has no guards. */
function guardedPackage(name) {
  if (IS_LITE) return undefined;
  const files = readFolder(packageUnderTest(name));
  if (!files.has(GUARDS_FILE)) guardEngine(name, files);
  return files;
}

/** Notes each shot that the run fires from now on. */
function watchShots({ scope }) {
  const shots = [];
  const { run } = gameIn(scope.cc).playfield.live;
  const advance = run.advance.bind(run);
  run.advance = () => {
    const events = advance();
    for (const { shot } of events) if (shot) shots.push(`${shot.tier.name} ${shot.direction.x < 0 ? 'left' : 'right'}`);
    return events;
  };
  return shots;
}

async function expectAimUnderFinger({ host, player }) {
  host.touch('start', ...(await player.onScreen({ x: 480, y: 600 })));
  await player.wait(0.05);
  const { box } = await player.find('Field');
  const { aim } = (await player.look()).run;
  expect([box.left, box.right].map(Math.round)).toEqual([0, 375]);
  expect(Math.hypot(aim.x - 480, aim.y - 600)).toBeLessThan(2);
}

async function expectHeard({ host, player }) {
  host.heard.length = 0;
  await player.tapMiddle();
  expect(host.heard.length).toBeGreaterThan(0);
}

/** The same holds at the same times, through the first convoy. Gives the run as it ends. */
function playScript(name, prepare) {
  const { handset, host } = launchInNode({ name, prepare });
  handset.touch('start', 187, 400);
  const { run } = gameIn(handset.scope.cc).playfield.live;
  for (const [seconds, x] of [
    [2.1, 187],
    [2.4, 90],
    [2.4, 250],
    [2.1, 300],
    [1.1, 120],
    [0.4, 60],
  ]) {
    host.touch('move', x, 200);
    handset.wait(seconds);
    host.touch('end', x, 200);
    host.touch('start', x, 200);
  }
  handset.wait(0.5);
  return JSON.parse(JSON.stringify([run.step, run.score, run.bestShot, run.trigger.heldSteps, run.meteors]));
}

describe.each(['wechat', 'douyin'] as const)('on %s', (name) => {
  const launch = (prepare?, settings = {}) => launchInNode({ name, prepare, ...settings });
  const inRun = async (prepare?) => {
    const phone = launch(prepare);
    await phone.player.tapMiddle();
    return { ...phone, shots: watchShots(phone.handset) };
  };

  test('B1: touches that never end lose their charge, and the next finger aims', async () => {
    const { host, player, shots } = await inRun();
    for (const id of [1, 2, 3]) host.touch('start', 60, 300, id);
    await player.wait(1.2);
    host.fingers.clear();
    await player.hold(300, 300, 0.4);
    expect(shots).toEqual(['S right']);
  });

  test.each([[[1, 2]], [[2, 1]]])(
    'B2: of two fingers lifted in the order %j, only the first down fires',
    async (order) => {
      const { host, player, shots } = await inRun();
      host.touch('start', 60, 300, 1);
      await player.wait(1.1);
      host.touch('start', 300, 300, 2);
      for (const id of order) {
        host.touch('end', id === 1 ? 60 : 300, 300, id);
        await player.wait(0.5);
      }
      expect(shots).toEqual(['M left']);
    },
  );

  test('B3: the same timed touches give the same run at 30, 60, 90 and 120 Hz', () => {
    const [first, ...others] = [30, 60, 90, 120].map((hz) =>
      playScript(name, ({ clock }) => (clock.framesMs = [1000 / hz])),
    );
    expect(first[2].kills).toBeGreaterThan(1);
    expect(others).toEqual([first, first, first]);
  });

  test('B4: a stall moves the sky by 50 ms at most, and a shot across it still hits', async () => {
    const { handset, player } = await inRun(FAULTS.unevenFrames);
    const letGo = await player.chargeAtLowest();
    await letGo();
    const { step } = (await player.look()).run;
    handset.clock.frame(500);
    expect((await player.look()).run).toMatchObject({ step: step + 6, kills: 1 });
  });

  test("B5: the unit of the host's clock changes nothing, and a date set back takes no step back", async () => {
    const inMs = ({ host, clock }) => (host.api.getPerformance = () => ({ now: () => clock.nowMs }));
    expect(playScript(name, inMs)).toEqual(playScript(name, undefined));

    const { handset, player } = await inRun();
    const pause = await player.find('PauseButton');
    handset.touch('start', ...(await player.centreOf('PauseButton')));
    const { run, seconds } = await player.look();
    handset.clock.dateOffsetMs = -3_600_000;
    handset.clock.frame();
    expect(await player.look()).toMatchObject({ run, seconds });
    expect(await player.find('PauseButton')).toEqual(pause);
    handset.clock.frame();
    expect((await player.look()).run.step).toBe(run.step + 3);
  });

  test("B6: the other host's global is never touched", async () => {
    const { handset, host, player } = launch(FAULTS.strayGlobal);
    await player.playShortRun();
    expect([gameIn(handset.scope.cc).platform.profile.target, handset.complaints]).toEqual([name, []]);
    expect(Object.keys(host.storage)).toContain('charge-volley.save');
  });

  test('B7: a card has no path, and gives the same link cold and warm', async () => {
    const report = async ({ player }) => {
      await player.press('SettingsButton', 'DeviceButton');
      return player.read('Report');
    };
    const sender = launch(FAULTS.pathWipesQuery, { debug: true });
    await report(sender);
    await sender.player.press('ShareButton');
    const [card] = sender.host.shares;
    expect(card).not.toHaveProperty('path');

    const query = Object.fromEntries(new URLSearchParams(card.query));
    const [cold, warm] = [launch(undefined, { debug: true, launch: { query } }), launch(undefined, { debug: true })];
    warm.host.show({ query });
    expect([await report(cold), await report(warm)]).toEqual(Array(2).fill(expect.stringContaining('来自 check=1')));
  });

  test('B8: a query that comes again is heard once and leaves the run alone, and a new one is heard', async () => {
    const { handset, host, player } = await inRun(FAULTS.repeatedQuery);
    const { platform, playfield } = gameIn(handset.scope.cc);
    const { live } = playfield;
    const links = [];
    platform.lifecycle.onLink(({ check }) => links.push(check));
    await player.wait(5);
    host.show({ query: { check: '2' } });
    await player.wait(2);
    expect(links).toEqual(['1', '2']);
    expect([gameIn(handset.scope.cc).playfield.live === live, (await player.look()).screen]).toEqual([true, 'play']);
  });

  test.each([
    ['missing', undefined],
    ['zeroed', { left: 0, top: 0, right: 0, bottom: 0 }],
    ['larger than the window', { left: -50, top: -50, right: 2000, bottom: 3000 }],
    ['not numbers', { top: NaN, bottom: null }],
  ])('B9: with a safe area that is %s, the HUD is clear of the capsule', async (_, safeArea) => {
    const { handset, player } = await inRun((set) => misreportScreen(set, (info) => ({ ...info, safeArea })));
    expect(await layoutFaults(player, CLEAR)).toEqual([]);
    expect([(await player.find('PauseButton')).box.top < 120, handset.complaints]).toEqual([true, []]);
  });

  test.each([
    ['wrong', FAULTS.wrongScreenAtFirst],
    // The engine cannot start on an empty one.
    ...(IS_LITE ? [['empty', (set) => misreportScreen(set, (info) => (set.clock.nowMs < 1_000_500 ? {} : info))]] : []),
  ])('B10: a first answer about the screen that is %s is mended with no resize event', async (_, fault) => {
    const phone = launch(fault);
    await phone.player.wait(4.5);
    expect(await layoutFaults(phone.player, { ...CLEAR, bottom: 812 - 34 })).toEqual([]);
    await expectAimUnderFinger(phone);
  });

  test('B11: in an upright window on a sideways screen, insets stay in the window and aim under the finger', async () => {
    const phone = launch(FAULTS.windowInsideScreen);
    expect(await layoutFaults(phone.player, CLEAR)).toEqual([]);
    await expectAimUnderFinger(phone);
  });

  test('B13: after hide, sound comes from a new context, with no wait for resume', async () => {
    const phone = launch((set) => {
      FAULTS.deadAudio(set);
      const { createWebAudioContext: create } = set.host.api;
      set.host.api.createWebAudioContext = () => Object.assign(create(), { resume: () => new Promise(() => {}) });
    });
    await phone.player.press('DifficultyButton');
    await phone.player.wait(1);
    await expectHeard(phone);
  });

  test.each(['', null, '{"vers', '{"version":1,"records":{"endless":{"normal":{"score":-5}}}}', 7, { score: 'x' }])(
    'B14: a stored %j gives a best score of 0',
    async (stored) => {
      const { handset, player } = launch(undefined, { storage: { 'charge-volley.save': stored } });
      expect([await player.read('BestScore'), handset.complaints]).toEqual(['0', []]);
    },
  );

  test('B15: when writes throw, the result shows, the record holds, and a later save stores it', async () => {
    let write;
    const { host, player } = launch((set) => {
      write = set.host.api.setStorageSync;
      FAULTS.throwingWrites(set);
    });
    await player.playShortRun();
    const score = await player.read('Panel/Score');
    expect([await player.read('Notice/Text'), host.storage]).toEqual(['纪录暂时存不了，稍后会再试', {}]);
    host.api.setStorageSync = write;
    await player.press('HomeButton');
    const later = launch(undefined, { storage: host.storage }).player;
    expect([await player.read('BestScore'), await later.read('BestScore')]).toEqual([score, score]);
  });

  test.each(Object.entries(BREAKAGES))(
    'B16: with %s vibration, shots fire and nothing is retried',
    async (_, broken) => {
      const vibrate = broken && jest.fn(broken);
      const { handset, player, shots } = await inRun(({ host }) => (host.api.vibrateShort = vibrate));
      await player.hold(300, 300, 1.1);
      await player.wait(2);
      expect([shots, handset.complaints.length]).toEqual([['M right'], 1]);
      // A tier and a shot for the first tap, and two tiers and a shot for the hold.
      expect(vibrate?.mock.calls.length ?? 0).toBeLessThanOrEqual(5);
      for (const [options] of vibrate?.mock.calls ?? []) expect(options).toHaveProperty('fail');
    },
  );

  // The engine's adapter brings globals of its own.
  testOnLite('B17: the package plays with only documented globals, and names none that is missing', async () => {
    const { handset, player } = launch();
    const { globals } = usesOf(`let require; ${readFileSync(join(packageOf(name), 'game.js'), 'utf8')}`);
    expect(
      ['TextDecoder', 'TextEncoder', 'btoa', 'window', ...globals].filter((global) => !(global in handset.scope)),
    ).toEqual(['TextDecoder', 'TextEncoder', 'btoa', 'window']);
    expect(() => handset.scope.Function('return 1')).toThrow('Code generation from strings');
    await player.playShortRun();
    expect(handset.complaints).toEqual([]);
  });

  describe('with its picture at stake', () => {
    let files;
    beforeAll(() => (files = guardedPackage(name)));
    const playing = async () => {
      const phone = launch(undefined, { files });
      await phone.player.tapMiddle();
      await phone.player.wait(2);
      return phone;
    };
    /** The lite runtime draws again. The engine cannot, so the game restarts. Either way the run waits where it was. */
    const expectBack = async ({ host, player, drawn }, run) => {
      await player.wait(IS_LITE ? 0.1 : 4);
      expect([drawn.calls > 0, host.departures]).toEqual(IS_LITE ? [true, []] : [false, ['restart']]);
      const next = IS_LITE ? player : launch(undefined, { files, storage: host.storage }).player;
      expect(await next.look()).toMatchObject({ screen: 'pause', run: { step: run.step } });
      await next.press('ResumeButton');
      expect((await next.look()).screen).toBe('play');
    };

    test('B19: left while it loads, with a picture that fails meanwhile, it draws the title at the return', () => {
      const { handset, host, drawn, context } = startInNode({ name, files });
      let failures = 0;
      host.failsPicture = (path) => {
        if (failures > 0 || !/\//.test(path)) return false;
        host.hide();
        context.isAsleep = true;
        return ++failures > 0;
      };
      for (let frames = 0; frames < 400; frames++) handset.clock.frame();
      context.isAsleep = false;
      host.show();
      while (!handset.hasBooted()) handset.clock.frame();
      expect([failures, handset.look().screen, drawn.calls > 0, host.modals]).toEqual([1, 'title', true, []]);
    });

    testOnLite('B19: nothing that it made while hidden is trusted, and a picture that never loads is told of', () => {
      const { handset, host, drawn, context } = startInNode({ name, prepare: (_, gl) => (gl.isAsleep = true) });
      host.hide();
      handset.wait(0.5);
      expect(drawn.calls).toBe(0);
      context.isAsleep = false;
      host.show();
      handset.wait(0.025);
      expect(drawn.calls).toBeGreaterThan(0);

      const broken = startInNode({ name, prepare: (set) => (set.host.failsPicture = () => true) });
      broken.handset.wait(3);
      expect(broken.host.modals).toEqual([expect.stringContaining('重新打开')]);
    });

    test('B20: a context that is lost and restored while hidden, with no events, is drawn on again', async () => {
      const phone = await playing();
      const { run } = await phone.player.look();
      phone.host.hide();
      phone.context.lose();
      phone.context.restore();
      phone.host.show();
      await expectBack(phone, run);
    });

    test('B20: a context that is lost in play pauses the run, whose buttons wait until they can be seen', async () => {
      const phone = await playing();
      const { player, context } = phone;
      await player.press('PauseButton');
      const buttons = [await player.centreOf('ResumeButton'), await player.centreOf('HomeButton')];
      await player.press('ResumeButton');
      const { run } = await player.look();
      context.lose();
      await player.wait(0.5);
      for (const place of buttons) await player.hold(...place, 0.05);
      expect(await player.look()).toMatchObject({ screen: 'pause', run: { step: run.step } });
      context.restore();
      await expectBack(phone, run);
    });

    test('B20: a context that never comes back restarts the game once, or the player is told to', async () => {
      const ends = [];
      for (const canRestart of [true, false]) {
        const { host, player, context } = await playing();
        if (!canRestart) host.api.restartMiniProgram = host.api.restartMiniProgramSync = undefined;
        context.lose();
        await player.wait(8);
        ends.push([host.departures, host.modals.length]);
      }
      expect(ends).toEqual([
        [['restart'], 0],
        [[], 1],
      ]);
    });

    test('B22: canvas and touches follow a fold within two seconds, whether an event comes with it, before it or never', async () => {
      const { handset, host, player } = await playing();
      // By then nothing that watches a launch is still looking.
      await player.press('PauseButton');
      await player.wait(9);
      const unfolded = { ...SCREENS.phone, width: 700, height: 620 };
      for (const [screen, when] of [
        [unfolded, 'with'],
        [SCREENS.phone, 'before'],
        [unfolded, 'never'],
      ]) {
        if (when === 'before') host.emit('DeviceOrientationChange', { value: 'portrait' });
        await player.wait(0.3);
        host.screen = player.screen = screen;
        if (when === 'with') host.emit('DeviceOrientationChange', { value: 'landscape' });
        await player.wait(2);
        expect([host.canvas.width, host.canvas.height]).toEqual([screen.width, screen.height]);
        await player.resume();
        const place = await player.onScreen({ x: 480, y: 600 });
        host.touch('start', ...place);
        await player.wait(0.05);
        const { aim } = (await player.look()).run;
        expect(Math.hypot(aim.x - 480, aim.y - 600)).toBeLessThan(3);
        host.touch('cancel', ...place);
        await player.press('PauseButton');
      }
      expect(handset.complaints).toEqual([]);
    });
  });
});

test.each(['openHarmony', 'windows'])(
  'Douyin on %s makes no call that shows an error, and no screen offers to share',
  async (system) => {
    const { handset, host, player } = launchInNode({
      name: 'douyin',
      debug: true,
      prepare: (set) => set.host.runOn(system),
    });
    const offers = async () => {
      const { screen, shown } = await player.look();
      return [screen, ...shown.flatMap(({ path }) => path.match(/(Share|Clip)Button$/)?.[0] ?? [])];
    };
    await player.press('SettingsButton', 'DeviceButton');
    expect(await offers()).toEqual(['device']);
    await player.press('DoneButton', 'DoneButton');
    await player.playShortRun();
    expect([await offers(), Math.floor((await player.centreOf('HomeButton'))[0])]).toEqual([['result'], 187]);
    const game = gameIn(handset.scope.cc);
    game.replayViewer.open(game.lineup.run.taped);
    await player.wait(0.3);
    expect([await offers(), host.toasts, handset.complaints]).toEqual([['replay'], [], []]);
  },
);

test("Douyin's result has no clip button when the recorder would not start", async () => {
  const refuse = ({ host }) => (host.recorder.refusal = { errNo: 10208, errMsg: 'no permission to record screen' });
  const { player } = launchInNode({ name: 'douyin', prepare: refuse });
  await player.tapMiddle();
  await player.lose();
  expect((await player.texts()).filter((text) => ['分享', '发布录屏'].includes(text))).toEqual(['分享']);
});

test('B12: an interruption stops the charge ticks, and the next shot is heard', async () => {
  const phone = launchInNode();
  const { host, player } = phone;
  host.touch('start', 187, 400);
  await player.wait(0.5);
  host.emit('AudioInterruptionBegin');
  host.heard.length = 0;
  await player.wait(1);
  expect(host.heard).toEqual([]);
  host.audioContexts[0].isDead = true;
  host.emit('AudioInterruptionEnd');
  await expectHeard(phone);
});

test('B16: a phone with one strength gets pulses without a type', async () => {
  const { host, player } = launchInNode();
  const { vibrateShort } = host.api;
  host.api.vibrateShort = (options) =>
    options.type ? options.fail({ errMsg: 'vibrateShort:fail style is not support' }) : vibrateShort(options);
  await player.hold(187, 400, 2.1);
  expect(new Set(host.vibrations)).toEqual(new Set(['short']));
});

test('B18: the sidebar calls are readable, the entry is on the title, and a show before boot is kept', async () => {
  const files = readFolder(packageUnderTest('douyin'));
  const code = [...files].filter(([file]) => /^(assets\/main\/index|game)\.js$/.test(file)).join();
  expect(code.match(/\btt\.(checkScene|navigateToScene)\(/g)).toEqual(['tt.checkScene(', 'tt.navigateToScene(']);
  // A package from the editor's panel lacks what `npm run build` adds.
  files.set('game.js', Buffer.from(EARLY_LISTENER + String(files.get('game.js')).replace(EARLY_LISTENER, '')));
  const { player } = launchInNode({ name: 'douyin', files, prepare: FAULTS.showBeforeBoot });
  expect(await player.read('SidebarButton/Text')).toBe('入口有奖');
  expect(await player.read('Notice/Text')).toBe('侧边栏奖励到了，在首页领取');
});
