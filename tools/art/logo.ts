import { lit } from '../../assets/scripts/app/drawing/colour';
import { TEXTS } from '../../assets/scripts/app/text/texts';
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import { CHINESE_STRETCH, downward, FACES, sketch } from './canvas';
import type { Artwork, Pen } from './canvas';

const { palette } = SPACE_FLEET;

interface Word {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly colour: string;
}

/** Slanted block letters with a dark edge and some depth. */
function drawWords(pen: Pen, face: string, size: number, words: readonly Word[]): void {
  pen.transform(1, 0, -0.16, 1, 0, 0);
  pen.font = `${size}px "${face}"`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const stamp = ({ text, x, y }: Word, paint: Pen['fillStyle'], spread: number, drop: number): void => {
    pen.fillStyle = pen.strokeStyle = paint;
    pen.lineWidth = spread;
    if (spread > 0) pen.strokeText(text, x, y + drop);
    pen.fillText(text, x, y + drop);
  };
  for (const word of words) for (let drop = 0; drop <= 12; drop += 2) stamp(word, palette.ink, 18, drop);
  for (const word of words) {
    const { y, colour } = word;
    for (let drop = 1; drop <= 8; drop++) stamp(word, lit(colour, -0.66), 0, drop);
    const stops = [
      [0, '#ffffff'],
      [0.48, lit(colour, 0.62)],
      [0.5, lit(colour, 0.3)],
      [1, colour],
    ] as const;
    stamp(word, downward(pen, y - size * 0.4, y + size * 0.36, stops), 0, 0);
  }
}

const [charge = '', volley = ''] = TEXTS.name.en.split(' ');

export const LOGOS: readonly Artwork[] = [
  {
    name: 'ui/logo-zh',
    render: () =>
      sketch(840, 260, (pen) => {
        pen.letterSpacing = '4px';
        pen.scale(CHINESE_STRETCH, 1);
        drawWords(pen, FACES.chinese, 212, [
          { text: TEXTS.name.zh.slice(0, 2), x: -164, y: -6, colour: palette.rim },
          { text: TEXTS.name.zh.slice(2), x: 168, y: -6, colour: palette.barrel },
        ]);
      }),
  },
  {
    name: 'ui/logo-en',
    render: () =>
      sketch(540, 232, (pen) => {
        // Only the web shows it, at no more than two pixels a point.
        pen.scale(0.75, 0.75);
        drawWords(pen, FACES.display, 150, [
          { text: charge, x: -22, y: -62, colour: palette.rim },
          { text: volley, x: 30, y: 80, colour: palette.barrel },
        ]);
      }),
  },
];
