// Calls components' lifecycle methods in the engine's order.
import { pauseTimers, removeTimers } from './timers';

type Hook = 'onLoad' | 'onEnable' | 'start' | 'update' | 'lateUpdate' | 'onDisable' | 'onDestroy';

/** A component, as a node and this file know it. */
export interface Part {
  readonly node: { readonly activeInHierarchy: boolean };
  enabled: boolean;
  readonly isValid: boolean;
  readonly _life: { isLoaded: boolean; isOn: boolean; isStarted: boolean };
  destroy(): boolean;
}

type Hooks = Partial<Record<Hook, (frameSeconds?: number) => void>>;

/** Those that were switched on, and join the two lists below when the next frame or this one's end comes. */
const arriving: Part[] = [];
const updating: Part[] = [];
const lateUpdating: Part[] = [];
const disposals: (() => void)[] = [];
let hasLeavers = false;

/** As in the engine, one component's error is logged, and stops no other. */
function call(part: Part, hook: Hook, frameSeconds?: number): void {
  try {
    (part as Hooks)[hook]?.(frameSeconds);
  } catch (error) {
    console.error(error);
  }
}

/** Every onLoad runs before any onEnable. */
export function wake(parts: readonly Part[]): void {
  for (const part of parts) {
    if (part._life.isLoaded || !part.node.activeInHierarchy) continue;
    part._life.isLoaded = true;
    call(part, 'onLoad');
  }
  for (const part of parts) if (part.enabled && part.node.activeInHierarchy) switchOn(part);
}

export function switchOn(part: Part): void {
  if (part._life.isOn) return;
  part._life.isOn = true;
  pauseTimers(part, false);
  call(part, 'onEnable');
  const { start, update, lateUpdate } = part as Hooks;
  if ((start ?? update ?? lateUpdate) && !arriving.includes(part)) arriving.push(part);
}

export function switchOff(part: Part): void {
  if (!part._life.isOn) return;
  part._life.isOn = false;
  call(part, 'onDisable');
  pauseTimers(part, true);
  const { update, lateUpdate } = part as Hooks;
  if (update ?? lateUpdate) hasLeavers = true;
}

export function dispose(part: Part): void {
  switchOff(part);
  removeTimers(part);
  if (part._life.isLoaded) call(part, 'onDestroy');
}

/** What is destroyed lasts until the frame's updates are over. */
export function atFrameEnd(disposal: () => void): void {
  disposals.push(disposal);
}

export function runDisposals(): void {
  while (disposals.length > 0) disposals.shift()?.();
}

/** Starts the components that have been switched on. */
export function admitArrivals(): void {
  if (hasLeavers) {
    const stays = (part: Part): boolean => part._life.isOn && !arriving.includes(part);
    for (const list of [updating, lateUpdating]) list.splice(0, list.length, ...list.filter(stays));
    hasLeavers = false;
  }
  for (let part = arriving.shift(); part; part = arriving.shift()) {
    if (!part._life.isOn) continue;
    if ((part as Hooks).update && !updating.includes(part)) updating.push(part);
    if ((part as Hooks).lateUpdate && !lateUpdating.includes(part)) lateUpdating.push(part);
    if (part._life.isStarted) continue;
    part._life.isStarted = true;
    call(part, 'start');
  }
}

export function runUpdates(hook: 'update' | 'lateUpdate', frameSeconds: number): void {
  for (const part of hook === 'update' ? updating : lateUpdating) if (part._life.isOn) call(part, hook, frameSeconds);
}
