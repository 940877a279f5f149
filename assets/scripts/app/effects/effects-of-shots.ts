import { clamp, FIELD_WIDTH_PX } from '../../core/field';
import { isBoss } from '../../core/kinds';
import { isMainBeam } from '../../core/shot';
import type { Shot, Strike } from '../../core/shot';
import { offset } from '../drawing/shapes';
import { meteorLookOf } from '../meteors/all-looks';
import { colourOfMeteor } from '../meteors/meteor-look';
import { formatNumber } from '../text/format';
import { MUZZLE_PX } from '../weapons/turret-figure';
import { effectsOnBoss } from './effects-on-bosses';
import { CHIP_SPARKS, KILL_SHARDS, KILL_SPARKS } from './field-effect';
import type { EffectStyle, FieldEffect } from './field-effect';

export function effectsOfShot(shot: Shot, style: EffectStyle): FieldEffect[] {
  const { palette, text } = style;
  const { tier, beams, blasts, strikes, kills } = shot;
  const colour = palette.tiers[tier.name];
  const effects = beams.map((beam): FieldEffect => ({ kind: 'beam', beam, colour }));
  for (const { origin, direction: aim } of beams.filter((beam) => isMainBeam(beam, shot))) {
    // The tier's letter goes on the side that the beam leans away from.
    const beside = { x: origin.x + (aim.x > 0 ? -110 : 110), y: origin.y - 80 };
    effects.push(
      { kind: 'ring', at: offset(origin, aim, MUZZLE_PX), radiusPx: 36 + 2 * tier.halfWidthPx, colour },
      { kind: 'words', text: tier.name, at: beside, colour, scale: 1.2 },
    );
  }
  for (const blast of blasts) effects.push({ kind: 'ring', at: blast, radiusPx: blast.radiusPx, colour: palette.gold });
  for (const strike of strikes)
    effects.push(...(isBoss(strike.size) ? effectsOnBoss(strike, style) : effectsOnMeteor(strike, style)));

  const nearest = strikes[0];
  if (kills < 2 || !nearest) return effects;
  const at = { x: FIELD_WIDTH_PX / 2, y: clamp(nearest.y < 800 ? nearest.y + 230 : nearest.y - 420, 380, 960) };
  const scale = 1.2 + 0.2 * Math.min(kills, 4);
  return effects.concat({ kind: 'words', text: text('volley', { kills }), at, colour: palette.gold, scale });
}

function effectsOnMeteor(strike: Strike, { palette }: EffectStyle): FieldEffect[] {
  const { size, radiusPx, effect, points, targetId, x, y } = strike;
  const at = { x, y };
  if (effect !== 'kill') {
    const colour = effect === 'chip' ? palette.chipSpark : palette.shield;
    return [{ kind: 'sparks', at, count: CHIP_SPARKS, reachPx: radiusPx + 70, colour }];
  }
  const reachPx = 90 + 2 * radiusPx;
  const colour = colourOfMeteor(meteorLookOf(size), palette, targetId);
  const beside = { x: x + (x > FIELD_WIDTH_PX / 2 ? -130 : 130), y: y + 30 };
  const scale = points >= 1000 ? 1.05 : points >= 300 ? 0.9 : 0.75;
  return [
    { kind: 'ring', at, radiusPx: 0.8 * reachPx, colour: palette.killSpark },
    { kind: 'shards', at, count: KILL_SHARDS, reachPx: 0.8 * reachPx, colour, scale: radiusPx / 40 },
    { kind: 'sparks', at, count: KILL_SPARKS, reachPx, colour: palette.killSpark },
    { kind: 'words', text: `+${formatNumber(points)}`, at: beside, colour: palette.text, scale },
  ];
}
