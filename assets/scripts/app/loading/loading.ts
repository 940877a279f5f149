import type { ScreenName } from '../flow';
import { MissionRound } from '../missions/mission-round';
import type { Services } from '../services';
import { SPACE_FLEET } from '../themes/space-fleet';
import type { BundleLoads, Load } from './bundle-loads';
import { MENUS_BUNDLE, SOUNDS_BUNDLE } from './bundle-names';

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
    private readonly services: Pick<Services, 'flow' | 'arena' | 'loadout'>,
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
    const { flow, arena } = this.services;
    if (wait) wait.seconds += seconds;
    // Neither holds up the first frame.
    if (flow.seconds > 0) this.prefetch(SOUNDS_BUNDLE);
    if (flow.seconds > IDLE_SECONDS && !arena.isInFront) this.prefetch(MENUS_BUNDLE);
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
    const { flow, arena, loadout } = this.services;
    const { theatre } = arena;
    if (!wait) return;
    if (wait.bundle === loadout.wantedTheme.bundle) {
      // A choice that was just made is taken back. One from the save stands for the next launch.
      if (flow.screen === 'armoury') loadout.setTheme(SPACE_FLEET);
      else loadout.isThemePutOff = true;
    } else if (theatre.showing) {
      theatre.close();
    } else {
      theatre.broadcast = null;
      if (arena.activity instanceof MissionRound && !this.loads.has(arena.activity.bundle)) arena.leave();
      const home = this.loads.has(MENUS_BUNDLE) ? 'missions' : 'title';
      flow.returnTo(!arena.activity ? home : arena.isUnderWay ? 'pause' : 'result');
    }
  }

  private missingBundle(): string | null {
    const { flow, arena, loadout } = this.services;
    const { screen } = flow;
    if (screen === 'error') return null;
    const { bundle: theme } = loadout.wantedTheme;
    if (theme !== undefined && !this.loads.has(theme)) return theme;

    const round = screen === 'play' && arena.activity instanceof MissionRound ? arena.activity : null;
    if (!round && SCENE_SCREENS.includes(screen)) return null;
    if (!this.loads.has(MENUS_BUNDLE)) return MENUS_BUNDLE;
    // A mission's own screens are named after it.
    const mission = round?.bundle ?? screen.slice(0, Math.max(0, screen.indexOf('.')));
    return mission === '' || this.loads.has(mission) ? null : mission;
  }
}
