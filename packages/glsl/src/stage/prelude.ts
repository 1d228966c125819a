import { definePrelude } from "@lanewise/core";

/** What `main` calls. A fragment's `position.w` is the reciprocal of the clip-space w. */
export const stagePrelude = definePrelude(`
// Row 0 is at the bottom of GL's clip space, whose depths run from -w.
function toClipSpace(position: vec4f): vec4f {
  return vec4f(position.x, -position.y, 2 * position.z - position.w, position.w);
}

function timesW<T>(value: T, position: vec4f): T {
  return value * position.w;
}

function cornerOf(position: vec4f): u32 {
  const odd = vec2u(position.xy) & 1;
  return odd.x + 2 * odd.y;
}

// Of a value that is linear on the screen, a coarse derivative is as good as a fine one.
@unchecked
function linearAcross<T>(value: T, position: vec4f): array<T, 4> {
  const corner = cornerOf(position);
  const across = dpdx(value);
  const down = dpdy(value);
  const first = value - f32(corner & 1) * across - f32(corner >> 1) * down;
  let values: array<T, 4> = [first, first + across, first + down, first + across + down];
  values[corner] = value;
  return values;
}

@unchecked
function perspectiveAcross<T>(value: T, position: vec4f): array<T, 4> {
  const over = linearAcross(value * position.w, position);
  const under = linearAcross(position.w, position);
  let values: array<T, 4> = [
    over[0] / under[0],
    over[1] / under[1],
    over[2] / under[2],
    over[3] / under[3],
  ];
  values[cornerOf(position)] = value;
  return values;
}

function positionsAcross(position: vec4f): array<vec4f, 4> {
  const first = vec2f(vec2u(position.xy) & 0xfffffffe) + 0.5;
  const rest = linearAcross(position.zw, position);
  return [
    vec4f(first, rest[0]),
    vec4f(first + vec2f(1, 0), rest[1]),
    vec4f(first + vec2f(0, 1), rest[2]),
    vec4f(first + 1, rest[3]),
  ];
}
`);
