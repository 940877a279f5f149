import { BEACON_PX, beaconPart, SHAFT_PX, wallColours } from '../../../assets/scripts/app/missions/escape/wall-look';
import type { Theme } from '../../../assets/scripts/app/themes/theme';
import { light, ramp } from '../../art/canvas';
import { SHARP, soft, solid } from '../../art/finish';
import { noiseOf } from '../../art/noise';
import { topOf } from '../../art/relief';
import type { Relief } from '../../art/relief';
import type { Pixels } from '../../project/picture';
import type { MissionArt, MissionPicture } from '../mission-tools';
import { flame, placed, pointed, ring } from '../parts';
import { pod } from './pod';
import { beacon, shaft } from './wall';

function escapePictures(theme: Theme): MissionPicture[] {
  const { palette } = theme;
  const beaconFrame = { ...BEACON_PX, detail: SHARP, bloomPx: 7 };
  return [
    { part: 'pod', render: () => solid(theme, { width: 112, height: 112, detail: 2, bloomPx: 3 }, pod(palette)) },
    { part: 'flame', render: () => flame(theme, 80, 160, palette.barrel) },
    { part: 'ring', render: () => ring(theme, 256) },
    { part: 'curtain', render: () => curtain(theme) },
    { part: 'shaft', render: () => solid(theme, { ...SHAFT_PX, detail: SHARP, bloomPx: 3 }, shaft(palette)) },
    ...wallColours(palette).flatMap((colour, stage) =>
      (['upper', 'lower'] as const).map((end) => ({
        part: beaconPart(stage, end),
        render: () => solid(theme, beaconFrame, pointed(beacon(colour), { x: 0, y: end === 'upper' ? 1 : -1 })),
      })),
    ),
  ];
}

function escapeEmblem({ palette }: Theme): Relief {
  const parts = [
    placed(pointed(beacon(palette.rim), { x: 0, y: 1 }), { x: 52, y: -58 }, 0.6),
    placed(beacon(palette.rim), { x: 52, y: 58 }, 0.6),
    placed(pointed(pod(palette), { x: -0.3, y: -0.954 }), { x: -22, y: 6 }, 1.15),
  ];
  return (x, y) => topOf(...parts.map((part) => part(x, y)));
}

/** The light between two beacons, in white. It fades in the middle, so that the gap looks open. */
function curtain(theme: Theme): Pixels {
  const rays = noiseOf(3, 2);
  const alphaAt = (x: number, y: number): number => {
    const fromEnd = 1 - Math.abs(y);
    const spread = Math.exp(-((x / (0.42 + 0.2 * fromEnd)) ** 2)) * ramp(Math.abs(x), 1, 0.7);
    return spread * ramp(fromEnd, 0, 0.14) * (1 - fromEnd) ** 2.2 * (0.9 + 0.4 * rays(6 * x, 0.3 * y));
  };
  return soft(theme, light(160, 360, alphaAt));
}

export const ART: MissionArt = { pictures: escapePictures, emblem: escapeEmblem };
