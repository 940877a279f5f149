import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonIn, readFolder } from '../../tools/build/package-files';
import { launchInNode } from '../hosts/node-phone';
import { packageOf } from '../support/paths';
import { addEntry, componentIn, nodeIn, ProjectCopy } from '../support/project-copy';

const SCENE = 'assets/scenes/Main.scene';
const FLOAT = 'assets/prefabs/field/FloatText.prefab';
const TITLE = 'assets/bundles/space/TitleScreen.prefab';

const launchCopy = async (copy) => launchInNode({ files: await copy.build() }).player;

test.each([
  ['wechat', { compileType: 'game', appid: 'wx6ac3f5090a6b99c5' }],
  ['douyin', { appid: 'testappId' }],
])('the %s package is upright, lists its subpackages, and has its test id', (target, config) => {
  const read = (file) => JSON.parse(readFileSync(join(packageOf(target), file), 'utf8'));
  expect(read('game.json').subpackages).toContainEqual({ name: 'apocalypse', root: 'subpackages/apocalypse/' });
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

test("WeChat's high-performance mode is off, until the switch in its build config is on", async () => {
  const copy = new ProjectCopy();
  const gameJsonWith = async (highPerformanceMode) => {
    copy.editJson('build-configs/wechatgame.json', ({ packages }) =>
      Object.assign(packages.wechatgame, { highPerformanceMode }),
    );
    return jsonIn(await copy.build(), 'game.json');
  };
  expect(jsonIn(readFolder(packageOf('wechat')), 'game.json')).not.toHaveProperty('iOSHighPerformance');
  expect(await gameJsonWith(true)).toMatchObject({ iOSHighPerformance: true, deviceOrientation: 'portrait' });
  await expect(gameJsonWith('true')).rejects.toThrow('must be true or false, without quotes');
});
