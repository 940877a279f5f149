import { startGame } from '../../support/games';

function sharesAfter(...stretches: [frames: number, frameMs: number][]) {
  const { game } = startGame();
  return stretches.map(([frames, frameMs]) => {
    for (let frame = 0; frame < frames; frame++) game.frame(frameMs / 1000);
    return game.playfield.effectShare;
  });
}

test('effects are whole at 60 frames a second, and one stall does not thin them', () => {
  expect(sharesAfter([60, 16.7], [1, 900], [5, 16.7])).toEqual([1, 1, 1]);
});

test('effects are at their thinnest before frames are long enough to slow the game, and come back slowly', () => {
  const [, strained, soonAfter, later] = sharesAfter([60, 16.7], [15, 45], [30, 16.7], [240, 16.7]);
  expect([strained, later]).toEqual([0.3, 1]);
  expect(soonAfter).toBeGreaterThan(0.3);
  expect(soonAfter).toBeLessThan(0.5);
});
