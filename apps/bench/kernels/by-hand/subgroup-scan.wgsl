enable subgroups;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> sums: array<u32>;
var<workgroup> totals: array<u32, 64>;

@compute @workgroup_size(256)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(subgroup_id) subgroup: u32,
  @builtin(subgroup_invocation_id) lane: u32,
  @builtin(subgroup_size) width: u32,
) {
  let at = group.x * 256 + subgroup * width + lane;
  let count = arrayLength(&values);
  let sum = subgroupInclusiveAdd(select(0, values[min(at, count - 1)], at < count));
  if (lane == width - 1) {
    totals[subgroup] = sum;
  }
  workgroupBarrier();
  var own = 0u;
  for (var earlier = lane; earlier < subgroup; earlier += width) {
    own += totals[earlier];
  }
  let before = subgroupAdd(own);
  if (at < arrayLength(&sums)) {
    sums[at] = sum + before;
  }
}
