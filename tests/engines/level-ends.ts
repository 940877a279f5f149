// Imports only the game, so that it runs on any JavaScript engine.
import { levelSettings } from '../../assets/scripts/core/campaign/level-settings';
import { readLevel } from '../../assets/scripts/core/campaign/read-level';
import { Run } from '../../assets/scripts/core/run';
import { Fingerprint } from '../../assets/scripts/core/shot/fingerprint';

export const PACE = { speedPxPerSecond: 110, intervalSeconds: 0 };

/** Reads a level's file, plays this input on it, and says exactly how it ended. */
export function levelEnd({ json, inputs }) {
  const settings = levelSettings(readLevel(json), { pace: PACE });
  const [run, print] = [new Run(settings), new Fingerprint()];
  for (const input of inputs) run.feed(input);
  while (!run.isOver && run.seconds < 100) for (const event of run.advance()) print.note(event);
  print.add(run.targets);
  return `seed ${settings.seed}, ${run.outcome} at step ${run.step}, score ${run.score}, bits ${print.text}`;
}
