@group(0) @binding(0) var<storage> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> sums: array<u32>;
var<workgroup> partials: array<u32, 512>;

// The steps use the two halves in turn, so that each needs only one barrier.
@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) gid: vec3u, @builtin(local_invocation_index) local: u32) {
  let count = arrayLength(&values);
  var sum = select(0, values[min(gid.x, count - 1)], gid.x < count);
  var slot = local;
  for (var stride = 1u; stride < 256; stride <<= 1) {
    partials[slot] = sum;
    workgroupBarrier();
    if (local >= stride) {
      sum += partials[slot - stride];
    }
    slot ^= 256;
  }
  if (gid.x < arrayLength(&sums)) {
    sums[gid.x] = sum;
  }
}
