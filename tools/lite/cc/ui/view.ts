import { Size } from '../math/boxes';
import { EventTarget } from '../scene/event-target';

export const ResolutionPolicy = { FIXED_HEIGHT: 3, FIXED_WIDTH: 4 } as const;
type Policy = (typeof ResolutionPolicy)[keyof typeof ResolutionPolicy];

/** In device pixels. */
export const screen = { windowSize: new Size(1, 1) };

class View extends EventTarget {
  /** Goes up each time the visible size is set, which tells widgets to align again. */
  _revision = 0;

  private design = new Size(1, 1);
  private policy: Policy = ResolutionPolicy.FIXED_WIDTH;

  setDesignResolutionSize(width: number, height: number, policy: Policy): void {
    this.design = new Size(width, height);
    this.policy = policy;
    this._revision++;
  }

  getDesignResolutionSize(): Size {
    return this.design.clone();
  }

  /** Device pixels for each design pixel. */
  getScaleX(): number {
    const { width, height } = screen.windowSize;
    return this.policy === ResolutionPolicy.FIXED_WIDTH ? width / this.design.width : height / this.design.height;
  }

  getVisibleSize(): Size {
    const [{ width, height }, scale] = [screen.windowSize, this.getScaleX()];
    return new Size(width / scale, height / scale);
  }

  _resize(widthPx: number, heightPx: number): void {
    screen.windowSize = new Size(widthPx, heightPx);
    this._revision++;
    this.emit('canvas-resize');
  }
}

export const view = new View();
