import type { Point } from '../field';
import type { MeteorNumbers, Tuning } from '../tuning-types';
import type { Spawn, Stance, SkyBody } from './meteor';
import type { Ray, ShotEffect } from './shot-effects';

/** A `shrug` does no harm, a `strip` takes one layer of a shield, a `heal` does it good, and a `bend` sends the beam on. */
export type StrikeEffect = 'kill' | 'chip' | 'shrug' | 'strip' | 'heal' | 'bend';

/** What reaches a target. */
export interface Blow {
  /** Where several turrets hit it, their sum. */
  readonly power: number;
  readonly pierces: boolean;
  readonly isBlast: boolean;
  /** The first beam that brought it. A blast has none. */
  readonly ray?: Ray;
}

/** What a kind may ask about the shot that hits it. */
export interface ShotSoFar {
  /** The targets that it has not destroyed. */
  living(): readonly SkyBody[];
  /** Whether one of its beams has reached a target. The turrets' beams all arrive at once. */
  hasReached(target: SkyBody): boolean;
}

/** What a blow does to a target, and what that is left with. */
export interface Outcome {
  readonly effect: StrikeEffect;
  readonly health: number;
  readonly shields?: number;
  /** Only a target's first hit in a shot sets these off, so that two targets cannot answer each other for ever. */
  readonly effects?: readonly ShotEffect[];
}

/**
 * How a meteor or a boss differs from a plain rock. Each part may be left out. None may change anything or keep any
 * state, because the aim preview and the bots call them too. `numbers` are the kind's own in the run's version of the rules.
 */
export interface Behaviour<Numbers = Readonly<Record<string, number>>> {
  /** How many misses it costs by landing. It is 1 if left out, and a number below 0 takes misses back. */
  readonly missesOnLanding?: number;
  /** An `obstacle` cannot be hurt, and a `friend` must not be. Neither counts as a kill, or has to be cleared. */
  readonly role?: 'obstacle' | 'friend';
  /** How it stands at this age. */
  stance?(ageSeconds: number, numbers: Numbers): Stance;
  /** Gives its place, from where a plain fall would have it and its age. */
  path?(fallen: Point, ageSeconds: number, numbers: Numbers): Point;
  /** In place of `takeBlow`. */
  hit?(target: SkyBody, blow: Blow, numbers: Numbers, shot: ShotSoFar): Outcome;
  /** Whether it stops even a beam that pierces. */
  stopsBeam?(blow: Blow, numbers: Numbers): boolean;
  /** What its death sets off. */
  die?(target: SkyBody, blow: Blow, numbers: Numbers): readonly ShotEffect[];
  /** The meteors that it lets go at this step of its life. */
  shed?(target: SkyBody, ageSteps: number, numbers: Numbers): readonly Spawn[];
  /** For its kill, in place of the usual formula. */
  points?(tuning: Tuning): number;
}

export interface MeteorKind<NumberName extends string = never> extends Behaviour<Readonly<Record<NumberName, number>>> {
  /** Each version of the rules names it so, and so does its picture. It never changes. */
  readonly id: string;
  /** Every number that it uses, so that each version of the rules can keep its own. */
  readonly numbers: MeteorNumbers & Readonly<Record<NumberName, number>>;
}

export function shrug({ health }: SkyBody): Outcome {
  return { effect: 'shrug', health };
}

/** What a blow does to a plain rock. A shield takes it all, and loses a layer if it pierces. */
export function takeBlow({ health, shields }: SkyBody, { power, pierces }: Blow): Outcome {
  if (shields)
    return pierces ? { effect: 'strip', health, shields: shields - 1 } : { effect: 'shrug', health, shields };
  return health <= power ? { effect: 'kill', health: 0 } : { effect: 'chip', health: health - power };
}
