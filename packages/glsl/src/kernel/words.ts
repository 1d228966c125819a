/** Values of any type as the words of texels, in storage layout. */
import {
  build,
  elementCount,
  elementType,
  isIndexable,
  isScalarOrVector,
  layoutOf,
  saved,
  u32,
  withScalar,
  type ir,
  type ScalarType,
  type Span,
  type Step,
  type Type,
  type VectorType,
} from "@lanewise/core";
import { compute, count, repeat } from "./counting.ts";
import { texelType } from "./plan.ts";

/** In bytes. A larger array is loaded in a loop. */
const LARGEST_UNROLLED = 64;

/** The word at `offset` plus each term's index times its stride. */
export interface Address {
  /** An array of texels, or one alone. */
  readonly texels: ir.Expression;
  readonly offset: number;
  readonly terms: readonly { readonly index: ir.Expression; readonly stride: number }[];
}

export function startOf(texels: ir.Variable, offset = 0): Address {
  return { texels: build.read(texels), offset, terms: [] };
}

export function advance(address: Address, index: ir.Expression, stride: number): Address {
  if (index.kind === "constant") {
    return { ...address, offset: address.offset + (index.value as number) * stride };
  }
  const unsigned = index.type === u32 ? index : build.convert(u32, index);
  return { ...address, terms: [...address.terms, { index: unsigned, stride }] };
}

/** The address of a field, element, column or component of a value that starts at `address`. */
export function partAt(address: Address, whole: Type, position: ir.Expression): Address {
  const layout = layoutOf(whole, "storage");
  if (layout.kind !== "struct") {
    return advance(address, position, "stride" in layout ? layout.stride / 4 : 1);
  }
  const { offset } = layout.fields[(position as ir.Constant).value as number]!;
  return { ...address, offset: address.offset + offset / 4 };
}

/** The texel that holds the address, and the component of it. No vector lies across two texels. */
function locate({ texels, offset, terms }: Address, span: Span, step: Step) {
  const sum = (unit: number) =>
    compute(
      terms.reduce<ir.Expression>(
        (total, { index, stride }) => compute(total, "+", compute(index, "*", stride / unit)),
        count(0, span),
      ),
      "+",
      // An index that is far out of range is never used, but its arithmetic is still a `u32`'s.
      Math.floor(offset / unit) % 2 ** 32,
    );
  if (texels.type === texelType) return { texel: texels, component: sum(1) };
  if (terms.every(({ stride }) => stride % 4 === 0)) {
    return { texel: build.index(texels, sum(4), "proven"), component: count(offset % 4, span) };
  }
  const word = saved("word", sum(1), step);
  const texel = build.index(texels, compute(word, ">>", 2), "proven");
  return { texel, component: compute(word, "&", 3) };
}

function componentOf(texel: ir.Expression, component: ir.Expression): ir.Expression {
  if (component.kind !== "constant") return build.index(texel, component, "proven");
  return build.part(texel, component.value as number);
}

/** Makes the address cheap to use more than once. */
function settled(address: Address, step: Step): Address {
  const terms = address.terms.map((term) => ({ ...term, index: saved("index", term.index, step) }));
  return { ...address, terms };
}

/** The value at an address. Its parts that share a texel share the fetch too. */
export function load(start: Address, whole: Type, span: Span, step: Step): ir.Expression {
  const fetched = new Map<number, ir.Expression>();

  function loadWords(address: Address, type: ScalarType | VectorType): ir.Expression {
    const { texel, component } = locate(address, span, step);
    const bits = withScalar(type, "u32");
    if (component.kind !== "constant") {
      const words = saved("texel", texel, step);
      if (type.kind === "scalar") return componentOf(words, component);
      const both = [component, compute(component, "+", 1)].map((each) => componentOf(words, each));
      return build.construct(bits, both, span);
    }
    if (whole === texelType) return texel;
    const key = Math.floor(address.offset / 4);
    if (!fetched.has(key)) fetched.set(key, saved("texel", texel, step));
    if (bits === texelType) return fetched.get(key)!;
    const length = type.kind === "vector" ? type.size : 1;
    const components = Array.from({ length }, (_, at) => (component.value as number) + at);
    return build.swizzle(fetched.get(key)!, components);
  }

  function loadPart(address: Address, type: Type): ir.Expression {
    if (isScalarOrVector(type)) return fromWords(loadWords(address, type), type);
    if (type.kind === "array" && layoutOf(type, "storage").bytes > LARGEST_UNROLLED) {
      return loadInLoop(address, type, span, step);
    }
    const parts = partTypes(type).map((part, position) =>
      loadPart(partAt(address, type, count(position, span)), part),
    );
    return build.construct(type, parts, span);
  }

  return loadPart(isScalarOrVector(whole) ? start : settled(start, step), whole);
}

function loadInLoop(address: Address, type: Type, span: Span, step: Step) {
  const copy = build.temporary("var", "elements", type, span);
  step(build.declare(copy, build.zero(type, span)));
  forEachElement(build.read(copy), address, step, (element, at, inner) =>
    inner(build.assign(element, load(at, element.type, span, inner))),
  );
  return build.read(copy);
}

/** Writes each word of the value, and leaves the padding between them as it is. */
export function store(start: Address, given: ir.Expression, step: Step): void {
  const { type, span } = given;
  if (type.kind === "scalar") {
    const { texel, component } = locate(start, span, step);
    return step(build.assign(componentOf(texel, component), toWords(given, type)));
  }
  if (type.kind === "vector" && type.size === 4) {
    return step(build.assign(locate(start, span, step).texel, toWords(given, type)));
  }
  // The value and the address may be made from the very words that are about to change.
  const value = saved("value", given, step);
  const address = settled(start, step);
  if (isIndexable(type)) {
    forEachElement(value, address, step, (element, at, inner) => store(at, element, inner));
  } else {
    partTypes(type).forEach((_, position) =>
      store(partAt(address, type, count(position, span)), build.part(value, position), step),
    );
  }
}

function forEachElement(
  whole: ir.Expression,
  address: Address,
  step: Step,
  each: (element: ir.Expression, address: Address, step: Step) => void,
): void {
  const { type, span } = whole;
  repeat(isIndexable(type) ? elementCount(type)! : 0, span, step, (position, inner) => {
    const element =
      type.kind === "vector"
        ? componentOf(whole, position)
        : build.index(whole, position, "proven");
    each(element, partAt(address, type, position), inner);
  });
}

function partTypes(type: Type): readonly Type[] {
  if (type.kind === "struct") return type.fields.map((field) => field.type);
  if (!isIndexable(type)) throw new TypeError(`A ${type.kind} is never loaded.`);
  return Array.from({ length: elementCount(type)! }, () => elementType(type));
}

function fromWords(words: ir.Expression, type: ScalarType | VectorType): ir.Expression {
  if (type.scalar === "u32") return words;
  return type.scalar === "bool" ? build.convert(type, words) : build.bitcast(type, words);
}

function toWords(value: ir.Expression, type: ScalarType | VectorType): ir.Expression {
  if (type.scalar === "u32") return value;
  const bits = withScalar(type, "u32");
  return type.scalar === "bool" ? build.convert(bits, value) : build.bitcast(bits, value);
}
