// Imports only the game, so that it runs on any JavaScript engine.
import { isFault } from '../../assets/scripts/app/codes/code';
import { Playback } from '../../assets/scripts/app/replays/playback';
import { readReplay } from '../../assets/scripts/app/replays/replay-format';
import { Fingerprint } from '../../assets/scripts/core/fingerprint';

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
