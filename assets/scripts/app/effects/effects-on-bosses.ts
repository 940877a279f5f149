import { TURRET } from '../../core/field';
import { Random } from '../../core/random';
import type { Strike } from '../../core/shot';
import { polar } from '../drawing/shapes';
import { meteorLookOf } from '../meteors/all-looks';
import { colourOfMeteor } from '../meteors/meteor-look';
import { formatNumber } from '../text/format';
import { CHIP_SPARKS, KILL_SPARKS } from './field-effect';
import type { EffectStyle, FieldEffect } from './field-effect';

const BOSS_SHARDS = 22;
const BOSS_BLASTS = 7;

export function effectsOnBoss(strike: Strike, { palette, text }: EffectStyle): FieldEffect[] {
  const { x, y, radiusPx, effect, size, targetId } = strike;
  const at = { x, y };
  const underside = { x, y: y + radiusPx * (effect === 'chip' ? 0.7 : 1.4) };
  const clear = { x, y: y + radiusPx * (y < TURRET.y / 2 ? 2.4 : -2.4) };
  if (effect === 'shrug') {
    return [
      { kind: 'sparks', at: underside, count: CHIP_SPARKS, reachPx: 90, colour: palette.shield },
      { kind: 'words', at: clear, text: text('shrugged'), colour: palette.quietText, scale: 0.8 },
    ];
  }
  if (effect === 'strip') {
    return [
      { kind: 'ring', at, radiusPx: 2.6 * radiusPx, colour: palette.shield },
      { kind: 'shards', at, count: BOSS_SHARDS, reachPx: 3.4 * radiusPx, colour: palette.shield, scale: 1.6 },
      { kind: 'words', at: clear, text: text('stripped'), colour: palette.shield, scale: 1.3 },
    ];
  }
  if (effect === 'chip') {
    return [
      { kind: 'ring', at: underside, radiusPx, colour: palette.killSpark },
      { kind: 'sparks', at: underside, count: KILL_SPARKS, reachPx: 190, colour: palette.chipSpark },
    ];
  }
  const random = new Random(targetId);
  const colour = colourOfMeteor(meteorLookOf(size), palette, targetId);
  const effects: FieldEffect[] = [{ kind: 'ring', at, radiusPx: 5.5 * radiusPx, colour: palette.gold }];
  for (let blast = 1; blast <= BOSS_BLASTS; blast++) {
    effects.push({
      kind: 'ring',
      at: polar(at, 2.4 * blast, radiusPx * random.between(0.6, 1.6)),
      radiusPx: 1.6 * radiusPx,
      colour: blast % 2 ? palette.bossFire : palette.killSpark,
      delaySeconds: 0.08 * blast,
    });
  }
  return effects.concat([
    { kind: 'shards', at, count: BOSS_SHARDS, reachPx: 4 * radiusPx, colour, scale: 2.6 },
    { kind: 'sparks', at, count: 3 * KILL_SPARKS, reachPx: 5 * radiusPx, colour: palette.gold, scale: 1.6 },
    { kind: 'words', at: clear, text: `+${formatNumber(strike.points)}`, colour: palette.gold, scale: 1.8 },
  ]);
}
