// What the lite runtime lacks stops a release, and nothing else.
import { ASSET_CHECKS, checkAssets } from '../../tools/check/check-assets';
import { FAULTS } from '../hosts/faults';
import { launchInNode } from '../hosts/node-phone';
import { addComponent, addNode, componentIn, ProjectCopy } from '../support/project-copy';

const SCENE = 'assets/scenes/Main.scene';
const FLOAT = 'assets/prefabs/field/FloatText.prefab';
const SCRIPT = 'assets/scripts/view/Fancy.ts';

const FANCY = `import { _decorator, Component, Label, RichText, tween, Vec4 } from 'cc';
@_decorator.ccclass('Fancy')
export class Fancy extends Component {
  start() {
    this.getComponent(RichText)!.string = String(new Vec4().x);
    this.node.lookAt(this.node.position);
    tween(this.node).to(1, { angle: 1 }, { relative: true });
    this.getComponent(Label)!.string = 'went on';
  }
}`;

const GAPS = [
  `${FLOAT}: the node FloatText has a cc.Label with this value of _isUnderline`,
  `${FLOAT}: the node FloatText has a rotation about x or y`,
  `${SCENE}: the node Canvas/Fancy has the component cc.RichText`,
  `${SCRIPT}:1: imports RichText`,
  `${SCRIPT}:1: imports Vec4`,
  `${SCRIPT}:6: uses lookAt`,
  `${SCRIPT}:7: gives arguments of another kind to to`,
];

/** The owner's own project may have gaps too. */
const isOfTheEdits = (line) => /Fancy|FloatText/.test(line);
const refusalOf = (copy) =>
  copy.build({ use: 'release' }).then(
    () => [],
    ({ message }) => message.split('\n'),
  );

test('a release refuses each gap by name, and a test build skips each with a warning and plays', async () => {
  const copy = new ProjectCopy();
  const script = await copy.addScript('Fancy', FANCY);
  const components = ['cc.RichText', 'cc.Label', script].map((__type__) => ({ __type__ }));
  copy.editJson(SCENE, (entries) => addNode(entries, 'Canvas', 'Fancy', {}, ...components));
  copy.editJson(FLOAT, (entries) => {
    componentIn(entries, 'FloatText', '_font')._isUnderline = true;
    entries[1]._lrot.x = 0.5;
  });
  const refusal = await refusalOf(copy);
  expect(refusal.filter(isOfTheEdits).sort()).toEqual(
    GAPS.map((gap) => `${gap}, which the lite runtime lacks. Build with Cocos Creator instead.`),
  );

  const warnings = [];
  const { handset, player } = launchInNode({
    files: await copy.build({ use: 'test', warn: (line) => warnings.push(line) }),
    prepare: FAULTS.bareScope,
  });
  expect(warnings.filter(isOfTheEdits).sort()).toEqual(
    GAPS.map((gap) => expect.stringContaining(`${gap}, which the lite runtime lacks. It is skipped`)),
  );
  await player.playShortRun();
  expect([await player.read('Fancy'), (await player.look()).run.kills, handset.complaints]).toEqual([
    'went on',
    5,
    [expect.stringContaining('could not listen for errors')],
  ]);
});

test("Creator's own picture on a new button is named, with what to do, and is not called missing", async () => {
  const copy = new ProjectCopy();
  const _spriteFrame = { __uuid__: '20835ba4-6145-4fbc-a58a-051ce700aa3e@f9941', __expectedType__: 'cc.SpriteFrame' };
  copy.editJson(SCENE, (entries) => addNode(entries, 'Canvas', 'Fancy', {}, { __type__: 'cc.Sprite', _spriteFrame }));
  expect(await checkAssets(copy.root, [ASSET_CHECKS.scenes])).toEqual([]);
  expect((await refusalOf(copy)).filter(isOfTheEdits)).toEqual([
    expect.stringMatching(
      /Canvas.Fancy .* Creator's built-in picture default_btn_normal, .* or choose a picture under assets/,
    ),
  ]);
});

test('a prefab and a script that nothing uses stop no release, whatever they hold', async () => {
  const copy = new ProjectCopy();
  const before = await refusalOf(copy);
  const script = await copy.addScript('Fancy', FANCY);
  copy.write('assets/prefabs/Broken.prefab', copy.read(FLOAT).replaceAll(/"__uuid__": "/g, '$&gone'));
  copy.write('assets/prefabs/Spare.prefab', copy.read(FLOAT));
  copy.editJson('assets/prefabs/Spare.prefab', (entries) => {
    for (const __type__ of ['cc.RichText', script]) addComponent(entries, 'FloatText', { __type__ });
  });
  expect(await refusalOf(copy)).toEqual(before);
  const { handset, player } = launchInNode({ files: await copy.build() });
  expect([(await player.look()).screen, handset.complaints]).toEqual(['title', []]);
});
