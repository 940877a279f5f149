import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { SAVE_KEY } from '../../assets/scripts/app/save/save-file';
import { readFolder } from '../../tools/build/package-files';
import { launchInNode } from '../hosts/node-phone';
import { fixture } from '../support/fixtures';
import { ProjectCopy } from '../support/project-copy';
import { MISSION_TOURS, tourMissions } from '../support/rounds';

const LIST = 'assets/scripts/app/missions/all-missions.ts';

test.each(MISSION_TOURS)('with the files and the line of $name deleted, the rest builds and plays', async (gone) => {
  const others = MISSION_TOURS.filter((tour) => tour !== gone);
  const copy = new ProjectCopy().withTools();
  for (const file of readdirSync(copy.root + '/assets', { recursive: true })
    .sort()
    .reverse())
    if (new RegExp(`[/\\\\]${gone.name}(\\.meta)?$`).test(file)) copy.remove(`assets/${file}`);
  for (const ending of ['.ts', '']) copy.remove(`tools/missions/${gone.name}${ending}`);
  copy.replace(LIST, new RegExp(`.*/${gone.name}/.*\n`), '');
  for (const command of [['metas'], ['build', 'wechat', '--runtime', 'lite']])
    execFileSync(process.execPath, ['bin/charge-volley.mjs', ...command], { cwd: copy.root, stdio: 'pipe' });

  const storage = { [SAVE_KEY]: fixture('save-v4.json') };
  const { player, handset } = launchInNode({ files: readFolder(copy.pathOf('build/wechatgame')), storage });
  const tiles = async () => (await player.look()).shown.filter(({ path }) => path.endsWith('Tile')).length;
  await tourMissions(
    player,
    async (stop) => stop === 'missions' && expect(await tiles()).toBe(others.length),
    others.slice(0, 1),
  );
  expect([(await player.look()).screen, handset.complaints]).toEqual(['title', []]);
});
