import type { Loadout } from '../armoury/loadout';
import type { BundleLoads, Load } from '../bundles/bundle-loads';
import { MENUS_BUNDLE, RESOURCES_BUNDLE, SOUNDS_BUNDLE } from '../bundles/bundle-names';
import type { Router } from '../navigation/router';
import { SPACE_FLEET } from '../themes/space-fleet';

/** The menus are fetched once the player has looked at some other screen for this long, and never during play. */
const IDLE_SECONDS = 1;

const LOCAL_BUNDLES = [RESOURCES_BUNDLE, SOUNDS_BUNDLE];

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
    private readonly router: Router,
    private readonly loadout: Loadout,
  ) {}

  /** Null when all that is needed now is there. Asking starts the load. */
  get wait(): Wait | null {
    const bundle = this.router.screen === 'error' ? undefined : (this.missingTheme() ?? this.missingScreen());
    if (bundle === undefined) this.current = null;
    else if (bundle !== this.current?.bundle) this.current = { bundle, load: this.loads.retry(bundle), seconds: 0 };
    return this.current;
  }

  /** Says whether the game is waiting. */
  frame(seconds: number, isFieldInFront: boolean): boolean {
    const { wait, router, loads } = this;
    if (wait) wait.seconds += seconds;
    // None holds up the first frame, and the player is not told if one fails.
    if (router.seconds > 0) for (const bundle of LOCAL_BUNDLES) loads.request(bundle);
    if (router.seconds > IDLE_SECONDS && !isFieldInFront) loads.request(MENUS_BUNDLE);
    return wait !== null;
  }

  retry(): void {
    const { wait } = this;
    if (wait) this.current = { ...wait, load: this.loads.retry(wait.bundle) };
  }

  /** Gives up, and goes back to what can be shown. A run that is under way stays paused. */
  cancel(): void {
    const { router, loadout } = this;
    if (this.missingTheme() === undefined) while (this.missingScreen() !== undefined) router.backAsLeft();
    // A choice that was just made is taken back. One from the save stands for the next launch.
    else if (router.screen === 'armoury') loadout.setTheme(SPACE_FLEET);
    else loadout.isThemePutOff = true;
  }

  private missingTheme(): string | undefined {
    const { bundle } = this.loadout.wantedTheme;
    return this.isMissing(bundle) ? bundle : undefined;
  }

  private missingScreen(): string | undefined {
    return this.router.rows.find(({ bundle }) => this.isMissing(bundle))?.bundle;
  }

  private isMissing(bundle: string | undefined): boolean {
    return bundle !== undefined && !this.loads.has(bundle);
  }
}
