@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> sums: array<f32>;
var<workgroup> partials: array<f32, 256>;

@compute @workgroup_size(256)
fn main(
  @builtin(global_invocation_id) gid: vec3u,
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) local: u32,
) {
  let count = arrayLength(&values);
  partials[local] = select(0.0, values[min(gid.x, count - 1)], gid.x < count);
  for (var stride = 128u; stride > 0; stride >>= 1) {
    workgroupBarrier();
    if (local < stride) {
      partials[local] += partials[local + stride];
    }
  }
  if (local == 0 && group.x < arrayLength(&sums)) {
    sums[group.x] = partials[0];
  }
}
