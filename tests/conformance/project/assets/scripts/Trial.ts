import { _decorator, Color, Component, Node, Rect, Size, UITransform, Vec2, Vec3 } from 'cc';

/** Numbers go to three decimals, and a tie always rounds up. */
function spell(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(1000 * value + 1e-6) / 1000 + 0);
  if (value instanceof Vec3) return spell([value.x, value.y, value.z]);
  if (value instanceof Vec2) return spell([value.x, value.y]);
  if (value instanceof Color) return spell([value.r, value.g, value.b, value.a]);
  if (value instanceof Rect) return spell([value.x, value.y, value.width, value.height]);
  if (value instanceof Size) return spell([value.width, value.height]);
  if (value instanceof Node) return value.name;
  return Array.isArray(value) ? `(${value.map(spell).join(' ')})` : String(JSON.stringify(value));
}

/** Runs a scene's experiments, and logs one line for each thing that it sees. */
@_decorator.ccclass('Trial')
export class Trial extends Component {
  /** What to do in which frame, counted from 1. */
  protected plan: Record<number, () => void> = {};
  protected frame = 0;
  /** How long a load takes is the host's affair, so trials that load leave the frame out. */
  protected isTimed = true;
  private readonly watched = new Map<string, { read: () => unknown; last?: string }>();

  protected update(): void {
    this.plan[++this.frame]?.();
    this.watched.forEach((watch, name) => {
      const now = spell(watch.read());
      if (now !== watch.last) this.write(`${name} ${now}`);
      watch.last = now;
    });
  }

  protected note(what: string, ...values: unknown[]): void {
    this.write([what].concat(values.map(spell)).join(' '));
  }

  /** Notes the value in each frame in which it has changed. */
  protected watch(name: string, read: () => unknown): void {
    this.watched.set(name, { read });
  }

  protected at(path: string): Node {
    return this.node.getChildByPath(path);
  }

  protected boxOf(node: Node): unknown[] {
    const { width, height } = node.getComponent(UITransform);
    return [node.position.x, node.position.y, width, height];
  }

  private write(line: string): void {
    console.log('record', this.isTimed ? `${this.frame}: ${line}` : line);
  }
}
