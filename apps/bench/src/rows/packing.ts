import { deepStrictEqual } from "node:assert";
import { Codec } from "@lanewise/runtime/backend";
import { requireClose } from "../check.ts";
import { loadEntry } from "../kernels.ts";
import { compare, type Contender, type Row } from "../measure.ts";

const COUNT = 1_000_000;
const STRIDE = 32;

interface Body {
  readonly position: readonly [number, number, number];
  readonly mass: number;
  readonly velocity: readonly [number, number, number];
  readonly id: number;
}

export const row: Row = {
  summary: "1M structs of 32 bytes to bytes and back, beside a hand-written DataView loop",
  async run(wanted) {
    const codec = new Codec((await loadEntry("bodies")).bindings[0]!.layout, "bodies");
    const bodies = Array.from({ length: COUNT }, (_, id): Body => ({
      position: [id + 0.5, 1.5, 2],
      mass: id / 4,
      velocity: [0.5, id, 3],
      id,
    }));
    const words = packByHand(bodies);

    const packing = (name: string, run: () => Uint32Array): Contender => ({
      name,
      run,
      check: () => requireClose(name, run(), words),
    });
    const unpacking = (name: string, run: () => unknown): Contender => ({
      name,
      run,
      check: () => deepStrictEqual(run(), bodies),
    });
    if (wanted("pack")) {
      await compare("pack", [
        packing("Lanewise", () => codec.pack(bodies)),
        packing("DataView", () => packByHand(bodies)),
      ]);
    }
    if (wanted("unpack")) {
      await compare("unpack", [
        unpacking("Lanewise", () => codec.unpack(words, COUNT)),
        unpacking("DataView", () => unpackByHand(words)),
      ]);
    }
  },
};

function packByHand(bodies: readonly Body[]): Uint32Array {
  const view = new DataView(new ArrayBuffer(bodies.length * STRIDE));
  for (let index = 0; index < bodies.length; index++) {
    const { position, mass, velocity, id } = bodies[index]!;
    const at = index * STRIDE;
    view.setFloat32(at, position[0], true);
    view.setFloat32(at + 4, position[1], true);
    view.setFloat32(at + 8, position[2], true);
    view.setFloat32(at + 12, mass, true);
    view.setFloat32(at + 16, velocity[0], true);
    view.setFloat32(at + 20, velocity[1], true);
    view.setFloat32(at + 24, velocity[2], true);
    view.setUint32(at + 28, id, true);
  }
  return new Uint32Array(view.buffer);
}

function unpackByHand(words: Uint32Array): Body[] {
  const view = new DataView(words.buffer);
  const float = (at: number) => view.getFloat32(at, true);
  const bodies: Body[] = [];
  for (let at = 0; at < view.byteLength; at += STRIDE) {
    bodies.push({
      position: [float(at), float(at + 4), float(at + 8)],
      mass: float(at + 12),
      velocity: [float(at + 16), float(at + 20), float(at + 24)],
      id: view.getUint32(at + 28, true),
    });
  }
  return bodies;
}
