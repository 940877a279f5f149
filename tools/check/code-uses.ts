import { parse, tokTypes } from 'acorn';
import type { Token } from 'acorn';
import { analyze } from 'eslint-scope';

/** What a built script reaches for. */
export interface CodeUses {
  /** The names that it uses and never declares. */
  readonly globals: ReadonlySet<string>;
  /** Every identifier, property name and string in it. */
  readonly words: ReadonlySet<string>;
  /** The members that it takes straight from `wx` or `tt`, or calls with options as the hosts' calls are. */
  readonly hostCalls: ReadonlySet<string>;
  /** The contents of its strings and templates. */
  readonly texts: readonly string[];
  /** Whether it hands a timer a string to run. */
  readonly timesText: boolean;
}

/** Throws a SyntaxError if it is not a script. */
export function usesOf(code: string): CodeUses {
  const tokens: (Token & { value?: unknown })[] = [];
  const tree = parse(code, { ecmaVersion: 'latest', ranges: true, onToken: tokens });
  const scopes = analyze(tree as Parameters<typeof analyze>[0], { ecmaVersion: 2022, sourceType: 'commonjs' });
  const references = scopes.globalScope?.through.map(({ identifier }) => identifier) ?? [];
  // Babel's helpers do this, and it makes no code.
  const inspectsFunctions = ({ range }: (typeof references)[number]): boolean =>
    ['Function.toString', 'Function.prototype'].some((use) => code.startsWith(use, range?.[0]));
  const isText = (token: Token | undefined): boolean =>
    [tokTypes.string, tokTypes.template, tokTypes.backQuote].some((type) => type === token?.type);
  const isHostCall = (_: Token, place: number): boolean =>
    ['wx', 'tt'].includes(String(tokens[place - 2]?.value)) ||
    (tokens[place + 1]?.type === tokTypes.parenL && tokens[place + 2]?.type === tokTypes.braceL);
  return {
    globals: new Set(references.filter((name) => !inspectsFunctions(name)).map(({ name }) => name)),
    words: new Set(tokens.map(({ value }) => String(value))),
    hostCalls: new Set(tokens.filter(isHostCall).map(({ value }) => String(value))),
    texts: tokens.filter(isText).map(({ value }) => String(value)),
    timesText: tokens.some(
      ({ value }, place) =>
        (value === 'setTimeout' || value === 'setInterval') &&
        tokens[place + 1]?.type === tokTypes.parenL &&
        isText(tokens[place + 2]),
    ),
  };
}
