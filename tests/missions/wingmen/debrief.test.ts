import { lostPieces } from '../../support/results';
import { REGULAR, start } from './start-wingmen';

test.each([
  ['home', 0, '在首领来袭前返航', false],
  ['home', 1, '击破了 1 个首领', true],
  ['victory', 2, '击破了 2 个首领', true],
  ['fallen', 0, '漏过的陨石太多了', false],
  ['routed', 0, '没能击破首领', true],
])("the debrief of %s with %i bosses beaten says why, and shows the pilot's craft", (ending, bosses, why, hasBoss) => {
  const { game, send, log, navigation } = start();
  send({ pilot: REGULAR });
  navigation.debrief({ ...log().bays[0], stage: 'gone', report: { ending, bosses, score: 900, steps: 600 } });
  const { reason, tableau } = game.playfield.content.summary.mission;
  const pictures = tableau.pieces.flatMap((piece) => piece.pictures);
  expect([reason, pictures.includes('craft-regular'), pictures.includes('boss')]).toEqual([why, true, hasBoss]);
  expect(lostPieces(tableau)).toEqual([]);
});
