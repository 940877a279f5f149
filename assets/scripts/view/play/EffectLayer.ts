import { _decorator, Node, Prefab } from 'cc';
import { effectsOfRescue, MissEffects } from '../../app/play/effects-of-misses';
import { effectsOfShot } from '../../app/play/effects-of-shots';
import { fansOf, KILL_SHARDS } from '../../app/play/field-effect';
import type { BeamEffect, DebrisEffect, FieldEffect, WordsEffect } from '../../app/play/field-effect';
import { WordPlaces } from '../../app/play/word-places';
import { lookOf } from '../../app/weapons/all-looks';
import type { RunEvent } from '../../core/events';
import { Random } from '../../core/random';
import { beamTo } from '../../core/shot/aim';
import { TUNING } from '../../core/tuning';
import type { Effect } from '../common/Effect';
import { FieldLayer } from '../common/FieldLayer';
import type { ComponentClass, Pool } from '../common/pool';
import { Beam } from '../weapons/Beam';
import { Blast } from './Blast';
import { FloatText } from './FloatText';
import { Shard } from './Shard';
import { SparkFan } from './SparkFan';

const { ccclass, property } = _decorator;

const SHARDS = ['shard', 'shard-2'];

/** Shows the field's effects, from pools. `app/play` says which effects each shot and miss has. */
@ccclass('EffectLayer')
export class EffectLayer extends FieldLayer<'lineup' | 'loadout' | 'settings' | 'warmUp'> {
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
  private sparks: Pool<SparkFan> = null!;
  private shards: Pool<Shard> = null!;
  private texts: Pool<FloatText> = null!;
  private pools: Pool<Effect>[] = [];
  private readonly misses = new MissEffects();
  private readonly wordPlaces = new WordPlaces();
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
    this.shards = pool(this.shardPrefab, this.debrisParent, Shard, 8 * KILL_SHARDS, 20);
    this.sparks = pool(this.sparkPrefab, this.debrisParent, SparkFan, 24, 12);
    this.texts = pool(this.textPrefab, this.textParent, FloatText, 12, 12);
    this.pools = [this.beams, this.blasts, this.shards, this.sparks, this.texts];
  }

  clear(): void {
    for (const pool of this.pools) pool.clear();
    this.wordPlaces.clear();
  }

  answer(event: RunEvent): void {
    const landed = event.kind === 'miss' ? event.meteor : event.kind === 'escape' ? event.boss : null;
    const rowY = this.game.lineup.turrets[0].y;
    if (event.kind === 'shot') for (const effect of effectsOfShot(event.shot, this)) this.showEffect(effect);
    if (event.kind === 'land') for (const effect of effectsOfRescue(event.meteor, rowY, this)) this.showEffect(effect);
    if (landed) for (const effect of this.misses.of(landed, rowY, this.seconds, this)) this.showEffect(effect);
  }

  showEffect(effect: FieldEffect): void {
    switch (effect.kind) {
      case 'zap':
        this.showBeam({ beam: beamTo(effect.at, effect.tier, TUNING), colour: this.palette.tiers[effect.tier.name] });
        break;
      case 'beam':
        this.showBeam(effect);
        break;
      case 'flare':
      case 'ring':
      case 'fire':
        this.begin(this.blasts, effect.delaySeconds).burst(effect);
        break;
      case 'sparks':
      case 'shards':
      case 'scraps':
        this.scatter(effect);
        break;
      case 'words':
        if (!this.isDemo) this.say(effect);
        break;
      case 'jolt':
        break;
    }
  }

  draw(): void {
    for (const pool of this.pools) pool.sweep(this.stillShowing);
  }

  private showBeam({ beam, colour, lightsField = false, delaySeconds }: Omit<BeamEffect, 'kind'>): void {
    const { lineup, loadout, settings, playfield } = this.game;
    const isLit = lightsField && settings.switches.shake && !this.isDemo && playfield.effectShare === 1;
    const turretScale = playfield.inField?.turretScale ?? 1;
    const style = { colour, dress: loadout.beamColour, isLit, turretScale };
    this.begin(this.beams, delaySeconds).fire(beam, style, lookOf(lineup.weapon), this.art);
  }

  private say(words: WordsEffect): void {
    const { delaySeconds = 0 } = words;
    const text = this.begin(this.texts, delaySeconds);
    const place = this.wordPlaces.take(
      text.patchOf(words),
      this.live?.run,
      this.seconds,
      delaySeconds + text.lifeSeconds,
    );
    if (place) text.say(words, place);
    else text.beginAt(-Infinity);
  }

  private scatter({ kind, at: from, count, reachPx, colour, scale = 1, delaySeconds }: DebrisEffect): void {
    const { random, art } = this;
    const shown = Math.ceil(count * this.game.playfield.effectShare);
    const pictures =
      kind === 'sparks'
        ? fansOf(shown).map((sparks) => `sparks-${sparks}`)
        : Array.from({ length: shown }, (_, place) => (kind === 'scraps' ? 'shard-metal' : SHARDS[place % 2]));
    pictures.forEach((picture = '', place) => {
      const radians = (2 * Math.PI * (place + random.fraction())) / pictures.length;
      const own = { reachPx: reachPx * random.between(0.55, 1.1), scale: scale * random.between(0.7, 1.2) };
      const piece = this.begin<Shard | SparkFan>(kind === 'sparks' ? this.sparks : this.shards, delaySeconds);
      piece.launch({ from, radians, colour, ...own }, art.named(picture));
    });
  }

  private begin<T extends Effect>(pool: Pool<T>, delaySeconds = 0): T {
    return pool.take().beginAt(this.seconds + delaySeconds);
  }
}
