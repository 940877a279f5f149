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

type Decorator = (target: object, key?: string, descriptor?: PropertyDescriptor) => void;

/** For those that speak to the editor. A build has already matched each saved field to its property. */
function forEditor(target: object, key: string, descriptor?: PropertyDescriptor): void;
function forEditor(options?: unknown): Decorator;
function forEditor(_?: unknown, key?: string): Decorator | void {
  return key === undefined ? (): void => undefined : undefined;
}

/** The same for a class, which they may stand before with or without brackets. */
function classForEditor(type: ClassOf<object>): void;
function classForEditor(option?: string | boolean): Decorator;
function classForEditor(first?: unknown): Decorator | void {
  return typeof first === 'function' ? undefined : (): void => undefined;
}

export const _decorator = {
  ccclass,
  requireComponent,
  property: forEditor,
  type: forEditor,
  tooltip: forEditor,
  integer: forEditor,
  float: forEditor,
  menu: classForEditor,
  executeInEditMode: classForEditor,
  disallowMultiple: classForEditor,
};

export const [CCInteger, CCFloat, CCBoolean, CCString] = ['Integer', 'Float', 'Boolean', 'String'];

export function Enum<T extends object>(values: T): T {
  return values;
}
