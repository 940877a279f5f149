// One bot run that every device must play to the same end, which shows that its arithmetic is the same.
import { playBotRun } from '../../core/bots/bot-run';
import { SKILLS } from '../../core/bots/skills';
import { STEPS_PER_SECOND } from '../../core/clock';
import { Fingerprint } from '../../core/shot/fingerprint';
import { LASER } from '../../core/weapons/laser';
import { settingsOf } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';

/** Under the first rules, so that retuning leaves it alone. */
const PROOF_SETUP: RunSetup = {
  rules: 1,
  target: 'wechat',
  mode: 'endless',
  difficulty: 'hard',
  weapon: LASER,
  seed: 1,
  timing: 'standard',
};

/** Score, steps, and a checksum of every shot. After a change to the bots, `npm test` prints the new value. */
export const RECORDED_PROOF = '19750/9106/c76b06b6';

export function playProofRun(): string {
  const print = new Fingerprint();
  const settings = { ...settingsOf(PROOF_SETUP), skill: SKILLS.expert };
  const { score, seconds } = playBotRun(settings, (event) => print.note(event));
  return `${score}/${Math.round(seconds * STEPS_PER_SECOND)}/${print.text}`;
}
