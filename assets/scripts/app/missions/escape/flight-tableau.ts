import type { Flight } from '../../../core/escape/flight';
import { hitboxPx } from '../../../core/escape/gates';
import { blast, piece } from '../../runs/tableau';
import type { Tableau } from '../../runs/tableau';
import type { Palette } from '../../themes/theme';
import { beaconPart, stageOf, wallColours } from './wall-look';

/** The wall, and where the pod comes to rest. */
const SCENES = {
  through: { wallX: -170, x: 130, y: 10, degrees: 12 },
  hitWall: { wallX: 110, x: 0, y: 42, degrees: 34 },
  hitGround: { wallX: 190, x: -60, y: -36, degrees: -42 },
};

export function flightEnd({ outcome, y, tuning }: Flight): keyof typeof SCENES {
  return outcome === 'won' ? 'through' : y + hitboxPx(tuning) > tuning.groundY ? 'hitGround' : 'hitWall';
}

/** For the result: the pod beyond the last wall, or where it crashed. */
export function flightTableau(flight: Flight, palette: Palette): Tableau {
  const end = flightEnd(flight);
  const [{ wallX, x, y, degrees }, stage] = [SCENES[end], stageOf(flight.score)];
  const pieces = [
    piece('ground', 0, -170, 800),
    piece('glow', wallX, 0, 220, { height: 520, colour: wallColours(palette)[stage], opacity: 0.4 }),
    piece(beaconPart(stage, 'upper'), wallX, 110, 110),
    piece(beaconPart(stage, 'lower'), wallX, -110, 110),
  ];
  const pod = piece('pod', x, y, 170, { degrees, from: { x: x - 160, y: 20, degrees: 0 } });
  const wake =
    end === 'through'
      ? [piece('flame', x - 150, y - 32, 96, { degrees: degrees - 90, from: { x: x - 310, y: 20 }, motion: 'burn' })]
      : blast(x + 54, y + degrees, 170, 0.25);
  return { mission: 'escape', pieces: pieces.concat(wake, pod) };
}
