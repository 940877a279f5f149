import ts from 'typescript';
import { scriptId } from './ids';
import { readText } from './json';
import type { Project } from './project';

export interface ScriptProperty {
  readonly name: string;
  /** The class that it refers to, or null for a plain value. */
  readonly type: string | null;
  readonly isList: boolean;
}

export interface ScriptClass {
  readonly className: string;
  /** The name given to `@ccclass`. */
  readonly name: string;
  readonly base: string | null;
  readonly properties: readonly ScriptProperty[];
}

export interface Script {
  readonly file: string;
  /** What scenes call its component. */
  readonly id: string;
  readonly classes: readonly ScriptClass[];
  /** The values, not types, that it imports from `cc`. */
  readonly engineImports: readonly string[];
  readonly syntax: ts.SourceFile;
}

/** What the project's scripts declare, read from their syntax without running them. */
export class ScriptIndex {
  readonly scripts: readonly Script[];

  constructor(project: Project) {
    this.scripts = project
      .ofKind('.ts')
      .filter(({ file }) => !file.endsWith('.d.ts'))
      .map(({ file, uuid }) => {
        const syntax = ts.createSourceFile(file, readText(project.root, file), ts.ScriptTarget.Latest, true);
        const { statements } = syntax;
        return {
          file,
          id: scriptId(uuid),
          classes: statements.filter(ts.isClassDeclaration).flatMap(describeClass),
          engineImports: statements.filter(ts.isImportDeclaration).flatMap(engineImports),
          syntax,
        };
      });
  }

  /** The component that a scene's `__type__` names, followed by its base classes in the project. */
  lineage(type: unknown): ScriptClass[] {
    const lineage: ScriptClass[] = [];
    let next = this.scripts.find(({ id }) => id === type)?.classes[0];
    while (next && !lineage.includes(next)) {
      lineage.push(next);
      const { base } = next;
      next = this.scripts.flatMap(({ classes }) => classes).find(({ className }) => className === base);
    }
    return lineage;
  }

  propertiesOf(type: unknown): ScriptProperty[] {
    return this.lineage(type).flatMap(({ properties }) => properties);
  }
}

export function decorator(node: ts.HasDecorators, name: string): ts.Expression | undefined {
  return ts
    .getDecorators(node)
    ?.map(({ expression }) => expression)
    .find(
      (expression) =>
        (ts.isCallExpression(expression) ? expression.expression : expression).getText().split('.').pop() === name,
    );
}

function argumentOf(expression: ts.Expression): ts.Expression | undefined {
  return ts.isCallExpression(expression) ? expression.arguments[0] : undefined;
}

function describeClass(node: ts.ClassDeclaration): ScriptClass[] {
  const ccclass = decorator(node, 'ccclass');
  if (!ccclass) return [];
  const className = node.name?.text ?? '';
  const name = argumentOf(ccclass);
  const base = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
  return [
    {
      className,
      name: name && ts.isStringLiteral(name) ? name.text : className,
      base: base?.expression.getText() ?? null,
      properties: node.members.filter(ts.isPropertyDeclaration).flatMap(describeProperty),
    },
  ];
}

function describeProperty(node: ts.PropertyDeclaration): ScriptProperty[] {
  const property = decorator(node, 'property');
  if (!property) return [];
  let type = argumentOf(property);
  if (type && ts.isObjectLiteralExpression(type)) {
    type = type.properties.filter(ts.isPropertyAssignment).find(({ name }) => name.getText() === 'type')?.initializer;
  }
  const isList = type !== undefined && ts.isArrayLiteralExpression(type);
  if (type && ts.isArrayLiteralExpression(type)) type = type.elements[0];
  const typeName =
    type && ts.isIdentifier(type) && !/^CC(Float|Integer|String|Boolean)$/.test(type.text) ? type.text : null;
  return [{ name: node.name.getText(), type: typeName, isList }];
}

function engineImports({ moduleSpecifier, importClause }: ts.ImportDeclaration): string[] {
  const bindings = importClause?.namedBindings;
  const isTypeOnly = importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
  if (moduleSpecifier.getText().slice(1, -1) !== 'cc' || isTypeOnly || !bindings || !ts.isNamedImports(bindings))
    return [];
  return bindings.elements.map(({ propertyName, name }) => (propertyName ?? name).text);
}
