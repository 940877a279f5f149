import { FEEL } from '../../../assets/scripts/core/feel';
import { Dig } from '../../../assets/scripts/core/ore/dig';
import { SEAMS } from '../../../assets/scripts/core/ore/ore-tuning';
import { countOf, isUncovered } from '../../../assets/scripts/core/ore/pile';
import { digSolver } from '../../../tools/missions/ore/dig-solver';
import { solveByTouch, tap, tapField } from '../../support/rounds';

export const screens = ['ore.camp'];

export async function tour(player, stop) {
  const twin = async (difficulty) => new Dig((await player.look()).round.seed, SEAMS[difficulty]);
  await player.press('OreTile/Button', 'Easy', 'StartButton');
  await stop('easy');
  await solveByTouch(player, await twin('easy'), digSolver);
  expect(await player.awaitResult()).toBe('won');
  await stop('won');
  await player.press('Action1');
  await stop('top-ten');

  await player.press('Hard', 'StartButton');
  const dig = await twin('hard');
  const at = await player.onScreen(dig.rocks.at(-1));
  await player.device.touch('start', ...at);
  await player.wait(2.1);
  await stop('drill');
  await player.device.touch('end', ...at);
  await player.wait(0.3);
  await player.press('PauseButton');
  await stop('pause');
  await player.press('RestartButton');
  await stop('ask');
  await player.wait(0.2);
  await player.press('MainButton', 'PauseButton', 'TopButton');
  await stop('paused-top-ten');
  await player.press('BackButton', 'TopButton', 'StartButton');
  expect(await player.look()).toMatchObject({ screen: 'play', round: { seed: dig.seed } });
  await player.wait((3 * FEEL.resumeCountMs) / 1000);
  await player.press('UndoButton');
  while (!dig.isOver) {
    const [worst] = dig.rocks.filter(isUncovered).sort((a, b) => countOf(a.kind, dig.tray) - countOf(b.kind, dig.tray));
    tap(dig, worst);
    await tapField(player, worst);
    await player.wait(0.3);
    if (dig.tray.length === 6) await stop('tight');
  }
  expect(await player.awaitResult()).toBe('lost');
  expect(await player.read('Panel/Reason')).toMatch(/^(货舱满了|The tray is full)$/);
  await stop('lost');
  await player.press('Action1', 'BackButton');
}
