export type BotName = 'novice' | 'casual' | 'expert' | 'limit';

/** The human limits that a bot plays under. They are estimates: no person has been measured. */
export interface Skill {
  readonly reactionMs: number;
  readonly pressAgainMs: number;
  /** Standard deviations. */
  readonly aimErrorPx: number;
  readonly releaseErrorMs: number;
  /** The share of convoys that it takes for one target. */
  readonly convoysRead: number;
  /** Moving the finger, which overlaps with charging. */
  readonly moveMs: number;
  readonly moveMsPerPx: number;
  /** Whether it takes line-ups and charges past what a meteor needs. */
  readonly greedy: boolean;
}

/** When a greedy bot charges past what its target needs. */
export interface Daring {
  /** It must still be able to finish all that it sees with this much time to spare. At Infinity it never does. */
  readonly slackMs: number;
  /** How many times in a run it will let an S meteor go, to fire the top tier at a larger one. */
  readonly sacrifices: number;
}
