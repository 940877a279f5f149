import { _decorator, Button, Component, Label, Node, Prefab, Sprite } from 'cc';
import type { RunResult } from '../../app/runs/run-result';
import { formatNumber } from '../../app/text/format';
import type { Point } from '../../core/field';
import { NO_HIT } from '../../core/shot/scoring';
import { TUNING } from '../../core/tuning';
import type { ViewStyle } from '../common/GameView';
import { afterglow, progress } from '../common/motion';
import { boxOf, fade, scaleTo, tint } from '../common/nodes';
import { spawn } from '../common/pool';
import { SlowRock } from './SlowRock';

const { ccclass, property } = _decorator;

const MOST_ROCKS = 8;
const ROCK_GAP_PX = 10;
/** The showing begins when the rocks have this far left to fall, which took a fraction of a second. */
const APPROACH_PX = 44;
const FADE_SECONDS = 0.25;
const FIRE_SECONDS = 1;
/** The beam is instant in play. Here it takes this long to cross, so that the rocks burst in turn. */
const CROSSING_SECONDS = 0.6;
const BURST_SECONDS = 1.5;
const LOOP_SECONDS = 3.8;

interface ShownRock {
  readonly rock: SlowRock;
  /** Along the string, when the beam found it. */
  readonly x: number;
  /** Where it came from, relative to that. */
  readonly approach: Point;
}

/**
 * The run's best shot, again and again in slow motion. It is turned so that the beam runs left to right, and empty
 * stretches are cut; the rocks' order, sizes and headings are the real ones. Pressing it opens the replay.
 */
@ccclass('BestHitPanel')
export class BestHitPanel extends Component {
  @property(Button) button: Button = null!;
  @property(Node) private withHit: Node = null!;
  @property(Node) private withoutHit: Node = null!;
  @property(Label) private kills: Label = null!;
  @property(Label) private points: Label = null!;
  @property(Node) private recordTag: Node = null!;
  @property(Node) private replayTag: Node = null!;
  @property({ type: Node, tooltip: 'Stretches from the muzzle as the beam crosses' }) private beam: Node = null!;
  @property(Sprite) private beamGlow: Sprite = null!;
  @property(Sprite) private beamCore: Sprite = null!;
  @property(Sprite) private aimLine: Sprite = null!;
  @property(Sprite) private muzzle: Sprite = null!;
  @property({ type: Node, tooltip: 'The rocks are spread over its width' }) private string: Node = null!;
  @property(Prefab) private rockPrefab: Prefab = null!;

  private readonly rocks: SlowRock[] = [];
  private shownRocks: ShownRock[] = [];

  bind(): void {
    while (this.rocks.length < MOST_ROCKS) this.rocks.push(spawn(this.rockPrefab, this.string, SlowRock));
  }

  show({ bestShot, victims, isBestHit, timing }: RunResult, { text, palette, art }: ViewStyle): void {
    this.withHit.active = bestShot !== null;
    this.withoutHit.active = bestShot === null;
    this.recordTag.active = isBestHit;
    this.replayTag.active = timing === 'standard';
    const { kills, points } = bestShot ?? NO_HIT;
    this.kills.string = text('killCount', { kills });
    this.points.string = `+${formatNumber(points)}`;
    this.shownRocks = [];
    if (!bestShot) return;

    for (const light of [this.beamGlow, this.muzzle]) tint(light, palette.tiers[bestShot.tier.name]);
    const shown = victims.slice(0, MOST_ROCKS);
    const lengthPx = shown.reduce((sum, { radiusPx }) => sum + 2 * radiusPx + ROCK_GAP_PX, 0);
    const fit = Math.min(
      0.85,
      ...shown.map(({ radiusPx }) => TUNING.meteors.L.radiusPx / radiusPx),
      boxOf(this.string).width / lengthPx,
    );
    let edgePx = -lengthPx / 2;
    this.rocks.forEach((rock, place) => {
      const victim = shown[place];
      rock.node.active = victim !== undefined;
      if (!victim) return;
      rock.show(victim, palette, art);
      scaleTo(rock.node, (fit * victim.radiusPx) / TUNING.meteors.L.radiusPx);
      const [{ drift }, { direction }] = [victim, bestShot];
      const along = drift.x * direction.x + drift.y * direction.y;
      const across = drift.y * direction.x - drift.x * direction.y;
      const approach = { x: -along * fit * APPROACH_PX, y: across * fit * APPROACH_PX };
      this.shownRocks.push({ rock, x: fit * (edgePx + ROCK_GAP_PX / 2 + victim.radiusPx), approach });
      edgePx += 2 * victim.radiusPx + ROCK_GAP_PX;
    });
  }

  draw(secondsShown: number): void {
    const seconds = Math.max(0, secondsShown) % LOOP_SECONDS;
    const opacity = progress(Math.min(seconds, LOOP_SECONDS - seconds), FADE_SECONDS);
    const [charge, sinceFire] = [progress(seconds, FIRE_SECONDS), seconds - FIRE_SECONDS];
    const heat = sinceFire < 0 ? 0 : afterglow(sinceFire - CROSSING_SECONDS, BURST_SECONDS);
    this.aimLine.node.active = sinceFire < CROSSING_SECONDS;
    fade(this.aimLine, 0.6 * opacity);
    scaleTo(this.muzzle.node, sinceFire < 0 ? 0.3 + 0.5 * charge : 0.6 + 0.6 * heat);
    fade(this.muzzle, opacity);
    this.beam.active = sinceFire > 0;
    this.beam.setScale(Math.max(0.01, progress(sinceFire, CROSSING_SECONDS)), 0.55 + 0.45 * heat, 1);
    fade(this.beamGlow, opacity * (0.6 + 0.4 * heat));
    fade(this.beamCore, opacity * (0.5 + 0.5 * heat));

    const { width } = boxOf(this.string);
    for (const { rock, x, approach } of this.shownRocks) {
      rock.node.setPosition(x + (1 - charge) * approach.x, (1 - charge) * approach.y);
      rock.pose(progress(sinceFire - CROSSING_SECONDS * (x / width + 0.5), BURST_SECONDS), opacity);
    }
  }
}
