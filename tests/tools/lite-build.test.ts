import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { packAtlas } from '../../tools/build/atlas';
import { liteBuilder, packGame } from '../../tools/build/lite-build';
import { bytesIn, readFolder, writePackage } from '../../tools/build/package-files';
import { readFont } from '../../tools/project/bitmap-font';
import { encodeSmallPng } from '../../tools/project/palette-png';
import { encodePng } from '../../tools/project/picture';
import { Project } from '../../tools/project/project';
import { launchInNode } from '../hosts/node-phone';
import { packageOf } from '../support/paths';
import { addComponent, addEntry, componentIn, nodeIn, ProjectCopy } from '../support/project-copy';

const SCENE = 'assets/scenes/Main.scene';
const FLOAT = 'assets/prefabs/field/FloatText.prefab';
const TITLE = 'assets/prefabs/screens/TitleScreen.prefab';

async function launchCopy(copy) {
  const files = await (await liteBuilder(copy.root))('wechat');
  return launchInNode({ code: files.get('game.js').toString() }).player;
}

test.each([
  ['wechat', { compileType: 'game', appid: 'wx6ac3f5090a6b99c5' }],
  ['douyin', { appid: 'testappId' }],
])('the %s package is upright, and has its test id', (target, config) => {
  const read = (file) => JSON.parse(readFileSync(join(packageOf(target), file), 'utf8'));
  expect(readdirSync(packageOf(target)).join()).toMatch(
    /^game\.js,game\.json,project\.config\.json(,sheet-\d+\.png)+$/,
  );
  expect(read('game.json').deviceOrientation).toBe('portrait');
  expect(read('project.config.json')).toMatchObject(config);
});

test.each([
  ['wechat', ['createWebAudioContext'], ['getGameRecorderManager', 'checkScene', 'localStorage']],
  ['douyin', ['getGameRecorderManager'], ['createWebAudioContext', 'showShareMenu', 'localStorage']],
  ['web', ['localStorage'], ['getGameRecorderManager', 'createWebAudioContext', 'getStorageSync']],
])('the %s package holds its own adapter and no other', (target, own, others) => {
  const code = readFileSync(join(packageOf(target), 'game.js'), 'utf8');
  expect([...own, ...others].filter((call) => code.includes(call))).toEqual(own);
});

test.each(['wechat', 'douyin', 'web'])('the whole %s package is within 500 KB', (target) => {
  expect(bytesIn(readFolder(packageOf(target)).values())).toBeLessThanOrEqual(500_000);
});

test("the sheets hold every picture's pixels unchanged, a designer's full-colour one too", async () => {
  const copy = new ProjectCopy();
  const photo = Buffer.from(Array.from({ length: 4 * 64 * 64 }, (_, place) => (place * 7919) % 251));
  copy.write('assets/art/space/meteor-s.png', await encodePng({ width: 64, height: 64, rgba: photo }));
  const project = new Project(copy.root);
  const { sheets, pictures, places } = await packAtlas(project);
  const pieces = [...pictures]
    .map(([{ file }, picture]) => ({ name: file, picture, frame: picture.frame }))
    .filter(({ name }) => !name.includes('/fonts/'));
  for (const font of project.ofKind('.fnt')) {
    const { config, sheet } = readFont(project, font);
    for (const [code, { rect }] of Object.entries(config.fontDefDictionary))
      pieces.push({ name: `${font.file} ${code}`, picture: pictures.get(sheet), frame: rect });
  }
  const shipped = await Promise.all(
    sheets.map(async (sheet) => ({
      ...sheet,
      rgba: await sharp(await encodeSmallPng(sheet))
        .ensureAlpha()
        .raw()
        .toBuffer(),
    })),
  );
  const rowOf = ({ rgba, width }, x, y, length) => rgba.subarray(4 * (y * width + x), 4 * (y * width + x + length));
  const changed = pieces.filter(({ name, picture, frame }) => {
    const place = places.get(name);
    const sheet = shipped.find(
      ({ x, y, width, height }) => place.x >= x && place.x < x + width && place.y >= y && place.y < y + height,
    );
    return Array.from({ length: place.height }).some(
      (_, row) =>
        !rowOf(sheet, place.x - sheet.x, place.y - sheet.y + row, place.width).equals(
          rowOf(picture, frame.x, frame.y + row, place.width),
        ),
    );
  });
  expect([pieces.length > 500, changed.map(({ name }) => name)]).toEqual([true, []]);
});

test('what the owner moves in a prefab moves in the game', async () => {
  const copy = new ProjectCopy();
  copy.editJson(TITLE, (entries) => (nodeIn(entries, 'Rule')._lpos.x += 72));
  const [[x], [movedX]] = [
    await launchInNode().player.centreOf('Rule'),
    await (await launchCopy(copy)).centreOf('Rule'),
  ];
  expect(movedX - x).toBeCloseTo(37.5);
});

test('a prefab that is dragged into the scene shows, with its overrides', async () => {
  const copy = new ProjectCopy();
  const prefab = copy.json(FLOAT);
  const rootId = prefab[prefab[1]._prefab.__id__].fileId;
  const labelId = prefab[componentIn(prefab, 'FloatText', '_font').__prefab.__id__].fileId;
  copy.editJson(SCENE, (entries) => {
    const add = (__type__, fields) => addEntry(entries, { __type__, ...fields });
    const override = (fileId, field, value) =>
      add('CCPropertyOverrideInfo', {
        targetInfo: add('cc.TargetInfo', { localID: [fileId] }),
        propertyPath: [field],
        value,
      });
    const canvas = nodeIn(entries, 'Canvas');
    const stub = add('cc.Node', { _parent: { __id__: entries.indexOf(canvas) } });
    const propertyOverrides = [
      override(rootId, '_name', 'Dragged'),
      override(rootId, '_lpos', { __type__: 'cc.Vec3', x: -180, y: 0, z: 0 }),
      override(labelId, '_string', '+77'),
    ];
    entries[stub.__id__]._prefab = add('cc.PrefabInfo', {
      root: stub,
      asset: { __uuid__: copy.json(`${FLOAT}.meta`).uuid },
      fileId: rootId,
      instance: add('cc.PrefabInstance', { fileId: 'dragged', propertyOverrides }),
    });
    entries[1]._prefab = add('cc.PrefabInfo', { nestedPrefabInstanceRoots: [stub] });
    canvas._children.push(stub);
  });
  const player = await launchCopy(copy);
  expect(await player.read('Canvas/Dragged')).toBe('+77');
  expect((await player.centreOf('Canvas/Dragged'))[0]).toBeCloseTo(375 / 4);
});

test.each([
  ['the component cc.Layout', (entries) => addComponent(entries, 'FloatText', { __type__: 'cc.Layout' })],
  [
    'a cc.Label with this value of _isSystemFontUsed',
    (entries) => (componentIn(entries, 'FloatText', '_font')._isSystemFontUsed = true),
  ],
  ['a rotation about x or y', (entries) => (entries[1]._lrot.x = 0.5)],
])('a node with %s stops a lite build', async (what, spoil) => {
  const copy = new ProjectCopy();
  copy.editJson(FLOAT, spoil);
  await expect(packGame(copy.root)).rejects.toThrow(
    `${FLOAT}: the node FloatText has ${what}, which the lite runtime cannot do. Build with Cocos Creator instead.`,
  );
});

test('a script that uses more of the engine stops a lite build', async () => {
  const copy = new ProjectCopy();
  copy.replace('assets/scripts/view/Caption.ts', /^/, "import { Vec4 } from 'cc'; void new Vec4();");
  await expect((await liteBuilder(copy.root))('web')).rejects.toThrow(
    'assets/scripts/view/Caption.ts:1: the lite runtime has no "Vec4". Build with Cocos Creator instead.',
  );
});

test("a build replaces the last one, but for the settings that a host's tools keep there", () => {
  const copy = new ProjectCopy();
  for (const file of ['old/engine.js', 'project.private.config.json']) copy.write(`build/game/${file}`, '');
  writePackage(copy.pathOf('build/game'), new Map([['game.js', Buffer.from('')]]));
  expect(readdirSync(copy.pathOf('build/game'))).toEqual(['game.js', 'project.private.config.json']);
});
