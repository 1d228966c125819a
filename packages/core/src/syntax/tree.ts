/**
 * The syntax tree: the part of TypeScript that the language gives a meaning to.
 *
 * Whatever the parser reports, a mistake or a construct that kernels cannot have, becomes an
 * `error` node, which later stages accept in silence. A declaration keeps its name if it had one.
 * Parentheses leave no node.
 */
import type { SourceFile, Span } from "../source.ts";

export interface Node {
  readonly span: Span;
}

export interface Module {
  readonly file: SourceFile;
  readonly items: readonly Item[];
}

export interface Identifier extends Node {
  readonly kind: "identifier";
  /** A private member's name starts with `#`. */
  readonly name: string;
}

export interface ErrorNode extends Node {
  readonly kind: "error";
}

/** `@name` has no `arguments`, and `@name()` an empty list. */
export interface Decorator extends Node {
  readonly name: Identifier;
  readonly arguments: readonly Argument[] | undefined;
}

// Modules

export type Item = Import | ExportList | Statement;

/** `import { a, b as c } from "…"` or `import * as all from "…"`, with or without `type`. */
export interface Import extends Node {
  readonly kind: "import";
  readonly names: readonly Alias[];
  readonly namespace: Identifier | undefined;
  readonly from: StringLiteral;
}

/** `export { a, b as c }`, perhaps `from "…"`; or `export * from "…"`, which has no `names`. */
export interface ExportList extends Node {
  readonly kind: "export";
  readonly names: readonly Alias[] | undefined;
  readonly from: StringLiteral | undefined;
}

/** `name as alias`. Without `as`, both are the same node. */
export interface Alias {
  readonly name: Identifier;
  readonly alias: Identifier;
}

// Declarations

export type Declaration =
  | VariableDeclaration
  | FunctionDeclaration
  | ClassDeclaration
  | InterfaceDeclaration
  | TypeAlias
  | EnumDeclaration;

interface Declared extends Node {
  /** Written before or after `export`. */
  readonly decorators: readonly Decorator[];
  readonly exported: boolean;
}

/** `var` is reported, and then parsed as `let`. */
export interface VariableDeclaration extends Declared {
  readonly kind: "variables";
  readonly keyword: "const" | "let";
  /** Written with `declare`. */
  readonly ambient: boolean;
  readonly declarators: readonly Declarator[];
}

export interface Declarator extends Node {
  readonly pattern: Pattern;
  readonly type: TypeNode | undefined;
  readonly value: Expression | undefined;
}

/** What functions, methods and arrow functions have in common. */
export interface FunctionLike extends Node {
  readonly typeParameters: readonly TypeParameter[];
  readonly parameters: readonly Parameter[];
  readonly result: TypeNode | undefined;
  /** An expression for a concise arrow function, and an `error` where the body is missing. */
  readonly body: BlockStatement | Expression;
}

export interface FunctionDeclaration extends Declared, FunctionLike {
  readonly kind: "function";
  readonly name: Identifier;
}

export interface TypeParameter extends Node {
  readonly name: Identifier;
  readonly constraint: TypeNode | undefined;
  readonly default: TypeNode | undefined;
}

export interface Parameter extends Declarator {
  readonly decorators: readonly Decorator[];
  /** Any modifier makes a constructor's parameter a field too. */
  readonly modifiers: readonly Modifier[];
}

export type Modifier = "static" | "readonly" | "public" | "protected" | "private";

export interface ClassDeclaration extends Declared {
  readonly kind: "class";
  readonly name: Identifier;
  readonly typeParameters: readonly TypeParameter[];
  readonly implements: readonly TypeNode[];
  readonly members: readonly (Property | Method | ErrorNode)[];
}

/** A field of a class, an interface or an object type. */
export interface Property extends Node {
  readonly kind: "property";
  readonly decorators: readonly Decorator[];
  readonly modifiers: readonly Modifier[];
  readonly name: Identifier;
  readonly type: TypeNode | undefined;
  readonly value: Expression | undefined;
}

export interface Method extends FunctionLike {
  readonly kind: "method";
  readonly role: "constructor" | "method" | "get" | "set";
  readonly decorators: readonly Decorator[];
  readonly modifiers: readonly Modifier[];
  readonly name: Identifier;
}

export interface InterfaceDeclaration extends Declared {
  readonly kind: "interface";
  readonly name: Identifier;
  readonly typeParameters: readonly TypeParameter[];
  readonly extends: readonly TypeNode[];
  /** A method signature is a property whose type is a function. */
  readonly members: readonly (Property | ErrorNode)[];
}

export interface TypeAlias extends Declared {
  readonly kind: "alias";
  readonly name: Identifier;
  readonly typeParameters: readonly TypeParameter[];
  readonly type: TypeNode;
}

/** `enum` or `const enum`. */
export interface EnumDeclaration extends Declared {
  readonly kind: "enum";
  readonly name: Identifier;
  readonly members: readonly { readonly name: Identifier; readonly value?: Expression }[];
}

// Patterns of declarations. An assignment's pattern is an array or object literal.

export type Pattern = Identifier | ObjectPattern | ArrayPattern | ErrorNode;

export interface ObjectPattern extends Node {
  readonly kind: "objectPattern";
  readonly properties: readonly { readonly name: Identifier; readonly pattern: Pattern }[];
  readonly rest: Identifier | undefined;
}

export interface ArrayPattern extends Node {
  readonly kind: "arrayPattern";
  /** `undefined` is a hole. */
  readonly elements: readonly (Pattern | undefined)[];
  readonly rest: Identifier | undefined;
}

// Types. `readonly T[]` is `T[]`.

export type TypeNode =
  | TypeReference
  | ArrayTypeNode
  | TupleTypeNode
  | ObjectTypeNode
  | FunctionTypeNode
  | UnionTypeNode
  | TypeQuery
  | NumberLiteral
  | StringLiteral
  | ErrorNode;

/** `a.b<T>`. Keywords such as `number`, `void`, `any` and `this` are names too. */
export interface TypeReference extends Node {
  readonly kind: "reference";
  readonly namespace: Identifier | undefined;
  readonly name: Identifier;
  readonly arguments: readonly TypeNode[];
}

export interface ArrayTypeNode extends Node {
  readonly kind: "arrayType";
  readonly element: TypeNode;
}

export interface TupleTypeNode extends Node {
  readonly kind: "tupleType";
  readonly elements: readonly TypeNode[];
}

export interface ObjectTypeNode extends Node {
  readonly kind: "objectType";
  readonly members: readonly (Property | ErrorNode)[];
}

export interface FunctionTypeNode extends Node {
  readonly kind: "functionType";
  readonly parameters: readonly Parameter[];
  readonly result: TypeNode;
}

export interface UnionTypeNode extends Node {
  readonly kind: "unionType";
  readonly members: readonly TypeNode[];
}

/** `typeof name`. */
export interface TypeQuery extends Node {
  readonly kind: "typeQuery";
  readonly name: Identifier;
}

// Statements

export type Statement =
  | Declaration
  | BlockStatement
  | ExpressionStatement
  | IfStatement
  | ForStatement
  | ForOfStatement
  | WhileStatement
  | SwitchStatement
  | LabelledStatement
  | JumpStatement
  | ReturnStatement
  | ErrorNode;

/** An empty statement, `;`, is an empty block. */
export interface BlockStatement extends Node {
  readonly kind: "block";
  readonly statements: readonly Statement[];
}

export interface ExpressionStatement extends Node {
  readonly kind: "expression";
  readonly expression: Expression;
}

export interface IfStatement extends Node {
  readonly kind: "if";
  readonly condition: Expression;
  readonly whenTrue: Statement;
  readonly whenFalse: Statement | undefined;
}

export interface ForStatement extends Node {
  readonly kind: "for";
  readonly initializer: VariableDeclaration | ExpressionStatement | undefined;
  readonly condition: Expression | undefined;
  readonly update: Expression | undefined;
  readonly body: Statement;
}

export interface ForOfStatement extends Node {
  readonly kind: "forOf";
  readonly keyword: "const" | "let";
  readonly pattern: Pattern;
  readonly iterable: Expression;
  readonly body: Statement;
}

export interface WhileStatement extends Node {
  readonly kind: "while" | "doWhile";
  readonly condition: Expression;
  readonly body: Statement;
}

export interface SwitchStatement extends Node {
  readonly kind: "switch";
  readonly selector: Expression;
  readonly clauses: readonly SwitchClause[];
}

/** `default` has no `test`. */
export interface SwitchClause extends Node {
  readonly test: Expression | undefined;
  readonly statements: readonly Statement[];
}

export interface LabelledStatement extends Node {
  readonly kind: "labelled";
  readonly label: Identifier;
  readonly body: Statement;
}

export interface JumpStatement extends Node {
  readonly kind: "break" | "continue";
  readonly label: Identifier | undefined;
}

export interface ReturnStatement extends Node {
  readonly kind: "return";
  readonly value: Expression | undefined;
}

// Expressions. `x!` and `x as const` are `x`.

export type Expression =
  | Identifier
  | This
  | NumberLiteral
  | BooleanLiteral
  | StringLiteral
  | Template
  | ArrayLiteral
  | ObjectLiteral
  | Arrow
  | Member
  | Index
  | Call
  | Unary
  | Update
  | Binary
  | Assignment
  | Conditional
  | Sequence
  | Assertion
  | ErrorNode;

export interface This extends Node {
  readonly kind: "this";
}

export interface NumberLiteral extends Node {
  readonly kind: "number";
  readonly value: number;
  /** Written with a point or an exponent. */
  readonly isFloat: boolean;
}

export interface BooleanLiteral extends Node {
  readonly kind: "boolean";
  readonly value: boolean;
}

export interface StringLiteral extends Node {
  readonly kind: "string";
  readonly value: string;
}

export interface Template extends Node {
  readonly kind: "template";
  readonly parts: readonly (string | Expression)[];
}

export type Argument = Expression | Spread;

export interface Spread extends Node {
  readonly kind: "spread";
  readonly value: Expression;
}

export interface ArrayLiteral extends Node {
  readonly kind: "array";
  /** `undefined` is a hole. */
  readonly elements: readonly (Argument | undefined)[];
}

export interface ObjectLiteral extends Node {
  readonly kind: "object";
  readonly properties: readonly (ObjectProperty | Spread)[];
}

/** In the shorthand `{ x }`, the value is the name's own node. */
export interface ObjectProperty extends Node {
  readonly kind: "objectProperty";
  readonly name: Identifier;
  readonly value: Expression;
}

/** An arrow function or a function expression. */
export interface Arrow extends FunctionLike {
  readonly kind: "arrow";
}

export interface Member extends Node {
  readonly kind: "member";
  readonly base: Expression;
  readonly name: Identifier;
}

export interface Index extends Node {
  readonly kind: "index";
  readonly base: Expression;
  readonly index: Expression;
}

export interface Call extends Node {
  readonly kind: "call" | "new";
  readonly callee: Expression;
  readonly typeArguments: readonly TypeNode[];
  readonly arguments: readonly Argument[];
}

export interface Unary extends Node {
  readonly kind: "unary";
  readonly operator: "+" | "-" | "!" | "~";
  readonly operand: Expression;
}

export interface Update extends Node {
  readonly kind: "update";
  readonly operator: "++" | "--";
  readonly prefix: boolean;
  readonly target: Expression;
}

export type CompoundOperator =
  | ("+" | "-" | "*" | "/" | "%" | "**")
  | ("&" | "|" | "^" | "<<" | ">>" | ">>>")
  | ("&&" | "||");

/** `===` is `==`, and `!==` is `!=`: nothing converts, so they mean the same. */
export type BinaryOperator = CompoundOperator | "==" | "!=" | "<" | "<=" | ">" | ">=";

export interface Binary extends Node {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

/** `target = value`, or with an operator `target += value`. */
export interface Assignment extends Node {
  readonly kind: "assignment";
  readonly operator: CompoundOperator | undefined;
  readonly target: Expression;
  readonly value: Expression;
}

export interface Conditional extends Node {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** The comma operator. */
export interface Sequence extends Node {
  readonly kind: "sequence";
  readonly expressions: readonly Expression[];
}

/** `value as T` or `value satisfies T`. */
export interface Assertion extends Node {
  readonly kind: "assertion";
  readonly value: Expression;
  readonly type: TypeNode;
}
