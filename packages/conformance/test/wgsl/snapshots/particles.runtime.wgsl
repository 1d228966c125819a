struct gravity_step_walls_uniform {
  gravity: vec3f,
  step: f32,
  walls: array<vec4f, 2>,
}

struct Particle_storage {
  position: vec3f,
  velocity: vec3f,
  alive: u32,
}

struct Particle {
  position: vec3f,
  velocity: vec3f,
  alive: bool,
}

struct Dispatch {
  threads: vec3u,
  workgroups: vec3u,
  first_workgroup: vec3u,
  @align(16) particles_length: u32,
  drag_length: u32,
}

@group(0) @binding(0) var<uniform> world: gravity_step_walls_uniform;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle_storage>;
@group(0) @binding(2) var<storage> drag: array<f32>;
@id(0) override BOUNCE: f32 = 0.8;
@group(0) @binding(3) var<uniform> dispatch: Dispatch;
@id(1) override folded: bool = false;
@id(2) override regular: bool = false;
var<private> drag_length: u32;
var<private> particles_length: u32;

fn to_Particle_storage(value: Particle) -> Particle_storage {
  return Particle_storage(value.position, value.velocity, u32(value.alive));
}

fn drag_at(index: u32) -> f32 {
  let in_range = index < drag_length;
  return select(0.0, drag[select(0u, index, in_range)], in_range);
}

fn bounce(height: ptr<function, vec3f>, speed: ptr<function, vec3f>) {
  if ((*height).y < world.walls[0].x) {
    (*speed).y = abs((*speed).y) * BOUNCE;
  } else if ((*height).y > world.walls[1].x) {
    (*speed).y = -abs((*speed).y) * BOUNCE;
  }
  (*height).y = clamp((*height).y, world.walls[0].x, world.walls[1].x);
}

@compute @workgroup_size(64)
fn main(
  @builtin(workgroup_id) device_workgroup_id: vec3u,
  @builtin(local_invocation_id) local_invocation_id: vec3u,
) {
  drag_length = arrayLength(&drag);
  if (!regular) {
    drag_length = min(dispatch.drag_length, arrayLength(&drag));
  }
  particles_length = arrayLength(&particles);
  if (!regular) {
    particles_length = min(dispatch.particles_length, arrayLength(&particles));
  }
  var id = device_workgroup_id;
  if (!regular) {
    id += dispatch.first_workgroup;
  }
  if (folded) {
    let number = device_workgroup_id.y * 65535u + device_workgroup_id.x;
    id = vec3u(number % dispatch.workgroups.x, number / dispatch.workgroups.x % dispatch.workgroups.y, number / dispatch.workgroups.x / dispatch.workgroups.y);
    if (id.z >= dispatch.workgroups.z) {
      return;
    }
  }
  let workgroup_id = id;
  let gid = workgroup_id * vec3u(64, 1, 1) + local_invocation_id;
  if (gid.x >= dispatch.threads.x) {
    return;
  }
  let i = gid.x;
  if (i >= particles_length || !bool(particles[i].alive)) {
    return;
  }
  var position = particles[i].position;
  var velocity = particles[i].velocity;
  for (var part = 0.0; part < 4.0; part += 1.0) {
    velocity += (world.gravity - velocity * drag_at(i)) * world.step;
    position += velocity * world.step;
    bounce(&position, &velocity);
  }
  particles[i] = to_Particle_storage(Particle(position, velocity, length(velocity) > 0.01));
}
