import { arrowMarks } from './gridlock/grid-figures';
import { playBotRound } from '../../assets/scripts/core/bots/round-bot';
import { Grid } from '../../assets/scripts/core/gridlock/grid';
import { gridSolver } from '../../assets/scripts/core/gridlock/grid-solver';
import { LEVELS } from '../../assets/scripts/core/gridlock/levels';
import { PLAIN_ROCK } from '../art/plain-rock';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  pictures: (palette) => [
    PLAIN_ROCK,
    {
      part: 'arrow',
      width: 112,
      height: 112,
      pixel: 1.5,
      isOnTile: true,
      draw: (centre) => arrowMarks(centre, { x: 0, y: -1 }, 45, palette),
    },
  ],
  sim: {
    levels: LEVELS.length,
    play(level, skill) {
      const grid = new Grid(LEVELS[level - 1] ?? '');
      return playBotRound(level, grid, gridSolver(grid, skill, level));
    },
  },
};
