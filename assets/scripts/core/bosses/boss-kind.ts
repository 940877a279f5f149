import type { Spawn, SkyBody } from '../meteors/meteor';
import type { Behaviour } from '../meteors/meteor-kind';

/** One stage of a boss's life. What it gives takes the place of the boss's own. */
export interface Phase<Numbers> extends Pick<Behaviour<Numbers>, 'hit' | 'stopsBeam' | 'shed' | 'path'> {
  readonly id: string;
  /** The boss is in the first of its phases for which this is true or left out. */
  lastsWhile?(boss: SkyBody, numbers: Numbers): boolean;
}

/** A kind of meteor with phases. In boss mode, the mode gives it its size, health and shields. */
export interface BossKind<NumberName extends string = never> extends Behaviour<Readonly<Record<NumberName, number>>> {
  /** Each version of the rules names it so, and so does its picture. It never changes. */
  readonly id: string;
  /** Every number that it uses, so that each version of the rules can keep its own. */
  readonly numbers: Readonly<Record<NumberName, number>>;
  readonly phases: readonly Phase<Readonly<Record<NumberName, number>>>[];
  /** The kinds that its phases shed, for a level's brief to show. */
  readonly shedKindIds?: readonly string[];
  /** A level's boss enters as these. Each has the `health` and `radiusPx` in its numbers. */
  parts?(numbers: Readonly<Record<NumberName, number>>): readonly Spawn[];
}
