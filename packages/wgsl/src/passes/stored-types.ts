import { alignmentOf, arrayType, matrixType, vectorType, withScalar } from "@lanewise/core";
import type { StructType, Type } from "@lanewise/core";
import type { BufferSpace } from "@lanewise/format";
import { alignedField, isAligned } from "../aligned.ts";

/**
 * Gives a function that finds the type in which a buffer holds a value: one that every WGSL
 * implementation allows there, and lays out just as `layoutOf` lays out the value's own.
 *
 * A `bool` is a `u32`. In a uniform, whatever std140 spreads over 16 bytes fills them: small array
 * elements and the columns of two-row matrices are four wide, and nested structs are aligned.
 */
export function createStoredTypes(space: BufferSpace): (type: Type) => Type {
  const isUniform = space === "uniform";
  const structs = new Map<StructType, StructType>();

  function stored(type: Type): Type {
    switch (type.kind) {
      case "scalar":
      case "vector":
        return type.scalar === "bool" ? withScalar(type, "u32") : type;
      case "matrix":
        return isUniform && type.rows === 2 ? matrixType(type.columns, 4) : type;
      case "array": {
        const element = stored(type.element);
        const isSmall =
          element.kind === "scalar" || (element.kind === "vector" && element.size === 2);
        return arrayType(
          isUniform && isSmall ? vectorType(element.scalar, 4) : element,
          type.length,
        );
      }
      case "struct": {
        if (!structs.has(type)) structs.set(type, storedStruct(type, isUniform));
        return structs.get(type)!;
      }
      case "atomic":
      case "texture":
      case "sampler":
      case "void":
        return type;
    }
  }

  function storedStruct(type: StructType, mustAlign: boolean): StructType {
    const fields = type.fields.map((field) => {
      const held = stored(field.type);
      return held === field.type ? field : { ...field, type: held };
    });
    if (mustAlign && !fields.some((field) => isAligned(field) || alignsTo16(field.type))) {
      fields[0] = alignedField(fields[0]!.name, fields[0]!.type);
    }
    if (fields.every((field, position) => field === type.fields[position])) return type;
    return { kind: "struct", name: `${type.name}_${space}`, fields };
  }

  // Nothing comes before or after the outermost struct, so it needs no alignment.
  return (type) => (isUniform && type.kind === "struct" ? storedStruct(type, false) : stored(type));
}

/** Of a type that a uniform stores, where every array, matrix and nested struct does. */
function alignsTo16(type: Type): boolean {
  return alignmentOf(type, "uniform") === 16;
}
