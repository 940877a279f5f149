import { chargeTick, mainSounds, KILL, MISS } from '../../assets/scripts/app/play/sounds';
import { takesOf } from '../../assets/scripts/app/play/takes';
import { LASER } from '../../assets/scripts/core/weapons/laser';
import { Synthesis } from '../../assets/scripts/platform/synth';
import { startGame } from '../support/games';
import { expectWarnings, refuse, RIGS } from '../support/rigs';

describe("Douyin's buffer sources", () => {
  test('are disconnected once they have ended, and no sooner', () => {
    const { host, score } = startGame('douyin');
    for (let shot = 0; shot < 3; shot++) score(3);
    const [context] = host.audioContexts;
    expect([host.heard.length > 60, context.connected.size < 12, context.cutShort]).toEqual([true, true, 0]);
    host.hide();
    expect(context.connected.size).toBe(0);
  });

  test("stay few while the context's clock stands still", () => {
    const { host, platform } = RIGS.douyin();
    for (let times = 0; times < 200; times++) platform.speaker.play(KILL);
    expect([host.heard.length, host.audioContexts[0].connected.size]).toEqual([200, 32]);
  });
});

test('a sound that is played often keeps its buffer, and one that has long been silent gives its own up', () => {
  const { host, platform } = RIGS.wechat();
  const made = jest.spyOn(host.audioContexts[0], 'createBuffer');
  platform.speaker.play(MISS);
  for (let other = 0; other < 50; other++) {
    platform.speaker.play({ ...KILL, id: `other ${other}` });
    platform.speaker.play(KILL);
  }
  platform.speaker.play(MISS);
  expect(made).toHaveBeenCalledTimes(1 + 50 + 1 + 1);
});

describe('WeChat with no Web Audio, as on HarmonyOS,', () => {
  const onHarmony = (host) => host.runOn('ohos');
  beforeEach(expectWarnings);

  test("plays a WAV file of the sound's own samples, and uses its player again", () => {
    const { host, platform } = RIGS.wechat(onHarmony);
    for (let times = 0; times < 3; times++) {
      platform.speaker.play(MISS);
      host.clock.wait(0.9);
    }
    expect([host.heard.map(({ seconds }) => seconds), host.packageFiles.openSounds]).toEqual([[0.8, 0.8, 0.8], 1]);

    const [file] = [...host.packageFiles.written.values()].map((bytes) => Buffer.from(bytes));
    // 0.8 s, in one channel of 16 bits, at 22,050 Hz.
    expect(file.toString('hex', 0, 44)).toBe(
      '52494646f489000057415645666d742010000000010001002256000044ac00000200100064617461d0890000',
    );
    const synthesis = new Synthesis(MISS, 22_050);
    synthesis.advance(Infinity);
    const errors = synthesis.samples.map((level, place) => Math.abs(level - file.readInt16LE(44 + 2 * place) / 0x7fff));
    expect(Math.max(...errors)).toBeLessThan(0.001);
  });

  test('has a file of its own for each sound ahead of time, and never opens more players than a phone allows', () => {
    const { host, game, wait } = startGame('wechat', onHarmony);
    wait(15);
    const ids = new Set([...mainSounds(LASER), ...game.missions.sounds].flatMap(takesOf).map(({ id }) => id));
    expect(host.packageFiles.written.size).toBe(ids.size);
    for (let tick = 0; tick < 20; tick++) game.platform.speaker.play(chargeTick(tick));
    wait(0.025);
    expect([host.heard.length, host.packageFiles.openSounds]).toEqual([20, 6]);
  });

  test('is silent while hidden, and tries a file that it could not write again after the return', () => {
    const { host, platform } = RIGS.wechat(onHarmony);
    jest.spyOn(host.api, 'getFileSystemManager').mockImplementationOnce(refuse);
    const counts = [() => undefined, () => host.hide(), () => host.show()].map((act) => {
      act();
      platform.speaker.play(KILL);
      host.clock.frame();
      return host.heard.length;
    });
    expect(counts).toEqual([0, 0, 1]);
  });
});
