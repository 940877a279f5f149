import { EventTarget } from './event-target';
import type { Listener } from './event-target';

export const NodeEventType = {
  TOUCH_START: 'touch-start',
  TOUCH_MOVE: 'touch-move',
  TOUCH_END: 'touch-end',
  TOUCH_CANCEL: 'touch-cancel',
  MOUSE_ENTER: 'mouse-enter',
  MOUSE_LEAVE: 'mouse-leave',
  MOUSE_WHEEL: 'mouse-wheel',
  SIZE_CHANGED: 'size-changed',
  ANCHOR_CHANGED: 'anchor-changed',
  CHILD_ADDED: 'child-added',
  CHILD_REMOVED: 'child-removed',
} as const;

export class Event {
  propagationStopped = false;
  /** Where it was dispatched, and whose listener has it now. */
  target: unknown = null;
  currentTarget: unknown = null;

  constructor(
    public type: string,
    public bubbles = false,
  ) {}
}

/** The part of a node that passes an event down from the root, and back up. */
export abstract class NodeEvents extends EventTarget {
  /** Listeners for an event on its way down. */
  private capturing: EventTarget | null = null;

  abstract readonly parent: NodeEvents | null;

  on<L extends Listener>(type: string, listener: L, target?: unknown, useCapture = false): L {
    if (!useCapture) return super.on(type, listener, target);
    return (this.capturing ??= new EventTarget()).on(type, listener, target);
  }

  off(type: string, listener?: Listener, target?: unknown, useCapture = false): void {
    if (useCapture) this.capturing?.off(type, listener, target);
    else super.off(type, listener, target);
  }

  targetOff(target: unknown): void {
    super.targetOff(target);
    this.capturing?.targetOff(target);
  }

  hasEventListener(type: string): boolean {
    return super.hasEventListener(type) || (this.capturing?.hasEventListener(type) ?? false);
  }

  dispatchEvent(event: Event): void {
    const ancestors: NodeEvents[] = [];
    for (let node = this.parent; node; node = node.parent) ancestors.push(node);
    const tell = (node: NodeEvents, listeners: EventTarget | null): void => {
      event.currentTarget = node;
      listeners?.emit(event.type, event);
    };
    event.target = this;
    for (const node of ancestors.slice().reverse()) {
      tell(node, node.capturing);
      if (event.propagationStopped) return;
    }
    tell(this, this.capturing);
    tell(this, this);
    for (const node of ancestors) if (event.bubbles && !event.propagationStopped) tell(node, node);
  }
}
