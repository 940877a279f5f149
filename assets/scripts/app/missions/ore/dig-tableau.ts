import { FIELD_WIDTH_PX } from '../../../core/field';
import type { Dig } from '../../../core/ore/dig';
import { piece, POP } from '../../runs/tableau';
import type { Piece, Tableau } from '../../runs/tableau';
import type { Palette } from '../../themes/theme';
import { GEM_COLOURS, gemPart, TRAY_PX, traySpot } from './ore-look';

const TRAY = { y: -72, scale: 0.79 };
const MOST_LEFT = 5;

/** For the result: the haul of gems, or else the tray as it ended, under the rocks that were left. */
export function digTableau({ outcome, tray, rocks, isTrayFull }: Dig, { gold, danger }: Palette): Tableau {
  const pieces = [piece('asteroid', 0, -250, 720)];
  const rock = (kind: number, x: number, y: number, width: number, more?: Partial<Piece>): Piece[] => [
    piece('rock', x, y, width, more),
    piece(gemPart(kind), x, y, 0.77 * width, more),
  ];
  if (outcome === 'won') {
    pieces.push(piece('glow', 0, 0, 620, { colour: gold, motion: 'burn' }));
    // From the edges in, so that the largest lies on top.
    [-4, 4, -3, 3, -2, 2, -1, 1, 0].forEach((step, place) => {
      const [kind, away] = [(place + 3) % GEM_COLOURS.length, Math.abs(step)];
      const pose = { degrees: -9 * step, from: POP, delaySeconds: 0.07 * away, motion: 'float' } as const;
      pieces.push(piece(gemPart(kind), step * (104 - 11 * away), 14 - 22 * away, 190 / (1 + 0.36 * away), pose));
    });
    pieces.push(piece('flare', -30, 56, 200, { from: POP, delaySeconds: 0.4, motion: 'burn' }));
    return { mission: 'ore', pieces };
  }
  const left = rocks.filter(({ isTaken }) => !isTaken).slice(-MOST_LEFT);
  left.forEach(({ kind }, place) => {
    const step = place - (left.length - 1) / 2;
    const pose = { degrees: -6 * step, colour: isTrayFull ? '#6a7290' : '#ffffff' };
    pieces.push(...rock(kind, 100 * step, 58 - 5 * step * step, 108, pose));
  });
  const trayPx = TRAY.scale * TRAY_PX.width;
  const alarm = { colour: danger, opacity: isTrayFull ? 1 : 0 };
  pieces.push(
    piece('glow', 0, TRAY.y, 1100, { ...alarm, height: 380, motion: 'burn' }),
    piece('tray', 0, TRAY.y, trayPx),
    piece('tray-light', 0, TRAY.y, trayPx, alarm),
  );
  tray.forEach(({ kind }, slot) => {
    const x = TRAY.scale * (traySpot(slot).x - FIELD_WIDTH_PX / 2);
    pieces.push(...rock(kind, x, TRAY.y, 72, { from: POP, delaySeconds: 0.06 * slot }));
  });
  return { mission: 'ore', pieces };
}
