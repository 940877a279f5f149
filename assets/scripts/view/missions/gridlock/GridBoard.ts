import { _decorator, easing, Node, Prefab, Sprite } from 'cc';
import { colourOf } from '../../../app/missions/gridlock/grid-look';
import type { GridRound } from '../../../app/missions/gridlock/grid-round';
import { TURRET } from '../../../core/field';
import { GRIDLOCK_TUNING } from '../../../core/gridlock/gridlock-tuning';
import { afterglow, progress } from '../../common/motion';
import { boxOf, fade, placeInField, pointAlong, scaleTo, tint } from '../../common/nodes';
import type { Pool } from '../../common/pool';
import { BoardView } from '../BoardView';
import { Piece } from '../Piece';

const { ccclass, property } = _decorator;

const POP_SECONDS = 0.25;
const POP_SECONDS_PER_CELL = 0.022;
const FLIGHT_SECONDS = 0.55;
const FLIGHT_PX = 1500;
const RED_SECONDS = GRIDLOCK_TUNING.redMs / 1000;
const FRAME_MARGIN_PX = 26;

@ccclass('GridBoard')
export class GridBoard extends BoardView {
  @property({ type: Sprite, tooltip: 'Behind the grid, and sized to it' }) private frame: Sprite = null!;
  @property(Node) private pieceParent: Node = null!;
  @property({ type: Prefab, tooltip: 'Laid out at the size of one cell' }) private piecePrefab: Prefab = null!;

  private pieces: Pool<Piece> = null!;
  private round: GridRound = null!;
  private pieceScale = 1;
  private readonly pose = (piece: Piece): boolean => this.posePiece(piece);

  protected bind(): void {
    this.pieces = this.poolOf(this.piecePrefab, this.pieceParent, Piece);
  }

  open(): void {
    this.round = this.game.playfield.activity as GridRound;
    const { meteors, columns, rows, pitchPx } = this.round.rules;
    placeInField(this.frame.node, TURRET.x, GRIDLOCK_TUNING.board.middleY);
    boxOf(this.frame.node).setContentSize(columns * pitchPx + FRAME_MARGIN_PX, rows * pitchPx + FRAME_MARGIN_PX);
    this.pieces.clear();
    meteors.forEach(({ direction }, place) => {
      const piece = this.pieces.take();
      piece.place = place;
      piece.body.spriteFrame = this.themed('gridlock', 'rock');
      // Square pixels look torn when they stand still at an angle.
      piece.body.node.angle = this.theme.pixelPx > 0 ? 0 : (place * 47) % 40;
      piece.sign.spriteFrame = this.themed('gridlock', 'arrow');
      pointAlong(piece.sign.node, direction);
      this.pieceScale = pitchPx / boxOf(piece.node).width;
    });
  }

  draw(): void {
    const { round } = this;
    this.pieces.sweep(this.pose);
    fade(this.frame, 0.75 * (round.rules.outcome === 'won' ? afterglow(round.outroSeconds, FLIGHT_SECONDS) : 1));
  }

  /** False once it has flown off. */
  private posePiece({ node, body, place }: Piece): boolean {
    const { round, palette } = this;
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
    tint(body, isRed ? palette.danger : colourOf(direction, palette));
    return flown < 1;
  }
}
