import type { PackedFont, PackedGlyph } from '../pack-format';
import type { Quads } from '../quads';
import { ccclass } from './decorators';
import { Renderer } from './renderer';
import type { UITransform } from './ui';

const SHRINK = 2;

export class BitmapFont {
  constructor(readonly packed: PackedFont) {}
}

interface Line {
  readonly glyphs: readonly PackedGlyph[];
  width: number;
}

/** Bitmap text with no wrapping, placed by the engine's formulas. */
@ccclass('cc.Label')
export class Label extends Renderer {
  readonly fontSize: number = 40;
  /** Smaller than `fontSize` when the text had to shrink to fit its box. */
  actualFontSize = 0;

  private readonly font: BitmapFont | null = null;
  private readonly horizontalAlign: number = 1;
  private readonly verticalAlign: number = 1;
  private readonly lineHeight: number = 40;
  private readonly overflow: number = 0;
  private readonly spacingX: number = 0;
  private lines: Line[] = [];
  private text = 'label';
  private setString: string | null = null;

  get string(): string {
    return this.text;
  }

  set string(text: string) {
    if (text !== this.text) this.isStale = true;
    this.text = text;
  }

  shape(quads: Quads, box: UITransform): void {
    if (!this.font) return;
    const font = this.font.packed;
    if (this.string !== this.setString) this.typeset(font, box);

    const scale = this.actualFontSize / font.size;
    const pitch = this.pitchAt(scale);
    const blank = box.height - (this.lines.length - 1) * pitch - this.actualFontSize;
    let top = box.bottom + box.height - (blank * this.verticalAlign) / 2;
    for (const { glyphs, width } of this.lines) {
      let pen = box.left + ((box.width - width) * this.horizontalAlign) / 2;
      for (const glyph of glyphs) {
        const left = pen + glyph[4] * scale;
        const glyphTop = top - glyph[5] * scale;
        const { 0: u, 1: v, 2: uSpan, 3: vSpan } = glyph;
        quads.add(left, glyphTop - vSpan * scale, left + uSpan * scale, glyphTop, u, v, u + uSpan, v + vSpan);
        pen += glyph[6] * scale + this.spacingX;
      }
      top -= pitch;
    }
  }

  /** The engine scales the line height with the font only for text that shrinks. */
  private pitchAt(scale: number): number {
    return this.lineHeight * (this.overflow === SHRINK ? scale : 1);
  }

  private typeset(font: PackedFont, box: UITransform): void {
    this.setString = this.string;
    this.lines = this.string.split('\n').map((text) => ({ glyphs: glyphsOf(text, font), width: 0 }));
    for (let size = this.fontSize; ; size = Math.ceil(size) - 1) {
      const scale = size / font.size;
      const width = this.measure(scale);
      const height = this.lines.length * this.pitchAt(scale);
      this.actualFontSize = size;
      if (this.overflow !== SHRINK) box.setContentSize(width, height);
      if (size <= 1 || (width <= box.width && height <= box.height)) return;
    }
  }

  /** A line ends at its last glyph's right edge, not at its advance. Gives the widest. */
  private measure(scale: number): number {
    for (const line of this.lines) {
      let pen = 0;
      for (const glyph of line.glyphs) {
        line.width = pen + (glyph[4] + glyph[2]) * scale;
        pen += glyph[6] * scale + this.spacingX;
      }
    }
    return this.lines.reduce((widest, { width }) => Math.max(widest, width), 0);
  }
}

function glyphsOf(text: string, font: PackedFont): PackedGlyph[] {
  const glyphs: PackedGlyph[] = [];
  for (const character of text) {
    const glyph = font.glyphs[character.charCodeAt(0)];
    if (glyph) glyphs.push(glyph);
    else console.error(`The font has no glyph for "${character}" in "${text}". Run npm run art.`);
  }
  return glyphs;
}
