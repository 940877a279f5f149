import type { Sound } from '../../platform/synth';
import type { CodeReader } from '../formats/code';
import type { ScreenRow } from '../navigation/screens';
import type { Services } from '../play/services';
import type { EntryBackup } from '../save/backup-part';
import type { EntryStore } from '../save/entry-store';
import { translatorOf } from '../text/wording';
import type { Translator, Wordings } from '../text/wording';
import type { Prompt } from './prompt';

/** A mission's words, sorted as the main game's are in app/text/texts.ts. */
export interface MissionTexts {
  readonly headings: Wordings;
  readonly lines: Wordings;
  readonly shareLines: Wordings;
}

export type MissionWords<Texts extends MissionTexts> = Translator<
  keyof (Texts['headings'] & Texts['lines'] & Texts['shareLines']) & string
>;

export function missionWords<Texts extends MissionTexts>(texts: Texts, { platform }: Services): MissionWords<Texts> {
  return translatorOf({ ...texts.headings, ...texts.lines, ...texts.shareLines }, platform.language);
}

/** The round on someone's card, and what there is to beat. Nothing proves that they played it. */
export interface Dare {
  readonly setup: string;
  readonly figure: string;
  /** Says what the figure is, such as "Their score". */
  readonly figureName: string;
  /** Says that too, and how to beat it. */
  readonly note: string;
  start(): void;
  /** Starts a fresh round like it, with nothing to beat. */
  rematch(): void;
}

/** One way to play besides the main game. It lives as long as the game does. */
export interface SideMission {
  /** How far the player has come, for its tile. Empty before they have played. */
  readonly progress: string;
  /** Puts a dot on the way to it. */
  readonly needsPlayer?: boolean;
  /** It may have something to show over other screens, so its bundle loads before it is opened. */
  readonly hasNews?: boolean;
  /** Shows its first screen. */
  open(): void;
  /** Reads the deal that its own card has written. */
  dareIn?(deal: CodeReader): Dare;
  /** Each frame, on any screen. */
  frame?(seconds: number): void;
  /** Says whether it used the key. */
  hear?(key: string): boolean;
}

export interface MissionKind<Made extends SideMission = SideMission> {
  /** Of its folders, its bundle, its screens and its `sim` mode, and in its card's link. */
  readonly name: string;
  /** Marks its entries in the save, so it is never changed or used again. */
  readonly number: number;
  readonly texts: MissionTexts;
  readonly sounds: readonly Sound[];
  /** It shows news over other screens, so its bundle is never released. */
  readonly staysLoaded?: boolean;
  /** Its rows of the table of screens. Their prefabs are in its bundle. */
  readonly screens: readonly Omit<ScreenRow, 'bundle'>[];
  /** What a backup card holds of it. */
  readonly backup?: EntryBackup;
  readonly Mission: new (services: Services, missionStore: EntryStore, prompt: Prompt) => Made;
}
