import type { WebHost } from './web-host';

/**
 * Whether pictures may be loaded as bitmaps. A bitmap is decoded off the page's thread, and an image on it. Only
 * Chromium is sure to leave a bitmap's alpha straight: elsewhere every soft edge could turn dark.
 */
export function trustsBitmaps({ navigator }: WebHost): boolean {
  return navigator.userAgent.includes('Chrome/');
}
