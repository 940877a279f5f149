import { TURRET } from '../../core/field';
import { Random } from '../../core/random';
import type { Strike } from '../../core/shot/shot';
import { meteorLookOf } from '../meteors/all-looks';
import { polar } from '../sharing/shapes';
import { formatNumber } from '../text/format';
import { CHIP_SPARKS, KILL_SPARKS } from './field-effect';
import type { EffectStyle, FieldEffect } from './field-effect';

const BOSS_SHARDS = 16;
const BOSS_BLASTS = 7;
/** The last of a swarm goes up as a whole boss would. */
const LEAST_BLAST_PX = 90;

export function effectsOnBoss(strike: Strike, { palette, text }: EffectStyle): FieldEffect[] {
  const { x, y, effect, size, targetId } = strike;
  const radiusPx = effect === 'kill' ? Math.max(strike.radiusPx, LEAST_BLAST_PX) : strike.radiusPx;
  const at = { x, y };
  const underside = { x, y: y + radiusPx * (effect === 'chip' ? 0.7 : 1.4) };
  const clear = { x, y: y + radiusPx * (y < TURRET.y / 2 ? 2.4 : -2.4) };
  if (effect === 'shrug') {
    return [
      { kind: 'sparks', at: underside, count: CHIP_SPARKS, reachPx: 90, colour: palette.shield },
      { kind: 'words', at: clear, text: text('shrugged'), colour: palette.quietText, scale: 0.8 },
    ];
  }
  if (effect === 'heal') {
    return [
      { kind: 'ring', at, radiusPx: 2.2 * radiusPx, colour: palette.chipSpark },
      { kind: 'words', at: clear, text: text('healed'), colour: palette.chipSpark, scale: 0.9 },
    ];
  }
  if (effect === 'strip') {
    return [
      { kind: 'ring', at, radiusPx: 2.6 * radiusPx, colour: palette.shield },
      { kind: 'scraps', at, count: BOSS_SHARDS, reachPx: 3.4 * radiusPx, colour: palette.shield, scale: 1.3 },
      { kind: 'words', at: clear, text: text('stripped'), colour: palette.shield, scale: 1.3 },
    ];
  }
  if (effect === 'chip') {
    return [
      { kind: 'fire', at: underside, radiusPx: 1.3 * radiusPx, colour: palette.killSpark },
      { kind: 'scraps', at, count: 5, reachPx: 2.4 * radiusPx, colour: palette.text, scale: 2 },
      { kind: 'sparks', at: underside, count: KILL_SPARKS, reachPx: 190, colour: palette.chipSpark },
    ];
  }
  const random = new Random(Math.abs(targetId));
  const colour = meteorLookOf(size).colour(palette);
  const effects: FieldEffect[] = [{ kind: 'ring', at, radiusPx: 5.5 * radiusPx, colour: palette.gold }];
  for (let blast = 1; blast <= BOSS_BLASTS; blast++) {
    effects.push({
      kind: 'fire',
      at: polar(at, 2.4 * blast, radiusPx * random.between(0.6, 1.6)),
      radiusPx: 2.2 * radiusPx,
      colour: blast % 2 ? palette.bossFire : palette.killSpark,
      delaySeconds: 0.08 * blast,
    });
  }
  return effects.concat([
    { kind: 'shards', at, count: BOSS_SHARDS, reachPx: 4 * radiusPx, colour, scale: 2.6 },
    { kind: 'sparks', at, count: 3 * KILL_SPARKS, reachPx: 5 * radiusPx, colour: palette.gold },
    { kind: 'words', at: clear, text: `+${formatNumber(strike.points)}`, colour: palette.gold, scale: 1.8 },
  ]);
}
