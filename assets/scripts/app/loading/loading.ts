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

/** Something to do once some bundles are there. */
interface Errand {
  readonly bundles: readonly string[];
  readonly then: () => void;
}

/** Holds the game while the screen that it has gone to, the chosen theme or an errand's bundle is still to be loaded. */
export class Loading {
  private current: Wait | null = null;
  private readonly errands: Errand[] = [];

  constructor(
    private readonly loads: BundleLoads,
    private readonly router: Router,
    private readonly loadout: Loadout,
  ) {}

  /** Null when all that is needed now is there. Asking starts the load. */
  get wait(): Wait | null {
    const bundle = this.router.screen === 'error' ? undefined : this.missing();
    if (bundle === undefined) this.current = null;
    else if (bundle !== this.current?.bundle) this.current = { bundle, load: this.loads.retry(bundle), seconds: 0 };
    return this.current;
  }

  /** Does something once the bundles are there and every earlier errand is done, which may be at once. */
  after(bundles: readonly string[], then: () => void): void {
    for (const bundle of bundles) this.loads.retry(bundle);
    this.errands.push({ bundles, then });
    this.runErrands();
  }

  /** Says whether the game is waiting. */
  frame(seconds: number, isFieldInFront: boolean): boolean {
    this.runErrands();
    const { wait, router, loads } = this;
    if (wait) wait.seconds += seconds;
    // None holds up the first frame, and the player is not told if one fails.
    if (router.seconds > 0) for (const bundle of LOCAL_BUNDLES) loads.request(bundle);
    if (router.seconds > IDLE_SECONDS && !isFieldInFront) loads.request(MENUS_BUNDLE);
    return wait !== null;
  }

  /** Of the large bundles, which are never shown together, it keeps only those that are in use. */
  releaseAllBut(large: readonly string[], sceneBundle: string | undefined): void {
    const isUsed = (name: string): boolean =>
      name === sceneBundle || this.router.rows.some(({ bundle }) => bundle === name);
    // The last one stays until another takes its place, since the player often goes back to it.
    if (this.errands.length > 0 || !large.some(isUsed)) return;
    for (const name of large) if (!isUsed(name)) this.loads.release(name);
  }

  retry(): void {
    const { wait } = this;
    if (wait) this.current = { ...wait, load: this.loads.retry(wait.bundle) };
  }

  /** Gives up, and goes back to what can be shown. A run that is under way stays paused. */
  cancel(): void {
    const { router, loadout } = this;
    if (this.missingErrand() !== undefined) this.errands.shift();
    else if (this.missingTheme() === undefined) while (this.missingScreen() !== undefined) router.backAsLeft();
    // A choice that was just made is taken back. One from the save stands for the next launch.
    else if (router.screen === 'armoury') loadout.setTheme(SPACE_FLEET);
    else loadout.isThemePutOff = true;
  }

  private runErrands(): void {
    const { errands, router } = this;
    while (errands.length > 0 && this.missingErrand() === undefined && router.screen !== 'error')
      errands.shift()?.then();
  }

  private missing(): string | undefined {
    return this.missingErrand() ?? this.missingTheme() ?? this.missingScreen();
  }

  private missingErrand(): string | undefined {
    return this.errands[0]?.bundles.find((bundle) => this.isMissing(bundle));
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
