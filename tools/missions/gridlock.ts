import { playBotRound } from '../../assets/scripts/core/bots/round-bot';
import { Grid } from '../../assets/scripts/core/gridlock/grid';
import { gridSolver } from '../../assets/scripts/core/gridlock/grid-solver';
import { LEVELS } from '../../assets/scripts/core/gridlock/levels';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  sim: {
    levels: LEVELS.length,
    play(level, skill) {
      const grid = new Grid(LEVELS[level - 1] ?? '');
      return playBotRound(level, grid, gridSolver(grid, skill, level));
    },
  },
};
