import { Size } from '../math/boxes';
import { ccclass, requireComponent } from '../scene/classes';
import { Component } from '../scene/component';
import { Director, director } from '../scene/director';
import { watched } from '../scene/watched';
import { boxOf, UITransform } from './ui-transform';

/** One of the two directions in which a layout places its children. */
interface Axis {
  readonly place: 'x' | 'y';
  readonly length: 'width' | 'height';
  /** It runs from the right, or from the top. */
  readonly isBackward: boolean;
  /** At the side where it begins, and at both together. */
  readonly firstPadding: number;
  readonly padding: number;
  readonly spacing: number;
}

@ccclass('cc.Layout')
@requireComponent(UITransform)
export class Layout extends Component {
  static readonly Type = { NONE: 0, HORIZONTAL: 1, VERTICAL: 2, GRID: 3 } as const;
  static readonly ResizeMode = { NONE: 0, CONTAINER: 1, CHILDREN: 2 } as const;
  static readonly AxisDirection = { HORIZONTAL: 0, VERTICAL: 1 } as const;
  static readonly VerticalDirection = { BOTTOM_TO_TOP: 0, TOP_TO_BOTTOM: 1 } as const;
  static readonly HorizontalDirection = { LEFT_TO_RIGHT: 0, RIGHT_TO_LEFT: 1 } as const;
  static readonly Constraint = { NONE: 0, FIXED_ROW: 1, FIXED_COL: 2 } as const;

  @watched type: number = Layout.Type.NONE;
  @watched resizeMode: number = Layout.ResizeMode.NONE;
  @watched startAxis: number = Layout.AxisDirection.HORIZONTAL;
  @watched verticalDirection: number = Layout.VerticalDirection.TOP_TO_BOTTOM;
  @watched horizontalDirection: number = Layout.HorizontalDirection.LEFT_TO_RIGHT;
  @watched constraint: number = Layout.Constraint.NONE;
  @watched constraintNum = 2;
  @watched cellSize: Readonly<Size> = new Size(40, 40);
  @watched paddingLeft = 0;
  @watched paddingRight = 0;
  @watched paddingTop = 0;
  @watched paddingBottom = 0;
  @watched spacingX = 0;
  @watched spacingY = 0;
  @watched affectedByScale = false;
  /** Each puts the children of a row or a column on the node's own axis. */
  @watched alignHorizontal = false;
  @watched alignVertical = false;

  /** The boxes as they were when it last placed them. Until they change, a child may be moved. */
  private placed: readonly unknown[] = [];

  updateLayout(force = false): void {
    const boxes = this.boxesNow();
    const isSame = boxes.length === this.placed.length && boxes.every((value, at) => value === this.placed[at]);
    if ((isSame && !force) || this.type === Layout.Type.NONE) return;
    const [across, up] = this.axes();
    const isGrid = this.type === Layout.Type.GRID;
    const runsAcross = isGrid
      ? this.startAxis === Layout.AxisDirection.HORIZONTAL
      : this.type === Layout.Type.HORIZONTAL;
    if (isGrid) this.placeGrid(runsAcross ? across : up, runsAcross ? up : across);
    else this.placeLine(runsAcross ? across : up, runsAcross ? this.alignHorizontal : this.alignVertical);
    this.placed = this.boxesNow();
  }

  _changed(): void {
    this.placed = [];
  }

  protected onEnable(): void {
    this._changed();
    director.on(Director.EVENT_AFTER_UPDATE, this.refresh);
  }

  protected onDisable(): void {
    director.off(Director.EVENT_AFTER_UPDATE, this.refresh);
  }

  private readonly refresh = (): void => this.updateLayout();

  private members(): UITransform[] {
    const shown = this.node.children.filter(({ activeInHierarchy }) => activeInHierarchy);
    return shown.map((child) => child.getComponent(UITransform)).filter((box) => box !== null);
  }

  private boxesNow(): unknown[] {
    const facts: unknown[] = [];
    for (const box of [boxOf(this.node), ...this.members()])
      facts.push(box, box.width, box.height, box.anchorX, box.anchorY);
    return facts;
  }

  private axes(): [across: Axis, up: Axis] {
    const fromRight = this.horizontalDirection === Layout.HorizontalDirection.RIGHT_TO_LEFT;
    const fromTop = this.verticalDirection === Layout.VerticalDirection.TOP_TO_BOTTOM;
    return [
      {
        place: 'x',
        length: 'width',
        isBackward: fromRight,
        firstPadding: fromRight ? this.paddingRight : this.paddingLeft,
        padding: this.paddingLeft + this.paddingRight,
        spacing: this.spacingX,
      },
      {
        place: 'y',
        length: 'height',
        isBackward: fromTop,
        firstPadding: fromTop ? this.paddingTop : this.paddingBottom,
        padding: this.paddingTop + this.paddingBottom,
        spacing: this.spacingY,
      },
    ];
  }

  private scaleOf({ node }: UITransform, { place }: Axis): number {
    return this.affectedByScale ? Math.abs(node.scale[place]) : 1;
  }

  private lengthOf(box: UITransform, axis: Axis): number {
    return box[axis.length] * this.scaleOf(box, axis);
  }

  /** Puts the point `share` of the way through a box at `offset` from where the axis begins. */
  private put(box: UITransform, axis: Axis, offset: number, share: number): void {
    const own = boxOf(this.node);
    const start = (Number(axis.isBackward) - own.anchorPoint[axis.place]) * own[axis.length];
    const distance = axis.firstPadding + offset + share * this.lengthOf(box, axis);
    box.node[axis.place] = start + (axis.isBackward ? -distance : distance);
  }

  private putInTurn(boxes: readonly UITransform[], axis: Axis): void {
    let offset = 0;
    for (const box of boxes) {
      this.put(box, axis, offset, Math.abs(Number(axis.isBackward) - box.anchorPoint[axis.place]));
      offset += this.lengthOf(box, axis) + axis.spacing;
    }
  }

  private placeLine(axis: Axis, isAligned: boolean): void {
    const [own, boxes] = [boxOf(this.node), this.members()];
    const gaps = axis.padding + (boxes.length - 1) * axis.spacing;
    if (this.resizeMode === Layout.ResizeMode.CONTAINER)
      own[axis.length] = boxes.reduce((sum, box) => sum + this.lengthOf(box, axis), gaps);
    for (const box of boxes) {
      if (this.resizeMode === Layout.ResizeMode.CHILDREN)
        box[axis.length] = (own[axis.length] - gaps) / boxes.length / this.scaleOf(box, axis);
      if (isAligned) box.node[axis.place === 'x' ? 'y' : 'x'] = 0;
    }
    this.putInTurn(boxes, axis);
  }

  private placeGrid(along: Axis, onward: Axis): void {
    const boxes = this.members();
    for (const box of this.resizeMode === Layout.ResizeMode.CHILDREN ? boxes : [])
      for (const axis of [along, onward]) box[axis.length] = this.cellSize[axis.length] / this.scaleOf(box, axis);
    const lines = this.breakIntoLines(boxes, along).map((line) => ({
      line,
      thickness: Math.max(...line.map((box) => this.lengthOf(box, onward))),
    }));
    if (this.resizeMode === Layout.ResizeMode.CONTAINER) {
      const gaps = onward.padding + Math.max(0, lines.length - 1) * onward.spacing;
      boxOf(this.node)[onward.length] = lines.reduce((sum, { thickness }) => sum + thickness, gaps);
    }
    let offset = 0;
    for (const { line, thickness } of lines) {
      this.putInTurn(line, along);
      // The engine takes the anchor from this side whichever way the lines follow each other.
      for (const box of line) this.put(box, onward, offset, 1 - box.anchorPoint[onward.place]);
      offset += thickness + onward.spacing;
    }
  }

  private breakIntoLines(boxes: readonly UITransform[], along: Axis): UITransform[][] {
    const fixesLength =
      this.constraint === (along.place === 'x' ? Layout.Constraint.FIXED_COL : Layout.Constraint.FIXED_ROW);
    const perLine = fixesLength ? this.constraintNum : Math.ceil(boxes.length / this.constraintNum);
    const room = boxOf(this.node)[along.length] - along.padding;
    const lines: UITransform[][] = [];
    let used = 0;
    for (const box of boxes) {
      const [line, length] = [lines[lines.length - 1], this.lengthOf(box, along)];
      const fits = this.constraint === Layout.Constraint.NONE ? used + length <= room : (line?.length ?? 0) < perLine;
      if (line && fits) line.push(box);
      else lines.push([box]);
      used = (line && fits ? used : 0) + length + along.spacing;
    }
    return lines;
  }
}
