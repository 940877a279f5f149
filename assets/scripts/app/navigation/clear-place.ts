/** With y upward. */
export interface Area {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

const GAP_PX = 4;

/** The least way up, or down if negative, that takes an area off all the obstacles. Null if the frame has no room. */
export function riseToClear(area: Area, obstacles: readonly Area[], frame: Area): number | null {
  const inLine = obstacles.filter(({ left, right }) => left < area.right && right > area.left);
  const isClear = (rise: number): boolean =>
    inLine.every(({ bottom, top }) => bottom >= area.top + rise || top <= area.bottom + rise);
  const rises = inLine
    .reduce<number[]>((all, { bottom, top }) => all.concat(bottom - GAP_PX - area.top, top + GAP_PX - area.bottom), [])
    .filter((rise) => area.top + rise <= frame.top && area.bottom + rise >= frame.bottom)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  return isClear(0) ? 0 : (rises.find(isClear) ?? null);
}
