// For previews and tests only: makes what the lite runtime lacks do nothing, so that the rest can run.
import { lacking } from './cc/assets/build-tree';
import * as cc from './cc/index';

/** Whatever is done with it, it gives itself. */
export function standIn(): unknown {
  return standIn;
}

/** `members` are those that the runtime's own classes lack, and `names` all that a script might ask of a stand-in. */
export function installStandIns(members: readonly string[], names: readonly string[]): void {
  const give = (owner: object, name: string, answer: PropertyDescriptor): unknown =>
    name in owner || Object.defineProperty(owner, name, answer);
  for (const name of names) give(standIn, name, { get: standIn, set: () => undefined });
  const exported = Object.values(cc).filter((value) => Object.isExtensible(value)) as { prototype?: object }[];
  for (const value of exported)
    for (const name of members)
      for (const owner of [value, value.prototype ?? value]) give(owner, name, { value: standIn, writable: true });

  lacking.standIn = standIn;
  const methods = cc.Node.prototype as unknown as Record<string, (type: unknown) => unknown>;
  for (const name of ['getComponent', 'getComponentInChildren', 'addComponent']) {
    const real = methods[name];
    methods[name] = function (this: cc.Node, type: unknown): unknown {
      return type === standIn ? standIn : real?.call(this, type);
    };
  }
}
