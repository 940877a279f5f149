// White icons, for the prefabs to tint.
import { circle, rounded, sketch, trace } from './canvas';
import type { Artwork, Pen } from './canvas';

function drawGear(pen: Pen): void {
  pen.lineWidth = 13;
  circle(pen, 0, 0, 17).stroke();
  for (let tooth = 0; tooth < 8; tooth++) {
    pen.rotate(Math.PI / 4);
    rounded(pen, -6, -31, 12, 14, 3).fill();
  }
}

function drawHome(pen: Pen): void {
  trace(pen, 0, -25, 27, -1, 19, -1, 19, 24, 9, 24, 9, 7, -9, 7, -9, 24, -19, 24, -19, -1, -27, -1).closePath();
  pen.lineWidth = 5;
  pen.fill();
  pen.stroke();
}

function drawShare(pen: Pen): void {
  pen.beginPath();
  pen.moveTo(5, -23);
  pen.lineTo(28, -2);
  pen.lineTo(5, 19);
  pen.lineTo(5, 6);
  pen.quadraticCurveTo(-16, 4, -27, 23);
  pen.quadraticCurveTo(-25, -10, 5, -11);
  pen.closePath();
  pen.lineWidth = 4;
  pen.fill();
  pen.stroke();
}

function drawPause(pen: Pen): void {
  for (const left of [-19, 6]) rounded(pen, left, -23, 13, 46, 4).fill();
}

function drawSidebar(pen: Pen): void {
  pen.lineWidth = 5;
  rounded(pen, -28, -24, 56, 48, 8).stroke();
  rounded(pen, -28, -24, 24, 48, 8).fill();
  for (const y of [-9, 0, 9]) trace(pen, 6, y, 18, y).stroke();
}

function drawUpdate(pen: Pen): void {
  pen.lineWidth = 9;
  trace(pen, 0, 12, 0, -22).stroke();
  trace(pen, -17, -6, 0, -24, 17, -6).stroke();
  trace(pen, -20, 26, 20, 26).stroke();
}

function drawPadlock(pen: Pen): void {
  pen.lineWidth = 8;
  rounded(pen, -13, -27, 26, 40, 13).stroke();
  rounded(pen, -23, -6, 46, 35, 7).fill();
}

function drawCamera(pen: Pen): void {
  rounded(pen, -30, -20, 44, 40, 9).fill();
  pen.lineWidth = 4;
  trace(pen, 18, -4, 30, -13, 30, 13, 18, 4).closePath();
  pen.fill();
  pen.stroke();
}

function drawPlay(pen: Pen): void {
  trace(pen, -13, -20, 22, 0, -13, 20).closePath();
  pen.lineWidth = 8;
  pen.fill();
  pen.stroke();
}

function drawRestart(pen: Pen): void {
  rounded(pen, -24, -22, 9, 44, 3).fill();
  trace(pen, 20, -19, -8, 0, 20, 19).closePath();
  pen.lineWidth = 6;
  pen.fill();
  pen.stroke();
}

function drawBack(pen: Pen): void {
  pen.lineWidth = 10;
  trace(pen, 9, -21, -12, 0, 9, 21).stroke();
}

function traceStar(pen: Pen, y: number, radius: number): Pen {
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [radians, reach] = [(Math.PI * corner) / 5, corner % 2 === 0 ? radius : 0.48 * radius];
    pen.lineTo(reach * Math.sin(radians), y - reach * Math.cos(radians));
  }
  pen.closePath();
  return pen;
}

function drawStar(pen: Pen): void {
  pen.lineWidth = 5;
  traceStar(pen, 2, 28).fill();
  pen.stroke();
}

function drawCalendar(pen: Pen): void {
  pen.lineWidth = 5;
  rounded(pen, -26, -22, 52, 50, 8).stroke();
  pen.fillRect(-25, -21, 50, 10);
  pen.lineWidth = 7;
  for (const x of [-12, 12]) trace(pen, x, -29, x, -20).stroke();
  traceStar(pen, 9, 15).fill();
}

function drawTrophy(pen: Pen): void {
  pen.beginPath();
  pen.roundRect(-19, -27, 38, 38, [3, 3, 19, 19]);
  pen.fill();
  pen.fillRect(-4, 8, 8, 14);
  rounded(pen, -16, 20, 32, 9, 3).fill();
  pen.lineWidth = 5;
  for (const x of [-20, 20]) circle(pen, x, -11, 9).stroke();
}

function drawSwords(pen: Pen): void {
  for (const turn of [Math.PI / 4, -Math.PI / 2]) {
    pen.rotate(turn);
    trace(pen, 0, -40, 6, -31, 6, 16, -6, 16, -6, -31).fill();
    pen.lineWidth = 7;
    trace(pen, -10, 19, 10, 19).stroke();
    trace(pen, 0, 19, 0, 34).stroke();
  }
}

function drawHeart(pen: Pen): void {
  pen.beginPath();
  pen.moveTo(0, 28);
  pen.bezierCurveTo(-52, -6, -18, -44, 0, -16);
  pen.bezierCurveTo(18, -44, 52, -6, 0, 28);
  pen.lineWidth = 4;
  pen.fill();
  pen.stroke();
}

function drawTiles(pen: Pen): void {
  for (const [left, top] of [
    [-28, -28],
    [-28, 4],
    [4, 4],
  ] as const)
    rounded(pen, left, top, 24, 24, 6).fill();
  pen.translate(16, -17);
  pen.rotate(Math.PI / 4);
  rounded(pen, -11, -11, 22, 22, 5).fill();
}

function scaled(pen: Pen, scale: number): Pen {
  pen.scale(scale, scale);
  return pen;
}

function icon(name: string, draw: (pen: Pen) => void): Artwork {
  return { name: `ui/icon-${name}`, render: () => sketch(72, 72, draw) };
}

export const ICONS: readonly Artwork[] = [
  icon('sidebar', drawSidebar),
  icon('update', drawUpdate),
  icon('locked', drawPadlock),
  icon('clip', drawCamera),
  icon('pause', drawPause),
  icon('settings', drawGear),
  icon('home', drawHome),
  icon('share', drawShare),
  icon('play', drawPlay),
  icon('restart', drawRestart),
  icon('back', drawBack),
  icon('best', drawStar),
  icon('daily', drawCalendar),
  icon('records', drawTrophy),
  icon('challenge', drawSwords),
  icon('heart', drawHeart),
  icon('missions', drawTiles),
  { name: 'ui/star', render: () => sketch(160, 160, (pen) => drawStar(scaled(pen, 160 / 72))) },
];
