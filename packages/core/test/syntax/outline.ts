/**
 * Our tree and TypeScript's, each as a sorted list of its nodes' ranges, kinds and values. Ranges
 * nest, so two equal lists mean two trees of the same shape.
 */
import ts from "@typescript/typescript6";
import type { Span } from "../../src/index.ts";
import { parse } from "../../src/syntax/parse.ts";

const Kind = ts.SyntaxKind;

/** The nodes that both trees have, by our name for them. */
const KINDS: Readonly<Record<string, readonly ts.SyntaxKind[]>> = {
  array: [Kind.ArrayLiteralExpression],
  arrayPattern: [Kind.ArrayBindingPattern],
  arrayType: [Kind.ArrayType],
  arrow: [Kind.ArrowFunction, Kind.FunctionExpression],
  alias: [Kind.TypeAliasDeclaration],
  block: [Kind.Block, Kind.EmptyStatement],
  break: [Kind.BreakStatement],
  call: [Kind.CallExpression],
  class: [Kind.ClassDeclaration],
  conditional: [Kind.ConditionalExpression],
  continue: [Kind.ContinueStatement],
  doWhile: [Kind.DoStatement],
  enum: [Kind.EnumDeclaration],
  export: [Kind.ExportDeclaration],
  for: [Kind.ForStatement],
  forOf: [Kind.ForOfStatement],
  function: [Kind.FunctionDeclaration],
  if: [Kind.IfStatement],
  import: [Kind.ImportDeclaration],
  index: [Kind.ElementAccessExpression],
  interface: [Kind.InterfaceDeclaration],
  labelled: [Kind.LabeledStatement],
  member: [Kind.PropertyAccessExpression],
  method: [Kind.MethodDeclaration, Kind.Constructor, Kind.GetAccessor, Kind.SetAccessor],
  new: [Kind.NewExpression],
  object: [Kind.ObjectLiteralExpression],
  objectPattern: [Kind.ObjectBindingPattern],
  objectProperty: [Kind.PropertyAssignment, Kind.ShorthandPropertyAssignment],
  objectType: [Kind.TypeLiteral],
  property: [Kind.PropertyDeclaration, Kind.PropertySignature, Kind.MethodSignature],
  return: [Kind.ReturnStatement],
  spread: [Kind.SpreadElement, Kind.SpreadAssignment],
  switch: [Kind.SwitchStatement],
  template: [Kind.TemplateExpression, Kind.NoSubstitutionTemplateLiteral],
  tupleType: [Kind.TupleType],
  typeQuery: [Kind.TypeQuery],
  unionType: [Kind.UnionType],
  while: [Kind.WhileStatement],
};

interface OurNode {
  readonly kind?: string;
  readonly span: Span;
  readonly operator?: string;
  readonly value?: unknown;
}

function ourLabel({ kind = "", operator = "", value }: OurNode): string | undefined {
  if (["binary", "unary", "update"].includes(kind)) return operator;
  if (kind === "assignment") return `${operator}=`;
  if (kind === "number") return `number ${Math.abs(Number(value))}`;
  if (kind === "string") return `string ${String(value)}`;
  return kind in KINDS || kind === "assertion" || kind === "error" ? kind : undefined;
}

function theirLabel(node: ts.Node): string | undefined {
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    return operator === "," ? undefined : operator.replace(/^([=!])==$/, "$1=");
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return ts.tokenToString(node.operator);
  }
  if (ts.isNumericLiteral(node)) return `number ${Number(node.text)}`;
  if (ts.isStringLiteral(node)) {
    const isDirective =
      ts.isExpressionStatement(node.parent) && ts.isSourceFile(node.parent.parent);
    return isDirective ? undefined : `string ${node.text}`;
  }
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node)) {
    return ts.isConstTypeReference(node.type) ? undefined : "assertion";
  }
  if (ts.isCallExpression(node) && ts.isDecorator(node.parent)) return undefined;
  if (ts.isEmptyStatement(node) && ts.isSourceFile(node.parent)) return undefined;
  return Object.keys(KINDS).find((kind) => KINDS[kind]!.includes(node.kind));
}

export interface Outline {
  readonly mistakes: readonly string[];
  readonly nodes: readonly string[];
}

export function ourOutline(text: string): Outline {
  const { module, problems } = parse({ fileName: "a.shade", text });
  const nodes: string[] = [];
  const visit = (part: unknown): void => {
    if (typeof part !== "object" || part === null) return;
    const label = "span" in part ? ourLabel(part as OurNode) : undefined;
    if (label !== undefined) {
      const { start, end } = (part as OurNode).span;
      nodes.push(`${start}: ${label}: ${text.slice(start, end)}`);
    }
    for (const [key, child] of Object.entries(part)) if (key !== "span") visit(child);
  };
  visit(module.items);
  return { mistakes: problems.map(({ message }) => message), nodes: nodes.toSorted() };
}

export function theirOutline(text: string): Outline {
  const file = ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest, true);
  const nodes: string[] = [];
  const visit = (node: ts.Node): void => {
    const label = theirLabel(node);
    if (label !== undefined) nodes.push(`${node.getStart()}: ${label}: ${node.getText()}`);
    ts.forEachChild(node, visit);
  };
  visit(file);
  const { parseDiagnostics } = file as unknown as { parseDiagnostics: ts.Diagnostic[] };
  const mistakes = parseDiagnostics.map(({ messageText }) =>
    ts.flattenDiagnosticMessageText(messageText, "\n"),
  );
  return { mistakes, nodes: nodes.toSorted() };
}
