import type { Lifecycle } from './contracts';

/** Gives a `keepAwake` that asks the host only at a change, and again at a return, since leaving ends the request. */
export function createKeepAwake(lifecycle: Lifecycle, ask: (isWanted: boolean) => void): (isWanted: boolean) => void {
  let wasWanted = false;
  lifecycle.onShow(() => wasWanted && ask(true));
  return (isWanted) => {
    if (isWanted !== wasWanted) ask((wasWanted = isWanted));
  };
}
