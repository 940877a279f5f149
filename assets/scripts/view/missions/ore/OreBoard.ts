import { _decorator, easing, Node, Prefab, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import { LANDING_SECONDS } from '../../../app/missions/ore/dig-round';
import type { DigRound } from '../../../app/missions/ore/dig-round';
import { GEM_COLOURS, gemPart, traySpot } from '../../../app/missions/ore/ore-look';
import type { Point } from '../../../core/field';
import { ORE_TUNING } from '../../../core/ore/ore-tuning';
import { isUncovered } from '../../../core/ore/pile';
import type { Ore } from '../../../core/ore/pile';
import { afterglow, progress, pulse } from '../../common/motion';
import { placeInField, scaleTo, tint } from '../../common/nodes';
import { spawn } from '../../common/pool';
import { BoardView } from '../BoardView';
import { Piece } from './Piece';

const { ccclass, property } = _decorator;

const POP_SECONDS = 0.22;
const POP_SECONDS_PER_LAYER = 0.06;
const REFUSAL_SECONDS = 0.35;
/** Of a rock's own size. */
const TRAY_SCALE = 0.88;
const AIMED_SCALE = 1.1;
const COVERED_TINT = '#767d9e';
const NO_ROCKS: readonly Ore[] = [];

/** A rock's way to where it belongs now. */
interface Move {
  from: Point;
  to: Point;
  seconds: number;
}

@ccclass('OreBoard')
export class OreBoard extends BoardView {
  @property(Node) private pileParent: Node = null!;
  @property(Prefab) private piecePrefab: Prefab = null!;
  @property({ type: Sprite, tooltip: 'Reddens as it fills' }) private trayRim: Sprite = null!;
  @property({ type: [Sprite], tooltip: 'In the tray: what the shot being charged would take' })
  private ghosts: Sprite[] = [];

  /** In the order of the rocks, so that higher layers lie on top. */
  private readonly pieces: Piece[] = [];
  private gems: (SpriteFrame | null)[] = [];
  private moves: Move[] = [];
  private round: DigRound = null!;

  open(): void {
    const round = this.game.playfield.activity as DigRound;
    const { rocks } = round.rules;
    if (round !== this.round) this.moves = rocks.map((rock) => ({ from: rock, to: rock, seconds: -Infinity }));
    this.round = round;
    this.gems = GEM_COLOURS.map((_, kind) => this.themed('ore', gemPart(kind)));
    while (this.pieces.length < rocks.length) this.pieces.push(spawn(this.piecePrefab, this.pileParent, Piece));
    for (const { node } of this.pieces) node.active = false;
    this.applyTheme('ore');
  }

  draw(): void {
    const { rules, seconds } = this.round;
    const { palette } = this;
    const cut = rules.trigger.isCharging ? rules.cut : NO_ROCKS;
    for (let place = 0; place < rules.rocks.length; place++) this.pose(place, cut);

    const held = rules.tray.length;
    const isTight = held + cut.length >= ORE_TUNING.traySlots - 1;
    tint(this.trayRim, isTight ? palette.danger : palette.rim, isTight ? 0.6 + 0.4 * pulse(seconds, 2) : 0.55);
    this.ghosts.forEach((ghost, place) => {
      const [rock, { x, y }] = [cut[place], traySpot(held + place)];
      ghost.node.active = rock !== undefined && held + place < ORE_TUNING.traySlots;
      if (!rock) return;
      ghost.spriteFrame = this.gems[rock.kind] ?? null;
      placeInField(ghost.node, x, y);
    });
  }

  private pose(place: number, cut: readonly Ore[]): void {
    const { round } = this;
    const { rules, seconds, refused } = round;
    const [rock, piece, move] = [rules.rocks[place], this.pieces[place], this.moves[place]];
    if (!rock || !piece || !move) return;
    const slot = rock.isTaken ? round.slotOf(rock) : -1;
    piece.node.active = !rock.isTaken || slot >= 0;
    if (!piece.node.active) return;

    const goal = slot < 0 ? rock : traySpot(slot);
    if (goal.x !== move.to.x || goal.y !== move.to.y) {
      const { x, y } = piece.node.position;
      Object.assign(move, { from: { x, y: -y }, to: goal, seconds });
    }
    const moved = easing.cubicOut(progress(seconds - move.seconds, 0.8 * LANDING_SECONDS));
    const sinceRefusal = refused?.rock === rock ? round.secondsSince(refused.step) : Infinity;
    const shakePx =
      sinceRefusal < REFUSAL_SECONDS ? 9 * afterglow(sinceRefusal, REFUSAL_SECONDS) * Math.sin(50 * sinceRefusal) : 0;
    const { from, to } = move;
    placeInField(piece.node, from.x + (to.x - from.x) * moved + shakePx, from.y + (to.y - from.y) * moved);

    const isAimed = cut.includes(rock);
    const dealt = easing.backOut(
      progress(round.secondsSince(round.dealtStep) - rock.layer * POP_SECONDS_PER_LAYER, POP_SECONDS),
    );
    scaleTo(piece.node, rock.isTaken ? TRAY_SCALE : Math.max(0.01, dealt) * (isAimed ? AIMED_SCALE : 1));
    const shade = rock.isTaken || isAimed || isUncovered(rock) ? '#ffffff' : COVERED_TINT;
    tint(piece.body, isAimed ? this.palette.gold : shade);
    tint(piece.sign, shade);
    piece.sign.spriteFrame = this.gems[rock.kind] ?? null;
  }
}
