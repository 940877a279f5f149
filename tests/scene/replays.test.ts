import { drawnIn } from '../hosts/batched';
import { launchInNode } from '../hosts/node-phone';

const meteorsDrawn = (handset) => drawnIn(handset, 'Meteors', /^meteor-/).length;

test('a run that the game was closed on comes back drawn as it was, and can be finished', async () => {
  const first = launchInNode();
  await first.player.tapMiddle();
  await first.player.shootLowest(2);
  await first.player.wait(3);
  first.host.hide();
  const { run } = await first.player.look();

  const { player, handset } = launchInNode({ storage: first.host.storage, seed: 2 });
  expect(await player.look()).toMatchObject({ screen: 'pause', run });
  expect([await player.read('CutOff'), await player.read('Standing'), meteorsDrawn(handset)]).toEqual([
    '上次没打完',
    '无尽模式 · 普通 · 100 分',
    3,
  ]);
  await player.resume();
  await player.shootLowest();
  await player.lose();
  expect([await player.read('Kills'), handset.complaints]).toEqual(['4颗', []]);
});

test('the result shows the best shot in slow motion, again and again', async () => {
  const { player } = launchInNode();
  await player.playShortRun();
  const pose = async () => {
    const { shown } = await player.look();
    const rocks = shown.filter(({ path }) => path.endsWith('/SlowRock'));
    return { hit: shown.filter(({ path }) => path.endsWith('/SlowRock/Rock/Cracks')).length, left: rocks[0].box.left };
  };
  const poses = [];
  for (let frame = 0; frame < 76; frame++) poses.push((await player.wait(0.1), await pose()));
  const hits = poses.map(({ hit }) => hit).filter((hit, place, all) => hit !== all[place - 1]);
  expect(hits.join('')).toContain('01230');
  const falling = poses.slice(poses.findIndex(({ hit }, place) => hit === 0 && poses[place - 1]?.hit === 3));
  expect(falling[0].left).toBeGreaterThan(falling[5].left);
});

test('a row of the records plays its run, with every button', async () => {
  const { player, host, handset } = launchInNode();
  await player.playShortRun();
  const { run: played } = await player.look();
  await player.press('HomeButton', 'RecordsButton', 'Row1/Button', 'PlayButton');
  const { run } = await player.look();
  await player.wait(1);
  expect(await player.look()).toMatchObject({ screen: 'replay', run });

  await player.press('BestButton');
  expect([await player.read('SpeedButton/Text'), meteorsDrawn(handset)]).toEqual(['0.25×', 3]);
  await player.press('RestartButton', 'SpeedButton', 'SpeedButton');
  await player.wait(8);
  expect([await player.read('SpeedButton/Text'), (await player.look()).run]).toEqual(['4×', played]);
  await player.press('ShareButton');
  await player.press('BackButton');
  expect([(await player.look()).screen, host.shares[0].query]).toEqual(['records', expect.stringMatching(/^volley=/)]);
  expect(handset.complaints).toEqual([]);
});
