import { _decorator, easing, Node, Prefab } from 'cc';
import { meteorPart } from '../../../app/missions/gridlock/grid-look';
import type { GridRound } from '../../../app/missions/gridlock/grid-round';
import { TURRET } from '../../../core/field';
import { GRIDLOCK_TUNING } from '../../../core/gridlock/gridlock-tuning';
import { afterglow, progress } from '../../common/motion';
import { boxOf, placeInField, pointAlong, scaleTo } from '../../common/nodes';
import type { Pool } from '../../common/pool';
import { BoardView } from '../BoardView';
import { Dock } from './Dock';
import { StalledView } from './StalledView';

const { ccclass, property } = _decorator;

const POP_SECONDS = 0.25;
const POP_SECONDS_PER_CELL = 0.022;
const FLIGHT_SECONDS = 0.55;
const FLIGHT_PX = 1500;
const RED_SECONDS = GRIDLOCK_TUNING.redMs / 1000;

@ccclass('GridBoard')
export class GridBoard extends BoardView {
  @property(Dock) private dock: Dock = null!;
  @property(Node) private pieceParent: Node = null!;
  @property({ type: Prefab, tooltip: 'Laid out at the size of one cell' }) private piecePrefab: Prefab = null!;

  private pieces: Pool<StalledView> = null!;
  private round: GridRound = null!;
  private pieceScale = 1;
  private readonly pose = (piece: StalledView): boolean => this.posePiece(piece);

  protected bind(): void {
    this.pieces = this.poolOf(this.piecePrefab, this.pieceParent, StalledView);
  }

  open(): void {
    this.round = this.game.playfield.activity as GridRound;
    const { rules } = this.round;
    this.pieces.clear();
    rules.meteors.forEach(({ direction }, place) => {
      const piece = Object.assign(this.pieces.take(), { place, isRed: false });
      piece.body.spriteFrame = this.themed('gridlock', meteorPart(direction));
      pointAlong(piece.exhaust, direction);
      this.pieceScale = rules.pitchPx / boxOf(piece.node).width;
    });
    this.applyTheme('gridlock');
    placeInField(this.dock.node, TURRET.x, GRIDLOCK_TUNING.board.middleY);
    this.dock.fit(rules);
  }

  draw(): void {
    const { round } = this;
    this.pieces.sweep(this.pose);
    this.dock.fade(round.rules.outcome === 'won' ? afterglow(round.outroSeconds, FLIGHT_SECONDS) : 1);
  }

  /** False once it has flown off. */
  private posePiece(piece: StalledView): boolean {
    const { round } = this;
    const { node, body, exhaust, place } = piece;
    const meteor = round.rules.meteors[place];
    if (!meteor) return false;
    const { direction, freedStep, column, row } = meteor;
    const flown = freedStep === null ? 0 : progress(round.secondsSince(freedStep), FLIGHT_SECONDS);
    const sinceBlocked = round.secondsSince(meteor.blockedStep);
    const isRed = sinceBlocked < RED_SECONDS;
    const shakePx = isRed
      ? 0.16 * round.rules.pitchPx * afterglow(sinceBlocked, RED_SECONDS) * Math.sin(38 * sinceBlocked)
      : 0;
    const alongPx = FLIGHT_PX * flown * (0.25 + 0.75 * flown) + shakePx;
    // The meteor in the way swells, to show the player why.
    const blame = afterglow(round.secondsSince(meteor.blamedStep), RED_SECONDS);
    const arrived = easing.backOut(progress(round.seconds - (column + row) * POP_SECONDS_PER_CELL, POP_SECONDS));
    placeInField(node, meteor.x + direction.x * alongPx, meteor.y + direction.y * alongPx);
    scaleTo(node, this.pieceScale * Math.max(0.01, arrived) * (1 + 0.3 * blame));
    if (isRed !== piece.isRed) body.spriteFrame = this.themed('gridlock', meteorPart(direction, isRed));
    piece.isRed = isRed;
    exhaust.active = freedStep !== null;
    if (exhaust.active) exhaust.setScale(1, 0.5 + 2 * Math.sqrt(flown), 1);
    return flown < 1;
  }
}
