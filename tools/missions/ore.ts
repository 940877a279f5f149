import { gemMarks, GEMS, slabMarks } from './ore/ore-figures';
import { playBotRound } from '../../assets/scripts/core/bots/round-bot';
import { Dig } from '../../assets/scripts/core/ore/dig';
import { digSolver } from '../../assets/scripts/core/ore/dig-solver';
import { ORE_DIFFICULTIES, SEAMS } from '../../assets/scripts/core/ore/ore-tuning';
import type { MissionPicture, MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  pictures: () => [
    { part: 'rock', width: 144, height: 144, pixel: 1.5, isOnTile: true, draw: (centre) => slabMarks(centre, 134) },
    ...GEMS.map((_, kind): MissionPicture => ({
      part: `gem${kind + 1}`,
      width: 100,
      height: 100,
      pixel: 1.25,
      isOnTile: kind === 2,
      draw: (centre) => gemMarks(kind, centre, 40),
    })),
  ],
  sim: {
    difficulties: ORE_DIFFICULTIES,
    play(seed, skill, difficulty) {
      const dig = new Dig(seed, SEAMS[difficulty === 'hard' ? 'hard' : 'easy']);
      return playBotRound(seed, dig, digSolver(dig, skill, seed));
    },
  },
};
