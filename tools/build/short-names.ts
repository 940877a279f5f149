// Which of the game's property names a lite build may shorten. They are a sixth of its code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import type { ScriptIndex } from '../project/scripts';

/** What the tests, the benchmark and a developer at the console read from a running package. */
const READ_FROM_OUTSIDE = `game starfield listeners platform screen guard resume fieldSeconds deviceCheck flow live
  lagPx arena gun activity rules seed outcome run step advance feed isOver misses bestShot trigger isCharging heldSteps fight
  beaten sky fall speedAt meteors convoy leaderId tailId health maxHealth shields direction strikes targetId effect
  meteor tier`.split(/\s+/);

/** Names here are a host's, the engine's, or stored as JSON. */
const FACES_OUTWARD = /\/platform\/|\/tools\/lite\//;

/** Of the language's own objects, whose members the game's can share names with. */
const BUILT_INS = [Object, Function, Array, String, Number, Math, JSON, Map, Set, RegExp, Error, Promise, DataView];
const PROTOCOLS = ['next', 'done', 'value', 'index', 'input', 'groups', 'raw', 'toJSON', 'stack', 'cause'];

function isPropertyName(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isBindingElement(parent)) return (parent.propertyName ?? parent.name) === node;
  const isMember = ts.isClassElement(parent) || ts.isTypeElement(parent) || ts.isObjectLiteralElement(parent);
  const isField = ts.isParameter(parent) && ts.isParameterPropertyDeclaration(parent, parent.parent);
  return (isMember || isField || ts.isPropertyAccessExpression(parent)) && parent.name === node;
}

/** Declared private or protected, or read from `this`: a public one is kept where it is declared. */
function isPrivate({ parent }: ts.Identifier): boolean {
  const isThis = (node: ts.Node | undefined): boolean => node?.kind === ts.SyntaxKind.ThisKeyword;
  if (ts.isPropertyAccessExpression(parent)) return isThis(parent.expression);
  if (ts.isBindingElement(parent)) return isThis(parent.parent.parent.initializer);
  return (
    (ts.getCombinedModifierFlags(parent as ts.Declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0
  );
}

/** A text can name a property: whole, after a dot, or as a `{blank}`. */
function namesIn(text: string): string[] {
  return [...text.split('.'), ...(text.match(/(?<=\{)\w+(?=\})/g) ?? [])];
}

/**
 * The names that the scripts declare, less any that could be looked up by its spelling: as a string anywhere in
 * the scripts or the scene, by a host or the engine, or in JSON. So a name must never be put together from parts.
 */
export function shortenableNames({ scripts }: ScriptIndex, sceneTexts: readonly string[]): string[] {
  const lite = join(__dirname, '..', 'lite');
  const liteFiles = readdirSync(lite, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const liteSyntax = (file: string): ts.SourceFile =>
    ts.createSourceFile(`/tools/lite/${file}`, readFileSync(join(lite, file), 'utf8'), ts.ScriptTarget.Latest, true);
  const sources = [...scripts.map(({ syntax }) => syntax), ...liteFiles.map(liteSyntax)];
  const declared = new Set<string>();
  const kept = new Set([
    ...READ_FROM_OUTSIDE,
    ...PROTOCOLS,
    ...sceneTexts.flatMap(namesIn),
    ...[...BUILT_INS, Object.getPrototypeOf(Uint8Array) as typeof Object].flatMap((type) =>
      [type, 'prototype' in type ? (type.prototype as object) : {}].flatMap((owner) =>
        Object.getOwnPropertyNames(owner),
      ),
    ),
  ]);
  for (const source of sources) {
    const facesOutward = FACES_OUTWARD.test(source.fileName) || /\bJSON\./.test(source.text);
    const visit = (node: ts.Node): void => {
      if (ts.isStringLiteralLike(node) && !ts.isImportDeclaration(node.parent))
        for (const name of namesIn(node.text)) kept.add(name);
      if (ts.isIdentifier(node) && isPropertyName(node)) {
        if (facesOutward && !isPrivate(node)) kept.add(node.text);
        else if (!ts.isPropertyAccessExpression(node.parent) && !ts.isBindingElement(node.parent))
          declared.add(node.text);
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return [...declared].filter((name) => /^\w{3,}$/.test(name) && !kept.has(name));
}
