import { FIELD_WIDTH_PX } from '../../core/field';
import { isBoss } from '../../core/kinds';
import { isKill, isMainBeam } from '../../core/shot';
import type { Shot, Strike } from '../../core/shot';
import { offset } from '../drawing/shapes';
import { meteorLookOf } from '../meteors/all-looks';
import { formatNumber } from '../text/format';
import { MUZZLE_PX } from '../weapons/weapon-look';
import { effectsOnBoss } from './effects-on-bosses';
import { CHIP_SPARKS, KILL_SHARDS, KILL_SPARKS } from './field-effect';
import type { EffectStyle, FieldEffect, WordsEffect } from './field-effect';
import { killDelaySeconds } from './kill-timing';

const BESIDE_PX = 150;
const SCRAPS = 3;

export function effectsOfShot(shot: Shot, style: EffectStyle): FieldEffect[] {
  const { palette } = style;
  const { tier, beams, blasts, strikes, kills } = shot;
  const colour = palette.tiers[tier.name];
  const effects: FieldEffect[] = beams.map((beam, place) => ({
    kind: 'beam',
    beam,
    colour,
    lightsField: place === 0 && tier.name === 'XL',
  }));
  for (const { origin, direction } of beams.filter((beam) => isMainBeam(beam, shot)))
    effects.push({
      kind: 'flare',
      at: offset(origin, direction, MUZZLE_PX),
      radiusPx: 50 + 3 * tier.halfWidthPx,
      colour,
    });
  for (const blast of blasts) effects.push({ kind: 'fire', at: blast, radiusPx: blast.radiusPx, colour: palette.gold });

  let killed = 0;
  for (const strike of strikes) {
    if (isBoss(strike.size)) effects.push(...effectsOnBoss(strike, style));
    else if (!isKill(strike)) effects.push(...effectsOfChip(strike, colour, style));
    else effects.push(...effectsOfKill(strike, killDelaySeconds(killed, kills), style));
    if (isKill(strike) && ++killed > 1) effects.push(countOf(strike, killed, kills, style));
  }
  return effects;
}

/** 1 if there is more room to its right, and -1 if not. */
function roomySideOf({ x }: Strike): number {
  return x > FIELD_WIDTH_PX / 2 ? -1 : 1;
}

/** It grows with each kill, and the last is spelt out. */
function countOf(strike: Strike, killed: number, kills: number, { palette, text }: EffectStyle): WordsEffect {
  const isLast = killed === kills;
  return {
    kind: 'words',
    text: isLast ? text('volley', { kills }) : `×${killed}`,
    at: { x: strike.x + roomySideOf(strike) * (isLast ? 1.6 : -1) * BESIDE_PX, y: strike.y - (isLast ? 90 : 0) },
    colour: palette.gold,
    scale: 0.5 + 0.25 * Math.min(killed, 4) + (isLast ? 0.3 : 0),
    delaySeconds: killDelaySeconds(killed - 1, kills),
  };
}

function effectsOfChip(
  { x, y, size, radiusPx, effect }: Strike,
  beamColour: string,
  { palette }: EffectStyle,
): FieldEffect[] {
  const at = { x, y: y + radiusPx / 2 };
  const colour = effect === 'chip' ? palette.chipSpark : palette.shield;
  const effects: FieldEffect[] = [
    { kind: 'flare', at, radiusPx: 1.3 * radiusPx, colour: beamColour },
    { kind: 'sparks', at, count: CHIP_SPARKS, reachPx: radiusPx + 80, colour },
  ];
  if (effect !== 'chip' || meteorLookOf(size).armour === 'none') return effects;
  return effects.concat({ kind: 'scraps', at, count: SCRAPS, reachPx: 2.2 * radiusPx, colour: palette.text });
}

function effectsOfKill(strike: Strike, delaySeconds: number, { palette }: EffectStyle): FieldEffect[] {
  const { size, radiusPx, points, x, y } = strike;
  const look = meteorLookOf(size);
  const [spot, reachPx] = [{ at: { x, y }, colour: look.colour(palette), delaySeconds }, 90 + 2 * radiusPx];
  const beside = { x: x + roomySideOf(strike) * BESIDE_PX, y };
  const scale = points >= 1000 ? 1 : points >= 300 ? 0.85 : 0.75;
  const debris = { ...spot, reachPx: 0.85 * reachPx, scale: 0.4 + radiusPx / 56 };
  const effects: FieldEffect[] = [
    { ...spot, kind: 'fire', radiusPx: 0.8 * reachPx },
    { ...debris, kind: 'shards', count: KILL_SHARDS },
    { ...spot, kind: 'sparks', count: KILL_SPARKS, reachPx: 1.25 * reachPx, colour: palette.killSpark },
    { ...spot, kind: 'words', text: `+${formatNumber(points)}`, at: beside, colour: palette.text, scale },
  ];
  if (look.armour === 'none') return effects;
  return effects.concat({ ...debris, kind: 'scraps', count: SCRAPS, colour: palette.text });
}
