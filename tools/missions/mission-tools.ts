// What the tools need of each side mission and the game does not: its bot and its pictures.
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import type { MissionKind } from '../../assets/scripts/app/missions/side-mission';
import type { Palette } from '../../assets/scripts/app/themes/theme';
import type { BotRoundReport } from '../../assets/scripts/core/bots/round-bot';
import type { Skill } from '../../assets/scripts/core/bots/skills';
import type { Point } from '../../assets/scripts/core/field';
import type { Mark } from '../../assets/scripts/platform/drawing';

export interface MissionPicture {
  /** It is drawn for each theme, as THEME-PART.png in its mission's bundle. */
  readonly part: string;
  readonly width: number;
  readonly height: number;
  /** Picture pixels for each of a pixel theme's field pixels. */
  readonly pixel: number;
  /** The mission's tile shows it too, from a copy in the menus' bundle. */
  readonly isOnTile?: boolean;
  readonly draw: (centre: Point) => Mark[];
}

export interface MissionSim {
  /** The first is the default. */
  readonly difficulties?: readonly string[];
  /** Where the seed is a level's number: how many there are. */
  readonly levels?: number;
  play(seed: number, skill: Skill, difficulty?: string): BotRoundReport;
}

export interface MissionTools {
  readonly pictures: (palette: Palette) => MissionPicture[];
  readonly sim?: MissionSim;
}

/** Each is in the file of its mission's name, so that the game's one list of missions is the only list. */
export const MISSION_TOOLS = MISSION_KINDS.map((kind): MissionTools & { readonly kind: MissionKind } => ({
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the name is known only now
  ...(require(`./${kind.name}`) as { TOOLS: MissionTools }).TOOLS,
  kind,
}));
