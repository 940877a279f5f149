import { Random } from '../core/random';
import { WEAPONS } from '../core/weapons/all-weapons';
import { LASER } from '../core/weapons/laser';
import { LAST_SEED, RULES_VERSION, setupNumbers } from './rules/run-setup';
import type { RunSetup } from './rules/run-setup';

export const MINUTES_PER_DAY = 24 * 60;
const CHINA_AHEAD_MINUTES = 8 * 60;

/** Days since 1970 began in China. `minute` counts from 1970 in UTC. */
export function dayInChina(minute: number): number {
  return Math.floor((minute + CHINA_AHEAD_MINUTES) / MINUTES_PER_DAY);
}

export function minutesToNextDay(minute: number): number {
  return MINUTES_PER_DAY - ((minute + CHINA_AHEAD_MINUTES) % MINUTES_PER_DAY);
}

/** The same for everyone, so it has one target's table on all of them. Each day lends the next weapon. */
export function dailySetup(day: number): RunSetup {
  return {
    rules: RULES_VERSION,
    target: 'wechat',
    mode: 'endless',
    difficulty: 'normal',
    weapon: WEAPONS[day % WEAPONS.length] ?? LASER,
    seed: new Random(day).whole(0, LAST_SEED),
    timing: 'standard',
  };
}

/** True too of a challenge that someone sent from that day's sky. */
export function isDaily(setup: RunSetup, day: number): boolean {
  return setup.timing === 'standard' && String(setupNumbers(setup)) === String(setupNumbers(dailySetup(day)));
}
