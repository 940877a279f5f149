import { _decorator } from 'cc';
import { offset } from '../../app/figures/shapes';
import { lookOf } from '../../app/weapons/all-looks';
import { aimDirection } from '../../core/beam';
import type { Shot, TracedBeam } from '../../core/beam';
import type { Run } from '../../core/run';
import { AimLine } from './AimLine';
import { FieldLayer } from './FieldLayer';

const { ccclass, property } = _decorator;

const SIDE_SIGN_SIZE = 0.7;
const NO_BEAMS: readonly TracedBeam[] = [];

/** Shows each beam of the shot being charged, and the edges of the cone in which a weapon snaps. */
@ccclass('AimGuide')
export class AimGuide extends FieldLayer {
  @property({ type: [AimLine], tooltip: 'The main beam first' }) private lines: AimLine[] = [];

  private dressedFor: Run | null = null;

  draw(preview: Shot | null): void {
    const { live, fieldSeconds } = this.game;
    if (live && preview && live.run !== this.dressedFor) this.dress(live.run, preview);
    const edges = live && preview ? coneEdges(live.run) : NO_BEAMS;
    const beams = preview?.beams ?? NO_BEAMS;
    for (let place = 0, line = this.lines[0]; line; line = this.lines[++place]) {
      const beam = beams[place] ?? edges[place - beams.length];
      line.node.active = beam !== undefined;
      if (beam) line.draw(beam, fieldSeconds);
    }
  }

  private dress(run: Run, { beams }: Shot): void {
    this.dressedFor = run;
    this.lines.forEach((line, place) => {
      const size = place === 0 ? 1 : place < beams.length ? SIDE_SIGN_SIZE : 0;
      line.dress(lookOf(run.weapon), this.art.chainOf(run.weapon), size);
    });
  }
}

function coneEdges({ weapon, trigger, tuning }: Run): readonly TracedBeam[] {
  const { coneCosine } = lookOf(weapon).guide;
  if (coneCosine === undefined) return NO_BEAMS;
  const aim = aimDirection(trigger.aim, tuning);
  const sine = Math.sqrt(1 - coneCosine * coneCosine);
  return [-sine, sine].map((across) => ({
    direction: offset({ x: 0, y: 0 }, aim, coneCosine, across),
    power: 0,
    halfWidthPx: 2,
    reachPx: Infinity,
  }));
}
