@group(0) @binding(0) var<uniform> scale: f32;
@group(0) @binding(1) var<storage> xs: array<f32>;
@group(0) @binding(2) var<storage, read_write> ys: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) gid: vec3u) {
  let i = gid.x;
  if (i >= arrayLength(&ys)) {
    return;
  }
  let count = arrayLength(&xs);
  ys[i] += scale * select(0.0, xs[min(i, count - 1)], i < count);
}
