/** Functions, closures and classes. */
import { voidType, type Type } from "@lanewise/core";
import { code, joined, removable, typeOnly, type Part, type Piece } from "../piece.ts";
import { fresh } from "./composites.ts";
import { small } from "./operands.ts";
import { freshName } from "./plan.ts";
import { functionScope, has, type Callable, type Parameter, type Scope } from "./scope.ts";
import type { Class, Variable } from "./scope.ts";
import { annotation, anyScalar, anyType, simplestOf } from "./types.ts";

interface Written extends Omit<Callable, "text"> {
  /** The parameters in their parentheses, and the result type. */
  readonly head: Piece;
  readonly body: Piece;
}

/** What functions, closures and methods have in common. */
function written(outer: Scope, mayLend: boolean): Written {
  const { plan } = outer;
  const result: Type = plan.chance.happens(0.2) ? voidType : anyType(plan);
  const leave = (scope: Scope) =>
    result === voidType ? "return;" : code`return ${small(scope, result, 2)};`;
  const scope = functionScope(outer, leave);

  const count = plan.chance.between(0, 3);
  const parameters: Parameter[] = [];
  const declarations = Array.from({ length: count }, (_, position) => {
    const name = freshName(plan, "p");
    const type = anyType(plan);
    const inout = mayLend && has(scope, "inout") && plan.chance.happens(0.4);
    const optional = !inout && position === count - 1 && plan.chance.happens(0.2);
    const fallback = optional ? code` = ${small(scope, type, 1)}` : "";
    const isValue = type.kind === "scalar" || type.kind === "vector";
    parameters.push({ type, inout, optional });
    scope.variables.push({
      text: name,
      type,
      assignable: inout || isValue,
      editable: inout,
      local: true,
    });
    return code`${inout ? "@inout " : ""}${name}${annotation(type)}${fallback}`;
  });

  const statements = plan.grammar.block(scope, 2, plan.chance.between(0, 2));
  const body = code`{\n${relayCall(scope)}${statements}${result === voidType ? "" : leave(scope)}\n}`;
  const head = code`(${joined(declarations)})${annotation(result)}`;
  return { head, body, parameters, result, cost: scope.cost };
}

export function functionDeclaration(scope: Scope): Part {
  const name = freshName(scope.plan, "fun");
  const { head, body, ...callable } = written(scope, true);
  scope.callables.push({ text: name, ...callable });
  return code`function ${name}${head} ${body}`;
}

export function closureDeclaration(scope: Scope): Part {
  const name = freshName(scope.plan, "closure");
  const { head, body, ...callable } = written(scope, false);
  scope.callables.push({ text: name, ...callable });
  return code`const ${name} = ${head} => ${body};`;
}

/** Brings the fields and methods of an object into scope. */
export function addMembers(
  scope: Scope,
  object: string,
  { fields, methods }: Pick<Class, "fields" | "methods">,
) {
  scope.variables.push(...fields.map((field) => ({ ...field, text: `${object}.${field.text}` })));
  scope.callables.push(
    ...methods.map((method) => ({ ...method, text: code`${object}.${method.text}` })),
  );
}

export function classDeclaration(outer: Scope): Part {
  const { plan } = outer;
  const name = freshName(plan, "Class");
  const fields = plan.chance.several(1, 3, (): Variable => {
    const type = anyType(plan, 1);
    const assignable = !plan.javascript || type.kind === "scalar";
    return { text: freshName(plan, "member"), type, assignable, editable: true };
  });
  const methods: Callable[] = [];
  const withThis = () => {
    const scope = functionScope(outer, undefined);
    addMembers(scope, "this", { fields, methods });
    return scope;
  };
  const members: Part[] = fields.map(
    ({ text, type }) => code`${text}${annotation(type)} = ${simplestOf(plan, type)};\n`,
  );

  const constructorParameter = anyScalar(plan);
  const building = withThis();
  building.variables.push({ text: "seed", type: constructorParameter });
  const starts = fields.map(({ text, type }) =>
    removable(code`this.${text} = ${fresh(building, type, 1)};`),
  );
  members.push(
    code`constructor(seed${annotation(constructorParameter)}) {\n${joined(starts, "")}}\n`,
  );

  for (let count = plan.chance.between(1, 2); count > 0; count--) {
    const text = freshName(plan, "method");
    const { head, body, ...callable } = written(withThis(), false);
    members.push(removable(code`${text}${head} ${body}`));
    methods.push({ text, ...callable });
  }

  // To its users, a pair of accessors is one more field.
  const accessor = { text: freshName(plan, "accessor"), type: anyScalar(plan), assignable: true };
  const setting = withThis();
  setting.variables.push({ text: "given", type: accessor.type });
  const stored = plan.chance.anyOf(fields.filter(({ assignable }) => assignable));
  const effect = stored ? code`this.${stored.text} = ${fresh(setting, stored.type, 1)};\n` : "";
  members.push(
    removable(
      code`get ${accessor.text}()${annotation(accessor.type)} {\nreturn ${small(withThis(), accessor.type, 1)};\n}`,
    ),
    removable(code`set ${accessor.text}(given${annotation(accessor.type)}) {\n${effect}}`),
  );

  plan.classes.push({ name, constructorParameter, fields: [...fields, accessor], methods });
  return code`class ${name} {\n${joined(members, "")}}`;
}

export function objectDeclaration(scope: Scope): Part | undefined {
  const { plan } = scope;
  const type = plan.chance.anyOf(plan.classes);
  if (!type) return undefined;
  const name = freshName(plan, "object");
  const operand = small(scope, type.constructorParameter, 1);
  addMembers(scope, name, type);
  return code`const ${name} = new ${type.name}(${operand});`;
}

const RELAYS = 99;

/** A chain of calls so long that a function which starts it is not inlined, but really called. */
export function relays(): Part {
  const links = Array.from({ length: RELAYS + 1 }, (_, link) => {
    const result = link === 0 ? "x" : `relay${link - 1}(x)`;
    return `function relay${link}(x: i32): i32 { return ${result}; }`;
  });
  return links.join(" ");
}

export function relayCall(scope: Scope): Part {
  const isDeep = has(scope, "deep calls") && scope.plan.chance.happens(0.7);
  return isDeep ? removable(scope.note(`relay${RELAYS}(ints[1])`)) : "";
}

const T = (text: string) => typeOnly(text);

export const GENERICS: readonly Piece[] = [
  code`function pick${T("<T>")}(first${T(": bool")}, a${T(": T")}, b${T(": T")})${T(": T")} {
if (first) return a;
return b;
}`,
  code`function twice${T("<T>")}(f${T(": (x: T) => T")}, x${T(": T")})${T(": T")} {
return f(f(x));
}`,
];
