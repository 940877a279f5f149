import { piece, POP } from '../../runs/tableau';
import type { Tableau } from '../../runs/tableau';
import type { Palette } from '../../themes/theme';

const CELL_PX = 132;

/** For the result: meteors leaving an empty deck, or one that has run into another. */
export function gridTableau(isWon: boolean, { gold, danger }: Palette): Tableau {
  const plates = (isWon ? [-0.5, 0.5] : [-1.5, -0.5, 0.5, 1.5]).map((cell) =>
    piece('plate', cell * CELL_PX, 0, CELL_PX),
  );
  const pieces = [piece('glow', 0, 0, 760, { colour: isWon ? gold : danger, opacity: 0.7, motion: 'burn' })].concat(
    plates,
  );
  if (isWon) {
    for (const side of [-1, 1])
      pieces.push(
        piece('exhaust', 50 * side, 0, 90, { degrees: -90 * side, from: { x: 0, width: 0 }, motion: 'burn' }),
        piece(side < 0 ? 'meteor-left' : 'meteor-right', 200 * side, 0, 156, { from: { x: 66 * side } }),
      );
  } else {
    pieces.push(
      piece('exhaust', -205, 0, 80, { degrees: -90, from: POP, motion: 'burn' }),
      piece('meteor-up', 66, 0, 156),
      piece('blocked-right', -60, 0, 156, { from: { x: -198 } }),
      piece('flare', 2, 0, 260, { degrees: 90, from: POP, delaySeconds: 0.3, motion: 'burn' }),
    );
  }
  return { mission: 'gridlock', pieces };
}
