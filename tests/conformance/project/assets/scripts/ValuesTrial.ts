import { _decorator, Color, color, math, Rect, Size, UITransform, v2, v3, Vec2, Vec3 } from 'cc';
import { Trial } from './Trial';

@_decorator.ccclass('ValuesTrial')
export class ValuesTrial extends Trial {
  protected start(): void {
    const [a, b] = [() => v3(3, -4, 12), () => new Vec3(0.5, 2, -1)];
    this.note(
      'Vec3',
      a().add(b()),
      a().subtract(b()),
      a().multiply(b()),
      a().multiplyScalar(2),
      a().negative(),
      a().add3f(1, 2, 3),
    );
    this.note(
      'Vec3',
      a().length(),
      a().lengthSqr(),
      a().normalize(),
      new Vec3().normalize(),
      a().dot(b()),
      a().cross(b()),
      a().lerp(b(), 0.3),
    );
    this.note(
      'Vec3',
      Vec3.distance(a(), b()),
      Vec3.angle(a(), b()),
      Vec3.scaleAndAdd(v3(), a(), b(), 2),
      Vec3.ONE,
      Vec3.UP,
    );
    this.note('Vec3', a().equals(v3(3, -4, 12.0000001)), a().strictEquals(b()), a().clone().set(1, 2), a().toString());
    const [c, d] = [() => v2(3, -4), () => new Vec2(1, 2)];
    this.note(
      'Vec2',
      c().add(d()),
      c().length(),
      c().normalize(),
      c().dot(d()),
      c().cross(d()),
      c().rotate(1),
      c().lerp(d(), 0.25),
    );
    this.note('Vec2', c().angle(d()), c().signAngle(d()), Vec2.distance(c(), d()), c().toString());
    const tint = () => color(200, 100, 50, 128);
    this.note(
      'Color',
      new Color(),
      new Color('#3366cc'),
      new Color().fromHEX('#11223344'),
      Color.YELLOW,
      Color.GRAY,
      Color.TRANSPARENT,
    );
    this.note(
      'Color',
      tint().lerp(Color.BLUE, 0.3),
      tint().multiply(Color.GRAY),
      tint().toHEX('#rrggbb'),
      tint().toCSS('rgba'),
      tint().equals(tint()),
    );
    this.note('Color', new Color(300, -5, 12.7, 255), Color.lerp(new Color(), Color.RED, Color.GREEN, 0.5));
    const box = new Rect(10, 20, 100, 50);
    this.note(
      'Rect',
      box.center,
      box.xMax,
      box.contains(v2(110, 70)),
      box.intersects(new Rect(100, 60, 5, 5)),
      new Size(3, 4).clone(),
    );
    this.note(
      'math',
      math.clamp(7, 0, 5),
      math.clamp01(-1),
      math.lerp(2, 4, 0.25),
      math.toRadian(90),
      math.toDegree(1),
    );

    const [outer, inner] = [this.at('Outer'), this.at('Outer/Inner')];
    const transform = inner.getComponent(UITransform);
    outer.angle = 30;
    this.note(
      'world',
      inner.worldPosition,
      inner.worldScale,
      transform.getBoundingBox(),
      transform.getBoundingBoxToWorld(),
    );
    this.note('spaces', transform.convertToWorldSpaceAR(v3(10, 20)), transform.convertToNodeSpaceAR(v3(300, 700)));
    inner.setWorldPosition(100, 200, 0);
    this.note('moved', inner.position);
  }
}
