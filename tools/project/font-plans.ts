import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { DEVICE_LINES, HEADINGS, LINES } from '../../assets/scripts/app/text/texts';
import type { Wordings } from '../../assets/scripts/app/text/wording';
import { TUNING } from '../../assets/scripts/core/tuning';

/** What one of the game's bitmap fonts must hold. */
export interface FontPlan {
  /** Under assets/art/ui/fonts, without the extension. */
  readonly name: string;
  readonly sizePx: number;
  /** Heavier, with a dark edge, to be read over the field. */
  readonly isDisplay: boolean;
  readonly characters: readonly string[];
}

/** Each character that these texts can show, once, in order. */
export function charactersOf(texts: readonly string[]): string[] {
  return [...new Set(texts.join('').replace(/\{\w+\}|\n/g, ''))].sort();
}

function wordsIn(tables: readonly Wordings[]): string[] {
  return tables.flatMap((table) => Object.values(table).flatMap(({ zh, en }) => [zh, en]));
}

const NUMBERS_AND_TIERS = ['0123456789,.:+× ', ...TUNING.tiers.map(({ name }) => name)];
const HEADING_TABLES = [HEADINGS, ...MISSION_KINDS.map(({ texts }) => texts.headings)];
const LINE_TABLES = [LINES, ...MISSION_KINDS.map(({ texts }) => texts.lines)];
/** The views put these between words. */
const SIGNS = '-/·';
/** The device check shows what a host says, which can be any of these. */
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, place) => 32 + place));

export const FONT_PLANS: readonly FontPlan[] = [
  {
    name: 'display',
    sizePx: 80,
    isDisplay: true,
    characters: charactersOf([...NUMBERS_AND_TIERS, ...wordsIn(HEADING_TABLES)]),
  },
  {
    name: 'text',
    sizePx: 36,
    isDisplay: false,
    characters: charactersOf([
      ...NUMBERS_AND_TIERS,
      SIGNS,
      PRINTABLE_ASCII,
      ...wordsIn([...LINE_TABLES, DEVICE_LINES]),
    ]),
  },
];

export function fontFile({ name }: FontPlan): string {
  return `assets/art/ui/fonts/${name}.fnt`;
}
