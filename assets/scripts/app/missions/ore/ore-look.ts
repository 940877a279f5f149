import { FIELD_WIDTH_PX } from '../../../core/field';
import type { Point } from '../../../core/field';
import { ORE_TUNING } from '../../../core/ore/ore-tuning';

const TRAY = { y: 990, pitchPx: 88 };

/** The size of the tray's picture. */
export const TRAY_PX = { width: 696, height: 128 };

/** By kind. Each kind's picture has a shape of its own too, so that none is told by colour alone. */
export const GEM_COLOURS = [
  '#1f8bff',
  '#f52c45',
  '#ffc21a',
  '#17c25a',
  '#a44dff',
  '#ff7a14',
  '#14d6d6',
  '#ff6fc4',
  '#dfe8f7',
];

/** The name of a kind's picture. */
export function gemPart(kind: number): string {
  return `gem${kind + 1}`;
}

/** In the field. */
export function traySpot(slot: number): Point {
  return { x: FIELD_WIDTH_PX / 2 + (slot - (ORE_TUNING.traySlots - 1) / 2) * TRAY.pitchPx, y: TRAY.y };
}
