import { textOf } from "../../source.ts";
import type { UserFunction } from "../model/operand.ts";

/**
 * A file's functions, each after those that it seems to call. A call has its callee checked on the
 * spot, so this order keeps the checker's recursion shallow. Nothing else depends on it, and a
 * glance at the text is enough.
 */
export function calleesFirst(functions: readonly UserFunction[]): UserFunction[] {
  const byName = new Map(functions.map((target) => [target.name, target]));
  const entered = new Set<UserFunction>();
  const ordered = new Set<UserFunction>();
  const stack: { target: UserFunction; called: string[] }[] = [];
  const enter = (name: string) => {
    const target = byName.get(name);
    if (!target) return;
    // A cycle is checked from where it was entered, so that its error is at the call that closes it.
    if (entered.has(target)) return void ordered.add(target);
    entered.add(target);
    stack.push({ target, called: textOf(target.node.body.span).match(/\b\w+(?=\()/g) ?? [] });
  };
  for (const { name } of functions) {
    enter(name);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const callee = top.called.pop();
      if (callee === undefined) ordered.add(stack.pop()!.target);
      else enter(callee);
    }
  }
  return [...ordered];
}
