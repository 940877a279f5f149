import type { DouyinHost } from '../../../assets/scripts/platform/douyin/douyin-host';
import type { Surface } from '../surface';
import { miniGameSurface } from './minigame';
import type { SurfaceHost } from './minigame';

declare const tt: SurfaceHost & Pick<DouyinHost, 'getSystemInfoSync'>;

export function createSurface(): Surface {
  return miniGameSurface(tt, () => {
    const { screenWidth, screenHeight, pixelRatio } = tt.getSystemInfoSync();
    return { widthPt: screenWidth, heightPt: screenHeight, pixelRatio };
  });
}
