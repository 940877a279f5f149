import { SHIELDED_BOSS } from '../../../core/bosses/shielded';
import type { DrawingMark } from '../../../platform/drawing';
import type { SceneStyle } from '../../sharing/card-layout';
import { meteorMarks } from '../../sharing/shot-picture';
import { CARD_STAGE } from '../mission-card';

/** For the card: the largest thing that the pilot met. */
export function sortieScene(hasMetBoss: boolean, style: SceneStyle): DrawingMark[] {
  return meteorMarks(hasMetBoss ? SHIELDED_BOSS.id : 'L', CARD_STAGE, hasMetBoss ? 150 : 100, style);
}
