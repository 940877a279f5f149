import { clamp, FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../../core/field';
import type { ScreenMetrics } from '../../platform/contracts';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** Where things go on this screen, in field pixels from its edges. */
export interface Layout {
  readonly visible: Extent;
  readonly pxPerPt: number;
  readonly fieldTopPx: number;
  /** Nothing to read or press goes in these. */
  readonly topInsetPx: number;
  readonly bottomInsetPx: number;
  /** How far the field's middle is above the middle of what the insets leave. */
  readonly fieldRisePx: number;
}

const HUD_HEIGHT_PX = 120;
/** The most of a tall screen's extra height that goes above the field; the rest is room for the thumb. */
const HUD_SHARE = 0.75;

/** At 9:16 or taller the field fills the width; otherwise it fills the height. */
export function fillsWidth({ width, height }: Extent): boolean {
  return height * FIELD_WIDTH_PX >= width * FIELD_HEIGHT_PX;
}

export function layOut(visible: Extent, metrics: ScreenMetrics): Layout {
  const pxPerPt = visible.width / metrics.widthPt;
  // A host's first answer can be far off; the screens must stay usable until the next.
  const topInsetPx = clamp(metrics.topInsetPt * pxPerPt, 0, visible.height / 7);
  const bottomInsetPx = clamp(metrics.bottomInsetPt * pxPerPt, 0, visible.height / 16);
  const extraPx = Math.max(0, visible.height - FIELD_HEIGHT_PX);
  const fieldTopPx = Math.min(topInsetPx + HUD_HEIGHT_PX, extraPx * HUD_SHARE);
  const fieldRisePx = (extraPx + topInsetPx - bottomInsetPx) / 2 - fieldTopPx;
  return { visible, pxPerPt, fieldTopPx, topInsetPx, bottomInsetPx, fieldRisePx };
}
