import * as kindSounds from '../../../assets/scripts/app/meteors/kind-sounds';
import * as sounds from '../../../assets/scripts/app/play/sounds';
import { takesOf } from '../../../assets/scripts/app/play/takes';
import { WEAPON_LOOKS } from '../../../assets/scripts/app/weapons/all-looks';
import { LASER_LOOK } from '../../../assets/scripts/app/weapons/laser-look';
import { TUNING } from '../../../assets/scripts/core/tuning';
import { secondsOf, Synthesis } from '../../../assets/scripts/platform/synth';
import { startGame } from '../../support/games';

const RATE = 44100;

const EVERY_SOUND = [
  ...Object.values(sounds).filter((sound) => typeof sound === 'object'),
  ...Object.values(kindSounds),
  ...TUNING.tiers.flatMap((tier, rank) => [
    ...WEAPON_LOOKS.map((look) => sounds.fire(tier, look)),
    sounds.tierTone(rank),
    sounds.volley(rank + 2),
  ]),
  sounds.chargeTick(0),
  sounds.chargeTick(24),
  ...[0, 7].map(sounds.chainNote),
  ...[3, 0].map(sounds.resumeCount),
].flatMap(takesOf);

function synthesise(sound, rate) {
  const synthesis = new Synthesis(sound, rate);
  synthesis.advance(Infinity);
  return synthesis.samples;
}

/** The strongest pitch in its first moments, to 1%. */
function pitchHz(sound, seconds = 0.06) {
  const samples = synthesise(sound, RATE / 2).subarray(0, (seconds * RATE) / 2);
  const strengthAt = (hz) => {
    const sumOf = (wave) => samples.reduce((sum, level, at) => sum + level * wave((4 * Math.PI * hz * at) / RATE), 0);
    return Math.hypot(sumOf(Math.sin), sumOf(Math.cos));
  };
  const pitches = Array.from({ length: 430 }, (_, place) => 60 * 1.01 ** place);
  const strengths = pitches.map(strengthAt);
  return pitches[strengths.indexOf(Math.max(...strengths))];
}

test.each(EVERY_SOUND)('$id is audible, never clips, and starts and ends without a click', (sound) => {
  const samples = synthesise(sound, RATE);
  const peak = samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(0.6);
  expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.001);
});

test('a hit is 440 Hz, a miss 80 Hz, and the charge rises', () => {
  expect(Math.abs(pitchHz(sounds.CHIP) - 440)).toBeLessThan(12);
  expect(Math.abs(pitchHz(sounds.MISS, 0.3) - 80)).toBeLessThan(3);
  expect(pitchHz(sounds.chargeTick(20))).toBeGreaterThan(2 * pitchHz(sounds.chargeTick(0)));
});

test.each([
  ['tick', sounds.chargeTick(5), [['sine', 420]]],
  [
    'shot',
    sounds.fire(TUNING.tiers[2], LASER_LOOK),
    [
      ['sawtooth', 240],
      ['triangle', 1100],
    ],
  ],
  ['hit', sounds.CHIP, [['square', 440]]],
  ['kill', sounds.KILL, [['square', 440]]],
  ['miss', sounds.MISS, [['sawtooth', 80]]],
])("a %s has the owner's voice between a transient and a tail, and its repeats differ a little", (_, sound, own) => {
  const bodies = own.map(([wave, hz]) => sound.voices.find((voice) => voice.wave === wave && voice.hz === hz));
  const bodySeconds = Math.max(...bodies.map(({ seconds }) => seconds));
  expect(Math.min(...sound.voices.map(({ seconds }) => seconds))).toBeLessThan(bodySeconds / 3);
  expect(secondsOf(sound)).toBeGreaterThan(1.4 * bodySeconds);

  const [first, second] = takesOf(sound);
  const change = Math.abs(second.voices[0].hz / first.voices[0].hz - 1);
  expect([change > 0.01, change < 0.03, sounds.fileNamesOf(second)]).toEqual([true, true, sounds.fileNamesOf(sound)]);
});

test("the notes of a shot's kills rise", () => {
  const pitches = [0, 1, 2, 3, 4].map((place) => pitchHz(sounds.chainNote(place)));
  expect(pitches.filter((hz, place) => hz < 1.15 * pitches[place - 1])).toEqual([]);
});

test('no two sounds share an id, under which they would be cached', () => {
  expect(new Set(EVERY_SOUND.map(({ id }) => id)).size).toBe(EVERY_SOUND.length);
});

test('a sound that is made a part at a time is the same sound', () => {
  const synthesis = new Synthesis(sounds.SHATTER, RATE);
  let parts = 1;
  while (synthesis.advance(777) === 0) parts++;
  expect(parts).toBeGreaterThan(50);
  expect(Buffer.from(synthesis.samples.buffer).equals(Buffer.from(synthesise(sounds.SHATTER, RATE).buffer))).toBe(true);
});

/** Notes the length of each sound that any samples are computed for from now on. */
function watchSynthesis() {
  const made = [];
  const { advance } = Synthesis.prototype;
  jest.spyOn(Synthesis.prototype, 'advance').mockImplementation(function (allowance) {
    const slots = this.peaks.length;
    const left = advance.call(this, allowance);
    if (left < allowance || this.peaks.length > slots) made.push(this.samples.length);
    return left;
  });
  return made;
}

test.each(['wechat', 'web'])('on %s, three seconds of the title leave no sound to be made in play', (target) => {
  const { game, host, wait, playWell, lose } = startGame(target, (phone) => (phone.sampleRate = RATE));
  const made = watchSynthesis();
  wait(3);
  expect(made.splice(0).length).toBeGreaterThan(0);
  host.touch('end', 100, 100);
  game.loadout.mode = 'boss';
  playWell(80);
  lose();
  expect([game.playfield.live.run.fight.met, host.heard.length > 300, made]).toEqual([1, true, []]);
});

test('the making of sounds waits through an interruption', () => {
  const { host, wait, playWell } = startGame('wechat', (phone) => (phone.sampleRate = RATE));
  host.emit('AudioInterruptionBegin');
  wait(1);
  host.emit('AudioInterruptionEnd');
  wait(3);
  const made = watchSynthesis();
  playWell(10);
  expect([host.heard.length > 30, made]).toEqual([true, []]);
});

test('no two different sounds have one id, by which the speakers keep them', () => {
  const all = sounds.everySound(LASER_LOOK.weapon);
  const clashes = all.filter((sound) =>
    all.some(({ id, voices }) => id === sound.id && JSON.stringify(voices) !== JSON.stringify(sound.voices)),
  );
  expect(clashes.map(({ id }) => id)).toEqual([]);
});
