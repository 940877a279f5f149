import { Random } from '../../core/random';
import { weaponNamed } from '../../core/weapons/all-weapons';
import { LASER } from '../../core/weapons/laser';
import type { Platform } from '../../platform/contracts';
import { CURRENT_RULES } from '../rules/rulebook';
import { LAST_SEED, RULES_VERSION, setupNumbers } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';

export const MINUTES_PER_DAY = 24 * 60;
const MS_PER_MINUTE = 60_000;
const CHINA_AHEAD_MINUTES = 8 * 60;

/** Minutes since 1970, by the device's clock. It is never 0, which stands for an unknown date. */
export function minuteNow(platform: Pick<Platform, 'nowMs'>): number {
  return Math.max(1, Math.floor(platform.nowMs() / MS_PER_MINUTE));
}

/** Days since 1970 began in China. `minute` counts from 1970 in UTC. */
export function dayInChina(minute: number): number {
  return Math.floor((minute + CHINA_AHEAD_MINUTES) / MINUTES_PER_DAY);
}

export function minutesToNextDay(minute: number): number {
  return MINUTES_PER_DAY - ((minute + CHINA_AHEAD_MINUTES) % MINUTES_PER_DAY);
}

export function dailySetup(day: number): RunSetup {
  const { weapons, ...table } = CURRENT_RULES.daily;
  const weapon = weaponNamed(weapons[day % weapons.length]) ?? LASER;
  return { ...table, rules: RULES_VERSION, weapon, seed: new Random(day).whole(0, LAST_SEED), timing: 'standard' };
}

/** True too of a challenge that someone sent from that day's sky. */
export function isDaily(setup: RunSetup, day: number): boolean {
  return setup.timing === 'standard' && String(setupNumbers(setup)) === String(setupNumbers(dailySetup(day)));
}
