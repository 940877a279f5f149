import type { BundleLoads, Load } from '../bundles/bundle-loads';
import { MENUS_BUNDLE, SOUNDS_BUNDLE } from '../bundles/bundle-names';
import { MissionRound } from '../missions/mission-round';
import type { ScreenName } from '../navigation/router';
import type { Services } from '../play/services';
import { SPACE_FLEET } from '../themes/space-fleet';

/** The scene itself brings these. */
const SCENE_SCREENS: readonly ScreenName[] = ['title', 'brief', 'play', 'pause', 'result', 'error'];

/** The menus are fetched once the player has looked at some other screen for this long, and never during play. */
const IDLE_SECONDS = 1;

export interface Wait {
  readonly bundle: string;
  readonly load: Load;
  seconds: number;
}

/** Holds the game while the screen that it has gone to, or the chosen theme, is still to be loaded. */
export class Loading {
  private current: Wait | null = null;

  constructor(
    private readonly loads: BundleLoads,
    private readonly services: Pick<Services, 'router' | 'playfield' | 'loadout'>,
  ) {}

  /** Null when all that is needed now is there. Asking starts the load. */
  get wait(): Wait | null {
    const bundle = this.missingBundle();
    if (bundle === null) this.current = null;
    else if (bundle !== this.current?.bundle) this.current = { bundle, load: this.loads.retry(bundle), seconds: 0 };
    return this.current;
  }

  /** Says whether the game is waiting. */
  frame(seconds: number): boolean {
    const { wait } = this;
    const { router, playfield } = this.services;
    if (wait) wait.seconds += seconds;
    // Neither holds up the first frame.
    if (router.seconds > 0) this.prefetch(SOUNDS_BUNDLE);
    if (router.seconds > IDLE_SECONDS && !playfield.isInFront) this.prefetch(MENUS_BUNDLE);
    return wait !== null;
  }

  /** Loads a bundle with no wait, and says nothing to the player if that fails. */
  prefetch(bundle: string): void {
    this.loads.request(bundle);
  }

  retry(): void {
    const { wait } = this;
    if (wait) this.current = { ...wait, load: this.loads.retry(wait.bundle) };
  }

  /** Gives up, and goes back to what can be shown. A run that is under way stays paused. */
  cancel(): void {
    const { wait } = this;
    const { router, playfield, loadout } = this.services;
    const { replayViewer } = playfield;
    if (!wait) return;
    if (wait.bundle === loadout.wantedTheme.bundle) {
      // A choice that was just made is taken back. One from the save stands for the next launch.
      if (router.screen === 'armoury') loadout.setTheme(SPACE_FLEET);
      else loadout.isThemePutOff = true;
    } else if (replayViewer.showing) {
      replayViewer.close();
    } else {
      replayViewer.broadcast = null;
      if (playfield.activity instanceof MissionRound && !this.loads.has(playfield.activity.bundle)) playfield.leave();
      const home = this.loads.has(MENUS_BUNDLE) ? 'missions' : 'title';
      router.returnTo(!playfield.activity ? home : playfield.isUnderWay ? 'pause' : 'result');
    }
  }

  private missingBundle(): string | null {
    const { router, playfield, loadout } = this.services;
    const { screen } = router;
    if (screen === 'error') return null;
    const { bundle: theme } = loadout.wantedTheme;
    if (theme !== undefined && !this.loads.has(theme)) return theme;

    const round = screen === 'play' && playfield.activity instanceof MissionRound ? playfield.activity : null;
    if (!round && SCENE_SCREENS.includes(screen)) return null;
    if (!this.loads.has(MENUS_BUNDLE)) return MENUS_BUNDLE;
    // A mission's own screens are named after it.
    const mission = round?.bundle ?? screen.slice(0, Math.max(0, screen.indexOf('.')));
    return mission === '' || this.loads.has(mission) ? null : mission;
  }
}
