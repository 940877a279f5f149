import { Flight } from '../../assets/scripts/core/escape/flight';
import { playBotRound } from '../bots/round-bot';
import { flightSolver } from './escape/flight-solver';
import type { MissionTools } from './mission-tools';

export const TOOLS: MissionTools = {
  rounds() {
    const { tuning, gates } = new Flight(1);
    return { Escape: [tuning, gates] };
  },
  sim: {
    play(seed, skill) {
      const flight = new Flight(seed);
      return playBotRound(seed, flight, flightSolver(flight, skill, seed));
    },
  },
};
