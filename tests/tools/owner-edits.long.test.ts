// What an owner does in the first hour, each made to a copy of the project, which is then built and played.
import { renameSync, symlinkSync } from 'node:fs';
import sharp from 'sharp';
import { checkPackage } from '../../tools/check/check-package';
import { ASSET_CHECKS, checkAssets } from '../../tools/check/check-assets';
import { projectWarnings } from '../../tools/check/warnings';
import { Project } from '../../tools/project/project';
import { refreshMetas } from '../../tools/project/refresh-metas';
import { ScriptIndex } from '../../tools/project/scripts';
import { launchInNode } from '../hosts/node-phone';
import { SCREENS } from '../hosts/screens';
import { addComponent, addEntry, addNode, ProjectCopy } from '../support/project-copy';
import { wav } from '../support/wav';

const SCENE = 'assets/scenes/Main.scene';
const SPACE = 'assets/bundles/space/art';
const EXTRA = 'assets/bundles/space-extra/art';

/** No two pixels that are near each other have the same colour. */
function painting(width: number, height: number) {
  const pixels = Buffer.alloc(3 * width * height).map((_, at) => [(at / 3) % width, at / 3 / width, at / 9000][at % 3]);
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

/** Silent frames of 128 kbit/s at 44.1 kHz. */
const MP3 = Buffer.concat(Array(20).fill(Buffer.concat([Buffer.from('fffb9064', 'hex')], 417)));

/** Without any sound files that the owner has added. */
function plainCopy() {
  const copy = new ProjectCopy();
  copy.removeAll('assets/sounds', /\.(mp3|wav)(\.meta)?$/i);
  return copy;
}

async function buildAndLaunch(copy, launch = {}) {
  const files = await copy.build();
  const { metas, scenes, components, features, bundles } = ASSET_CHECKS;
  expect(await checkAssets(copy.root, [metas, scenes, components, features, bundles])).toEqual([]);
  expect(checkPackage('wechat', files)).toEqual([]);
  return { files, ...launchInNode({ files, ...launch }) };
}

async function expectWholeRun({ handset, player }) {
  await player.playShortRun();
  expect([(await player.look()).run.kills, handset.complaints]).toEqual([5, []]);
}

/** Only those about the files that these tests change. */
async function warningsOf({ root }) {
  const project = new Project(root);
  return (await projectWarnings(project, new ScriptIndex(project)))
    .filter(({ file }) => /space(-extra)?\/art\/(sky|boss|meteor-s)\.|sounds\//.test(file))
    .map(({ file, cause }) => `${file} ${cause}`);
}

test.each([
  ['outside the atlas, as a JPG', 'jpg', false],
  ['inside the atlas, as a PNG', 'png', true],
])(
  'a 750 × 1334 background %s covers the screen unstretched, beside two full-colour pictures',
  async (_, kind, isPacked) => {
    const copy = plainCopy();
    copy.removeAll(SPACE, /^(sky|meteor-s)\.(png|jpg)$/);
    await painting(750, 1334).toFile(copy.pathOf(`${SPACE}/sky.${kind}`));
    for (const path of [`${SPACE}/meteor-s`, `${EXTRA}/boss`])
      await painting(256, 256).toFile(copy.pathOf(`${path}.png`));
    await refreshMetas(copy.root);
    copy.editJson(`${SPACE}/sky.${kind}.meta`, ({ subMetas }) => (subMetas.f9941.userData.packable = isPacked));

    const phone = await buildAndLaunch(copy, { screen: SCREENS.tablet });
    const { left, right, top, bottom } = (await phone.player.find('Sky')).box;
    expect([left, right, (right - left) / (bottom - top)]).toEqual(
      [0, 768, 750 / 1334].map((at) => expect.closeTo(at)),
    );
    const { spriteFrame } = phone.handset.scope.cc.director
      .getScene()
      .getChildByPath('Canvas/Sky')
      .getComponent('cc.Sprite');
    expect(spriteFrame.texture.width > 750 || spriteFrame.texture.height > 1334).toBe(isPacked);
    await expectWholeRun(phone);
    expect(await warningsOf(copy)).toEqual([]);
  },
);

test("a picture of another shape than its slot's, a sound of no known name and a volume in quotes get warnings", async () => {
  const copy = plainCopy();
  copy.removeAll(EXTRA, /^boss\.(png|jpg)$/);
  await painting(300, 100).toFile(copy.pathOf(`${EXTRA}/boss.png`));
  copy.write('assets/sounds/kil.wav', wav(0.1));
  copy.write('assets/sounds/volumes.json', '{ "kill": "0.5", "miss": 0.5 }');
  await refreshMetas(copy.root);
  expect(await warningsOf(copy)).toEqual([
    expect.stringContaining(`${EXTRA}/boss.png is 300 × 100, and will be stretched`),
    expect.stringContaining('assets/sounds/kil.wav has the name of no sound'),
    'assets/sounds/volumes.json gives kill "0.5", which is no number from 0 to 1',
  ]);
});

test('a WAV and an MP3 replace sounds, at the volumes that are set, and the switch silences them', async () => {
  const copy = plainCopy();
  copy.write('assets/sounds/kill.wav', wav(0.25));
  copy.write('assets/sounds/Miss.mp3', MP3);
  copy.write('assets/sounds/volumes.json', '{ "kill": 0.5 }');
  const phone = await buildAndLaunch(copy);
  const { host, player } = phone;
  const timesHeard = (kind, volume) =>
    host.heard.filter(({ file, peak }) => file?.endsWith(kind) && peak === volume).length;
  await expectWholeRun(phone);
  // The convoy's three kills share one sound.
  expect([timesHeard('.wav', 0.5), timesHeard('.mp3', 1)]).toEqual([3, 5]);
  expect(host.packageFiles.openSounds).toBeLessThanOrEqual(10);

  await player.press('HomeButton', 'SettingsButton', 'SoundRow', 'DoneButton');
  host.heard.length = 0;
  await expectWholeRun(phone);
  expect(host.heard).toEqual([]);
});

test('linked folders of pictures and scripts, and a linked template with its ending in capitals, are built', async () => {
  const copy = plainCopy();
  copy.write('build-templates/wechatgame/extra.JSON', '{}');
  for (const [place, path] of [SPACE, 'assets/scripts/view/play', 'build-templates/wechatgame/extra.JSON'].entries()) {
    renameSync(copy.pathOf(path), copy.pathOf(`elsewhere-${place}`));
    symlinkSync(copy.pathOf(`elsewhere-${place}`), copy.pathOf(path));
  }
  const phone = await buildAndLaunch(copy);
  expect(String(phone.files.get('extra.JSON'))).toBe('{}');
  await expectWholeRun(phone);
});

const GREETER = `
import { _decorator, AudioSource, Component, Label, tween, Vec3 } from 'cc';
const { ccclass, property } = _decorator;

@ccclass('Greeter')
export class Greeter extends Component {
  @property(Label) label: Label = null!;

  start() {
    this.scheduleOnce(() => (this.label.string = '龘 ready'), 0.5);
  }

  greet(_event: unknown, words: string) {
    this.label.string = words;
    this.getComponent(AudioSource)!.play();
    tween(this.node).by(0.2, { position: new Vec3(72, 0, 0) }, { easing: 'backOut' }).start();
  }
}`;

test('a Layout, a ScrollView, a click event, a system-font Label, an AudioSource, tween, Vec3 and scheduleOnce all work', async () => {
  const copy = plainCopy();
  copy.write('assets/hello.wav', wav(0.75));
  const script = await copy.addScript('Greeter', GREETER);
  copy.editJson(SCENE, (entries) => {
    // Low down, since the list takes any touch that lands on it, and the finger aims near the top.
    addNode(entries, 'Canvas', 'OwnList', { x: -250, y: -300, width: 200, height: 200 });
    addNode(entries, 'OwnList', 'OwnView', { width: 200, height: 200 }, { __type__: 'cc.Mask' });
    const layout = { __type__: 'cc.Layout', _layoutType: 2, _resizeMode: 1 };
    const _content = addNode(entries, 'OwnView', 'OwnRows', { y: -100, width: 200, height: 400 }, layout);
    addComponent(entries, 'OwnList', { __type__: 'cc.ScrollView', _content, horizontal: false });
    for (const row of [1, 2, 3, 4]) addNode(entries, 'OwnRows', `OwnRow${row}`, {});

    const target = addNode(entries, 'Canvas', 'Hello', { y: 600, width: 200 });
    addNode(entries, 'Hello', 'OwnWords', {});
    const label = addComponent(entries, 'OwnWords', { __type__: 'cc.Label', _string: '', _isSystemFontUsed: true });
    const click = {
      __type__: 'cc.ClickEvent',
      target,
      _componentId: script,
      handler: 'greet',
      customEventData: '你好',
    };
    addComponent(entries, 'Hello', { __type__: script, label });
    addComponent(entries, 'Hello', { __type__: 'cc.Button', clickEvents: [addEntry(entries, click)] });
    addComponent(entries, 'Hello', {
      __type__: 'cc.AudioSource',
      _clip: copy.link('assets/hello.wav'),
      _playOnAwake: false,
    });
  });

  const phone = await buildAndLaunch(copy);
  const { host, player } = phone;
  const placeOf = async (name) => (await player.centreOf(name)).map((pt) => Math.round((pt * 720) / 375));
  await player.wait(0.6);
  expect(await player.read('Hello/OwnWords')).toBe('龘 ready');
  await player.press('Hello');
  expect([await player.read('Hello/OwnWords'), (await placeOf('Hello'))[0]]).toEqual(['你好', 432]);
  expect(host.heard).toMatchObject([{ seconds: 0.75 }]);

  const [[, first], [, second]] = [await placeOf('OwnRow1'), await placeOf('OwnRow2')];
  await player.drag('OwnList', 37.5);
  expect([second - first, first - (await placeOf('OwnRow1'))[1]]).toEqual([100, 72]);
  await expectWholeRun(phone);
});
