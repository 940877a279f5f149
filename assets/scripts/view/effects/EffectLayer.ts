import { _decorator, Node, Prefab } from 'cc';
import { offset, polar } from '../../app/drawing/shapes';
import type { FieldEffect } from '../../app/effects/field-effect';
import { formatNumber } from '../../app/text/format';
import { meteorColour } from '../../app/themes/theme';
import { lookOf } from '../../app/weapons/all-looks';
import { MUZZLE_PX } from '../../app/weapons/turret-figure';
import { beamTo } from '../../core/aim';
import type { RunEvent } from '../../core/events';
import { clamp, FIELD_WIDTH_PX, TURRET } from '../../core/field';
import type { Point } from '../../core/field';
import type { Target } from '../../core/meteor';
import { Random } from '../../core/random';
import type { Shot, Strike } from '../../core/shot';
import { TUNING } from '../../core/tuning';
import type { ComponentClass, Pool } from '../common/pool';
import { FieldLayer } from '../field/FieldLayer';
import { Beam } from './Beam';
import { Blast } from './Blast';
import type { Effect } from './Effect';
import { FloatText } from './FloatText';
import { Spark } from './Spark';

const { ccclass, property } = _decorator;

const KILL_SPARKS = 18;
const CHIP_SPARKS = 8;
const KILL_SHARDS = 6;
const BOSS_SHARDS = 22;
const BOSS_BLASTS = 7;
const PX_PER_SPARK = 10;
const LARGE_BURST_PX = 150;
/** A convoy lands in one spot, where its three words would cover each other. */
const MISS_WORD_GAP_SECONDS = 0.7;

/** Gives each shot, kill and miss its beam, sparks and floating text. */
@ccclass('EffectLayer')
export class EffectLayer extends FieldLayer<'runStarter' | 'warmUp'> {
  @property(Prefab) private beamPrefab: Prefab = null!;
  @property(Prefab) private blastPrefab: Prefab = null!;
  @property(Prefab) private sparkPrefab: Prefab = null!;
  @property(Prefab) private shardPrefab: Prefab = null!;
  @property(Prefab) private textPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Behind the turret, so that beams leave from its barrel' })
  private beamParent: Node = null!;
  @property(Node) private debrisParent: Node = null!;
  @property(Node) private textParent: Node = null!;

  private beams: Pool<Beam> = null!;
  private blasts: Pool<Blast> = null!;
  private sparks: Pool<Spark> = null!;
  private shards: Pool<Spark> = null!;
  private texts: Pool<FloatText> = null!;
  private pools: Pool<Effect>[] = [];
  private saidMissSeconds = -Infinity;
  private readonly random = new Random(1);
  private readonly stillShowing = (effect: Effect): boolean => effect.showAt(this.seconds);

  protected bind(): void {
    const { warmUp } = this.game;
    const pool = <T extends Effect>(
      prefab: Prefab,
      parent: Node,
      type: ComponentClass<T>,
      count: number,
      perFrame: number,
    ): Pool<T> => {
      const made = this.poolOf(prefab, parent, type);
      warmUp.add('nodes', made.filling(count, perFrame));
      return made;
    };
    this.beams = pool(this.beamPrefab, this.beamParent, Beam, 6, 2);
    this.blasts = pool(this.blastPrefab, this.debrisParent, Blast, 16, 8);
    this.shards = pool(this.shardPrefab, this.debrisParent, Spark, 10 * KILL_SHARDS, 30);
    this.sparks = pool(this.sparkPrefab, this.debrisParent, Spark, 7 * KILL_SPARKS, 32);
    this.texts = pool(this.textPrefab, this.textParent, FloatText, 12, 12);
    this.pools = [this.beams, this.blasts, this.shards, this.sparks, this.texts];
  }

  clear(): void {
    for (const pool of this.pools) pool.clear();
  }

  answer(event: RunEvent): void {
    if (event.kind === 'shot') this.showShot(event.shot);
    if (event.kind === 'miss') this.showMiss(event.meteor);
    if (event.kind === 'escape') this.showMiss(event.boss);
  }

  showEffect(effect: FieldEffect): void {
    const { palette } = this;
    const { weapon } = this.game.runStarter;
    if (effect.kind === 'words') this.begin(this.texts).say(effect);
    if (effect.kind === 'zap') {
      const { at, tier } = effect;
      this.begin(this.beams).fire(beamTo(at, tier, TUNING), palette.tiers[tier.name], lookOf(weapon), this.art);
    }
    if (effect.kind === 'burst') {
      const { at, radiusPx, colour } = effect;
      this.begin(this.blasts).burst(at, 0.8 * radiusPx, colour);
      this.scatter(this.sparks, Math.ceil(radiusPx / PX_PER_SPARK), at, 1.2 * radiusPx, colour, 0.8 + radiusPx / 300);
      if (radiusPx > LARGE_BURST_PX) this.scatter(this.shards, 2 * KILL_SHARDS, at, radiusPx, colour, 1.2);
    }
  }

  draw(): void {
    for (const pool of this.pools) pool.sweep(this.stillShowing);
  }

  private showMiss({ x, size, id }: Target): void {
    const { palette, text, seconds } = this;
    const at = { x, y: TURRET.y };
    this.begin(this.blasts).burst(at, size === 'boss' ? 480 : 170, palette.danger);
    this.scatter(this.shards, KILL_SHARDS, at, 150, size === 'boss' ? palette.boss : meteorColour(palette, size, id));
    if (seconds - this.saidMissSeconds < MISS_WORD_GAP_SECONDS) return;
    this.saidMissSeconds = seconds;
    this.begin(this.texts).say({ text: text('miss'), at: { x, y: at.y - 90 }, colour: palette.danger, scale: 1.3 });
  }

  private showShot(shot: Shot): void {
    const { palette, text } = this;
    const { weapon } = this.game.runStarter;
    const { tier, direction, strikes, kills } = shot;
    const colour = palette.tiers[tier.name];
    const muzzle = offset(TURRET, direction, MUZZLE_PX);
    // Words go on the side that the beam leans away from.
    const side = direction.x > 0 ? -1 : 1;
    const look = lookOf(weapon);
    for (const beam of shot.beams) this.begin(this.beams).fire(beam, colour, look, this.art);
    this.begin(this.blasts).burst(muzzle, 36 + 2 * tier.halfWidthPx, colour);
    this.begin(this.texts).say({
      text: tier.name,
      at: { x: TURRET.x + side * 110, y: TURRET.y - 80 },
      colour,
      scale: 1.2,
    });
    for (const strike of strikes) this.showStrike(strike);

    const nearest = strikes[0];
    if (kills < 2 || !nearest) return;
    const y = nearest.y < 800 ? nearest.y + 230 : nearest.y - 420;
    const at = { x: FIELD_WIDTH_PX / 2, y: clamp(y, 380, 960) };
    this.begin(this.texts).say({
      text: text('volley', { kills }),
      at,
      colour: palette.gold,
      scale: 1.2 + 0.2 * Math.min(kills, 4),
    });
  }

  private showStrike(strike: Strike): void {
    const { palette } = this;
    const { size } = strike;
    if (size === 'boss') {
      this.showBossStrike(strike);
      return;
    }
    if (strike.effect !== 'kill') {
      this.scatter(this.sparks, CHIP_SPARKS, strike, strike.radiusPx + 70, palette.chipSpark);
      return;
    }
    const reachPx = 90 + 2 * strike.radiusPx;
    this.begin(this.blasts).burst(strike, 0.8 * reachPx, palette.killSpark);
    this.scatter(
      this.shards,
      KILL_SHARDS,
      strike,
      0.8 * reachPx,
      meteorColour(palette, size, strike.targetId),
      strike.radiusPx / 40,
    );
    this.scatter(this.sparks, KILL_SPARKS, strike, reachPx, palette.killSpark);
    const scale = strike.points >= 1000 ? 1.05 : strike.points >= 300 ? 0.9 : 0.75;
    const at = { x: strike.x + (strike.x > FIELD_WIDTH_PX / 2 ? -130 : 130), y: strike.y + 30 };
    this.begin(this.texts).say({ text: `+${formatNumber(strike.points)}`, at, colour: palette.text, scale });
  }

  private showBossStrike(strike: Strike): void {
    const { palette, text, seconds } = this;
    const { x, y, radiusPx, effect } = strike;
    const underside = { x, y: y + radiusPx * (effect === 'chip' ? 0.7 : 1.4) };
    const say = (words: string, colour: string, scale: number): void =>
      this.begin(this.texts).say({
        text: words,
        at: { x, y: y + radiusPx * (y < TURRET.y / 2 ? 2.4 : -2.4) },
        colour,
        scale,
      });
    if (effect === 'shrug') {
      this.scatter(this.sparks, CHIP_SPARKS, underside, 90, palette.shield);
      say(text('shrugged'), palette.quietText, 0.8);
    } else if (effect === 'strip') {
      this.begin(this.blasts).burst(strike, 2.6 * radiusPx, palette.shield);
      this.scatter(this.shards, BOSS_SHARDS, strike, 3.4 * radiusPx, palette.shield, 1.6);
      say(text('stripped'), palette.shield, 1.3);
    } else if (effect === 'chip') {
      this.begin(this.blasts).burst(underside, radiusPx, palette.killSpark);
      this.scatter(this.sparks, KILL_SPARKS, underside, 190, palette.chipSpark);
    } else {
      this.begin(this.blasts).burst(strike, 5.5 * radiusPx, palette.gold);
      for (let blast = 1; blast <= BOSS_BLASTS; blast++) {
        const at = polar(strike, 2.4 * blast, radiusPx * this.random.between(0.6, 1.6));
        this.blasts
          .take()
          .beginAt(seconds + 0.08 * blast)
          .burst(at, 1.6 * radiusPx, blast % 2 ? palette.bossFire : palette.killSpark);
      }
      this.scatter(this.shards, BOSS_SHARDS, strike, 4 * radiusPx, palette.boss, 2.6);
      this.scatter(this.sparks, 3 * KILL_SPARKS, strike, 5 * radiusPx, palette.gold, 1.6);
      say(`+${formatNumber(strike.points)}`, palette.gold, 1.8);
    }
  }

  private scatter(pool: Pool<Spark>, count: number, from: Point, reachPx: number, colour: string, scale = 1): void {
    const { random } = this;
    const frame = pool === this.sparks ? this.art.spark : this.art.shard;
    for (let place = 0; place < count; place++) {
      const radians = (2 * Math.PI * (place + random.fraction())) / count;
      this.begin(pool).launch(
        {
          from,
          radians,
          reachPx: reachPx * random.between(0.5, 1.1),
          scale: scale * random.between(0.7, 1.2),
          colour,
        },
        frame,
      );
    }
  }

  private begin<T extends Effect>(pool: Pool<T>): T {
    return pool.take().beginAt(this.seconds);
  }
}
