import { gemPart, TRAY_PX } from '../../../assets/scripts/app/missions/ore/ore-look';
import type { Theme } from '../../../assets/scripts/app/themes/theme';
import { light, ramp } from '../../art/canvas';
import { SHARP, soft, solid } from '../../art/finish';
import { topOf } from '../../art/relief';
import type { Relief } from '../../art/relief';
import type { Pixels } from '../../project/picture';
import type { MissionArt, MissionPicture } from '../mission-tools';
import { placed } from '../parts';
import { gem, GEM_OUTLINES } from './gems';
import { asteroid, insideTrayLight, oreSlab, tray } from './mine';

function orePictures(theme: Theme): MissionPicture[] {
  return [
    { part: 'rock', render: () => solid(theme, { width: 104, height: 104, detail: 2 }, oreSlab()) },
    ...GEM_OUTLINES.map((_, kind) => ({
      part: gemPart(kind),
      render: () => solid(theme, { width: 80, height: 80, detail: 2, bloomPx: 5 }, gem(kind)),
    })),
    { part: 'asteroid', render: () => solid(theme, { width: 720, height: 720, detail: 1 }, asteroid()) },
    { part: 'tray', render: () => solid(theme, { ...TRAY_PX, detail: SHARP }, tray(theme.palette)) },
    { part: 'tray-light', render: () => trayLight(theme) },
  ];
}

function oreEmblem(): Relief {
  const slab = oreSlab();
  const parts = [
    { x: -38, y: 34, kind: 0 },
    { x: 38, y: 34, kind: 1 },
    { x: 0, y: -32, kind: 2 },
  ].flatMap((at) => [placed(slab, at, 0.84, 10 * at.kind), placed(gem(at.kind), at, 0.84, 10 * at.kind + 8)]);
  return (x, y) => topOf(...parts.map((part) => part(x, y)));
}

/** White, for the game to tint. */
function trayLight(theme: Theme): Pixels {
  const { width, height } = TRAY_PX;
  const alphaAt = (x: number, y: number): number => {
    const offPx = Math.abs(insideTrayLight((x * width) / 2, (y * height) / 2));
    return Math.max(ramp(offPx, 2.2, 1.2), 0.4 * ramp(offPx, 14, 0) ** 2);
  };
  return soft(theme, light(width, height, alphaAt));
}

export const ART: MissionArt = { pictures: orePictures, emblem: oreEmblem };
