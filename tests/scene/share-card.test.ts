import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { THEMES } from '../../assets/scripts/app/themes/all-themes';
import { themeFolder } from '../../tools/project/game-bundles';
import { launchInNode } from '../hosts/node-phone';
import { ROOT } from '../support/paths';
import { unlockedSave } from '../support/unlocked-player';

const CARD = { width: 1000, height: 800 };
/** Clear of the words, the beam and the frame. */
const PATCH = { left: 986, top: 380, width: 14, height: 160 };

test.each(THEMES)("the card has the sky of $name's own file, long after it became a texture", async (theme) => {
  const { handset, host, player } = launchInNode({ storage: unlockedSave({ theme: theme.name }) });
  await player.wait(1);
  host.shareFromMenu();
  const folder = join(ROOT, themeFolder(theme));
  const sky = join(
    folder,
    readdirSync(folder).find((file) => /^sky\.\w+$/.test(file)),
  );
  const [wanted, seen] = await Promise.all(
    [sharp(sky).resize(CARD), sharp(Buffer.from(host.shares[0].picture.rgba), { raw: { ...CARD, channels: 4 } })].map(
      (picture) => picture.extract(PATCH).removeAlpha().raw().toBuffer(),
    ),
  );
  const meanDifference = wanted.reduce((sum, value, at) => sum + Math.abs(value - seen[at]), 0) / wanted.length;
  expect(meanDifference).toBeLessThan(4);
  expect(handset.complaints).toEqual([]);
});
