import type { NamingRules } from "@lanewise/core";

/** The keywords and the reserved words of the specification. Nothing may have these names. */
const KEYWORDS = new Set(
  `alias break case const const_assert continue continuing default diagnostic discard else enable
  false fn for if let loop override requires return struct switch true var while

  NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become
  binding_array cast catch class co_await co_return co_yield coherent column_major common compile
  compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype delete
  demote demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough
  filter final finally friend from fxgroup get goto groupshared highp impl implements import inline
  instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable
  namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null
  nullptr of operator package packoffset partition pass patch pixelfragment precise precision
  premerge priv protected pub public readonly ref regardless register reinterpret_cast require
  resource restrict self set shared sizeof smooth snorm static static_assert static_cast std
  subroutine super target template this thread_local throw trait try type typedef typeid typename
  typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl where with
  writeonly yield`.split(/\s+/),
);

/** The predeclared names that the printer may write anywhere, so that nothing may hide them. */
const PREDECLARED =
  /^([fiu]32|bool|vec[234][fiu]?|mat[234]x[234]f|array(Length)?|atomic|ptr|bitcast|select|function|private|workgroup|uniform|storage|read_write)$/;

/** Anything but ASCII and the letters of a few scripts, which every version of Unicode has. */
const FOREIGN = /[^\wÀ-ÖØ-öø-ɏΑ-ΡΣ-ώЀ-ҁぁ-ゖァ-ヺ一-龥가-힣]+/g;

function spell(hint: string): string {
  if (/^[A-Za-z]\w*$/.test(hint)) return hint;
  const name = hint
    .split(FOREIGN)
    .filter(Boolean)
    .join("_")
    .replace(/_+/g, "_")
    .replace(/^(?=\d)/, "_");
  return name === "_" || name === "" ? "unnamed" : name;
}

export const memberRules: NamingRules = { spell, isReserved: (name) => KEYWORDS.has(name) };

/** An author may use the name of any built-in function that the module does not call. */
export function moduleRules(called: ReadonlySet<string>): NamingRules {
  return {
    spell,
    isReserved: (name) => KEYWORDS.has(name) || called.has(name) || PREDECLARED.test(name),
  };
}
