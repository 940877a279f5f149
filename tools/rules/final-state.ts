// Imports only the game, so that it runs on any JavaScript engine.
import { isFault } from '../../assets/scripts/app/formats/code';
import { readReplay } from '../../assets/scripts/app/formats/replay-format';
import { Playback } from '../../assets/scripts/app/runs/playback';
import { Fingerprint } from '../../assets/scripts/core/shot/fingerprint';

/** Watches a replay to its end, with these frame lengths in turn, and says exactly how it ended. */
export function finalState(code: string, framesSeconds: readonly number[] = [1 / 60]): string {
  const replay = readReplay(code);
  if (isFault(replay)) return `a ${replay} replay`;
  const print = new Fingerprint();
  const playback = new Playback(replay, null, (_, events) => events.forEach((event) => print.note(event)));
  for (let frame = 0; !playback.live.hasEnded; frame++)
    playback.frame(framesSeconds[frame % framesSeconds.length] ?? 0);
  const { step, score, kills, misses, bestShot, targets } = playback.live.run;
  print.add(targets);
  return `step ${step}, score ${score}, kills ${kills}, misses ${misses}, best hit ${bestShot?.kills ?? 0}, bits ${print.text}`;
}
