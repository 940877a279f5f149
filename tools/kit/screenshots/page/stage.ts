// Runs in the page. It starts a host's package on a manual clock, follows cues, and takes pictures.
import type { Game } from '../../../../assets/scripts/app/game';
import { themeNamed } from '../../../../assets/scripts/app/themes/all-themes';
import { ManualClock } from '../../../browser/manual-clock';
import { paint, quickWait } from '../../../browser/quick-wait';
import { gameNow, sceneNow } from '../../../browser/running-game';
import type { SceneNode } from '../../../browser/running-game';
import type { HostName } from '../../../build/hosts';
import { PAGE_SEED } from '../cues';
import type { Cue, Snapshot } from '../cues';
import { installHost, runPackageScript } from './host';

const FRAME_SECONDS = 1 / 60;
const MOST_PLAY_SECONDS = 600;
const MOST_BOOT_TURNS = 6000;
const JPEG_QUALITY = 0.92;
/** The daily sky follows the date, so each run of the command is on the same one. */
const DATE_MS = Date.UTC(2027, 0, 1, 4);

/** What a side mission's first screen calls the button that begins it. One that has none is shown as it opens. */
const START_BUTTON = /^((Start|Play|Send|Dispatch)?Button)$/;

const clock = new ManualClock();
const letLoad = (): Promise<unknown> => new Promise((done) => setTimeout(done, 10));
const wait = (seconds: number): Promise<void> => quickWait(clock, seconds, letLoad);

async function playUntil(game: Game, isThere: () => boolean): Promise<void> {
  for (let seconds = 0; !isThere(); seconds += FRAME_SECONDS) {
    if (game.router.screen !== 'play' || seconds > MOST_PLAY_SECONDS)
      throw new Error(`The run stopped on the ${game.router.screen} screen.`);
    await wait(FRAME_SECONDS);
  }
}

async function follow(game: Game, cue: Cue): Promise<void> {
  const { campaign, loadout, playfield, runStarter, router } = game;
  switch (cue.do) {
    case 'wait':
      return wait(cue.seconds);
    case 'playFor': {
      const endSeconds = playfield.seconds + cue.seconds;
      return playUntil(game, () => playfield.seconds >= endSeconds);
    }
    case 'pressStart':
      return shownNodes()
        .find(({ name }) => START_BUTTON.test(name))
        ?.emit('click');
    case 'open':
      return cue.screen === 'title' ? router.reset() : router.reset(cue.screen);
    case 'openMap':
      return campaign.openMap();
    case 'openRecords':
      return game.titleMenu.openRecords();
    case 'briefDaily':
      return runStarter.briefDaily();
    case 'openMission':
      return game.missions.open(cue.name);
    case 'setTheme':
      return loadout.setTheme(themeNamed(cue.name) ?? loadout.theme);
    case 'enterWins':
      for (const [place, id] of cue.levelIds.entries())
        campaign.progress.enter(id, { runId: 0, stars: [true, true, place % 4 !== 2], score: 1, isOnHard: false });
      return;
    case 'briefLevel':
      return campaign.brief(cue.levelId);
    case 'start':
      loadout.mode = cue.mode ?? game.platform.profile.defaultMode;
      runStarter.start((!cue.mode && game.lineup.briefed) || game.kinds.own);
      for (const input of cue.inputs) playfield.live?.run.feed(input);
      return;
    case 'playTo':
      return playUntil(game, () => (playfield.live?.run.step ?? 0) >= cue.step);
    case 'awaitResult':
      return playUntil(game, () => router.screen === 'result');
  }
}

function shownNodes(parent = sceneNow()): SceneNode[] {
  return (parent?.children ?? []).filter(({ active }) => active).flatMap((node) => [node, ...shownNodes(node)]);
}

async function boot(
  host: HostName,
  subpackageScripts: Readonly<Record<string, string>>,
): Promise<(cues: readonly Cue[]) => Promise<Snapshot>> {
  const canvas = installHost(host, subpackageScripts);
  clock.framesMs = [1000 * FRAME_SECONDS];
  clock.dateOffsetMs = DATE_MS;
  clock.install(window, PAGE_SEED);
  clock.isLoading = (): boolean => gameNow()?.loading.wait?.hasFailed === false;
  runPackageScript('game.js');
  // No time passes in these frames, so a slow computer takes the same pictures as a quick one.
  for (let turns = 0; !gameNow() && turns < MOST_BOOT_TURNS; turns++) await letLoad().then(() => clock.frame(0));
  const game = gameNow();
  if (!game) throw new Error('The game did not start.');

  return async (cues) => {
    for (const cue of cues) await follow(game, cue);
    paint(clock, { director: {} });
    return {
      screen: game.router.screen,
      nodeNames: shownNodes().map(({ name }) => name),
      jpegBase64: canvas.toDataURL('image/jpeg', JPEG_QUALITY).replace(/^.*,/, ''),
    };
  };
}

Object.assign(window, {
  openStage: async (...settings: Parameters<typeof boot>) =>
    void Object.assign(window, { take: await boot(...settings) }),
});
