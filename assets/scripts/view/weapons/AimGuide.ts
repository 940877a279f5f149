import { _decorator } from 'cc';
import { offset } from '../../app/drawing/shapes';
import { lookOf } from '../../app/weapons/all-looks';
import { aimDirection } from '../../core/aim';
import type { Gun } from '../../core/gun';
import type { Shot, TracedBeam } from '../../core/shot';
import { turretsOf } from '../../core/turrets';
import { FieldLayer } from '../field/FieldLayer';
import { AimLine } from './AimLine';

const { ccclass, property } = _decorator;

const SIDE_SIGN_SIZE = 0.7;
const NO_BEAMS: readonly TracedBeam[] = [];

/** Shows each beam of the shot being charged, and the edges of the cone in which a weapon snaps. */
@ccclass('AimGuide')
export class AimGuide extends FieldLayer {
  @property({ type: [AimLine], tooltip: 'The main beam first' }) private lines: AimLine[] = [];

  private dressedFor: Gun | null = null;

  draw(preview: Shot | null): void {
    const { seconds } = this;
    const { playfield } = this.game;
    const gun = preview && playfield.gun;
    if (gun && preview && gun !== this.dressedFor) this.dress(gun, preview);
    const edges = gun ? coneEdges(gun) : NO_BEAMS;
    const beams = preview?.beams ?? NO_BEAMS;
    for (let place = 0, line = this.lines[0]; line; line = this.lines[++place]) {
      const beam = beams[place] ?? edges[place - beams.length];
      line.node.active = beam !== undefined;
      if (beam) line.draw(beam, seconds);
    }
  }

  private dress(gun: Gun, { beams }: Shot): void {
    this.dressedFor = gun;
    this.lines.forEach((line, place) => {
      const size = place === 0 ? 1 : place < beams.length ? SIDE_SIGN_SIZE : 0;
      line.dress(lookOf(gun.weapon), this.art.guideOf(gun.weapon), size);
    });
  }
}

function coneEdges({ weapon, trigger, tuning }: Gun): readonly TracedBeam[] {
  const { coneCosine } = lookOf(weapon).guide;
  if (coneCosine === undefined) return NO_BEAMS;
  const aim = aimDirection(trigger.aim, tuning);
  const sine = Math.sqrt(1 - coneCosine * coneCosine);
  return [-sine, sine].map((across) => ({
    direction: offset({ x: 0, y: 0 }, aim, coneCosine, across),
    origin: turretsOf(tuning)[0],
    depth: 0,
    power: 0,
    halfWidthPx: 2,
    reachPx: Infinity,
  }));
}
