// Written by `npm run rules`. Links and replays from earlier versions play by these, so never retune them.
import type { StoredRulebook } from './stored-rulebook';

/** Version 1 first. */
// prettier-ignore
export const PAST_RULES: readonly StoredRulebook[] = [
];
