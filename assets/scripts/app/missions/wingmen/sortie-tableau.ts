import { SHIELDED_BOSS } from '../../../core/bosses/shielded';
import type { Ending } from '../../../core/wingmen/battle';
import type { Pilot } from '../../../core/wingmen/wingmen-tuning';
import { meteorLookOf } from '../../meteors/all-looks';
import { beam, blast, piece } from '../../runs/tableau';
import type { Piece, Tableau } from '../../runs/tableau';
import { craftPart } from './sortie-scene';

const JET = '#4cc3ff';
const FIRE = '#ff7a24';

/** For the debrief: the pilot's craft, and how its battle ended. */
export function sortieTableau(pilot: Pilot, ending: Ending): Tableau {
  const craft = (x: number, y: number, degrees: number): Piece =>
    piece(craftPart(pilot), x, y, 200, { degrees, from: { x: x - 70, degrees: -78 }, motion: 'float' });
  const boss = (width: number): Piece => piece(meteorLookOf(SHIELDED_BOSS.id).picture, 150, 24, width);
  const wreck = (x: number, y: number): Piece[] =>
    [piece('smoke', x - 70, y + 64, 170, { motion: 'float' })].concat(
      blast(x - 44, y + 30, 120, 0.2),
      craft(x, y, -128),
    );
  const falling = (size: string, x: number, y: number, width: number): Piece[] => [
    piece('trail', x, y + 0.7 * width, 0.9 * width, { colour: FIRE, motion: 'burn' }),
    piece(meteorLookOf(size).picture, x, y, width),
  ];
  const pieces = {
    home: [-24, 24]
      .map((side) => piece('trail', -128 + 0.2 * side, -16 - side, 70, { height: 300, degrees: 102, colour: JET }))
      .concat(craft(70, 26, -78)),
    victory: blast(150, 24, 330, 0.2).concat(
      boss(220),
      beam(20, -2, 230, -78, JET),
      blast(96, 12, 110),
      craft(-170, -42, -78),
    ),
    routed: [piece('glow', 150, 24, 560, { colour: '#ff4757', motion: 'burn' }), boss(320)].concat(wreck(-130, -30)),
    fallen: blast(110, -84, 170).concat(falling('L', 110, -36, 130), falling('M', 220, 20, 96), wreck(-110, 0)),
  }[ending];
  return { mission: 'wingmen', pieces: [piece('ground', 0, -170, 800)].concat(pieces) };
}
