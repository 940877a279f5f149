import type { Drawing, Mark, Paint, PictureMark, TextMark } from './drawing';

export interface PaintableCanvas {
  width: number;
  height: number;
  getContext(kind: '2d'): unknown;
}

type Context = CanvasRenderingContext2D;

/** Sizes the canvas to the drawing, which also clears it, and paints. */
export function paint(canvas: PaintableCanvas, drawing: Drawing): void {
  canvas.width = drawing.width;
  canvas.height = drawing.height;
  const context = canvas.getContext('2d') as Context;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.textBaseline = 'middle';
  for (const mark of drawing.marks) {
    if (mark.kind === 'picture') paintPicture(context, mark);
    else paintMark(context, mark);
  }
}

function paintPicture(context: Context, { picture, centre, width, height, radians, opacity }: PictureMark): void {
  const { image, part, offset, isTurned } = picture;
  const [across, down] = isTurned ? [part.height, part.width] : [part.width, part.height];
  context.save();
  try {
    context.globalAlpha = opacity ?? 1;
    context.translate(centre.x, centre.y);
    context.rotate(radians ?? 0);
    context.scale(width / picture.width, height / picture.height);
    context.translate(offset.x, offset.y);
    if (isTurned) context.rotate(-Math.PI / 2);
    context.drawImage(image, part.x, part.y, across, down, -across / 2, -down / 2, across, down);
  } finally {
    context.restore();
  }
}

function paintMark(context: Context, mark: Mark): void {
  const style = styleOf(context, mark.paint);
  if (mark.kind === 'text') {
    context.fillStyle = style;
    paintText(context, mark);
    return;
  }
  context.beginPath();
  if ('centre' in mark) context.arc(mark.centre.x, mark.centre.y, mark.radius, 0, 2 * Math.PI);
  else mark.points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
  if ('width' in mark) {
    context.strokeStyle = style;
    context.lineWidth = mark.width;
    context.stroke();
  } else {
    context.fillStyle = style;
    context.fill();
  }
}

function paintText(context: Context, { text, at, align, size, maxWidth, outline }: TextMark): void {
  const font = (px: number): string => `bold ${Math.floor(px)}px sans-serif`;
  context.font = font(size);
  const { width } = context.measureText(text);
  if (width > maxWidth) context.font = font((size * maxWidth) / width);
  context.textAlign = align;
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = 4 + size / 12;
    context.strokeText(text, at.x, at.y);
  }
  context.fillText(text, at.x, at.y);
}

function styleOf(context: Context, paint: Paint): string | CanvasGradient {
  if (typeof paint === 'string') return paint;
  const gradient =
    'centre' in paint
      ? context.createRadialGradient(paint.centre.x, paint.centre.y, 0, paint.centre.x, paint.centre.y, paint.radius)
      : context.createLinearGradient(paint.from.x, paint.from.y, paint.to.x, paint.to.y);
  for (const [offset, colour] of paint.stops) gradient.addColorStop(offset, colour);
  return gradient;
}
