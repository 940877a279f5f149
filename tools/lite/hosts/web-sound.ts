import type { LoadedSound, Voice } from '../surface';

const DECODING_RATE = 44_100;

let context: AudioContext | null = null;

/** A browser allows sound only after a touch, so the context is made late and woken at each touch. */
function audioContext(): AudioContext {
  if (context) return context;
  const made = (context = new AudioContext());
  for (const type of ['touchend', 'mousedown']) window.addEventListener(type, () => void made.resume(), true);
  return made;
}

export async function loadWebSound(url: string): Promise<LoadedSound> {
  const bytes = await (await fetch(url)).arrayBuffer();
  const buffer = await new OfflineAudioContext(1, 1, DECODING_RATE).decodeAudioData(bytes);
  return {
    durationSeconds: buffer.duration,
    play(fromSeconds, ended): Voice {
      const audio = audioContext();
      const [source, gain, startedSeconds] = [audio.createBufferSource(), audio.createGain(), audio.currentTime];
      source.buffer = buffer;
      source.onended = ended;
      source.connect(gain).connect(audio.destination);
      source.start(0, fromSeconds);
      return {
        get seconds(): number {
          return (fromSeconds + audio.currentTime - startedSeconds) % buffer.duration;
        },
        setVolume: (volume) => (gain.gain.value = volume),
        setLoop: (isLooped) => (source.loop = isLooped),
        stop() {
          source.onended = null;
          source.stop();
        },
      };
    },
  };
}
