// What the paperwork says of the game's content, in Chinese, from the game's own tables.
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import type { MissionKind } from '../../assets/scripts/app/missions/side-mission';
import { modeLookOf } from '../../assets/scripts/app/modes/all-looks';
import { BEAM_COLOURS, SIDEBAR_SKIN, SKINS } from '../../assets/scripts/app/progress/rewards';
import { SECTOR_NAMES } from '../../assets/scripts/app/text/campaign-texts';
import { translator } from '../../assets/scripts/app/text/texts';
import { THEMES } from '../../assets/scripts/app/themes/all-themes';
import { lookOf } from '../../assets/scripts/app/weapons/all-looks';
import { LEVEL_IDS, SECTORS } from '../../assets/scripts/core/campaign/sectors';
import { DIFFICULTIES } from '../../assets/scripts/core/difficulty';
import { MODE_IDS } from '../../assets/scripts/core/modes/all-modes';
import { TUNING } from '../../assets/scripts/core/tuning';
import { WEAPONS } from '../../assets/scripts/core/weapons/all-weapons';

/** Gives any of the game's texts in Chinese. */
export const say = translator('zh');

export interface Described {
  readonly title: string;
  readonly detail: string;
}

export function missionFacts({ name, texts }: MissionKind): Described & { readonly name: string } {
  return { name, title: texts.headings.name?.zh ?? name, detail: texts.lines.about?.zh ?? '' };
}

export const FACTS = {
  levelCount: LEVEL_IDS.length,
  sectors: SECTORS.map((_, place) => SECTOR_NAMES[place]?.zh ?? say('sectorNumber', { number: place + 1 })),
  difficulties: DIFFICULTIES.map((difficulty) => say(difficulty)),
  modes: MODE_IDS.map(modeLookOf).map(({ title, rule, mode }): Described => ({
    title: title.zh,
    detail: say(rule, { seconds: TUNING.boss.everyMs / 1000, ...mode.numbers }),
  })),
  weapons: WEAPONS.map(lookOf).map(({ title, detail }): Described => ({ title: title.zh, detail: detail.zh })),
  missions: MISSION_KINDS.map(missionFacts),
  themes: THEMES.map(({ title }) => title.zh),
  /** Of those that every host has. */
  skinCount: SKINS.filter((skin) => skin !== SIDEBAR_SKIN).length,
  beamColourCount: BEAM_COLOURS.length,
  tiers: TUNING.tiers.map(({ name, holdMs, power }) => ({
    name,
    power,
    holdSeconds: holdMs / 1000,
    pierces: power >= TUNING.piercePower,
  })),
  missesPerRun: TUNING.missesPerRun,
};

export type Facts = typeof FACTS;

/** As Chinese lists things: 甲、乙、丙. */
export function listed(things: readonly (string | Described)[]): string {
  return things.map((thing) => (typeof thing === 'string' ? thing : thing.title)).join('、');
}
