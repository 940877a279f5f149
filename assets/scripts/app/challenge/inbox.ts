import type { Link } from '../../platform/contracts';
import { isFault } from '../code';
import type { CodeFault } from '../code';
import type { Challenge } from './challenge';
import { findChallengeCode, readChallenge } from './challenge-link';

/** The challenges that have come by link. The latest stays at hand, because opening its card again does nothing. */
export class Inbox {
  latest: Challenge | null = null;
  /** It came during a run, and has not been shown yet. */
  isWaiting = false;
  private readonly seenCodes = new Set<string>();

  /** Null for a repeat, and for a link that is no challenge. */
  receive(link: Link): Challenge | CodeFault | null {
    const code = findChallengeCode(link);
    if (code === null || this.seenCodes.has(code)) return null;
    this.seenCodes.add(code);
    const challenge = readChallenge(code);
    if (!isFault(challenge)) [this.latest, this.isWaiting] = [challenge, true];
    return challenge;
  }
}
