import { playBotRound } from '../../assets/scripts/core/bots/round-bot';
import { Dig } from '../../assets/scripts/core/ore/dig';
import { digSolver } from '../../assets/scripts/core/ore/dig-solver';
import { ORE_DIFFICULTIES, SEAMS } from '../../assets/scripts/core/ore/ore-tuning';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  sim: {
    difficulties: ORE_DIFFICULTIES,
    play(seed, skill, difficulty) {
      const dig = new Dig(seed, SEAMS[difficulty === 'hard' ? 'hard' : 'easy']);
      return playBotRound(seed, dig, digSolver(dig, skill, seed));
    },
  },
};
