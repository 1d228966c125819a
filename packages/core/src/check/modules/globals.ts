/** Declares top-level variables, each to be worked out when it is first needed. */
import type * as syntax from "../../syntax/tree.ts";
import { destructure } from "../expressions/patterns.ts";
import { atTopLevel, type Body } from "../model/body.ts";
import { declareValue, deferred, namesIn } from "../model/names.ts";
import { failed, type Operand } from "../model/operand.ts";
import type { Deferred, Scope } from "../model/scope.ts";
import { initialValue } from "../statements/variables.ts";

import { defineConstant, definePrivate } from "./constants.ts";
import { checkDecorators } from "./decorators.ts";
import { defineHandle, defineResource, resourceOf } from "./resources.ts";

/** One name of a top-level `const` or `let`, or a static field. */
export function deferVariable(
  { compilation }: Body,
  scope: Scope,
  keyword: "const" | "let",
  declarator: syntax.Declarator,
  name: syntax.Identifier,
): Deferred {
  return deferred(name.span, () =>
    atTopLevel(compilation, scope, (body) => {
      if (keyword === "const" && !declarator.value) {
        return declarator.type?.kind === "error"
          ? body.fail(name.span)
          : body.report("MISSING_VALUE", name.span, name.span);
      }
      let value: Operand = failed(name.span);
      destructure(body, declarator.pattern, initialValue(body, declarator), (bound, part) => {
        if (bound === name) value = part;
      });
      return keyword === "const"
        ? defineConstant(body, name, value)
        : definePrivate(body, name, value);
    }),
  );
}

export function declareGlobals(outer: Body, node: syntax.VariableDeclaration): void {
  const { compilation, scope } = outer;
  for (const declarator of node.declarators) {
    const { pattern, type } = declarator;
    const resource = resourceOf(scope, type);
    const isBuffer = resource
      ? resource.space === "uniform" || resource.space === "storage"
      : node.ambient;
    checkDecorators(outer, node.decorators, isBuffer ? "buffer" : "variable");
    for (const name of namesIn(pattern)) {
      const define = (body: Body): Operand => {
        if (resource && name === pattern) {
          return defineResource(body, resource, node, declarator, name);
        }
        return defineHandle(body, node, type, name);
      };
      const binding =
        resource || node.ambient
          ? deferred(name.span, () => atTopLevel(compilation, scope, define))
          : deferVariable(outer, scope, node.keyword, declarator, name);
      declareValue(outer, name, binding);
    }
  }
}
