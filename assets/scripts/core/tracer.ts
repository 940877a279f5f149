// Works out what a shot would do. It changes nothing, so play, the aim guide and the bots all use it.
import { aimDirection } from './aim';
import type { Point, Turret } from './field';
import { distanceAcross, distanceAlong, distanceBetween, nearestFirst } from './geometry';
import { behaviourNow, ownNumbers } from './kinds';
import type { Spawn, Target } from './meteor';
import { takeBlow } from './meteors/meteor-kind';
import type { Blow } from './meteors/meteor-kind';
import { killPoints } from './scoring';
import { isKill } from './shot';
import type { Shot, Strike, TracedBeam } from './shot';
import type { Blast, Ray, ShotEffect } from './shot-effects';
import type { Tier, Tuning } from './tuning-types';
import { turretsOf } from './turrets';
import { LASER } from './weapons/laser';
import type { Weapon } from './weapons/weapon';

/** A target that a beam or a blast has reached. */
interface Touch {
  readonly target: Target;
  readonly beam: number;
  blow: Blow;
}

/** The first turret's shot, in this direction. */
export function traceShot(
  targets: readonly Target[],
  aim: Point,
  tier: Tier,
  tuning: Tuning,
  weapon: Weapon = LASER,
): Shot {
  return new Tracer(targets, tier, tuning, weapon).fire([turretsOf(tuning)[0]], () => aim);
}

/** The shot of all the turrets, each aimed at this point. */
export function traceShotAt(targets: readonly Target[], at: Point, tier: Tier, tuning: Tuning, weapon: Weapon): Shot {
  return new Tracer(targets, tier, tuning, weapon).fire(turretsOf(tuning), (turret) =>
    aimDirection(at, tuning, turret),
  );
}

/** The turrets' beams hit first. Then each effect is applied in the order in which it was set off. */
class Tracer {
  private readonly beams: TracedBeam[] = [];
  private readonly strikes: Strike[] = [];
  private readonly blasts: Blast[] = [];
  private readonly spawns: Spawn[] = [];
  private misses = 0;
  /** Each target that has been hit, as that left it. */
  private readonly struck = new Map<number, Target>();
  /** Those that a beam has reached. Any later beam passes them. */
  private readonly beamed = new Set<number>();
  private readonly waiting: { readonly effect: ShotEffect; readonly cause: Touch }[] = [];

  constructor(
    private readonly targets: readonly Target[],
    private readonly tier: Tier,
    private readonly tuning: Tuning,
    private readonly weapon: Weapon,
  ) {}

  fire(turrets: readonly Turret[], aimOf: (turret: Turret) => Point): Shot {
    const touches: Touch[] = [];
    for (const turret of turrets) {
      for (const touch of this.fireTurret(turret, aimOf(turret))) {
        const earlier = touches.find(({ target }) => target === touch.target);
        if (earlier) earlier.blow = sumOf(earlier.blow, touch.blow);
        else touches.push(touch);
      }
    }
    for (const { target } of touches) this.beamed.add(target.id);
    for (const touch of touches) this.strike(touch);
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) this.apply(next.effect, next.cause);

    const { tier, beams, strikes, blasts, spawns, misses } = this;
    const { direction } = beams[0] as TracedBeam;
    const points = strikes.reduce((sum, strike) => sum + strike.points, 0);
    return { tier, direction, beams, strikes, blasts, spawns, kills: strikes.filter(isKill).length, points, misses };
  }

  /** A target takes one beam from each turret. Whether a beam pierces goes by its power before that is shared. */
  private fireTurret(turret: Turret, aim: Point): Touch[] {
    const passed = new Set<number>();
    return this.weapon.rays(this.tier, aim, this.targets, turret).reduce((touches: Touch[], ray) => {
      const power = turret.powerShare === undefined ? ray.power : Math.ceil(ray.power * turret.powerShare);
      return touches.concat(this.draw({ ...ray, power, pierces: this.pierces(ray) }, turret, 0, passed));
    }, []);
  }

  private pierces({ pierces, power }: Ray): boolean {
    return pierces ?? power >= this.tuning.piercePower;
  }

  /** Adds a beam to the shot, and gives what it reaches, nearest first. Those are added to `passed`. */
  private draw(ray: Ray, from: Point, depth: number, passed: Set<number>): Touch[] {
    const { tuning } = this;
    const { direction, power, halfWidthPx, targetId, origin = from } = ray;
    const along = (target: Target): number => distanceAlong(direction, target, origin);
    const isOnLine = (target: Target): boolean =>
      along(target) > 0 &&
      Math.abs(distanceAcross(direction, target, origin)) <= tuning.grazeRadii * target.radiusPx + halfWidthPx;
    const inTheWay = this.living()
      .filter(
        (target) => !passed.has(target.id) && (targetId === undefined ? isOnLine(target) : target.id === targetId),
      )
      // The id settles ties, because older JavaScript engines do not sort stably.
      .sort((a, b) => along(a) - along(b) || a.id - b.id);

    const blow = { power, pierces: this.pierces(ray), isBlast: false };
    const stop = inTheWay.find(
      (target) => !blow.pierces || behaviourNow(target, tuning).stopsBeam?.(blow, ownNumbers(target.size, tuning)),
    );
    const reached = stop ? inTheWay.slice(0, inTheWay.indexOf(stop) + 1) : inTheWay;
    for (const { id } of reached) passed.add(id);
    const beam = this.beams.length;
    const reachPx = stop ? along(stop) : Infinity;
    this.beams.push({ origin: { x: origin.x, y: origin.y }, depth, direction, power, halfWidthPx, reachPx });
    return reached.map((target) => ({ target, beam, blow }));
  }

  private strike(touch: Touch): void {
    const { target, beam, blow } = touch;
    const { tuning, tier, struck } = this;
    const { id: targetId, size, radiusPx, x, y } = target;
    const [behaviour, numbers] = [behaviourNow(target, tuning), ownNumbers(size, tuning)];
    const outcome = behaviour.hit?.(target, blow, numbers) ?? takeBlow(target, blow);
    const { effect, health, shields = target.shields } = outcome;
    const points = effect === 'kill' ? killPoints(target, blow.power, tuning) : 0;
    this.strikes.push({ targetId, size, radiusPx, x, y, beam, effect, health, shields, points });

    const setOff = (effects: readonly ShotEffect[] = []): void =>
      effects.forEach((own) => this.waiting.push({ effect: own, cause: touch }));
    if (!struck.has(targetId)) setOff(outcome.effects);
    struck.set(targetId, { ...target, health, shields });
    if (effect === 'kill') setOff(behaviour.die?.(target, blow, numbers));
    if (blow.isBlast || !this.weapon.afterHit) return;
    const others = this.living().filter(({ id }) => !this.beamed.has(id));
    setOff(this.weapon.afterHit({ target, tier, depth: this.depthOf(touch) }, others));
  }

  private apply(effect: ShotEffect, cause: Touch): void {
    if (effect.kind === 'miss') this.misses++;
    if (effect.kind === 'spawn') this.spawns.push(effect.spawn);
    if (effect.kind === 'blast') this.explode(effect.blast, cause.beam);
    if (effect.kind === 'beam')
      for (const touch of this.draw(effect.ray, cause.target, this.depthOf(cause) + 1, this.beamed)) this.strike(touch);
  }

  private explode(blast: Blast, beam: number): void {
    const blow = { power: blast.power, pierces: blast.power >= this.tuning.piercePower, isBlast: true };
    const reached = this.living().filter(
      (target) => distanceBetween(target, blast) <= blast.radiusPx + target.radiusPx,
    );
    this.blasts.push(blast);
    for (const target of nearestFirst(reached, blast)) this.strike({ target, beam, blow });
  }

  private depthOf({ beam }: Touch): number {
    return this.beams[beam]?.depth ?? 0;
  }

  /** The targets as the shot has left them so far, without those that it has destroyed. */
  private living(): readonly Target[] {
    const { targets, struck } = this;
    if (struck.size === 0) return targets;
    return targets.map((target) => struck.get(target.id) ?? target).filter(({ health }) => health > 0);
  }
}

function sumOf(a: Blow, b: Blow): Blow {
  return { power: a.power + b.power, pierces: a.pierces || b.pierces, isBlast: false };
}
