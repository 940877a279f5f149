import sharp from 'sharp';
import { THEMES } from '../../assets/scripts/app/themes/all-themes';
import { readFolder } from '../../tools/build/package-files';
import { launchInNode } from '../hosts/node-phone';
import { packageUnderTest } from '../support/paths';
import { unlockedSave } from '../support/unlocked-player';

/** The skies are the package's JPGs. */
async function withGreenSkies(name) {
  const files = new Map(readFolder(packageUnderTest(name, false)));
  for (const [path, bytes] of files)
    if (path.endsWith('.jpg')) files.set(path, await sharp(bytes).linear([0, 0, 0], [0, 255, 0]).jpeg().toBuffer());
  return files;
}

function greenShare({ rgba }) {
  let count = 0;
  for (let at = 0; at < rgba.length; at += 4) if (rgba[at + 1] > 50 + Math.max(rgba[at], rgba[at + 2])) count++;
  return count / (rgba.length / 4);
}

test.each([
  ['wechat', THEMES[0].name],
  ['douyin', THEMES[1].name],
] as const)('on %s, a replaced sky of %s reaches the card, long after it became a texture', async (name, theme) => {
  const files = await withGreenSkies(name);
  const { handset, host, player } = launchInNode({ name, files, storage: unlockedSave({ theme }) });
  await player.wait(1);
  host.shareFromMenu('picture');
  expect(greenShare(host.shares[0].picture)).toBeGreaterThan(0.25);
  expect(handset.complaints).toEqual([]);
});
