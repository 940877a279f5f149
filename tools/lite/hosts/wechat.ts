import { readWindow } from '../../../assets/scripts/platform/wechat/wechat-platform';
import type { Surface } from '../surface';
import { miniGameSurface } from './minigame';

export function createSurface(): Surface {
  return miniGameSurface(wx, () => {
    const { windowWidth, windowHeight, pixelRatio } = readWindow(wx);
    return { widthPt: windowWidth, heightPt: windowHeight, pixelRatio };
  });
}
