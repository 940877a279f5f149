import { _decorator, Node, Prefab } from 'cc';
import type { FlightRound } from '../../../app/missions/escape/flight-round';
import { beaconPart, stageOf, wallColours } from '../../../app/missions/escape/wall-look';
import { COUNTDOWN_SECONDS } from '../../../app/play/countdown';
import { STEPS_PER_SECOND } from '../../../core/clock';
import { POD_START } from '../../../core/escape/flight';
import type { Gate } from '../../../core/escape/gates';
import { afterglow, pulse } from '../../common/motion';
import { placeInField, scaleTo } from '../../common/nodes';
import { spawn } from '../../common/pool';
import { BoardView } from '../BoardView';
import { WallView } from './WallView';

const { ccclass, property } = _decorator;

/** The one just passed, and the next two. */
const WALLS = 3;
const DIMMING_PX = 200;
const THRUST_SECONDS = 0.4;
const TILT_DEGREES_PER_SPEED = 0.04;
const GETAWAY_PX_PER_SECOND2 = 1400;

@ccclass('FlightBoard')
export class FlightBoard extends BoardView {
  @property(Node) private wallParent: Node = null!;
  @property(Prefab) private wallPrefab: Prefab = null!;
  @property(Node) private pod: Node = null!;
  @property(Node) private flame: Node = null!;
  @property({ type: Node, tooltip: 'Closes on the pod after a pause' }) private countdown: Node = null!;

  private walls: WallView[] = [];
  private round: FlightRound = null!;

  protected bind(): void {
    this.walls = Array.from({ length: WALLS }, () => spawn(this.wallPrefab, this.wallParent, WallView));
  }

  open(): void {
    this.round = this.game.playfield.activity as FlightRound;
    this.applyTheme('escape');
    for (const wall of this.walls) wall.gate = null;
  }

  draw(): void {
    const { round } = this;
    const { rules, seconds, outroSeconds } = round;
    const { tappedStep, speedPxPerSecond, outcome, tuning } = rules;
    const lagSeconds = tappedStep === null ? 0 : round.lagSteps / STEPS_PER_SECOND;
    const getawaySeconds = outcome === 'won' ? outroSeconds : 0;
    this.drawWalls(rules.flownPx + tuning.scrollPxPerSecond * (getawaySeconds - lagSeconds));

    const bobPx = tappedStep === null ? 16 * (pulse(seconds, 0.7) - 0.5) : 0;
    const y = Math.max(tuning.ceilingY, rules.y - speedPxPerSecond * lagSeconds + bobPx);
    this.pod.active = outcome !== 'lost';
    placeInField(this.pod, POD_START.x + GETAWAY_PX_PER_SECOND2 * getawaySeconds * getawaySeconds, y);
    this.pod.angle = -speedPxPerSecond * TILT_DEGREES_PER_SPEED * afterglow(getawaySeconds, THRUST_SECONDS);
    const thrust = outcome === 'won' ? 1 : afterglow(round.secondsSince(tappedStep ?? -Infinity), THRUST_SECONDS);
    scaleTo(this.flame, 0.5 + 0.8 * thrust + 0.1 * pulse(seconds, 13));

    const heldSeconds = this.game.playfield.countdown.secondsLeft;
    this.countdown.active = heldSeconds > 0;
    scaleTo(this.countdown, 0.3 + (0.7 * heldSeconds) / COUNTDOWN_SECONDS);
  }

  private drawWalls(flownPx: number): void {
    const { gates, kills } = this.round.rules;
    for (let place = kills - 1; place < kills - 1 + WALLS; place++) {
      const [gate, wall] = [gates[place], this.walls[(place + WALLS) % WALLS]];
      if (wall && !gate) wall.node.active = false;
      if (!wall || !gate) continue;
      if (wall.gate !== gate) this.build(wall, gate, stageOf(place));
      // A gap's light goes out behind the pod.
      const light =
        afterglow(Math.max(0, flownPx - gate.atPx), DIMMING_PX) * (0.85 + 0.15 * pulse(this.round.seconds, 1.5));
      wall.draw(POD_START.x + gate.atPx - flownPx, light);
    }
  }

  private build(wall: WallView, gate: Gate, stage: number): void {
    const colour = wallColours(this.palette)[stage] ?? this.palette.rim;
    wall.build(gate, this.round.rules.tuning.wallRadiusPx, colour, (end) =>
      this.themed('escape', beaconPart(stage, end)),
    );
  }
}
