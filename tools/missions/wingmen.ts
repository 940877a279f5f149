import type { MissionTools } from './mission-tools';

/** Its battles are boss mode's, so it has no `sim` mode of its own. */
export const TOOLS: MissionTools = {};
