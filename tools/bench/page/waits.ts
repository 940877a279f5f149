// Does each thing that a player waits for, and marks it in the trace up to the end of the first frame that shows it.
import type { Game } from '../../../assets/scripts/app/game';
import type { ScreenId } from '../../../assets/scripts/app/navigation/screens';
import type { AnyInput } from '../../../assets/scripts/core/input';
import { sceneNow } from '../../browser/running-game';
import type { SceneNode } from '../../browser/running-game';
import { closingMark, openingMark } from '../marks';
import type { Frames } from './frames';
import { awaitLoads, settle } from './scenes';

export interface WaitPlan {
  /** A run that the game was closed on, with its storage key and the rest of its input. */
  readonly cutOff: { readonly key: string; readonly checkpoint: string; readonly inputs: readonly AnyInput[] };
  readonly missions: readonly string[];
}

/** Longer than the lock against a double tap. */
const LOOKING_FRAMES = 24;
const MOST_FRAMES_TO_RESULT = 1200;

function shownNodes(under: SceneNode | null = sceneNow()): SceneNode[] {
  return (under?.children ?? []).filter(({ active }) => active).flatMap((node) => [node, ...shownNodes(node)]);
}

/** Each screen is opened for the first time, so its wait includes making it, and any bundle that was not there yet. */
export class WaitTour {
  private readonly names: string[] = [];

  constructor(
    private readonly game: Game,
    private readonly frames: Frames,
    private readonly labelOf: (name: string) => string,
  ) {}

  /** Gives the waits' names, in order. */
  async take({ cutOff, missions }: WaitPlan): Promise<string[]> {
    // As on a phone, the card goes to the system's share sheet.
    Object.assign(navigator, { canShare: () => true, share: () => Promise.resolve() });
    await settle(this.game, this.frames);
    await this.resume(cutOff);
    await this.result();
    await this.menus();
    await this.campaign();
    for (const name of missions) {
      this.game.router.reset('missions');
      await this.frames.step();
      await this.time(`open ${name}`, null, () => this.game.missions.open(name));
    }
    return this.names;
  }

  private async resume({ key, checkpoint, inputs }: WaitPlan['cutOff']): Promise<void> {
    const { playfield, runStarter, router } = this.game;
    localStorage.setItem(key, checkpoint);
    await this.time('resume a run', 'pause', () => runStarter.offerCutOffRun());
    playfield.resume();
    playfield.countdown.stop();
    for (const input of inputs) playfield.live?.run.feed(input);
    // Only the last of these frames is timed, which stores the run and shows its result.
    for (let played = 0; router.screen === 'play' && played < MOST_FRAMES_TO_RESULT; played++) {
      console.timeStamp(openingMark(this.labelOf('open the result')));
      await this.frames.step();
    }
    await this.finish('open the result', 'result');
  }

  private async result(): Promise<void> {
    const { playfield, replayViewer, router, sharer, lineup } = this.game;
    await this.time('paint its card', 'result', () => sharer.share());
    await this.time('open its replay', 'replay', () => replayViewer.open(lineup.run?.taped ?? null));
    await this.time('restart the replay', 'replay', () => replayViewer.showing?.playback.restart());
    await this.time('seek its best shot', 'replay', () => replayViewer.showing?.playback.showBestShot());
    await this.time('go back to the title', 'title', () => router.reset());
    await this.time("paint the title's card", 'title', () => sharer.share());
    await this.time('start a run', 'play', () => this.game.runStarter.startOwn());
    await this.time('pause', 'pause', () => playfield.pause());
    router.reset();
  }

  private async menus(): Promise<void> {
    const { router, titleMenu, recordList, missions, runStarter } = this.game;
    for (const id of ['settings', 'about', 'age', 'skins'] as const)
      await this.time(`open ${id}`, id, () => router.open(id));
    await this.time('open the armoury', 'armoury', () => titleMenu.openArmoury());
    await this.time('open the records', 'records', () => titleMenu.openRecords());
    await this.time('list the totals', 'records', () => recordList.show('lifetime'));
    await this.time('list recent runs', 'records', () => recordList.show('recent'));
    const row = shownNodes().find(({ name }) => name === 'Row2') ?? shownNodes().find(({ name }) => name === 'Row1');
    const parts = row ? [row, ...shownNodes(row)] : [];
    await this.time('open a stored replay', 'replay', () => parts.forEach((node) => node.emit('click')));
    await this.time('open the missions', 'missions', () => missions.openList());
    await this.time('open the daily', 'brief', () => runStarter.briefDaily());
  }

  private async campaign(): Promise<void> {
    const { campaign, router } = this.game;
    await this.time('open the star map', 'starMap', () => campaign.openMap());
    await this.time("open a level's brief", 'levelBrief', () => campaign.choose(campaign.mapLevelId));
    await this.time('open the ending', 'ending', () => router.reset('ending'));
  }

  private async time(name: string, screen: ScreenId | null, act: () => void): Promise<void> {
    console.timeStamp(openingMark(this.labelOf(name)));
    act();
    await awaitLoads(this.game, this.frames);
    await this.finish(name, screen);
  }

  private async finish(name: string, screen: ScreenId | null): Promise<void> {
    const { game, frames } = this;
    console.timeStamp(closingMark(this.labelOf(name)));
    const shown = game.router.screen;
    if (shown === 'error' || shown !== (screen ?? shown)) throw new Error(`"${name}" led to the ${shown} screen.`);
    this.names.push(name);
    await frames.idle(LOOKING_FRAMES);
  }
}
