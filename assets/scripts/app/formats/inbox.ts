import type { Link } from '../../platform/contracts';
import type { Challenge } from './challenge';
import { challengeCode, findChallengeCode, findWinner, readChallenge } from './challenge-link';
import { isFault } from './code';
import type { CodeFault } from './code';

/** The challenges that have come by link. They stay at hand, because opening a card again does nothing. */
export class Inbox {
  /** One came during a run, and the player has neither opened it nor gone home. */
  isWaiting = false;
  private readonly unopened: Challenge[] = [];
  private lastOpened: Challenge | null = null;
  private readonly seenCodes = new Set<string>();

  /** The newest that has not been opened, or else the last that was. */
  get next(): Challenge | null {
    return this.unopened[this.unopened.length - 1] ?? this.lastOpened;
  }

  get hasUnopened(): boolean {
    return this.unopened.length > 0;
  }

  /** Null for a repeat, and for a link that is no challenge. */
  receive(link: Link): Challenge | CodeFault | null {
    const code = findChallengeCode(link);
    if (code === null || this.seenCodes.has(code)) return null;
    this.seenCodes.add(code);
    const reading = readChallenge(code);
    if (isFault(reading)) return reading;
    const challenge = { ...reading, winner: findWinner(link, code, reading.score) };
    this.unopened.push(challenge);
    this.isWaiting = true;
    return challenge;
  }

  /** Also for the challenge of a run that was cut off, whose link may come again with the launch. */
  markOpened(challenge: Challenge): void {
    if (challenge === this.next) this.unopened.pop();
    this.seenCodes.add(challengeCode(challenge));
    this.lastOpened = challenge;
    this.isWaiting = false;
  }
}
