import { drawnIn } from '../hosts/batched';
import { launchInNode } from '../hosts/node-phone';
import { gameIn } from '../hosts/sight';
import { MOST_DRAW_CALLS } from '../support/budgets';
import { meteorAt } from '../support/runs';

async function playAmong(count: number) {
  const phone = launchInNode();
  await phone.player.wait(1);
  await phone.player.tapMiddle();
  const { nodeCount } = await phone.player.look();
  const { run } = gameIn(phone.handset.scope.cc).playfield.live;
  const fallenPx = run.sky.fall.distanceAt(run.step);
  for (let place = 0; place < count; place++) {
    const [x, y] = [60 + 85 * (place % 8), 100 + ((83 * (place >> 3)) % 600)];
    run.meteors.push(meteorAt(place % 5 === 0 ? 'M' : 'S', x, y, { entryFallPx: fallenPx - y }));
  }
  await phone.player.wait(0.05);
  return { ...phone, run, nodeCount };
}

test.each([56, 2000])('each of %i meteors is drawn, and none has a node', async (count) => {
  const { handset, player, drawn, run, nodeCount } = await playAmong(count);
  expect(drawnIn(handset, 'Meteors', /^meteor-/).length).toBe(run.meteors.length);
  // Each has a trail too, and all of it reaches the GPU.
  expect(drawn.quads).toBeGreaterThan(2 * count);
  expect([(await player.look()).nodeCount, handset.complaints]).toEqual([nodeCount, []]);
});

test('a shot through 56 meteors takes no more draw calls than any other', async () => {
  const { handset, host, player, drawn, run } = await playAmong(56);
  const calls = [];
  host.touch('start', ...(await player.onScreen({ x: 315, y: 300 })));
  for (let frame = 0; frame < 140; frame++) {
    handset.clock.frame();
    calls.push(drawn.calls);
  }
  expect([run.kills > 3, Math.max(...calls)]).toEqual([true, MOST_DRAW_CALLS]);
});
