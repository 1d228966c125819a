/** A program's buffers, overrides and workgroup memory, and the values that the host gives. */
import { arrayType, f32, i32, typeName, u32, type Type } from "@lanewise/core";
import { typeOnly, type Part } from "../piece.ts";
import { INPUT_LENGTH } from "./operands.ts";
import { freshName, volumeOf, type Plan } from "./plan.ts";
import type { Variable } from "./scope.ts";
import { anyScalar, anyType, randomHostValue, randomScalar } from "./types.ts";

export interface Resources {
  readonly declarations: readonly Part[];
  readonly bindings: Readonly<Record<string, unknown>>;
  readonly overrides: Readonly<Record<string, number | boolean>>;
  /** What every invocation may read. */
  readonly shared: readonly Variable[];
  /** The places in writable buffers that belong to the invocation with this number. */
  readonly ownedBy: (id: string) => Variable[];
}

/** `spread` opens with a slot for each workgroup. */
export const LEADER_SLOTS = 32;

export function resourcesOf(plan: Plan): Resources {
  const { chance, features } = plan;
  const threads = volumeOf(plan.threads);
  const declarations: Part[] = [];
  const bindings: Record<string, unknown> = {};
  const declare = (name: string, type: string, value: unknown) => {
    declarations.push(typeOnly(`declare const ${name}: ${type};`));
    bindings[name] = value;
  };
  const values = (element: Type, length: number) =>
    randomHostValue(plan, arrayType(element, length));
  const input = (name: string, element: Type) =>
    declare(name, `storage<array<${typeName(element)}>>`, values(element, INPUT_LENGTH));
  const output = (name: string, element: Type, length = threads) =>
    declare(name, `storage<array<${typeName(element)}>, "read_write">`, values(element, length));

  const [settings, record] = [anyType(plan), anyType(plan)];
  declare("settings", `uniform<${typeName(settings)}>`, randomHostValue(plan, settings));
  input("ints", i32);
  input("uints", u32);
  input("floats", f32);
  output("notes", i32);
  output("records", record);
  if (features.has("subgroups")) output("widths", u32);

  // Each invocation has a few neighbouring slots, laid out forwards or backwards.
  const [stride, backwards] = [chance.between(1, 3), chance.happens(0.3)];
  const missing = features.has("out of range") ? chance.between(0, 5) : 0;
  if (features.has("scatter")) output("spread", i32, LEADER_SLOTS + threads * stride - missing);
  const slotsOf = (id: string) =>
    Array.from({ length: features.has("scatter") ? stride : 0 }, (_, slot): Variable => {
      const first = `${backwards ? `(${threads - 1} - ${id})` : id} * ${stride}`;
      return { text: `spread[${first} + ${LEADER_SLOTS + slot}]`, type: i32, assignable: true };
    });

  if (features.has("atomics")) {
    const counters = ["add", "max", "xor", "tickets"];
    const fields = counters.map((name) => `${name}: array<atomic<u32>, 3>`).join("; ");
    declarations.push(`interface Tallies { ${fields}; own: array<array<atomic<i32>, 2>> }`);
    const starts = Object.fromEntries(counters.map((name) => [name, values(u32, 3)]));
    const own = values(arrayType(i32, 2), threads);
    declare("tallies", 'storage<Tallies, "read_write">', { ...starts, own });
  }

  const shared: Variable[] = [{ text: "settings", type: settings }];
  const overrides: Record<string, number | boolean> = {};
  for (let count = features.has("overrides") ? chance.between(1, 3) : 0; count > 0; count--) {
    const [text, type] = [freshName(plan, "OVERRIDE"), anyScalar(plan)];
    declarations.push(`const ${text}: override<${type.scalar}> = ${randomScalar(plan, type)};`);
    if (chance.happens(0.5)) overrides[text] = randomScalar(plan, type);
    shared.push({ text, type });
  }

  const assignable = !plan.javascript || record.kind === "scalar";
  const ownedBy = (id: string) => [
    { text: `records[${id}]`, type: record, assignable, editable: true },
    ...slotsOf(id),
  ];
  return { declarations, bindings, overrides, shared, ownedBy };
}
