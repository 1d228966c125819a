@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> kept: array<f32>;
@group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
var<private> own_index: u32;
var<workgroup> exchange: array<array<u32, 128>, 1>;
var<private> exchange_half: u32;

fn values_at(index: u32) -> f32 {
  let in_range = index < arrayLength(&values);
  return select(0.0, values[select(0u, index, in_range)], in_range);
}

fn begin_exchange(invocation: u32) -> u32 {
  exchange_half = 64u - exchange_half;
  return exchange_half + (invocation & 0xfffffff8u);
}

fn publish_u32(value: u32, invocation: u32) -> u32 {
  let first = begin_exchange(invocation);
  let slot = first + invocation % 8u;
  exchange[0][slot] = value;
  workgroupBarrier();
  return first;
}

fn fetch_u32(slot: u32) -> u32 {
  return exchange[0][slot];
}

fn lowest_active(is_active: bool, invocation: u32) -> u32 {
  let first = publish_u32(u32(is_active), invocation);
  var lane = 0u;
  if (is_active) {
    while (fetch_u32(first + lane) == 0u) {
      lane++;
    }
  }
  return lane;
}

fn subgroupShuffle_u32(value: u32, lane: u32, is_active: bool, invocation: u32) -> u32 {
  let first = publish_u32(value, invocation);
  if (!is_active) {
    return value;
  }
  return fetch_u32(first + lane % 8u);
}

fn subgroupBroadcastFirst_u32(value: u32, is_active: bool, invocation: u32) -> u32 {
  return subgroupShuffle_u32(value, lowest_active(is_active, invocation), is_active, invocation);
}

fn subgroupAdd_u32(value: u32, is_active: bool, invocation: u32) -> u32 {
  let first = publish_u32(value, invocation);
  if (!is_active) {
    return value;
  }
  var result = fetch_u32(first);
  for (var lane = 1u; lane < 8u; lane++) {
    let next = fetch_u32(first + lane);
    result += next;
  }
  return result;
}

fn subgroupExclusiveAdd_u32(value: u32, is_active: bool, invocation: u32) -> u32 {
  let first = publish_u32(value, invocation);
  if (!is_active) {
    return value;
  }
  var result = 0u;
  for (var lane = 0u; lane < 7u; lane++) {
    let next = fetch_u32(first + lane);
    result += select(0u, next, lane < invocation % 8u);
  }
  return result;
}

@compute @workgroup_size(64)
fn main(
  @builtin(global_invocation_id) gid: vec3u,
  @builtin(local_invocation_index) local_invocation_index: u32,
) {
  own_index = local_invocation_index;
  let value = values_at(gid.x);
  var live = true;
  if (value <= 0.0) {
    live = false;
  }
  let is_active = live;
  let rank = subgroupExclusiveAdd_u32(select(0u, 1u, is_active), is_active, own_index);
  let total = subgroupAdd_u32(select(0u, 1u, is_active), is_active, own_index);
  var chosen = 0u;
  if (is_active) {
    if (rank == 0u) {
      chosen = atomicAdd(&count, total);
    } else {
      chosen = 0u;
    }
  }
  let subgroupBroadcastFirst_result = subgroupBroadcastFirst_u32(chosen, is_active, own_index);
  if (is_active) {
    let start = subgroupBroadcastFirst_result;
    let index = start + rank;
    if (index < arrayLength(&kept)) {
      kept[index] = value;
    }
  }
}
