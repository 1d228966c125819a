/**
 * The work of `julia.shade` in plain JavaScript, written for speed: every vector is three local
 * numbers, and no array or object is made for a pixel.
 */

const [CX, CY, CZ] = [-0.2, 0.15, 0.72];
const ITERATIONS = 9;
const RADIUS = 1.45;
const FLOOR = -1;

const [EYE_X, EYE_Y, EYE_Z] = [1.3, 2.3, 3.2];
const [FORWARD_X, FORWARD_Y, FORWARD_Z] = normalize(0.08 - EYE_X, -0.12 - EYE_Y, -EYE_Z);
const [RIGHT_X, , RIGHT_Z] = normalize(-FORWARD_Z, 0, FORWARD_X);
const UP_X = -RIGHT_Z * FORWARD_Y;
const UP_Y = RIGHT_Z * FORWARD_X - RIGHT_X * FORWARD_Z;
const UP_Z = RIGHT_X * FORWARD_Y;
const [SUN_X, SUN_Y, SUN_Z] = normalize(-0.5, 0.75, 0.35);

/** Where functions leave the results that they would otherwise return in an object. */
interface Results {
  nearest: number;
  clearance: number;
  red: number;
  green: number;
  blue: number;
}

function normalize(x: number, y: number, z: number): [number, number, number] {
  const length = lengthOf(x, y, z);
  return [x / length, y / length, z / length];
}

function lengthOf(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

function julia(results: Results, x: number, y: number, z: number): number {
  let square = x * x + y * y + z * z;
  let growth = 1;
  let nearest = square;
  for (let i = 0; i < ITERATIONS && square < 64; i++) {
    growth *= 4 * square;
    const twice = 2 * x;
    x = x * x - (y * y + z * z) + CX;
    y = twice * y + CY;
    z = twice * z + CZ;
    square = x * x + y * y + z * z;
    nearest = Math.min(nearest, square);
  }
  results.nearest = nearest;
  return 0.25 * Math.log(square) * Math.sqrt(square / growth);
}

function march(
  results: Results,
  x: number,
  y: number,
  z: number,
  rayX: number,
  rayY: number,
  rayZ: number,
): number {
  const middle = -(x * rayX + y * rayY + z * rayZ);
  const halfChord = Math.sqrt(
    Math.max(0, middle * middle - (x * x + y * y + z * z) + RADIUS * RADIUS),
  );
  let along = Math.max(0.01, middle - halfChord);
  let clearance = 1;
  for (let i = 0; i < 160 && along < middle + halfChord; i++) {
    const distance = julia(results, x + along * rayX, y + along * rayY, z + along * rayZ);
    if (distance < 0.001) {
      results.clearance = 0;
      return along;
    }
    clearance = Math.min(clearance, (14 * distance) / along);
    along += distance;
  }
  results.clearance = clearance;
  return 0;
}

function tint(phase: number): number {
  const level = 0.5 + 0.45 * Math.cos(phase);
  return level * level;
}

function addColor(results: Results, rayX: number, rayY: number, rayZ: number): void {
  const hit = march(results, EYE_X, EYE_Y, EYE_Z, rayX, rayY, rayZ);
  const along = hit > 0 ? hit : (FLOOR - EYE_Y) / rayY;
  const x = EYE_X + rayX * along;
  const y = EYE_Y + rayY * along;
  const z = EYE_Z + rayZ * along;

  let normalX = 0;
  let normalY = 1;
  let normalZ = 0;
  let gloss = 0;
  let red: number, green: number, blue: number;
  if (hit > 0) {
    const distance = julia(results, x, y, z);
    const phase = 5.5 * Math.sqrt(results.nearest);
    normalX = julia(results, x + 0.0005, y, z) - distance;
    normalY = julia(results, x, y + 0.0005, z) - distance;
    normalZ = julia(results, x, y, z + 0.0005) - distance;
    const scale = 1 / lengthOf(normalX, normalY, normalZ);
    normalX *= scale;
    normalY *= scale;
    normalZ *= scale;
    red = tint(phase + 3.2);
    green = tint(phase + 3.9);
    blue = tint(phase + 4.6);
    const facing = normalX * (SUN_X - rayX) + normalY * (SUN_Y - rayY) + normalZ * (SUN_Z - rayZ);
    gloss = 2 * Math.max(0.001, facing / lengthOf(SUN_X - rayX, SUN_Y - rayY, SUN_Z - rayZ)) ** 48;
  } else {
    const fade = Math.exp(-0.16 * (x * x + z * z));
    red = 0.03 * fade;
    green = 0.05 * fade;
    blue = 0.09 * fade;
  }

  march(
    results,
    x + 0.003 * normalX,
    y + 0.003 * normalY,
    z + 0.003 * normalZ,
    SUN_X,
    SUN_Y,
    SUN_Z,
  );
  const sun = results.clearance * Math.max(0, normalX * SUN_X + normalY * SUN_Y + normalZ * SUN_Z);
  let openness = 0;
  for (let i = 1; i <= 4; i++) {
    const reach = 0.02 * i * i;
    const distance = julia(results, x + reach * normalX, y + reach * normalY, z + reach * normalZ);
    openness += Math.min(1, Math.max(0, (1.6 * distance) / reach));
  }
  const sky = (openness / 4) * (0.6 + 0.4 * normalY);
  results.red += 1 - Math.exp(-(red * (sun * 3.4 + sky * 0.6) + gloss * sun));
  results.green += 1 - Math.exp(-(green * (sun * 2.7 + sky * 0.8) + gloss * sun));
  results.blue += 1 - Math.exp(-(blue * (sun * 2.1 + sky * 1.2) + gloss * sun));
}

function renderPixel(
  results: Results,
  column: number,
  row: number,
  width: number,
  height: number,
): number {
  results.red = results.green = results.blue = 0;
  for (let y = 0.25; y < 1; y += 0.5) {
    for (let x = 0.25; x < 1; x += 0.5) {
      const across = (2 * (column + x) - width) / height;
      const down = (2 * (row + y) - height) / height;
      const rayX = across * RIGHT_X - down * UP_X + 3.5 * FORWARD_X;
      const rayY = -down * UP_Y + 3.5 * FORWARD_Y;
      const rayZ = across * RIGHT_Z - down * UP_Z + 3.5 * FORWARD_Z;
      const scale = 1 / lengthOf(rayX, rayY, rayZ);
      addColor(results, rayX * scale, rayY * scale, rayZ * scale);
    }
  }
  return (
    toByte(results.red) | (toByte(results.green) << 8) | (toByte(results.blue) << 16) | (255 << 24)
  );
}

function toByte(sumOfFour: number): number {
  return Math.round(255 * Math.sqrt(sumOfFour / 4));
}

export function renderPlain(width: number, height: number): Uint32Array {
  const pixels = new Uint32Array(width * height);
  const results = { nearest: NaN, clearance: NaN, red: NaN, green: NaN, blue: NaN };
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      pixels[row * width + column] = renderPixel(results, column, row, width, height);
    }
  }
  return pixels;
}
