import { startGame } from '../../support/games';

test('choosing a mode goes back to the title, which then shows its record', () => {
  const { game, score, lose } = startGame();
  score(2);
  lose();
  game.router.reset('missions');
  game.titleMenu.chooseMode('boss');
  expect([game.router.screen, game.loadout.mode, game.titleMenu.record.score]).toEqual(['title', 'boss', 0]);
  expect(game.titleMenu.recordIn('endless').score).toBeGreaterThan(0);
});

test('the difficulty goes round', () => {
  const { titleMenu, loadout } = startGame().game;
  loadout.setDifficulty('easy');
  const next = () => (titleMenu.takeNextDifficulty(), loadout.difficulty);
  expect([next(), next(), next()]).toEqual(['normal', 'hard', 'easy']);
});

test('a new record is announced on the title once, and a worse run is not', () => {
  const { game, score, lose } = startGame();
  const afterRunOf = (kills) => {
    score(kills);
    lose();
    game.router.reset();
    return game.titleMenu.takeNewRecord();
  };
  const { titleMenu } = game;
  const answers = [titleMenu.takeNewRecord(), afterRunOf(2), titleMenu.takeNewRecord(), afterRunOf(1)];
  expect(answers).toEqual([false, true, false, false]);
});
