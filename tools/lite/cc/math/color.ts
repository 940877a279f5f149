import { lerp } from './scalars';

export interface RGBA {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

/** Rounds and clamps a channel as the engine's storage does. */
const byte = new Uint8ClampedArray(1);

function toByte(value: number): number {
  byte[0] = value;
  return byte[0];
}

export class Color {
  static readonly WHITE: Readonly<Color> = Object.freeze(new Color(255, 255, 255));
  static readonly GRAY: Readonly<Color> = Object.freeze(new Color(127, 127, 127));
  static readonly BLACK: Readonly<Color> = Object.freeze(new Color(0, 0, 0));
  static readonly TRANSPARENT: Readonly<Color> = Object.freeze(new Color(0, 0, 0, 0));
  static readonly RED: Readonly<Color> = Object.freeze(new Color(255, 0, 0));
  static readonly GREEN: Readonly<Color> = Object.freeze(new Color(0, 255, 0));
  static readonly BLUE: Readonly<Color> = Object.freeze(new Color(0, 0, 255));
  static readonly CYAN: Readonly<Color> = Object.freeze(new Color(0, 255, 255));
  static readonly MAGENTA: Readonly<Color> = Object.freeze(new Color(255, 0, 255));
  static readonly YELLOW: Readonly<Color> = Object.freeze(new Color(255, 255, 0));

  r = 0;
  g = 0;
  b = 0;
  a = 255;

  constructor(r?: number | string | RGBA, g?: number, b?: number, a?: number) {
    if (typeof r === 'string') this.fromHEX(r);
    else this.set(r, g, b, a);
  }

  static lerp(out: Color, from: RGBA, to: RGBA, share: number): Color {
    const mixed = (channel: keyof RGBA): number => lerp(from[channel], to[channel], share);
    return out.set(mixed('r'), mixed('g'), mixed('b'), mixed('a'));
  }

  static fromHEX(out: Color, hex: string): Color {
    return out.fromHEX(hex);
  }

  set(r: number | RGBA = 0, g = 0, b = 0, a = 255): this {
    if (typeof r !== 'number') return this.set(r.r, r.g, r.b, r.a);
    this.r = toByte(r);
    this.g = toByte(g);
    this.b = toByte(b);
    this.a = toByte(a);
    return this;
  }

  clone(): Color {
    return new Color(this);
  }

  equals({ r, g, b, a }: RGBA): boolean {
    return r === this.r && g === this.g && b === this.b && a === this.a;
  }

  lerp(to: RGBA, share: number): this {
    Color.lerp(this, this, to, share);
    return this;
  }

  multiply({ r, g, b, a }: RGBA): this {
    return this.set((this.r * r) / 255, (this.g * g) / 255, (this.b * b) / 255, (this.a * a) / 255);
  }

  toCSS(form: 'rgba' | 'rgb' | '#rrggbb' | '#rrggbbaa' = 'rgba'): string {
    if (form !== 'rgb' && form !== 'rgba') return `#${this.toHEX(form)}`;
    return `${form}(${this.r},${this.g},${this.b}${form === 'rgba' ? `,${(this.a / 255).toFixed(2)}` : ''})`;
  }

  /** Takes rrggbb or rrggbbaa, with or without a #. */
  fromHEX(hex: string): this {
    const [r, g, b, a] = (hex.match(/[0-9a-f]{2}/gi) ?? []).map((digits) => parseInt(digits, 16));
    return this.set(r, g, b, a);
  }

  toHEX(form: '#rrggbb' | '#rrggbbaa' = '#rrggbb'): string {
    const channels = [this.r, this.g, this.b, this.a].slice(0, (form.length - 1) / 2);
    return channels.map((channel) => (256 + channel).toString(16).slice(1)).join('');
  }
}

export function color(r?: number | string | RGBA, g?: number, b?: number, a?: number): Color {
  return new Color(r, g, b, a);
}
