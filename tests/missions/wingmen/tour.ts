import { awaitResult } from '../../support/rounds';

export const screens = ['wingmen.battle', 'wingmen.dispatch', 'wingmen.history', 'wingmen.list'];

/** It needs 20 fuel. A pilot's luck decides which of its sorties succeed. */
export async function tour(player, stop) {
  const press = async (...buttons) => {
    for (const button of buttons) await player.press(button);
  };
  const shows = (name) => (sight) => sight.shown.some(({ path }) => path.endsWith(name));
  const debrief = async (answer) => {
    for (let sight; sight?.screen !== 'result';) {
      sight = await player.waitUntil((now) => now.screen === 'result' || shows(answer)(now), 1);
      await player.wait(0.3);
      if (sight.screen === 'result') break;
      await stop('question');
      await player.press(answer);
    }
    await awaitResult(player);
  };

  await press('WingmenTile/Button');
  await stop('empty');
  await press('DispatchButton', 'Rookie', 'Hard', 'Silent', 'Purple');
  await stop('dispatch');
  await press('ConfirmButton', 'DispatchButton', 'Regular', 'Easy', 'Live', 'Blue', 'ConfirmButton');
  await player.wait(12);
  await stop('battle');
  await press('ListButton');
  await stop('list');
  await press('DoneButton');
  await debrief('ComeHomeChoice');
  await stop('debrief');
  await press('Action1');
  expect((await player.look()).screen).toBe('replay');
  await press('BackButton', 'AgainButton', 'Bay1/Button');
  await debrief('FaceButton');
  await stop('drill');
  await press('AgainButton');
  await awaitResult(player);
  await press('AgainButton', 'HistoryButton');
  expect(shows('Sortie2/Button')(await player.look())).toBe(true);
  await stop('history');
  await press('BackButton', 'DoneButton');
}
