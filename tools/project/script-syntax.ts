// What one script declares, read from its syntax without running it.
import ts from 'typescript';

export interface ScriptProperty {
  readonly name: string;
  /** The class that it refers to, or null for a plain value. */
  readonly type: string | null;
  readonly isList: boolean;
  /** Its type allows null, so a scene may leave it unbound. */
  readonly isOptional: boolean;
}

export interface ScriptClass {
  readonly className: string;
  /** The name given to `@ccclass`. */
  readonly name: string;
  readonly base: string | null;
  readonly properties: readonly ScriptProperty[];
}

export interface Declarations {
  readonly classes: readonly ScriptClass[];
  /** The values, not types, that it imports from `cc`. */
  readonly engineImports: readonly string[];
  /** The modules that it imports or exports from, as it spells them. */
  readonly imports: readonly string[];
}

export function declarationsIn(file: string, text: string): Declarations {
  const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  return {
    classes: statements.filter(ts.isClassDeclaration).flatMap(describeClass),
    engineImports: statements.filter(ts.isImportDeclaration).flatMap(engineImports),
    imports: ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName),
  };
}

function decorator(node: ts.HasDecorators, name: string): ts.Expression | undefined {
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
  const isPlain = /^(CC(Float|Integer|String|Boolean)|Number|String|Boolean)$/;
  const typeName = type && ts.isIdentifier(type) && !isPlain.test(type.text) ? type.text : null;
  return [
    { name: node.name.getText(), type: typeName, isList, isOptional: /\bnull\b/.test(node.type?.getText() ?? '') },
  ];
}

function engineImports({ moduleSpecifier, importClause }: ts.ImportDeclaration): string[] {
  const bindings = importClause?.namedBindings;
  const isTypeOnly = importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
  if (moduleSpecifier.getText().slice(1, -1) !== 'cc' || isTypeOnly || !bindings || !ts.isNamedImports(bindings))
    return [];
  return bindings.elements.map(({ propertyName, name }) => (propertyName ?? name).text);
}
