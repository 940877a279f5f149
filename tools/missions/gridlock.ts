import { Grid } from '../../assets/scripts/core/gridlock/grid';
import { GRIDLOCK_TUNING } from '../../assets/scripts/core/gridlock/gridlock-tuning';
import { LEVELS } from '../../assets/scripts/core/gridlock/levels';
import { playBotRound } from '../bots/round-bot';
import { gridSolver } from './gridlock/grid-solver';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  rounds: () => ({
    Gridlock: GRIDLOCK_TUNING,
    ...Object.fromEntries(LEVELS.map((rows, place) => [`Gridlock's level ${place + 1}`, rows])),
  }),
  sim: {
    levels: LEVELS.length,
    play(level, skill) {
      const grid = new Grid(LEVELS[level - 1] ?? '');
      return playBotRound(level, grid, gridSolver(grid, skill, level));
    },
  },
};
