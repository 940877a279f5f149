import { createRequire } from 'node:module';
import { register } from 'tsx/cjs/api';

// It stays on, since the tools load some of their modules only when they need them.
register();

/** Loads TypeScript files, named from the project's root, where Jest does not: in its setup and its transformers. */
export function loadTools(...files) {
  const exported = files.map((file) => createRequire(import.meta.url)(`../../${file}`));
  return Object.assign({}, ...exported);
}
