/** The scope around every file: the built-in types and functions, `Math` and `console`. */
import { mathFunctions } from "../../builtins/math.ts";
import { builtinAliases, builtins, isBuiltinName } from "../../builtins/table.ts";
import { isTextureFunction } from "../../builtins/texture-operands.ts";
import * as build from "../../ir/build.ts";
import type { Span } from "../../source.ts";
import { callBuiltin } from "../calls/builtins.ts";
import { bitcast } from "../calls/constructors.ts";
import { callMath, MATH_CONSTANTS } from "../calls/math.ts";
import { callTextureFunction } from "../calls/textures.ts";
import type { Body } from "../model/body.ts";
import {
  describe,
  plain,
  typed,
  type Intrinsic,
  type Invocation,
  type Operand,
} from "../model/operand.ts";
import { Scope } from "../model/scope.ts";
import { builtinTypeNames } from "../types/builtin.ts";

/** Each use of a built-in name replaces this with its own place. */
const span: Span = { file: { fileName: "", text: "" }, start: 0, end: 0 };

function intrinsic(name: string, invoke: Intrinsic["invoke"]): Intrinsic {
  return { kind: "intrinsic", span, name, invoke };
}

function arrayLength(body: Body, call: Invocation): Operand {
  const [array] = call.operands;
  if (!array || call.operands.length > 1) {
    return body.report("ARGUMENT_COUNT", call.span, "arrayLength", 1, 1, call.operands.length);
  }
  if (array.kind === "failed") return array;
  if (array.kind !== "typed" || array.expression.type.kind !== "array") {
    return body.report("NOT_INDEXABLE", array.span, array.span, describe(array));
  }
  const { length } = array.expression.type;
  return length
    ? plain(length, false, call.span)
    : typed(build.length(array.expression, call.span));
}

function mathNamespace(): Scope {
  const members = new Scope();
  for (const name of MATH_CONSTANTS) members.values.set(name, plain(Math[name], true, span));
  for (const name of Object.keys(mathFunctions)) {
    members.values.set(
      name,
      intrinsic(`Math.${name}`, (body, call) => callMath(body, name, call)),
    );
  }
  return members;
}

function consoleNamespace(): Scope {
  const members = new Scope();
  // A direct call is checked from its syntax, since its arguments may be text.
  members.values.set(
    "log",
    intrinsic("console.log", (body, call) => body.report("FUNCTION_AS_VALUE", call.span)),
  );
  return members;
}

function makeUniverse(): Scope {
  const scope = new Scope();
  for (const name of builtinTypeNames) scope.types.set(name, { kind: "builtin", name });
  for (const shown of [...Object.keys(builtins), ...Object.keys(builtinAliases)]) {
    const name = builtinAliases[shown] ?? shown;
    if (!isBuiltinName(name) || name.startsWith("Math.")) continue;
    scope.values.set(
      shown,
      intrinsic(shown, (body, call) =>
        isTextureFunction(name)
          ? callTextureFunction(body, name, call)
          : callBuiltin(body, name, call, shown),
      ),
    );
  }
  scope.values.set("bitcast", intrinsic("bitcast", bitcast));
  scope.values.set("arrayLength", intrinsic("arrayLength", arrayLength));
  scope.values.set("Math", { kind: "namespace", span, members: mathNamespace() });
  scope.values.set("console", { kind: "namespace", span, members: consoleNamespace() });
  return scope;
}

export const universe: Scope = makeUniverse();
