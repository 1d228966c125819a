struct View {
  size: u32,
  limit: u32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<storage, read_write> counts: array<u32>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) gid: vec3u) {
  if (gid.x >= view.size || gid.y >= view.size) {
    return;
  }
  let c = vec2f(gid.xy) / f32(view.size) * 3 - vec2f(2.25, 1.5);
  var z = vec2f(0);
  var count = 0u;
  while (count < view.limit && dot(z, z) <= 4) {
    z = vec2f(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
    count++;
  }
  let at = gid.y * view.size + gid.x;
  if (at < arrayLength(&counts)) {
    counts[at] = count;
  }
}
