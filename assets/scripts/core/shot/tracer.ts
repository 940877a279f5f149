// Works out what a shot would do. It changes nothing, so play, the aim guide and the bots all use it.
import type { Point, Turret } from '../field';
import { distanceAcross, distanceAlong, leastFirst, nearestFirst } from '../geometry';
import { behaviourNow, isBoss, isHostile, ownNumbers } from '../kinds';
import type { Spawn, SkyBody } from '../meteors/meteor';
import { takeBlow } from '../meteors/meteor-kind';
import type { Blow, ShotSoFar } from '../meteors/meteor-kind';
import type { Blast, Ray, ShotEffect } from '../meteors/shot-effects';
import type { Tier, Tuning } from '../tuning-types';
import { turretsOf } from '../turret/turrets';
import { LASER } from '../weapons/laser';
import type { Weapon } from '../weapons/weapon';
import { aimDirection } from './aim';
import { killPoints } from './scoring';
import { isKill } from './shot';
import type { Shot, Strike, TracedBeam } from './shot';
import { TargetGrid } from './target-grid';

/** A target that a beam or a blast has reached. */
interface Touch {
  readonly target: SkyBody;
  readonly beam: number;
  blow: Blow;
}

/** The first turret's shot, in this direction. */
export function traceShot(
  targets: readonly SkyBody[],
  aim: Point,
  tier: Tier,
  tuning: Tuning,
  weapon: Weapon = LASER,
): Shot {
  return new Tracer(targets, tier, tuning, weapon).fire([turretsOf(tuning)[0]], () => aim);
}

/** The shot of all the turrets, each aimed at this point. */
export function traceShotAt(targets: readonly SkyBody[], at: Point, tier: Tier, tuning: Tuning, weapon: Weapon): Shot {
  return new Tracer(targets, tier, tuning, weapon).fire(turretsOf(tuning), (turret) =>
    aimDirection(at, tuning, turret),
  );
}

/** The turrets' beams hit first. Then each effect is applied in the order in which it was set off. */
class Tracer implements ShotSoFar {
  private readonly beams: TracedBeam[] = [];
  private readonly strikes: Strike[] = [];
  private readonly blasts: Blast[] = [];
  private readonly spawns: Spawn[] = [];
  private misses = 0;
  /** Each target that has been hit, as that left it, or null if it is destroyed. */
  private readonly struck = new Map<number, SkyBody | null>();
  /** Those that a beam has reached. Any later beam passes them. */
  private readonly beamed = new Set<number>();
  /** Each is worked out only in its turn, so that lightning never jumps to what has been destroyed since. */
  private readonly waiting: (() => void)[] = [];
  private grid: TargetGrid | null = null;

  constructor(
    private readonly targets: readonly SkyBody[],
    private readonly tier: Tier,
    private readonly tuning: Tuning,
    private readonly weapon: Weapon,
  ) {}

  fire(turrets: readonly Turret[], aimOf: (turret: Turret) => Point): Shot {
    const touches = new Map<SkyBody, Touch>();
    for (const turret of turrets) {
      for (const touch of this.fireTurret(turret, aimOf(turret))) {
        const earlier = touches.get(touch.target);
        if (earlier) earlier.blow = sumOf(earlier.blow, touch.blow);
        else touches.set(touch.target, touch);
      }
    }
    touches.forEach(({ target }) => this.beamed.add(target.id));
    touches.forEach((touch) => this.strike(touch));
    for (let place = 0; place < this.waiting.length; place++) this.waiting[place]?.();

    const { tier, beams, strikes, blasts, spawns, misses } = this;
    const { direction } = beams[0] as TracedBeam;
    const points = strikes.reduce((sum, strike) => sum + strike.points, 0);
    const killed = strikes.filter(isKill);
    const shot = {
      tier,
      direction,
      beams,
      strikes,
      blasts,
      spawns,
      kills: killed.filter(isHostile).length,
      points,
      misses,
    };
    const isPart = ({ size }: Pick<SkyBody, 'size'>): boolean => isBoss(size);
    return killed.some(isPart) && this.living().some(isPart) ? { ...shot, bossLivesOn: true } : shot;
  }

  /** The targets as the shot has left them so far, without those that it has destroyed. */
  living(): readonly SkyBody[] {
    const { targets } = this;
    if (this.struck.size === 0) return targets;
    const living: SkyBody[] = [];
    for (let place = 0; place < targets.length; place++) {
      const target = this.current(targets[place] as SkyBody);
      if (target && target.health > 0) living.push(target);
    }
    return living;
  }

  hasReached({ id }: SkyBody): boolean {
    return this.beamed.has(id);
  }

  private current(target: SkyBody): SkyBody | null {
    const struck = this.struck.get(target.id);
    return struck === undefined ? target : struck;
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
    const { direction, power, halfWidthPx, targetId, jump, origin = from } = ray;
    const along = (target: SkyBody): number => distanceAlong(direction, target, origin);
    const isOnLine = (target: SkyBody): boolean =>
      Math.abs(distanceAcross(direction, target, origin)) <= tuning.grazeRadii * target.radiusPx + halfWidthPx &&
      along(target) > 0;
    const isAimedAt = targetId === undefined ? isOnLine : ({ id }: SkyBody): boolean => id === targetId;
    const unpassed = this.living()
      .filter(isAimedAt)
      .filter(({ id }) => !passed.has(id));
    const inTheWay = leastFirst(unpassed, along);

    const blow = { power, pierces: this.pierces(ray), isBlast: false, ray };
    const stop = inTheWay.find(
      (target) =>
        !blow.pierces ||
        ray.stopsAtFirst ||
        behaviourNow(target, tuning).stopsBeam?.(blow, ownNumbers(target.size, tuning)),
    );
    const reached = stop ? inTheWay.slice(0, inTheWay.indexOf(stop) + 1) : inTheWay;
    for (const { id } of reached) passed.add(id);
    const beam = this.beams.length;
    const reachPx = stop ? along(stop) : Infinity;
    const traced = { origin: { x: origin.x, y: origin.y }, depth, direction, power, halfWidthPx, reachPx };
    this.beams.push(jump === undefined ? traced : { ...traced, jump });
    return reached.map((target) => ({ target, beam, blow }));
  }

  private strike(touch: Touch): void {
    const { target, beam, blow } = touch;
    const { tuning, struck } = this;
    const { id: targetId, size, radiusPx, x, y } = target;
    const [behaviour, numbers] = [behaviourNow(target, tuning), ownNumbers(size, tuning)];
    const outcome = behaviour.hit?.(target, blow, numbers, this) ?? takeBlow(target, blow);
    const { effect, health, shields = target.shields } = outcome;
    const points = effect === 'kill' ? killPoints(target, blow.power, tuning) : 0;
    this.strikes.push({ targetId, size, radiusPx, x, y, beam, effect, health, shields, points });

    // No beam reaches a target twice, so a prism bends one even after a blast has hit it.
    if (outcome.effects && (!struck.has(targetId) || effect === 'bend')) this.setOff(outcome.effects, touch);
    struck.set(targetId, effect === 'kill' ? null : { ...target, health, shields });
    if (effect === 'kill' && behaviour.die) this.setOff(behaviour.die(target, blow, numbers), touch);
    const { ray } = blow;
    if (ray && effect !== 'bend' && this.weapon.afterHit) this.waiting.push(() => this.followUp(touch, ray));
  }

  private setOff(effects: readonly ShotEffect[], cause: Touch): void {
    effects.forEach((effect) => this.waiting.push(() => this.apply(effect, cause)));
  }

  private followUp(touch: Touch, ray: Ray): void {
    const hit = { target: touch.target, tier: this.tier, depth: this.depthOf(touch), ray };
    const others = this.living().filter(({ id }) => !this.beamed.has(id));
    for (const effect of this.weapon.afterHit?.(hit, others) ?? []) this.apply(effect, touch);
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
    this.grid ??= new TargetGrid(this.living(), (target) => this.current(target));
    this.blasts.push(blast);
    nearestFirst(this.grid.within(blast, blast.radiusPx), blast).forEach((target) =>
      this.strike({ target, beam, blow }),
    );
  }

  private depthOf({ beam }: Touch): number {
    return this.beams[beam]?.depth ?? 0;
  }
}

function sumOf(a: Blow, b: Blow): Blow {
  return { power: a.power + b.power, pierces: a.pierces || b.pierces, isBlast: false, ray: a.ray };
}
