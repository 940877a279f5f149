import { checksumOf } from '../../assets/scripts/app/formats/code';
import { backupCode } from '../../assets/scripts/app/sharing/backup-link';
import { LEVEL_IDS, SECTORS } from '../../assets/scripts/core/campaign/sectors';
import { launchInNode } from '../hosts/node-phone';
import { capsuleOf, SCREENS } from '../hosts/screens';
import { storageAfterLevels } from '../support/campaign';
import { fieldsOf } from '../support/games';
import { layoutFaults } from '../support/layout-faults';

const screen = SCREENS.small;
const CLEAR = { left: 0, right: screen.width, top: capsuleOf(screen).bottom, bottom: screen.height };

async function expectPage(player, words: string) {
  await player.waitUntil((sight) => sight.screen === 'backup');
  await player.wait(0.6);
  expect((await player.texts()).join(' ')).toContain(words);
  expect(await layoutFaults(player, CLEAR)).toEqual([]);
}

const launchWith = (name, storage, query = '') =>
  launchInNode({
    name,
    screen,
    prepare: ({ host }) => {
      Object.assign(host.storage, storage);
      host.launch = { query: fieldsOf(query) };
    },
  });

test.each([
  ['wechat', 'douyin'],
  ['douyin', 'wechat'],
])('a card that is sent from %s restores on %s, by touch', async (from, to) => {
  const old = launchWith(from, storageAfterLevels(LEVEL_IDS.length, 3));
  await old.player.press('SettingsButton', 'BackupButton');
  await expectPage(old.player, '把备份卡发给自己');
  await old.player.press('MainButton');
  await expectPage(old.player, '完成');
  const [{ query, picture }] = old.host.shares;
  if (from === 'wechat') expect(picture).toMatchObject({ width: 1000, height: 800 });

  const { player } = launchWith(to, storageAfterLevels(SECTORS[0].levelIds.length), query);
  await expectPage(player, String(3 * LEVEL_IDS.length));
  await player.press('SecondButton', 'SettingsButton', 'BackupButton');
  await expectPage(player, '查看刚才点开的卡');
  await player.press('SecondButton');
  await expectPage(player, '只会增加');
  await player.press('MainButton');
  await expectPage(player, '进度已恢复');
  await player.press('MainButton', 'DoneButton');
  expect(await player.texts()).toContain(String(3 * LEVEL_IDS.length));
});

test('every message about a card fits the smallest phone', async () => {
  const { host, player } = launchWith('wechat', {});
  const best = { number: 1002, rows: [[0, 9_999_999, 9, 9]] };
  for (const [code, words] of [
    ['broken', '有损坏'],
    [`2${checksumOf('backup2')}`, '新版本'],
    [backupCode([]), '本机都有了'],
    [backupCode([best, { number: 99, rows: [[1]] }]), '不在这个版本中'],
  ]) {
    host.show({ query: { backup: code } });
    await expectPage(player, words);
  }
});
