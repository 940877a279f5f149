import type { Platform } from '../../platform/contracts';
import type { Notices } from '../navigation/notices';
import type { Router } from '../navigation/router';

/** Sends the player to the host's sidebar. They come back to the title. */
export function visitSidebar({ sidebar }: Platform, router: Router, notices: Notices): void {
  router.reset();
  sidebar?.open(() => notices.tell('sidebarFailed'));
}
