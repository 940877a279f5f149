/** What has settings that must be acted on when they change. */
export interface Watcher {
  _changed(name: string): void;
}

/** Makes a field tell its owner of each new value, its first included. */
export function watched(prototype: Watcher, name: string): void {
  const stored = `_${name}`;
  Object.defineProperty(prototype, name, {
    get(this: Record<string, unknown>): unknown {
      return this[stored];
    },
    set(this: Watcher & Record<string, unknown>, value: unknown) {
      if (value === this[stored]) return;
      this[stored] = value;
      this._changed(name);
    },
  });
}
