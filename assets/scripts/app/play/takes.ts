import type { Sound } from '../../platform/synth';

/** Each take's pitch, as a share of the first's. A larger change would be heard as another sound. */
const PITCHES = [1, 1.02, 0.975];

/** The forms of a sound that are played by turns. The first has the sound's own numbers. */
export function takesOf(sound: Sound): Sound[] {
  return PITCHES.slice(0, sound.takes ?? 1).map((pitch, take) => {
    if (take === 0) return sound;
    const voices = sound.voices.map(({ hz, endHz = hz, ...rest }) => ({
      ...rest,
      hz: pitch * hz,
      endHz: pitch * endHz,
    }));
    return { id: `${sound.id}~${take}`, voices };
  });
}

/** The id of the sound that this is a take of. */
export function firstTakeId({ id }: Sound): string {
  return id.replace(/~\d$/, '');
}
