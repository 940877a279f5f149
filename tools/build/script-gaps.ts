// Finds what scripts ask of `cc` that the lite runtime lacks, by checking their types against it.
import { join, resolve, sep } from 'node:path';
import ts from 'typescript';
import type { Script } from '../project/scripts';

const LITE = join(__dirname, '..', 'lite');

export interface ScriptGap {
  readonly file: string;
  readonly line: number;
  /** An `import` or a `member` is missing, and a `call` is there but not with these arguments. */
  readonly kind: 'import' | 'member' | 'call';
  readonly name: string;
}

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2015,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2020.d.ts'],
  types: [],
  paths: { cc: [join(LITE, 'cc', 'index.ts')] },
  experimentalDecorators: true,
  useDefineForClassFields: false,
  // As in a new Creator project. A script's own carelessness with null is no gap.
  strict: false,
  noEmit: true,
};

/** Parsed files, by their text, for the preview's next build. */
const parsed = new Map<string, ts.SourceFile>();

const programs = new WeakMap<readonly Script[], ts.Program>();

export function findScriptGaps(root: string, scripts: readonly Script[], { file }: Script): ScriptGap[] {
  const program = programs.get(scripts) ?? programOf(root, scripts);
  programs.set(scripts, program);
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(resolve(root, file));
  const gaps: ScriptGap[] = [];
  const visit = (node: ts.Node): void => {
    const gap = gapAt(node, checker);
    // `getComponent` of a class that is missing gives a bare Component, and the import has been told of already.
    const isEcho = isOnBareComponent(node, checker) && gaps.some(({ kind }) => kind === 'import');
    if (gap && !isEcho)
      gaps.push({ file, line: 1 + node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line, ...gap });
    ts.forEachChild(node, visit);
  };
  if (source) visit(source);
  return gaps;
}

function programOf(root: string, scripts: readonly Script[]): ts.Program {
  const texts = new Map(scripts.map(({ file, text }) => [resolve(root, file), text]));
  const host = ts.createCompilerHost(OPTIONS);
  host.getSourceFile = (path, version) => {
    const text = texts.get(resolve(path)) ?? host.readFile(path) ?? '';
    if (parsed.get(path)?.text !== text) parsed.set(path, ts.createSourceFile(path, text, version, true));
    return parsed.get(path);
  };
  return ts.createProgram([...texts.keys()], OPTIONS, host);
}

function isOnBareComponent(node: ts.Node, checker: ts.TypeChecker): boolean {
  return (
    ts.isPropertyAccessExpression(node) && checker.getTypeAtLocation(node.expression).getSymbol()?.name === 'Component'
  );
}

function isLites({ declarations = [] }: Pick<ts.Symbol, 'declarations'>): boolean {
  return declarations.some((node) => resolve(node.getSourceFile().fileName).startsWith(LITE + sep));
}

/** Whether the type, or a class that it extends, is the lite runtime's. */
function comesFromLite(type: ts.Type): boolean {
  const declared = (type as Partial<ts.TypeReference>).target ?? type;
  const symbols = [type.getSymbol(), ...type.getProperties()].filter((symbol) => symbol !== undefined);
  return symbols.some(isLites) || (declared.getBaseTypes() ?? []).some(comesFromLite);
}

function gapAt(node: ts.Node, checker: ts.TypeChecker): Pick<ScriptGap, 'kind' | 'name'> | null {
  const lacks = (owner: ts.Node, { text: name }: ts.MemberName): ReturnType<typeof gapAt> => {
    const type = checker.getApparentType(checker.getTypeAtLocation(owner));
    const member = type.getProperty(name);
    // One that is private there is not the engine's member of that name.
    const flags =
      member?.valueDeclaration && isLites(member) ? ts.getCombinedModifierFlags(member.valueDeclaration) : 0;
    const isMissing = member
      ? (flags & ts.ModifierFlags.Private) !== 0
      : !type.getStringIndexType() && comesFromLite(type);
    return isMissing ? { kind: 'member', name } : null;
  };
  if (ts.isImportSpecifier(node) && !ts.isTypeOnlyImportDeclaration(node)) {
    const { moduleSpecifier } = node.parent.parent.parent;
    const module =
      moduleSpecifier.getText().slice(1, -1) === 'cc' ? checker.getSymbolAtLocation(moduleSpecifier) : undefined;
    const { text: name } = node.propertyName ?? node.name;
    return module && !checker.tryGetMemberInModuleExports(name, module) ? { kind: 'import', name } : null;
  }
  if (ts.isPropertyAccessExpression(node)) return lacks(node.expression, node.name);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
    const name = node.propertyName ?? node.name;
    return ts.isIdentifier(name) ? lacks(node.parent, name) : null;
  }
  return ts.isCallExpression(node) || ts.isNewExpression(node) ? callGap(node, checker) : null;
}

/** More arguments than the lite runtime's function takes, or an option that it does not know, would be ignored. */
function callGap(call: ts.CallExpression | ts.NewExpression, checker: ts.TypeChecker): ReturnType<typeof gapAt> {
  const callee = checker.getTypeAtLocation(call.expression);
  const forms = (ts.isNewExpression(call) ? callee.getConstructSignatures() : callee.getCallSignatures()).filter(
    ({ declaration }) => declaration && isLites({ declarations: [declaration] }),
  );
  const given = call.arguments ?? [];
  const takes = (form: ts.Signature): boolean =>
    (form.declaration !== undefined && ts.hasRestParameter(form.declaration)) ||
    given.every((argument, place) => {
      const parameter = form.parameters[place];
      const wanted = parameter && checker.getTypeOfSymbol(parameter);
      if (!wanted || !ts.isObjectLiteralExpression(argument) || wanted.getProperties().length === 0)
        return Boolean(wanted);
      return argument.properties.every(({ name }) => !name || wanted.getProperty(name.getText()));
    });
  const name = call.expression.getText().split('.').pop() ?? '';
  return forms.length === 0 || forms.some(takes) ? null : { kind: 'call', name };
}
