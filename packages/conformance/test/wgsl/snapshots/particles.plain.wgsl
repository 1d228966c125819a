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

@group(0) @binding(0) var<uniform> world: gravity_step_walls_uniform;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle_storage>;
@group(0) @binding(2) var<storage> drag: array<f32>;
override BOUNCE: f32 = 0.8;

fn to_Particle_storage(value: Particle) -> Particle_storage {
  return Particle_storage(value.position, value.velocity, u32(value.alive));
}

fn drag_at(index: u32) -> f32 {
  let in_range = index < arrayLength(&drag);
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
fn main(@builtin(global_invocation_id) gid: vec3u) {
  let i = gid.x;
  if (i >= arrayLength(&particles) || !bool(particles[i].alive)) {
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
