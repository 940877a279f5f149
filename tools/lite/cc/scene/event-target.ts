export type Listener = (...args: never[]) => unknown;

interface Subscription {
  readonly listener: Listener;
  readonly target: unknown;
  readonly isOnce: boolean;
  isRemoved: boolean;
}

const NONE: readonly Subscription[] = [];

export class EventTarget<Heard extends Listener = Listener> {
  /** A list is replaced and never changed, so that a listener may add or remove others. */
  private subscriptions: Map<string, readonly Subscription[]> | null = null;

  on<L extends Heard>(type: string, listener: L, target?: unknown): L {
    this.subscribe(type, { listener, target, isOnce: false, isRemoved: false });
    return listener;
  }

  once<L extends Heard>(type: string, listener: L, target?: unknown): L {
    this.subscribe(type, { listener, target, isOnce: true, isRemoved: false });
    return listener;
  }

  /** With no listener, it removes all of that type. */
  off(type: string, listener?: Listener, target?: unknown): void {
    this.remove(type, (other) => !listener || (other.listener === listener && other.target === target));
  }

  targetOff(target: unknown): void {
    this.subscriptions?.forEach((_, type) => this.remove(type, (other) => other.target === target));
  }

  hasEventListener(type: string): boolean {
    return this.listed(type).length > 0;
  }

  emit(type: string, a?: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown): void {
    if (!this.subscriptions) return;
    for (const subscription of this.listed(type)) {
      if (subscription.isRemoved) continue;
      if (subscription.isOnce) this.remove(type, (other) => other === subscription);
      (subscription.listener as (...args: unknown[]) => unknown).call(subscription.target, a, b, c, d, e);
    }
  }

  private listed(type: string): readonly Subscription[] {
    return this.subscriptions?.get(type) ?? NONE;
  }

  private subscribe(type: string, added: Subscription): void {
    const others = this.listed(type);
    if (others.some(({ listener, target }) => listener === added.listener && target === added.target)) return;
    (this.subscriptions ??= new Map()).set(type, others.concat(added));
  }

  private remove(type: string, matches: (subscription: Subscription) => boolean): void {
    const kept = this.listed(type).filter((subscription) => !(subscription.isRemoved = matches(subscription)));
    this.subscriptions?.set(type, kept);
  }
}
