import { checksumOf } from '../../../assets/scripts/app/formats/code';
import { MISSION_KINDS } from '../../../assets/scripts/app/missions/missions';
import { NEW_SAVE } from '../../../assets/scripts/app/save/save-data';
import { backupCode } from '../../../assets/scripts/app/sharing/backup-link';
import { startCampaign, winFirstLevels } from '../../support/campaign';
import { storing } from '../../support/fixtures';
import { cameBy, fieldsOf } from '../../support/games';

/** Presses the backup screen's button with these words. */
function press({ game }, key) {
  expect(game.router.screen).toBe('backup');
  game.backups.page.actions.find(({ label }) => label === game.text(key)).act();
}

const leadOf = ({ game }) => game.router.screen === 'backup' && game.backups.page.lead;
/** Without a tile's last figure, which can be fuel. */
const tilesOf = ({ game }) =>
  MISSION_KINDS.map(({ name }) => game.missions.named(name).progress.replace(/·[^·]*$/, ''));

function oldPhone(target = 'wechat') {
  const rig = startCampaign(target, storing('save-v5.json'));
  winFirstLevels(rig.game, 31, 2);
  rig.game.backups.open();
  return rig;
}

const sender = oldPhone();
press(sender, 'backupSend');
const QUERY = sender.host.shares[0].query;

test.each(['wechat', 'douyin', 'web'])('a card that starts the game on %s asks first, and then restores', (target) => {
  const rig = startCampaign(target, cameBy(QUERY));
  const { game } = rig;
  expect(game.backups.page).toMatchObject({
    lead: 'backupAsk',
    onCard: { stars: 62, bestScore: 22_050, weapons: 5 },
    onDevice: { stars: 0, bestScore: 0, weapons: 1 },
  });
  expect(game.saveFile.data).toEqual(NEW_SAVE);
  press(rig, 'backupRestore');
  expect(game.backups.page).toMatchObject({ lead: 'backupRestored', onDevice: game.backups.page.onCard });
  press(rig, 'done');
  rig.wait(1);
  expect(game.router.screen).toBe('title');

  const next = rig.reopen(cameBy(QUERY));
  expect(leadOf(next)).toBe('backupNothingNew');
  expect(next.game.loadout.merits).toEqual(sender.game.loadout.merits);
  expect(next.game.loadout.weaponsInSight.every((weapon) => next.game.loadout.owns(weapon))).toBe(true);
  expect(next.game.campaign.progress.nextLevelId).toBe(32);
  if (target !== 'web') expect(tilesOf(next)).toEqual(tilesOf(sender));
});

test("sending earns nothing, and the host's menu never gets the backup", () => {
  const rig = oldPhone();
  const before = { ...rig.host.storage };
  press(rig, 'backupSend');
  rig.host.shareFromMenu();
  expect(rig.host.shares.map(({ query = '' }) => query.startsWith('backup='))).toEqual([true, false]);
  expect(rig.host.shares[0].title).toContain('备份卡');
  expect(rig.host.storage).toEqual(before);
});

test("on Douyin the card's words fit, and the screen says that it expires", () => {
  const rig = oldPhone('douyin');
  expect(rig.game.backups.page.note).toBe('backupOnDouyin');
  press(rig, 'backupSend');
  const [{ title, desc, query, channel }] = rig.host.shares;
  expect([title.length <= 8, desc.length <= 14, query, channel]).toEqual([true, true, QUERY, undefined]);
});

test('a card that was put off changes nothing, and can be had again from Settings', () => {
  const rig = startCampaign();
  rig.host.show({ query: fieldsOf(QUERY) });
  press(rig, 'backupLater');
  rig.wait(1);
  expect([rig.game.router.screen, rig.game.saveFile.data]).toEqual(['title', NEW_SAVE]);
  rig.game.backups.open();
  expect(leadOf(rig)).toBe('backupEmpty');
  press(rig, 'backupReopen');
  press(rig, 'backupRestore');
  expect(rig.game.campaign.progress.totalStars).toBe(62);
});

test('a card that comes during a run waits until the player has left its result', () => {
  const rig = startCampaign();
  const { game, host } = rig;
  rig.wait(0.3);
  rig.playWell(10);
  const { run } = game.playfield.live;
  host.hide();
  host.show({ query: fieldsOf(QUERY) });
  rig.wait(1);
  expect([game.router.screen, game.notices.latest.key]).toEqual(['pause', 'backupWaits']);
  rig.resume();
  rig.lose();
  expect(game.router.screen).toBe('result');
  game.router.reset();
  rig.wait(0.1);
  press(rig, 'backupRestore');
  expect(game.saveFile.data.runs.at(-1).score).toBe(run.score);
  expect(game.campaign.progress.totalStars).toBe(62);
});

test('a card that starts the game waits behind a run that was cut off', () => {
  const first = startCampaign();
  first.wait(0.3);
  first.playWell(10);
  first.host.hide();
  const rig = first.reopen(cameBy(QUERY));
  rig.wait(1);
  expect([rig.game.router.screen, rig.game.playfield.isCutOff]).toEqual(['pause', true]);
  rig.game.router.reset();
  rig.wait(0.1);
  expect(leadOf(rig)).toBe('backupAsk');
});

test.each([
  ['backupDamaged', QUERY.slice(0, -9)],
  ['backupDamaged', 'backup='],
  ['backupNewer', `backup=2abc${checksumOf('backup2abc')}`],
])('%s is said of %s, and nothing changes', (lead, query) => {
  const rig = startCampaign('wechat', cameBy(query));
  expect(leadOf(rig)).toBe(lead);
  press(rig, 'done');
  expect([rig.game.router.screen, rig.game.saveFile.data]).toEqual(['title', NEW_SAVE]);
});

test('the player is told to keep a card that holds more than this version knows', () => {
  const code = backupCode([1001, 99].map((number) => ({ number, rows: [[10_000]] })));
  const { game } = startCampaign('wechat', cameBy(`backup=${code}`));
  expect(game.backups.page).toMatchObject({ lead: 'backupAsk', note: 'backupPartly', onCard: { weapons: 2 } });
});

test('on the web the link leaves the address, and a reload brings it back until it is answered', () => {
  const reload = ({ host, reopen }) =>
    reopen(({ api }) => ([api.location, api.history.state] = [host.api.location, host.api.history.state]));
  const first = startCampaign('web', ({ api }) => (api.location = new URL(`https://game.test/?from=chat&${QUERY}`)));
  expect(first.host.api.location.href).toBe('https://game.test/?from=chat');
  const second = reload(first);
  press(second, 'backupLater');
  expect(reload(second).game.router.screen).toBe('title');
});

describe("after a sector's boss", () => {
  function beat(rig, id) {
    rig.openLevel(id);
    rig.playLevel();
    rig.wait(1);
    expect([rig.game.router.screen, rig.game.campaign.progress.isWon(id)]).toEqual(['result', true]);
  }
  function leave(rig) {
    rig.game.campaign.openMap();
    rig.wait(1);
    return leadOf(rig);
  }

  test.each([15, 30, 45, 60])('the card is offered once: level %i', (id) => {
    const rig = startCampaign();
    winFirstLevels(rig.game, id - 1);
    beat(rig, id);
    expect(leave(rig)).toBe('backupOffer');
    press(rig, 'backupLater');
    rig.wait(1);
    expect(rig.game.router.screen).toBe('starMap');
    beat(rig, id);
    expect(leave(rig)).toBe(false);
  });

  test('it is not offered after another level, or after a boss that was given up', () => {
    const rig = startCampaign();
    winFirstLevels(rig.game, 13);
    beat(rig, 14);
    expect(leave(rig)).toBe(false);
    rig.openLevel(15);
    expect(leave(rig)).toBe(false);
  });

  test.each(['openHarmony', 'windows'])('Douyin on %s offers none and says why, but opens one', (system) => {
    const rig = startCampaign('douyin', (host) => host.runOn(system));
    winFirstLevels(rig.game, 14);
    beat(rig, 15);
    expect(leave(rig)).toBe(false);
    rig.game.backups.open();
    expect([leadOf(rig), rig.game.backups.page.actions.length]).toEqual(['backupCannotSend', 1]);
    rig.host.show({ query: fieldsOf(QUERY) });
    press(rig, 'backupRestore');
    expect([rig.game.campaign.progress.nextLevelId, rig.host.toasts]).toEqual([32, []]);
  });
});
