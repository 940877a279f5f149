import { killDelaySeconds } from '../../../assets/scripts/app/play/kill-timing';
import { CHIP, everySound } from '../../../assets/scripts/app/play/sounds';
import { LASER } from '../../../assets/scripts/core/weapons/laser';
import { startGame } from '../../support/games';
import { expectWarnings } from '../../support/rigs';

/** Each sound that the speaker is given from now on, with the field's time. */
function listenTo({ platform, playfield }) {
  const played = [];
  jest.spyOn(platform.speaker, 'play').mockImplementation(({ id }, volume) => {
    played.push({ id, volume, seconds: playfield.seconds });
  });
  return played;
}

test('each kill of a shot has its note when it is shown, in slow motion too, and none is turned down', () => {
  const { game, score } = startGame();
  const played = listenTo(game);
  score(4);
  const fromShot = played.slice(played.findIndex(({ id }) => id === 'laser 6'));
  expect(fromShot.map(({ id }) => id).join()).toBe('laser 6,kill,combo 0,combo 1,combo 2,combo 3,volley 5');
  expect(fromShot.filter(({ volume }) => volume < 1)).toEqual([]);
  fromShot.slice(2, 6).forEach(({ seconds }, place) => {
    const lateSeconds = seconds - fromShot[0].seconds - killDelaySeconds(place, 4);
    expect([lateSeconds > -1e-9, lateSeconds < 1 / 40]).toEqual([true, true]);
  });
});

test('a note that is still to come waits through a pause, and is dropped with its run', () => {
  const { game, press, wait } = startGame();
  press();
  game.feedback.mixer.play(CHIP, 0.1);
  game.playfield.pause();
  const played = listenTo(game);
  wait(1);
  game.router.reset();
  wait(1);
  expect(played).toEqual([]);
});

test('a sound that is repeated goes through its takes', () => {
  const { game } = startGame();
  const played = listenTo(game);
  for (let times = 0; times < 4; times++) game.feedback.sound(CHIP);
  expect(played.map(({ id }) => id)).toEqual(['chip', 'chip~1', 'chip~2', 'chip']);
});

/** Each hands `hear` the samples that the host is given, as each sound starts. */
const OUTPUTS = {
  'Web Audio': (host, hear) => {
    host.sampleRate = 44_100;
    const create = host.api.createWebAudioContext;
    host.api.createWebAudioContext = () => {
      const context = create();
      const createBufferSource = () => ({
        connect() {},
        disconnect() {},
        start() {
          hear(this.buffer.getChannelData(0), context.sampleRate);
        },
      });
      return Object.assign(context, { createBufferSource });
    };
  },
  "WeChat's files": (host, hear) => {
    host.runOn('ohos');
    host.api.createInnerAudioContext = () => ({
      onEnded() {},
      onError() {},
      destroy() {},
      play() {
        const file = Buffer.from(host.packageFiles.written.get(this.src));
        const levelAt = (_, at) => (this.volume * file.readInt16LE(44 + 2 * at)) / 0x7fff;
        hear(Float32Array.from({ length: (file.length - 44) / 2 }, levelAt), file.readUInt32LE(24));
      },
    });
  },
};

test.each(Object.keys(OUTPUTS))('through %s, every sound at once, again and again, does not clip', (output) => {
  expectWarnings();
  // The sizes are added with no signs, which is the worst that their phases could do.
  const sum = new Float32Array(4 * 44_100);
  let nowSeconds = 0;
  const hear = (samples, rate) =>
    samples.forEach((level, at) => (sum[Math.round(nowSeconds * rate) + at] += Math.abs(level)));
  const { game } = startGame('wechat', (host) => OUTPUTS[output](host, hear));
  const sounds = everySound(LASER);
  for (let frame = 0; frame < 60; frame++) {
    nowSeconds += 1 / 60;
    game.frame(1 / 60);
    for (let place = 0; place < sounds.length; place++)
      game.feedback.sound(sounds[(place + 7 * frame) % sounds.length]);
  }
  const loudest = sum.reduce((most, level) => Math.max(most, level));
  expect(loudest).toBeGreaterThan(0.7);
  expect(loudest).toBeLessThan(1);
});
