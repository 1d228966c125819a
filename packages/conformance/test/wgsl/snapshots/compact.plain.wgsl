enable subgroups;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> kept: array<f32>;
@group(0) @binding(2) var<storage, read_write> count: atomic<u32>;

fn values_at(index: u32) -> f32 {
  let in_range = index < arrayLength(&values);
  return select(0.0, values[select(0u, index, in_range)], in_range);
}

fn broadcast_first_among(value: u32, is_active: bool) -> u32 {
  var chosen = 0u;
  if (is_active) {
    chosen = subgroupBroadcastFirst(value);
  } else {
    chosen = value;
  }
  return chosen;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) gid: vec3u) {
  let value = values_at(gid.x);
  var live = true;
  if (value <= 0.0) {
    live = false;
  }
  let is_active = live;
  let rank = subgroupExclusiveAdd(select(0u, 1u, is_active));
  let total = subgroupAdd(select(0u, 1u, is_active));
  var chosen = 0u;
  if (is_active) {
    if (rank == 0u) {
      chosen = atomicAdd(&count, total);
    } else {
      chosen = 0u;
    }
  }
  let subgroupBroadcastFirst_result = broadcast_first_among(chosen, is_active);
  if (is_active) {
    let start = subgroupBroadcastFirst_result;
    let index = start + rank;
    if (index < arrayLength(&kept)) {
      kept[index] = value;
    }
  }
}
