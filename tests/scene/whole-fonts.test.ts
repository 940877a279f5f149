import { launchInNode } from '../hosts/node-phone';

test('a run takes no more draw calls once the whole fonts have come, and the launch holds no room for them', async () => {
  const { handset, player, context, drawn } = launchInNode();
  const inRun = async () => {
    await player.tapMiddle();
    await player.wait(1);
    const seen = { calls: drawn.calls, bytes: context.textureBytes };
    await player.press('PauseButton', 'HomeButton');
    return seen;
  };
  const first = await inRun();
  await player.press('ArmouryButton', 'DoneButton');
  const later = await inRun();
  expect([later.calls, handset.complaints]).toEqual([first.calls, []]);
  // The sky, the field's atlas and the interface's, at four bytes a pixel.
  expect(first.bytes).toBeLessThan(4 * 6_500_000);
});
