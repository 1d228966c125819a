enable subgroups;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> sums: array<f32>;
var<workgroup> partials: array<f32, 64>;

@compute @workgroup_size(256)
fn main(
  @builtin(global_invocation_id) gid: vec3u,
  @builtin(workgroup_id) group: vec3u,
  @builtin(subgroup_id) subgroup: u32,
  @builtin(num_subgroups) subgroups: u32,
  @builtin(subgroup_invocation_id) lane: u32,
  @builtin(subgroup_size) width: u32,
) {
  let count = arrayLength(&values);
  let partial = subgroupAdd(select(0.0, values[min(gid.x, count - 1)], gid.x < count));
  if (subgroupElect()) {
    partials[subgroup] = partial;
  }
  workgroupBarrier();
  if (subgroup != 0) {
    return;
  }
  var own = 0.0;
  for (var at = lane; at < subgroups; at += width) {
    own += partials[at];
  }
  let total = subgroupAdd(own);
  if (subgroupElect() && group.x < arrayLength(&sums)) {
    sums[group.x] = total;
  }
}
