import type { Quads } from '../../render/quads';
import { BitmapFont } from '../assets/assets';
import type { Font } from '../assets/assets';
import { Color } from '../math/color';
import { ccclass } from '../scene/classes';
import { Director, director } from '../scene/director';
import { NodeEventType } from '../scene/node-events';
import { watched } from '../scene/watched';
import { UIRenderer } from '../ui/renderer';
import { boxOf } from '../ui/ui-transform';
import { setInBitmapFont } from './bitmap-text';
import { SystemText } from './system-text';
import { HorizontalTextAlignment, Overflow, VerticalTextAlignment } from './text-style';
import type { SetText, TextStyle } from './text-style';

/** Those that are on, and have changed since they were last set. As in the engine, their boxes change only before a draw. */
const changed = new Set<Label>();

@ccclass('cc.Label')
export class Label extends UIRenderer implements TextStyle {
  static readonly Overflow = Overflow;
  static readonly HorizontalAlign = HorizontalTextAlignment;
  static readonly VerticalAlign = VerticalTextAlignment;

  @watched string = 'label';
  /** Without one, it is set in the system's font. */
  @watched font: Font | null = null;
  @watched fontFamily = 'Arial';
  @watched fontSize = 40;
  @watched lineHeight = 40;
  @watched spacingX = 0;
  @watched horizontalAlign: number = HorizontalTextAlignment.CENTER;
  @watched verticalAlign: number = VerticalTextAlignment.CENTER;
  @watched overflow: number = Overflow.NONE;
  @watched enableWrapText = true;
  @watched isBold = false;
  @watched isItalic = false;
  @watched enableOutline = false;
  @watched outlineColor = Color.BLACK.clone();
  @watched outlineWidth = 2;

  private text: SetText | null = null;
  private fittedSize: number | null = null;
  private systemText: SystemText | null = null;

  get actualFontSize(): number {
    return this.fittedSize ?? this.fontSize;
  }

  /** With `isNow`, its box changes at once. */
  updateRenderData(isNow = false): void {
    if (!isNow) return this._changed();
    const [{ font }, box] = [this, boxOf(this.node)];
    // Scripts often give it a number.
    this.string = String(this.string ?? '');
    const text =
      font instanceof BitmapFont
        ? setInBitmapFont(this, font, box)
        : (this.systemText ??= new SystemText()).set(this, box);
    box.setContentSize(text.size);
    this.text = text;
    this.fittedSize = text.fontSize;
    this._isStale = true;
    changed.delete(this);
  }

  _changed(): void {
    this.text = null;
    if (this._life.isOn) changed.add(this);
  }

  _shape(quads: Quads): void {
    this.text?.draw(quads, boxOf(this.node)._rect);
  }

  protected onLoad(): void {
    this.node.on(NodeEventType.SIZE_CHANGED, () => this._changed());
  }

  protected onEnable(): void {
    if (!this.text) this.updateRenderData(this.font instanceof BitmapFont);
  }

  protected onDisable(): void {
    changed.delete(this);
  }
}

director.on(Director.EVENT_BEFORE_DRAW, () => changed.forEach((label) => label.updateRenderData(true)));
