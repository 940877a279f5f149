export type Difficulty = 'easy' | 'normal' | 'hard';

/** Stored codes name these by place, so a new one goes last. */
export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'normal', 'hard'];
