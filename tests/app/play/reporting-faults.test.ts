import { startGame } from '../../support/games';
import { expectWarnings, refuse } from '../../support/rigs';

const logOf = ({ platform }) => platform.errors.recent.map(({ text, count }) => `${count}x ${text}`);

describe.each(['wechat', 'douyin', 'web'])('on %s', (name) => {
  function start(prepare?) {
    const started = startGame(name, prepare);
    return { ...started, reports: started.host.openErrorReport() };
  }

  test("a fault reaches the host's report with its own stack, and the device check lists it once", () => {
    const { game, wait, reports } = start();
    const fault = new TypeError('broken');
    game.errorGuard.run(() => {
      throw fault;
    });
    wait(0.1);
    expect([reports, logOf(game), game.router.screen]).toEqual([[fault.stack], ['1x go on: broken'], 'error']);
  });

  test('a fault of every frame is reported once, even if its message changes', () => {
    const { game, wait, reports } = start();
    for (let frame = 0; frame < 50; frame++) {
      game.errorGuard.run(() => {
        throw new Error(`no meteor ${frame}`);
      });
      wait(0.025);
    }
    expect(reports).toEqual([expect.stringContaining('no meteor 0')]);
  });

  test('faults with one message are told apart by their places', () => {
    const { game, wait, reports } = start();
    game.errorGuard.run(refuse);
    game.errorGuard.run(refuse);
    wait(0.1);
    expect([new Set(reports).size, logOf(game)]).toEqual([2, ['2x go on: refused']]);
  });

  test('what is thrown need not be an Error, and a flood stops at 20', () => {
    const { game, wait, reports } = start();
    for (const thrown of [undefined, { errMsg: 'odd' }, ...Array(30).keys()]) {
      game.errorGuard.run(() => {
        throw thrown;
      });
    }
    wait(0.1);
    expect(reports.slice(0, 2).map((stack) => stack.split('\n')[0])).toEqual(['Error: undefined', 'Error: odd']);
    expect(reports).toHaveLength(20);
  });

  test('a second fault while the field is cleared costs neither the record nor the error screen', () => {
    const { game, wait, score, reopen, reports } = start();
    score(3);
    jest.spyOn(game.playfield, 'clear').mockImplementationOnce(() => {
      throw new Error('stuck');
    });
    game.errorGuard.run(refuse);
    expect([reports, reopen().game.saveFile.data.lifetimePoints]).toEqual([[], 900]);
    expect(game.router.screen).toBe('error');
    wait(0.025);
    expect(reports).toEqual([expect.stringContaining('refused'), expect.stringContaining('stuck')]);
  });

  test('a sound that cannot be synthesised is reported, and the game goes on', () => {
    const { game, wait, reports } = start();
    const sound = new Proxy({ id: 'bad' }, { get: (own, key) => own[key] ?? refuse() });
    expect(game.platform.speaker.prepare(sound, 100)).toBe(100);
    wait(0.1);
    expect([reports, game.router.screen]).toEqual([[expect.stringContaining('refused')], 'title']);
  });
});

describe.each(['wechat', 'douyin'])('on %s', (name) => {
  test("a fault in making the menu's card is reported, and the run goes on", () => {
    const { game, host, wait, score } = startGame(name);
    const reports = host.openErrorReport();
    score(1);
    game.sharer.artOf = refuse;
    host.shareFromMenu();
    wait(0.1);
    expect([reports, host.shares.length, game.router.screen]).toEqual([
      [expect.stringContaining('refused')],
      1,
      'play',
    ]);
  });

  test("a host's failing call stays a warning", () => {
    const warn = expectWarnings();
    const { host, score } = startGame(name, ({ api }) => (api.vibrateShort = refuse));
    const reports = host.openErrorReport();
    score(3);
    expect([reports, warn.mock.calls[0][0]]).toEqual([[], 'The game could not vibrate:']);
  });

  test("an error of the host's own is still logged while an echo is awaited", () => {
    expectWarnings();
    const { game, host, wait } = startGame(name);
    host.clock.onUncaught = () => undefined;
    game.errorGuard.run(refuse);
    wait(0.1);
    for (const message of ['SystemError', 'Error: refused']) host.emit('Error', { message });
    expect(logOf(game)).toEqual(['1x run: SystemError', '1x go on: refused']);
  });
});
