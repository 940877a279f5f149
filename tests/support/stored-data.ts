// It uses nothing of Jest's, so that it can also run on a changed copy of the project.
import { Game } from '../../assets/scripts/app/game';
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { dailySetup } from '../../assets/scripts/app/rules/daily';
import { replayed } from '../../assets/scripts/app/runs/kept-replays';
import { createWechatPlatform } from '../../assets/scripts/platform/wechat/wechat-platform';
import STORED from '../fixtures/storage-v4.json';
import { SCREENS } from '../hosts/screens';
import { SimulatedHost } from '../hosts/simulated-host';

const NO_GRAPHICS = { screenCanvas: () => ({}), offscreenCanvas: () => ({}) };
const FIRST_DAY = 20_812;

/** The game, on all that the first release stored for a player who has tried everything. */
export function openStoredGame() {
  const host = new SimulatedHost(
    { name: 'wechat', screen: SCREENS.phone, storage: { ...STORED.storage } },
    NO_GRAPHICS,
  );
  return new Game({ ...createWechatPlatform(host.api), nowMs: () => STORED.nowMs }, () => 1);
}

/** As in fixtures/storage-v4-opened.json, which the first release wrote of itself. */
export function whatOpens() {
  const { router, notices, lineup, saveFile, replays, missions, kinds } = openStoredGame();
  const { run, start } = lineup.run.taped;
  const runs = saveFile.data.runs.map(({ countsAs, ...record }) => ({ ...record, kind: countsAs }));
  return {
    screen: router.screen,
    notice: notices.latest,
    cutOffRun: { step: run.step, score: run.score, rivalScore: start.rival.score },
    save: { ...saveFile.data, runs },
    replayScores: saveFile.data.runs.map((record) => replayed(record, replays, kinds)?.run?.score ?? null),
    progress: Object.fromEntries(MISSION_KINDS.map(({ name }) => [name, missions.named(name).progress])),
    dailyWeapons: Array.from({ length: 10 }, (_, day) => dailySetup(FIRST_DAY + day).weapon.name),
  };
}
