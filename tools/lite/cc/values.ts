export class Vec2 {
  constructor(
    public x = 0,
    public y = 0,
  ) {}
}

export class Size {
  constructor(
    public width = 0,
    public height = 0,
  ) {}
}

export class Color {
  constructor(
    public r = 0,
    public g = 0,
    public b = 0,
    public a = 255,
  ) {}

  set(r: number, g: number, b: number, a: number): this {
    this.r = r;
    this.g = g;
    this.b = b;
    this.a = a;
    return this;
  }
}

/** Maps (x, y) to (a x + c y + tx, b x + d y + ty). */
export class Affine {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;

  /** Becomes `parent` followed by a node's own move, turn and scale. */
  setChild(parent: Affine, position: Vec2, degrees: number, scale: Vec2): this {
    const { a, b, c, d } = parent;
    if (degrees === 0) {
      this.a = a * scale.x;
      this.b = b * scale.x;
      this.c = c * scale.y;
      this.d = d * scale.y;
    } else {
      const radians = (degrees * Math.PI) / 180;
      const cos = Math.cos(radians);
      const sin = Math.sin(radians);
      this.a = (a * cos + c * sin) * scale.x;
      this.b = (b * cos + d * sin) * scale.x;
      this.c = (c * cos - a * sin) * scale.y;
      this.d = (d * cos - b * sin) * scale.y;
    }
    this.tx = a * position.x + c * position.y + parent.tx;
    this.ty = b * position.x + d * position.y + parent.ty;
    return this;
  }

  /** The local point that maps to this one. */
  invert({ x, y }: Vec2): Vec2 {
    const determinant = this.a * this.d - this.b * this.c;
    const [dx, dy] = [x - this.tx, y - this.ty];
    return new Vec2((this.d * dx - this.c * dy) / determinant, (this.a * dy - this.b * dx) / determinant);
  }
}
