import type { DrawingMark } from '../../../platform/drawing';
import { pictureMarks } from '../../sharing/card-art';
import type { SceneStyle } from '../../sharing/card-layout';
import { CARD_STAGE } from '../mission-card';

/** For the card: the pod on its way into a gap. */
export function gateScene(_gate: number, { art }: SceneStyle): DrawingMark[] {
  const { x, y } = CARD_STAGE;
  const marks: DrawingMark[] = [];
  for (const down of [-430, -320, -210, 450, 340, 230])
    marks.push(...pictureMarks(art.named('rock'), { x: x + 130, y: y + down }, 200));
  return marks.concat(pictureMarks(art.ofMission('escape', 'pod'), { x: x - 40, y }, 210, { radians: -0.35 }));
}
