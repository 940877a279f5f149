import type { BotName, Daring, Skill } from './skill';

// prettier-ignore
export const SKILLS: Readonly<Record<BotName, Skill>> = {
  novice: { reactionMs: 450, pressAgainMs: 260, aimErrorPx: 34, releaseErrorMs: 140, convoysRead: 0.6, moveMs: 250, moveMsPerPx: 0.45, greedy: true },
  casual: { reactionMs: 330, pressAgainMs: 180, aimErrorPx: 24, releaseErrorMs: 90, convoysRead: 0.85, moveMs: 180, moveMsPerPx: 0.35, greedy: true },
  expert: { reactionMs: 230, pressAgainMs: 110, aimErrorPx: 14, releaseErrorMs: 50, convoysRead: 1, moveMs: 110, moveMsPerPx: 0.22, greedy: true },
  limit: { reactionMs: 250, pressAgainMs: 150, aimErrorPx: 0, releaseErrorMs: 0, convoysRead: 1, moveMs: 110, moveMsPerPx: 0.22, greedy: false },
};

export const CAREFUL: Daring = { slackMs: 2500, sacrifices: 0 };

/** Bots release this many deviations after a tier is reached, as people do who would rather be late than weak. */
export const RELEASE_MARGIN_DEVIATIONS = 1;
