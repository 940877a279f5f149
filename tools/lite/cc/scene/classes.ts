// The classes that scenes name, and the decorators that declare them.

export type ClassOf<T> = abstract new (...args: never[]) => T;
export type Constructor<T = object> = new () => T;

const classes = new Map<string, Constructor>();
const requirements = new Map<unknown, readonly Constructor[]>();

export function ccclass(name: string): (type: Constructor) => void {
  return (type) => void classes.set(name, type);
}

export function classNamed<T = object>(name: string): Constructor<T> {
  const type = classes.get(name);
  if (!type) throw new Error(`No script declares the class ${name}.`);
  return type as Constructor<T>;
}

/** `addComponent` adds these first, if the node lacks them. */
export function requireComponent(needed: Constructor | Constructor[]): (type: ClassOf<object>) => void {
  return (type) => void requirements.set(type, ([] as Constructor[]).concat(needed));
}

export function requirementsOf(type: unknown): readonly Constructor[] {
  return type ? (requirements.get(type) ?? requirementsOf(Object.getPrototypeOf(type))) : [];
}

/** By the prototype of the class that declares them. */
const savedFields = new Map<unknown, readonly string[]>();

export function declareSaved(prototype: unknown, names: readonly string[]): void {
  savedFields.set(prototype, (savedFields.get(prototype) ?? []).concat(names));
}

export function savedFieldsOf(object: unknown): readonly string[] {
  return object ? savedFieldsOf(Object.getPrototypeOf(object)).concat(savedFields.get(object) ?? []) : [];
}

type Decorator = (target: object, key?: string, descriptor?: PropertyDescriptor) => void;

/** Its options speak to the editor. A build has already matched each saved field to its property. */
function property(target: object, key: string, descriptor?: PropertyDescriptor): void;
function property(options?: unknown): Decorator;
function property(target?: unknown, key?: string, descriptor?: PropertyDescriptor): Decorator | void {
  if (key === undefined) return property;
  // As in the engine, a getter is only shown in the editor.
  if (!descriptor) declareSaved(target, [key]);
}

/** For those that speak to the editor about a class, which they may stand before with or without brackets. */
function classForEditor(type: ClassOf<object>): void;
function classForEditor(option?: string | boolean): Decorator;
function classForEditor(first?: unknown): Decorator | void {
  return typeof first === 'function' ? undefined : (): void => undefined;
}

export const _decorator = {
  ccclass,
  requireComponent,
  property,
  type: property,
  tooltip: property,
  integer: property,
  float: property,
  menu: classForEditor,
  executeInEditMode: classForEditor,
  disallowMultiple: classForEditor,
};

export const [CCInteger, CCFloat, CCBoolean, CCString] = ['Integer', 'Float', 'Boolean', 'String'];

export function Enum<T extends object>(values: T): T {
  return values;
}
