import type { MissionTools } from './mission-tools';
import { wingmenEmblem, wingmenPictures } from './wingmen/pictures';

/** Its battles are boss mode's, so it has no `sim` mode of its own. */
export const TOOLS: MissionTools = { pictures: wingmenPictures, emblem: wingmenEmblem };
