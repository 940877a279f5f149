import type { Node } from './node';

export type ClassOf<T> = abstract new () => T;

/** `align` is the runtime's own, for widgets. */
const HOOKS = ['onLoad', 'onEnable', 'start', 'update', 'lateUpdate', 'align', 'onDisable'] as const;

export type Hook = (typeof HOOKS)[number];

export class Component {
  node: Node = null!;
  /** As saved in the scene; the lite runtime does not switch components while it runs. */
  readonly enabled: boolean = true;

  hasHooks = false;

  private hasLoaded = false;
  private hasStarted = false;

  /** Once, when its fields have been filled. */
  mount(node: Node): void {
    this.node = node;
    this.hasHooks = HOOKS.some((hook) => this[hook] !== undefined);
    if (this.hasHooks) node.markTicking();
  }

  getComponent<T extends Component>(type: ClassOf<T>): T | null {
    return this.node.getComponent(type);
  }

  getComponentsInChildren<T extends Component>(type: ClassOf<T>): T[] {
    return this.node.getComponentsInChildren(type);
  }

  /** Calls a lifecycle method by the engine's rules: onLoad and start once, and only onLoad when disabled. */
  runHook(hook: Hook, frameSeconds = 0): void {
    if (hook === 'onLoad') {
      if (this.hasLoaded) return;
      this.hasLoaded = true;
    } else if (!this.enabled) {
      return;
    } else if (hook === 'start') {
      if (this.hasStarted) return;
      this.hasStarted = true;
    } else if (!this.hasStarted && (hook === 'update' || hook === 'lateUpdate')) {
      return;
    }
    this[hook]?.(frameSeconds);
  }

  protected onLoad?(): void;
  protected onEnable?(): void;
  protected start?(): void;
  protected update?(frameSeconds: number): void;
  protected lateUpdate?(frameSeconds: number): void;
  protected align?(): void;
  protected onDisable?(): void;
}
