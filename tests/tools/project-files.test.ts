// How the tools read the folders of a project, here of a very small one.
import { renameSync, symlinkSync } from 'node:fs';
import sharp from 'sharp';
import { readFolder } from '../../tools/build/package-files';
import { checkMetas } from '../../tools/check/metas';
import { checkBuildConfigs } from '../../tools/check/settings';
import { metas } from '../../tools/cli/metas';
import { Project } from '../../tools/project/project';
import { refreshMetas } from '../../tools/project/refresh-metas';
import { ScriptIndex } from '../../tools/project/scripts';
import { CommandSandbox } from '../support/command-sandbox';

function desk(files: Record<string, string | Buffer>) {
  const sandbox = new CommandSandbox();
  for (const [file, contents] of Object.entries(files)) sandbox.write(file, contents);
  const project = () => new Project(sandbox.folder);
  return {
    sandbox,
    project,
    link: (target, path) => symlinkSync(sandbox.pathOf(target), sandbox.pathOf(path)),
    faults: async () => (await checkMetas(project())).map(({ file, cause }) => `${file}: ${cause}`),
  };
}

afterEach(() => jest.restoreAllMocks());

test("a system's own files are no assets, and go in no package", async () => {
  const litter = ['desktop.ini', 'Desktop.ini.meta', 'THUMBS.DB', '.DS_Store', '.git/config'];
  const { sandbox, faults } = desk(Object.fromEntries(litter.map((file) => [`assets/${file}`, ''])));
  expect([await faults(), readFolder(sandbox.pathOf('assets')).size]).toEqual([[], 0]);
});

test.each(['notes.md', 'logo.psd', 'font.ttf'])(
  'for %s the check does not send the owner to metas, and metas does not say that all is well',
  async (name) => {
    const { sandbox, faults } = desk({ [`assets/${name}`]: '' });
    const fault = `assets/${name}: has no .meta. Only Creator imports this kind of file: open the project there, or move the file out of assets/.`;
    expect(await faults()).toEqual([fault]);
    const [log, error] = ['log', 'error'].map((stream) => jest.spyOn(console, stream).mockImplementation());
    await metas(sandbox.folder);
    expect([log.mock.calls, error.mock.calls]).toEqual([[], [[`warning: ${fault}`]]]);
  },
);

test('for a picture in a new format the check says to run metas, and not to delete the old meta', async () => {
  const picture = sharp({ create: { width: 2, height: 2, channels: 3, background: 'red' } });
  const { sandbox, faults } = desk({ 'assets/a.JPG': await picture.jpeg().toBuffer(), 'assets/a.png.meta': '{}' });
  expect(await faults()).toEqual([
    'assets/a.png.meta: has no asset. Run npm run metas, which passes it on to assets/a.JPG.',
    'assets/a.JPG: has no .meta. Run npm run metas.',
  ]);
  await refreshMetas(sandbox.folder);
  expect(await faults()).toEqual([]);
});

test('linked files and folders are read like any others', async () => {
  const { sandbox, link, project, faults } = desk({ 'assets/a.json': '1', 'far/b.json': '2', 'far/in/c.json': '3' });
  link('far/b.json', 'assets/b.json');
  link('far/in', 'assets/linked');
  expect([...readFolder(sandbox.pathOf('assets'))].join(' ')).toBe('a.json,1 b.json,2 linked/c.json,3');
  await refreshMetas(sandbox.folder);
  expect(project().assets.map(({ file, kind, meta }) => `${file} ${kind} ${meta.importer}`)).toEqual([
    'assets/a.json .json json',
    'assets/b.json .json json',
    'assets/linked folder directory',
    'assets/linked/c.json .json json',
  ]);
  expect(await faults()).toEqual([]);
});

test.each([
  ['gone', 'is a link to nothing'],
  ['assets/link', 'is a link to nothing'],
  ['assets', 'is a link to a folder that holds it'],
  ['.', 'is a link to a folder that holds it'],
])('a link to "%s" is named, and its meta is not called an orphan', async (target, cause) => {
  const { sandbox, link, faults } = desk({ 'assets/link.meta': '{}' });
  link(target, 'assets/link');
  expect(await faults()).toEqual([expect.stringContaining(`assets/link: ${cause}`)]);
  expect(() => readFolder(sandbox.pathOf('assets'))).toThrow(cause);
});

test('an ending counts in either letter case, and a meta in capitals keeps its uuid', async () => {
  const { sandbox, project, faults } = desk({ 'assets/a.TS': '', 'assets/b.D.TS': '', 'assets/c.JSON': '1' });
  await refreshMetas(sandbox.folder);
  const { uuid } = project().byFile('assets/c.JSON');
  renameSync(sandbox.pathOf('assets/c.JSON.meta'), sandbox.pathOf('assets/c.JSON.META'));
  expect([await refreshMetas(sandbox.folder), await faults()]).toEqual([[], []]);
  expect(project().byUuid(uuid).file).toBe('assets/c.JSON');
  expect(new ScriptIndex(project()).scripts.map(({ file }) => file)).toEqual(['assets/a.TS']);
});

describe('with a second scene that sorts first', () => {
  const [first, main] = ['A', 'Main'].map((name) => ({ url: `db://assets/${name}.scene`, uuid: `id-${name}` }));
  const causesWith = (config) => {
    const { project } = desk({
      'settings/v2/packages/builder.json': '{}',
      ...Object.fromEntries(
        [first, main].flatMap(({ url, uuid }) => [
          [url.slice('db://'.length), '[]'],
          [`${url.slice('db://'.length)}.meta`, JSON.stringify({ uuid })],
        ]),
      ),
      ...Object.fromEntries(
        ['wechatgame', 'bytedance-mini-game', 'web-mobile'].map((platform) => [
          `build-configs/${platform}.json`,
          JSON.stringify({ platform, outputName: platform, ...config }),
        ]),
      ),
    });
    return [...new Set(checkBuildConfigs(project()).map(({ cause }) => cause))];
  };

  test('the check asks only that it be listed, in any place', () => {
    expect(causesWith({ startScene: main.uuid, scenes: [main] })).toEqual([
      `add ${JSON.stringify(first)} to its scenes, or move that scene into a bundle`,
    ]);
    expect(causesWith({ startScene: main.uuid, scenes: [main, first] })).toEqual([]);
    expect(causesWith({ startScene: main.uuid, scenes: [first, main] })).toEqual([]);
  });

  test('a build still starts where it did after that scene gets a new uuid, and else the owner chooses', () => {
    expect(causesWith({ startScene: 'old', scenes: [first, { ...main, uuid: 'old' }] })).toContain(
      `startScene must be "id-Main" (${main.url})`,
    );
    expect(causesWith({ scenes: [first, main] })).toEqual([
      `startScene must be "id-A" (${first.url}) or "id-Main" (${main.url})`,
    ]);
  });
});
