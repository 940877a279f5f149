import type { Box } from '../hosts/sight';
import type { Player } from './player';

const LEAST_BUTTON_PT = 44;
/** A label that has shrunk further than this has been given a text too long for it. */
const LEAST_TEXT_SCALE = 0.75;
const SLACK_PT = 0.5;

export function overlaps(a: Box, b: Box) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > SLACK_PT;
}

/** What is wrong with the texts and buttons on the screen now. `clear` is the part free of notch, capsule and home bar. */
export async function layoutFaults(player: Player, clear: Box, within = '/SafeFrame/') {
  const items = (await player.look()).shown
    .filter(({ path, text, isButton, isCut }) => path.includes(within) && !isCut && (isButton || text))
    .map((item) => ({ ...item, box: player.inPoints(item.box) }));
  expect(items.length).toBeGreaterThan(3);
  return items.flatMap((item) => {
    const { path, box, isButton, shrunk } = item;
    const margin = Math.min(
      box.left - clear.left,
      clear.right - box.right,
      box.top - clear.top,
      clear.bottom - box.bottom,
    );
    const rival = items.find((other) => other !== item && other.isButton && overlaps(box, other.box));
    return [
      margin < -SLACK_PT && 'is outside the clear area',
      isButton && Math.min(box.right - box.left, box.bottom - box.top) < LEAST_BUTTON_PT && 'is too small to press',
      isButton && rival && `overlaps ${rival.path}`,
      shrunk < LEAST_TEXT_SCALE && `has shrunk "${item.text}" to fit`,
    ].flatMap((fault) => (fault ? `${path} ${fault}` : []));
  });
}
