export const screens = ['missions.prompt', 'wingmen.battle', 'wingmen.dispatch', 'wingmen.history', 'wingmen.list'];

/** It needs 20 fuel. A pilot's luck decides which of its sorties succeed. */
export async function tour(player, stop) {
  const shows = (name) => (sight) => sight.shown.some(({ path }) => path.endsWith(name));
  const expectCraft = async () => {
    expect((await player.find('Craft/Swivel/Recoil/Hull')).picture).toMatch(/-craft-regular$/);
    expect(shows('Turret/Dome')(await player.look())).toBe(false);
  };
  const debrief = async (answer) => {
    for (let sight; sight?.screen !== 'result';) {
      sight = await player.waitUntil((now) => now.screen === 'result' || shows(answer)(now), 1);
      await player.wait(0.3);
      if (sight.screen === 'result') break;
      await stop('question');
      await player.press(answer);
    }
    await player.awaitResult();
  };

  await player.press('WingmenTile/Button');
  await stop('empty');
  await player.press('DispatchButton', 'Rookie', 'Hard', 'Notify', 'Drill');
  await stop('dispatch');
  await player.press('ConfirmButton', 'DispatchButton', 'Regular', 'Easy', 'Live', 'Real', 'ConfirmButton');
  await player.wait(12);
  await expectCraft();
  await stop('battle');
  await player.press('ListButton');
  await stop('list');
  await player.press('DoneButton');
  await debrief('ComeHomeChoice');
  await stop('debrief');
  await player.press('Action1');
  expect((await player.look()).screen).toBe('replay');
  await expectCraft();
  await player.press('BackButton', 'AgainButton', 'Bay1/Button');
  await debrief('FaceButton');
  await stop('drill');
  await player.press('Action2');
  await stop('discard');
  await player.wait(0.2);
  await player.press('MainButton');
  await player.press('AgainButton');
  await player.awaitResult();
  await player.press('AgainButton', 'HistoryButton');
  expect(shows('Sortie2/Button')(await player.look())).toBe(true);
  expect(await player.read('Panel/Heading')).toMatch(/^(战绩|HISTORY)$/);
  await stop('history');
  await player.press('BackButton', 'DoneButton');
  expect(shows('Craft/Swivel')(await player.look())).toBe(false);
}
