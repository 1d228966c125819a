/** Rule 1.3: TypeScript that has no meaning in a kernel, each with what to write instead. */
import type { Definitions } from "./definition.ts";

function unsupported(code: string, message: string, hint: string) {
  return { code, rule: "1.3", text: () => ({ message, hint }) };
}

export const unsupportedDiagnostics = {
  NO_THROW: unsupported(
    "TS8200",
    "A kernel can't throw: devices have no exceptions.",
    "Return a value that says what failed, or write an error code to a storage buffer.",
  ),
  NO_TRY: unsupported(
    "TS8201",
    "`try` has nothing to catch: devices have no exceptions.",
    "Keep the code of the `try` block alone, and test for failure with `if`.",
  ),
  NO_ASYNC: unsupported(
    "TS8202",
    "A kernel can't use `async` or `await`: it runs from start to end without waiting.",
    "Remove the keyword, and await the kernel's `run` on the host.",
  ),
  NO_GENERATOR: unsupported(
    "TS8203",
    "A kernel can't use generators or `yield`.",
    "Write a loop, or take a callback and call it with each value.",
  ),
  NO_VAR: unsupported(
    "TS8204",
    "`var` is not supported, because it outlives its block.",
    "Write `let`, or `const` for a value that never changes.",
  ),
  NO_NULL: unsupported(
    "TS8205",
    "There is no `null`: every variable holds a value.",
    "Keep a `bool` beside the value, or set a value such as -1 aside.",
  ),
  NO_REGEX: unsupported(
    "TS8206",
    "A kernel has no text, so it has no regular expressions.",
    "Match on the host, and pass the result as numbers.",
  ),
  NO_BIGINT: unsupported(
    "TS8207",
    "There is no `bigint`: integers have 32 bits.",
    "Drop the `n`. For 64 bits, keep two halves in a `vec2u`.",
  ),
  NO_OPTIONAL_CHAIN: unsupported(
    "TS8208",
    "`?.` has nothing to test: no value is ever `null` or `undefined`.",
    "Write a plain `.`, `[…]` or call. A read out of range gives zero.",
  ),
  NO_NULLISH: unsupported(
    "TS8209",
    "`??` has nothing to test: no value is ever `null` or `undefined`.",
    "State the condition: `i < xs.length ? xs[i] : fallback`.",
  ),
  NO_TYPEOF: unsupported(
    "TS8210",
    "`typeof` can't be used on a value: types are gone by run time.",
    "Write a generic function, or one function for each type.",
  ),
  NO_INSTANCEOF: unsupported(
    "TS8211",
    "`instanceof` has nothing to test: a value's class is fixed when it is compiled.",
    "Give the class a field of an enum type, and `switch` on that.",
  ),
  NO_IN: unsupported(
    "TS8212",
    "`in` has nothing to test: a struct always has all its fields.",
    "Use a `bool` field. For an array, write `i < xs.length`.",
  ),
  NO_DELETE: unsupported(
    "TS8213",
    "`delete` can't remove a field or an element: every type has a fixed size.",
    "Assign zero to it, or mark it with a `bool` field.",
  ),
  NO_VOID: unsupported(
    "TS8214",
    "The `void` operator gives `undefined`, which a kernel doesn't have.",
    "Write the expression as a statement of its own.",
  ),
  NO_FOR_IN: unsupported(
    "TS8215",
    "`for…in` gives keys as strings, which a kernel doesn't have.",
    "Write `for (const x of xs)`, or `for (let i = 0; i < xs.length; i++)`.",
  ),
  NO_FOR_OF_TARGET: unsupported(
    "TS8216",
    "`for…of` must declare its variable, with no type or initial value.",
    "Write `for (const x of xs)`.",
  ),
  NO_INHERITANCE: unsupported(
    "TS8217",
    "Classes can't inherit: devices have no dynamic dispatch.",
    "Keep the base class in a field, and share code through generic functions.",
  ),
  NO_ABSTRACT: unsupported(
    "TS8218",
    "Nothing can be `abstract`, because classes can't inherit.",
    "Declare an interface, and write generic functions over it.",
  ),
  NO_OPTIONAL_MEMBER: unsupported(
    "TS8219",
    "A member can't be optional: every value of a type has the same layout.",
    "Remove the `?`, and add a `bool` field if it matters whether it was set.",
  ),
  NO_OPTIONAL_PARAMETER: unsupported(
    "TS8220",
    "A parameter can't be marked `?`: there is no `undefined` for it to be.",
    "Give it a default value: `scale: f32 = 1`.",
  ),
  NO_REST_PARAMETER: unsupported(
    "TS8221",
    "A function can't take any number of arguments.",
    "Take an array: `function sum<N extends number>(xs: array<f32, N>)`.",
  ),
  NO_PATTERN_DEFAULT: unsupported(
    "TS8222",
    "A default in a pattern would never apply: no field or element is ever missing.",
    "Remove the `=` and its value.",
  ),
  NO_DEFAULT_EXPORT: unsupported(
    "TS8223",
    "There is no default export: the host finds entries by name.",
    "Export it by name: `export function main() {}`.",
  ),
  NO_DEFAULT_IMPORT: unsupported(
    "TS8224",
    "A `.shade` file has no default export to import.",
    'Import by name: `import { noise } from "./noise.shade"`.',
  ),
  NO_BARE_IMPORT: unsupported(
    "TS8225",
    "An import without names does nothing: loading a `.shade` file runs no code.",
    'Name what it brings in: `import { noise } from "./noise.shade"`.',
  ),
  NO_DYNAMIC_IMPORT: unsupported(
    "TS8226",
    "`import()`, `import.meta` and `require` belong to the host: a kernel is linked as it compiles.",
    'Import at the top of the file: `import { noise } from "./noise.shade"`.',
  ),
  NO_IMPORT_ATTRIBUTES: unsupported(
    "TS8227",
    "An import takes no attributes: only `.shade` files can be imported.",
    "Remove them. Pass data from the host in a buffer.",
  ),
  NO_NAMESPACE_EXPORT: unsupported(
    "TS8228",
    "`export * as` is not supported.",
    'Write `export * from "…"`, and `import * as name` where it is used.',
  ),
  NO_NAMESPACE: unsupported(
    "TS8229",
    "Namespaces are not supported.",
    'Move its contents to a file, and write `import * as name from "./name.shade"`.',
  ),
  NO_OVERLOAD: unsupported(
    "TS8230",
    "A function has one signature, so it can't be overloaded.",
    "Make it generic, or give each form a name of its own.",
  ),
  NO_COMPUTED_KEY: unsupported(
    "TS8231",
    "A member's name can't be computed: a struct's fields are fixed.",
    "Write the name itself, or use an array and an index.",
  ),
  NO_LITERAL_KEY: unsupported(
    "TS8232",
    "A member's name must be an identifier.",
    "Rename it, or use an array for numbered parts.",
  ),
  NO_OBJECT_METHOD: unsupported(
    "TS8233",
    "An object literal holds only data, so it can't have methods or accessors.",
    "Declare a class, or a function that takes the struct.",
  ),
  NO_INDEX_SIGNATURE: unsupported(
    "TS8234",
    "A type can't have an index signature: a struct's fields are fixed.",
    "List the fields, or use `array<T, N>`.",
  ),
  NO_CALL_SIGNATURE: unsupported(
    "TS8235",
    "Call and constructor signatures are not supported.",
    "Write a function type: `(x: f32) => f32`.",
  ),
  NO_ACCESSOR_SIGNATURE: unsupported(
    "TS8236",
    "Only a class can have accessors.",
    "Declare a field: `readonly area: f32`.",
  ),
  NO_STATIC_BLOCK: unsupported(
    "TS8237",
    "A class can't have a `static` block: loading a `.shade` file runs no code.",
    "Give each static field its value where it is declared.",
  ),
  NO_MEMBER_MODIFIER: unsupported(
    "TS8238",
    "This modifier has no meaning in a kernel.",
    "Remove it. A member can be `static`, `readonly`, `public`, `protected` or `private`.",
  ),
  NO_CLASS_EXPRESSION: unsupported(
    "TS8239",
    "A class is not a value.",
    "Declare it by name: `class Particle {}`.",
  ),
  NO_TAGGED_TEMPLATE: unsupported(
    "TS8240",
    "A kernel has no text, so a template can't be tagged.",
    "Call the function with numbers. Only `console.log` takes a template.",
  ),
  NO_ANGLE_ASSERTION: unsupported(
    "TS8241",
    "`<T>value` is not supported, and would not convert the value.",
    "Convert with a call, as in `u32(x)`, or state a type with `x as T`.",
  ),
  NO_INSTANTIATION: unsupported(
    "TS8242",
    "Type arguments belong to a call.",
    "Add the arguments: `f<f32>(x)`.",
  ),
  NO_NEW_TARGET: unsupported(
    "TS8243",
    "`new.target` has nothing to tell: classes can't inherit.",
    "Write the class's name.",
  ),
  NO_WITH: unsupported(
    "TS8244",
    "`with` is not supported.",
    "Destructure the struct: `const { x, y } = point`.",
  ),
  NO_DEBUGGER: unsupported(
    "TS8245",
    "A kernel can't stop in a debugger.",
    "Use `console.log`, or find mistakes with `lanewise verify`.",
  ),
  NO_USING: unsupported(
    "TS8246",
    "`using` has nothing to dispose of: a kernel holds no resources.",
    "Write `const`.",
  ),
  NO_THIS_PARAMETER: unsupported(
    "TS8247",
    "A function can't declare `this` as a parameter.",
    "Make it a method, or take an `@inout` parameter.",
  ),
  NO_CONDITIONAL_TYPE: unsupported(
    "TS8248",
    "Conditional types are not supported.",
    "Write the resulting type, or take it as another type parameter.",
  ),
  NO_MAPPED_TYPE: unsupported(
    "TS8249",
    "Mapped types are not supported.",
    "List the fields in an interface.",
  ),
  NO_INTERSECTION_TYPE: unsupported(
    "TS8250",
    "Intersection types are not supported: they give their fields no order in memory.",
    "Write `interface Both extends A, B {}`.",
  ),
  NO_TYPE_OPERATOR: unsupported(
    "TS8251",
    "A type can't be computed with `keyof`, `infer`, `unique`, a template or `T[K]`.",
    "Write the type itself, or name it with `type`. An array of a fixed size is `array<T, N>`.",
  ),
  NO_TYPE_PREDICATE: unsupported(
    "TS8252",
    "A type predicate has nothing to narrow: each value has one type.",
    "Write `bool` as the result type.",
  ),
  NO_VARIADIC_TUPLE: unsupported(
    "TS8253",
    "A tuple has a fixed length, so it can't have optional or rest elements.",
    "List every element.",
  ),
  NO_GENERIC_FUNCTION_TYPE: unsupported(
    "TS8254",
    "A function type can't have type parameters of its own.",
    "Move them to the function or type that mentions it.",
  ),
} satisfies Definitions;
