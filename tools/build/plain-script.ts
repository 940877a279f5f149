// A script as a lite package needs it. What goes is blanked out, so that an error's line keeps its number.
import { join } from 'node:path';
import ts from 'typescript';
import { decorator } from '../project/scripts';
import type { Script } from '../project/scripts';

const DECORATORS = JSON.stringify(join(__dirname, '..', 'lite', 'cc', 'decorators'));
const DECORATOR_LINE = /^const \{[\w, ]+\} = _decorator;/m;

type Span = readonly [from: number, to: number];

function blanked(text: string, [from, to]: Span): string {
  return text.slice(0, from) + text.slice(from, to).replace(/./g, ' ') + text.slice(to);
}

/** `@property` tells the editor of a field, and the pack has matched the fields already. It also fills each link. */
function fieldSpans(field: ts.PropertyDeclaration, { classes }: Script): Span[] {
  const mark = decorator(field, 'property')?.parent;
  if (!mark) return [];
  const isLink = classes.some(({ properties }) =>
    properties.some(({ name, type }) => type && name === field.name.getText()),
  );
  const start: Span[] = isLink && field.initializer ? [[(field.type ?? field.name).end, field.initializer.end]] : [];
  return [[mark.getStart(), mark.end], ...start];
}

function isEnglishWording(node: ts.Node): boolean {
  const siblings = ts.isPropertyAssignment(node) ? node.parent.properties.map(({ name }) => name?.getText()) : [];
  return siblings.join() === 'zh,en' && node.getText().startsWith('en');
}

/** `isChineseOnly` for the hosts, which never show the English. */
export function plainScript(script: Script, isChineseOnly: boolean): string {
  const spans: Span[] = [];
  const visit = (node: ts.Node): void => {
    const mark = ts.isClassDeclaration(node) && decorator(node, 'ccclass')?.parent;
    if (mark) spans.push([mark.getStart(), mark.end]);
    if (ts.isPropertyDeclaration(node)) spans.push(...fieldSpans(node, script));
    if (isChineseOnly && isEnglishWording(node)) spans.push([node.getStart(), node.parent.end - 1]);
    ts.forEachChild(node, visit);
  };
  visit(script.syntax);
  const text = spans.reduce(blanked, script.syntax.text);
  if (script.classes.length === 0) return text;
  const registrations = script.classes.map(({ name, className }) => `$ccclass(${JSON.stringify(name)})(${className});`);
  const hasDecorators = /^\s*@\w/m.test(text);
  return [
    hasDecorators ? text : text.replace(DECORATOR_LINE, ''),
    `import { ccclass as $ccclass } from ${DECORATORS};`,
    ...registrations,
  ].join('\n');
}
