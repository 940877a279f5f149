import { Dig } from '../../assets/scripts/core/ore/dig';
import { ORE_DIFFICULTIES, ORE_TUNING, SEAMS } from '../../assets/scripts/core/ore/ore-tuning';
import { playBotRound } from '../bots/round-bot';
import { digSolver } from './ore/dig-solver';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  rounds: () => ({
    'Ore Rush': [ORE_TUNING, SEAMS, new Dig(1, SEAMS.hard).rocks.map(({ x, y, kind }) => [x, y, kind])],
  }),
  sim: {
    difficulties: ORE_DIFFICULTIES,
    play(seed, skill, difficulty) {
      const dig = new Dig(seed, SEAMS[difficulty === 'hard' ? 'hard' : 'easy']);
      return playBotRound(seed, dig, digSolver(dig, skill, seed));
    },
  },
};
