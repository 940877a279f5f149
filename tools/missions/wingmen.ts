import type { MissionTools } from './mission-tools';

/** Its battles are boss mode's, so it has no pictures and no `sim` mode of its own. */
export const TOOLS: MissionTools = { pictures: () => [] };
