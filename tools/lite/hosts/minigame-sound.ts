import type { LoadedSound, Voice } from '../surface';

/** The part of InnerAudioContext that both hosts have. */
export interface InnerAudio {
  src: string;
  startTime: number;
  loop: boolean;
  volume: number;
  readonly duration: number;
  readonly currentTime: number;
  play(): void;
  destroy(): void;
  onCanplay(listener: () => void): void;
  onEnded(listener: () => void): void;
  onError(listener: () => void): void;
}

/** Each playing has a context of its own, which goes when it ends: Android allows ten at once. */
export async function loadHostSound(createAudio: () => InnerAudio, file: string): Promise<LoadedSound> {
  const trial = createAudio();
  try {
    await new Promise<void>((resolve, reject) => {
      trial.onCanplay(resolve);
      trial.onError(() => reject(new Error(`Could not load the sound ${file}.`)));
      trial.src = file;
    });
    return { durationSeconds: trial.duration, play: (...job) => play(createAudio(), file, ...job) };
  } finally {
    trial.destroy();
  }
}

function play(audio: InnerAudio, file: string, fromSeconds: number, ended: () => void): Voice {
  const end = (): void => {
    audio.destroy();
    ended();
  };
  audio.onEnded(end);
  audio.onError(end);
  audio.startTime = fromSeconds;
  audio.src = file;
  audio.play();
  return {
    get seconds(): number {
      return audio.currentTime;
    },
    setVolume: (volume) => (audio.volume = volume),
    setLoop: (isLooped) => (audio.loop = isLooped),
    stop: () => audio.destroy(),
  };
}
