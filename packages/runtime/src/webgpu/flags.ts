// WebGPU's constants, spelled out because Node has no such globals.
export const MAP_READ = 0x1;
export const COPY_SOURCE = 0x4;
export const COPY_TARGET = 0x8;
export const INDEX = 0x10;
export const VERTEX = 0x20;
export const UNIFORM = 0x40;
export const QUERY_RESOLVE = 0x200;

/** Copies both ways, index, vertex, uniform, storage and indirect. */
export const ANY_USE = 0x1fc;

export const VERTEX_STAGE = 0x1;
export const FRAGMENT_STAGE = 0x2;
export const COMPUTE_STAGE = 0x4;

/** Copies both ways, and sampling. */
export const TEXTURE_READ_AND_COPY = 0x7;
export const TEXTURE_STORAGE = 0x8;
export const TEXTURE_ATTACHMENT = 0x10;
