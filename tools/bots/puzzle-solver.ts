import { forecast } from '../../assets/scripts/core/bots/forecast';
import { periodOf } from '../../assets/scripts/core/campaign/level';
import type { Level, SolutionShot } from '../../assets/scripts/core/campaign/level';
import { PUZZLE_START_STEP } from '../../assets/scripts/core/campaign/puzzle-shots';
import { STEPS_PER_SECOND, stepsIn } from '../../assets/scripts/core/clock';
import { FIELD_WIDTH_PX } from '../../assets/scripts/core/field';
import type { Point } from '../../assets/scripts/core/field';
import { directionAt } from '../../assets/scripts/core/geometry';
import { isHostile } from '../../assets/scripts/core/kinds';
import type { Meteor } from '../../assets/scripts/core/meteors/meteor';
import type { Run } from '../../assets/scripts/core/run';
import type { Shot } from '../../assets/scripts/core/shot/shot';
import { traceShotAt } from '../../assets/scripts/core/shot/tracer';
import { newMeteor } from '../../assets/scripts/core/sky/motion';
import type { Tier } from '../../assets/scripts/core/tuning-types';
import { baseOf, turretsOf } from '../../assets/scripts/core/turret/turrets';
import { aimsAround, LEEWAY } from './puzzle-leeway';

/** A lone turret's aims fan out this wide, with the finger this far from it or at the field's side. */
const FAN = { degrees: 45, stepDegrees: 0.75, reachPx: 760 };
/** With several turrets the finger's height matters too. */
const LATTICE = { pitchPx: 24, highestY: 120, lowestY: 980 };
const MOMENT_MS = 250;
/** Of the shots that do the same, it keeps the one that allows the most error, up to this many leeways. */
const MOST_LEEWAYS = 4;
/** How many of a position's shots it thinks on from, those that leave the least first. */
const MOST_FOLLOWED = 8;

interface Move {
  readonly shot: SolutionShot;
  readonly leeways: number;
  readonly left: readonly Meteor[];
}

/** Finds a puzzle's shots by trying the aim preview everywhere. It remembers each position, so it can serve many tries. */
export class PuzzleSolver {
  private readonly known = new Map<string, readonly Move[]>();

  constructor(private readonly level: Level) {}

  /** The fewest shots that clear what is left, each with its leeway. Null if the shots left cannot. */
  solve(run: Run, tiers: readonly Tier[] = run.tuning.tiers): SolutionShot[] | null {
    for (let shots = 1; shots <= this.level.shots - run.shots; shots++) {
      const found = this.within(shots, run.meteors, run, tiers);
      if (found) return found.map(({ shot }) => shot);
    }
    return null;
  }

  /** The shot that leaves the least, with no thought for the next. */
  greediest(run: Run, tiers: readonly Tier[]): SolutionShot | undefined {
    return this.movesFrom(run.meteors, run, tiers)[0]?.shot;
  }

  private within(shots: number, meteors: readonly Meteor[], run: Run, tiers: readonly Tier[]): Move[] | null {
    const tightest = (line: readonly Move[]): number => Math.min(...line.map(({ leeways }) => leeways));
    let best: Move[] | null = null;
    for (const move of this.movesFrom(meteors, run, tiers).slice(0, MOST_FOLLOWED)) {
      const rest = healthOf(move.left) === 0 ? [] : shots > 1 && this.within(shots - 1, move.left, run, tiers);
      const line = rest && [move].concat(rest);
      if (line && (!best || tightest(line) > tightest(best))) best = line;
    }
    return best;
  }

  private movesFrom(meteors: readonly Meteor[], run: Run, tiers: readonly Tier[]): readonly Move[] {
    const names = meteors.map(({ size, health, entryX, entryY }) => `${size} ${health} ${entryX} ${entryY}`);
    const key = names.concat(tiers.map(({ name }) => name)).join();
    const moves = this.known.get(key) ?? this.search(meteors, run, tiers);
    this.known.set(key, moves);
    return moves;
  }

  private search(meteors: readonly Meteor[], run: Run, tiers: readonly Tier[]): Move[] {
    const { tuning, weapon, sky } = run;
    const periodMs = 1000 * periodOf(this.level);
    const points = aimPoints(run);
    const byOutcome = new Map<string, Move>();
    for (let ms = 0; ms === 0 || ms < periodMs; ms += MOMENT_MS) {
      const fieldAt = (lateMs: number): Meteor[] =>
        forecast(meteors, PUZZLE_START_STEP + stepsIn(ms + lateMs), sky.fall, tuning);
      const now = fieldAt(0);
      const ends = Array.from({ length: MOST_LEEWAYS }, (_, place) =>
        periodMs === 0 ? [now] : [-1, 1].map((way) => fieldAt(way * (place + 1) * LEEWAY.ms)),
      );
      for (const tier of tiers) {
        for (const point of points) {
          const shot = traceShotAt(now, point, tier, tuning, weapon);
          const outcome = outcomeOf(shot);
          const toBeat = byOutcome.get(outcome)?.leeways ?? 0;
          if (outcome === '' || shot.misses > 0 || toBeat === MOST_LEEWAYS) continue;
          const allows = (leeways: number): boolean =>
            aimsAround(point, leeways * LEEWAY.degrees, tuning).every((aim) =>
              ends[leeways - 1]?.every((field) => outcomeOf(traceShotAt(field, aim, tier, tuning, weapon)) === outcome),
            );
          if (!allows(toBeat + 1)) continue;
          let leeways = 0;
          while (leeways < MOST_LEEWAYS && allows(leeways + 1)) leeways++;
          if (leeways <= toBeat) continue;
          const atSeconds = stepsIn(ms) / STEPS_PER_SECOND;
          byOutcome.set(outcome, {
            shot: { ...point, tier: tier.name, atSeconds },
            leeways,
            left: leftBy(shot, meteors, run),
          });
        }
      }
    }
    const moves = Array.from(byOutcome.values());
    // The place settles ties, because older JavaScript engines do not sort stably.
    return moves.slice().sort((a, b) => healthOf(a.left) - healthOf(b.left) || moves.indexOf(a) - moves.indexOf(b));
  }
}

function aimPoints({ tuning }: Run): Point[] {
  const [points, base] = [[] as Point[], baseOf(tuning)];
  if (turretsOf(tuning).length > 1) {
    for (let y = LATTICE.highestY; y <= LATTICE.lowestY; y += LATTICE.pitchPx)
      for (let x = LATTICE.pitchPx; x < FIELD_WIDTH_PX; x += LATTICE.pitchPx) points.push({ x, y });
    return points;
  }
  for (let degrees = -FAN.degrees; degrees <= FAN.degrees; degrees += FAN.stepDegrees) {
    const { x, y } = directionAt(degrees / 360);
    const px = Math.min(FAN.reachPx, (base.x - LATTICE.pitchPx) / Math.abs(x));
    points.push({ x: Math.round(base.x + x * px), y: Math.round(base.y + y * px) });
  }
  return points;
}

/** Two shots that leave the same give the same text. It is empty for one that changes nothing. */
function outcomeOf({ strikes, spawns }: Shot): string {
  const healths = new Map<number, number>();
  for (const { targetId, health, effect } of strikes)
    if (effect !== 'shrug' && effect !== 'bend') healths.set(targetId, health);
  const changes = Array.from(healths).sort(([a], [b]) => a - b);
  return changes.join() + '+'.repeat(spawns.length);
}

function leftBy({ strikes, spawns }: Shot, meteors: readonly Meteor[], { tuning }: Run): Meteor[] {
  const healthLeft = ({ id, health }: Meteor): number =>
    strikes.filter(({ targetId }) => targetId === id).pop()?.health ?? health;
  const lowestId = Math.min(...meteors.map(({ id }) => id));
  const entry = { entryStep: PUZZLE_START_STEP, entryFallPx: 0, convoy: null };
  return meteors
    .map((meteor) => ({ ...meteor, health: healthLeft(meteor) }))
    .filter(({ health }) => health > 0)
    .concat(spawns.map((spawn, place) => newMeteor(spawn, { ...entry, id: lowestId - 1 - place }, tuning)));
}

function healthOf(meteors: readonly Meteor[]): number {
  return meteors.reduce((sum, meteor) => sum + (isHostile(meteor) ? meteor.health : 0), 0);
}
