import { podMarks } from './escape/escape-figures';
import { playBotRound } from '../../assets/scripts/core/bots/round-bot';
import { Flight } from '../../assets/scripts/core/escape/flight';
import { flightSolver } from '../../assets/scripts/core/escape/flight-solver';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  pictures: (palette) => [
    {
      part: 'pod',
      width: 144,
      height: 144,
      pixel: 1.5,
      isOnTile: true,
      draw: (centre) => podMarks(centre, { x: 1, y: 0 }, 54, palette),
    },
  ],
  sim: {
    play(seed, skill) {
      const flight = new Flight(seed);
      return playBotRound(seed, flight, flightSolver(flight, skill, seed));
    },
  },
};
