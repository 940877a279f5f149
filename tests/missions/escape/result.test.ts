import { ESCAPE } from '../../../assets/scripts/app/missions/escape/escape';
import { POD_START } from '../../../assets/scripts/core/escape/flight';
import { lostPieces } from '../../support/results';
import { startMission } from '../../support/rounds';

test.each([
  ['taps once', 100, '落到了地面上'],
  ['hugs the ceiling', 0.1, '没能穿过第 1 道墙'],
])('a player who %s is told what the pod hit', (_, gapSeconds, why) => {
  const { rules, touch, wait, summary } = startMission(ESCAPE);
  for (let frames = 0; !rules().isOver; frames++) {
    if (frames % (10 * gapSeconds) === 0) touch(POD_START);
    wait(0.1);
  }
  const { reason, tableau } = summary().mission;
  expect([reason, lostPieces(tableau)]).toEqual([why, []]);
});
