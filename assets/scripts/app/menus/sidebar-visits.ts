import type { Services } from '../play/services';
import { SIDEBAR_SKIN } from '../progress/rewards';
import type { SidebarGift } from '../progress/sidebar-gift';

/** The way to the host's sidebar, and the gift for the first return by it. */
export class SidebarVisits {
  /** The player left by the game's own button, so they expect to find the gift when they come back. */
  private isAwaited = false;

  constructor(
    private readonly services: Pick<Services, 'platform' | 'router' | 'notices' | 'loadout'>,
    readonly gift: SidebarGift,
  ) {}

  /** They come back to the title. */
  visit(): void {
    const { platform, router, notices } = this.services;
    router.reset();
    this.isAwaited = true;
    platform.sidebar?.open(() => notices.tell('sidebarFailed'));
  }

  /** The skin is theirs from now on, even if they never press Claim. */
  greetReturn(): void {
    const { router, notices } = this.services;
    const { gift, isAwaited } = this;
    this.isAwaited = false;
    gift.advanceTo('earned');
    if (gift.stage === 'earned' && isAwaited && router.screen === 'title') router.open('sidebar');
    // What else there is to tell at a launch, such as a trouble with the save, matters more.
    else notices.tellIfQuiet(gift.stage === 'earned' ? 'sidebarGiftWaits' : 'sidebarReturn');
  }

  claim(): void {
    this.gift.advanceTo('claimed');
    this.services.loadout.wear(SIDEBAR_SKIN);
    this.services.router.reset();
  }
}
