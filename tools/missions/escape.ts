import { playBotRound } from '../../assets/scripts/core/bots/round-bot';
import { Flight } from '../../assets/scripts/core/escape/flight';
import { flightSolver } from '../../assets/scripts/core/escape/flight-solver';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  sim: {
    play(seed, skill) {
      const flight = new Flight(seed);
      return playBotRound(seed, flight, flightSolver(flight, skill, seed));
    },
  },
};
