import { _decorator } from 'cc';
import { offset } from '../../app/sharing/shapes';
import { lookOf } from '../../app/weapons/all-looks';
import { aimDirection } from '../../core/shot/aim';
import type { Gun } from '../../core/shot/gun';
import { isMainBeam } from '../../core/shot/shot';
import type { Shot, TracedBeam } from '../../core/shot/shot';
import { turretsOf } from '../../core/turret/turrets';
import { FieldLayer } from '../common/FieldLayer';
import { copyOf } from '../common/pool';
import { AimLine } from './AimLine';

const { ccclass, property } = _decorator;

const SIDE_SIGN_SIZE = 0.7;
const NO_BEAMS: readonly TracedBeam[] = [];

/** Shows each beam of the shot being charged, and the edges of the cone in which a weapon snaps. */
@ccclass('AimGuide')
export class AimGuide extends FieldLayer {
  @property({ type: [AimLine], tooltip: 'The last is copied if a shot has more beams' }) private lines: AimLine[] = [];

  draw(preview: Shot | null): void {
    const { lines, seconds, art } = this;
    const gun = preview && this.gun;
    const beams = preview?.beams ?? NO_BEAMS;
    const edges = gun ? coneEdges(gun) : NO_BEAMS;
    while (lines.length < beams.length + edges.length) lines.push(copyOf(lines[lines.length - 1] as AimLine, AimLine));
    for (let place = 0, line = lines[0]; line; line = lines[++place]) {
      const beam = beams[place] ?? edges[place - beams.length];
      line.node.active = beam !== undefined;
      if (!beam || !gun || !preview) continue;
      line.setLook(gun.weapon, art, place >= beams.length ? 0 : isMainBeam(beam, preview) ? 1 : SIDE_SIGN_SIZE);
      line.draw(beam, this.palette.tiers[preview.tier.name], seconds);
    }
  }
}

function coneEdges({ weapon, trigger, tuning }: Gun): readonly TracedBeam[] {
  const { coneCosine } = lookOf(weapon).guide;
  if (coneCosine === undefined) return NO_BEAMS;
  const sine = Math.sqrt(1 - coneCosine * coneCosine);
  const edges: TracedBeam[] = [];
  for (const origin of turretsOf(tuning)) {
    const aim = aimDirection(trigger.aim, tuning, origin);
    for (const across of [-sine, sine]) {
      const direction = offset({ x: 0, y: 0 }, aim, coneCosine, across);
      edges.push({ origin, depth: 0, direction, power: 0, halfWidthPx: 2, reachPx: Infinity });
    }
  }
  return edges;
}
