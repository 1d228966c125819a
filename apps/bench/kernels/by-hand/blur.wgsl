@group(0) @binding(0) var<uniform> size: vec2i;
@group(0) @binding(1) var<storage> source: array<f32>;
@group(0) @binding(2) var<storage, read_write> blurred: array<f32>;

const WEIGHTS = array(0.25, 0.5, 0.25);

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) gid: vec3u) {
  let pixel = vec2i(gid.xy);
  if (any(pixel >= size)) {
    return;
  }
  let count = arrayLength(&source);
  var sum = 0.0;
  for (var dy = -1; dy <= 1; dy++) {
    for (var dx = -1; dx <= 1; dx++) {
      let near = clamp(pixel + vec2i(dx, dy), vec2i(0), size - 1);
      let at = u32(near.y * size.x + near.x);
      sum += WEIGHTS[dx + 1] * WEIGHTS[dy + 1] * select(0.0, source[min(at, count - 1)], at < count);
    }
  }
  let at = u32(pixel.y * size.x + pixel.x);
  if (at < arrayLength(&blurred)) {
    blurred[at] = sum;
  }
}
