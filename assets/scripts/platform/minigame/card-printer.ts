import { withoutPictures } from '../drawing';
import type { Drawing } from '../drawing';
import type { ErrorLog } from '../error-log';
import { paint } from '../painter';
import type { MiniGameHost } from './host';

/** Paints a drawing into a temporary file. Gives its path, or undefined if the host could not. */
export type CardPrinter = (drawing: Drawing) => string | undefined;

export function createCardPrinter(host: MiniGameHost, errors: ErrorLog): CardPrinter {
  // The runtime has taken the first canvas, so this one is offscreen.
  // It is made now because Douyin can throw when a canvas is saved just after it was made.
  const canvas = errors.attempt('make a canvas for the card', () => host.createCanvas(), null);
  return (drawing) => {
    if (!canvas) return undefined;
    const print = (painted: Drawing): string => {
      paint(canvas, painted);
      return canvas.toTempFilePathSync({ fileType: 'png' });
    };
    return (
      errors.attempt('paint the card', () => print(drawing), undefined) ??
      errors.attempt('paint the card', () => print(withoutPictures(drawing)), undefined)
    );
  };
}
