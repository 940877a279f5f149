import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { DEVICE_LINES, HEADINGS, LINES } from '../../assets/scripts/app/texts';
import { TUNING } from '../../assets/scripts/core/tuning';

/** What one of the game's bitmap fonts must hold. */
export interface FontPlan {
  /** Under assets/art/fonts, without the extension. */
  readonly name: string;
  readonly sizePx: number;
  /** Heavier, with a dark edge, to be read over the field. */
  readonly isDisplay: boolean;
  /** Of its sheet, the clear one included. Four take half the bytes of sixteen. */
  readonly colours: number;
  readonly characters: readonly string[];
}

/** Each character that these texts can show, once, in order. */
export function charactersOf(texts: readonly string[]): string[] {
  return [...new Set(texts.join('').replace(/\{\w+\}|\n/g, ''))].sort();
}

function wordsOf(table: Readonly<Record<string, Readonly<Record<string, string>>>>): string[] {
  return Object.values(table).flatMap((wording) => Object.values(wording));
}

const NUMBERS_AND_TIERS = ['0123456789,.:+× ', ...TUNING.tiers.map(({ name }) => name)];
const MISSION_TEXTS = MISSION_KINDS.map(({ texts }) => texts);
const DISPLAY_TEXTS = [
  ...NUMBERS_AND_TIERS,
  ...[HEADINGS, ...MISSION_TEXTS.map(({ headings }) => headings)].flatMap(wordsOf),
];
/** The device check shows what a host says, which can be any of these. */
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, place) => 32 + place));
const LINE_TEXTS = [
  PRINTABLE_ASCII,
  ...[LINES, DEVICE_LINES, ...MISSION_TEXTS.map(({ lines }) => lines)].flatMap(wordsOf),
];

export const FONT_PLANS: readonly FontPlan[] = [
  { name: 'display', sizePx: 80, isDisplay: true, colours: 6, characters: charactersOf(DISPLAY_TEXTS) },
  {
    name: 'text',
    sizePx: 40,
    isDisplay: false,
    colours: 4,
    characters: charactersOf([...DISPLAY_TEXTS, ...LINE_TEXTS]),
  },
];

export function fontFile({ name }: FontPlan): string {
  return `assets/art/fonts/${name}.fnt`;
}
