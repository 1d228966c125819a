@group(0) @binding(0) var<uniform> n: u32;
@group(0) @binding(1) var<storage> a: array<f32>;
@group(0) @binding(2) var<storage> b: array<f32>;
@group(0) @binding(3) var<storage, read_write> product: array<f32>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) gid: vec3u) {
  if (gid.x >= n || gid.y >= n) {
    return;
  }
  let counts = vec2u(arrayLength(&a), arrayLength(&b));
  var sum = 0.0;
  for (var k = 0u; k < n; k++) {
    let i = gid.y * n + k;
    let j = k * n + gid.x;
    let left = select(0.0, a[min(i, counts.x - 1)], i < counts.x);
    sum += left * select(0.0, b[min(j, counts.y - 1)], j < counts.y);
  }
  let at = gid.y * n + gid.x;
  if (at < arrayLength(&product)) {
    product[at] = sum;
  }
}
