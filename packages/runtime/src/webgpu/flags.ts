// WebGPU's constants, spelled out because Node has no such globals.
export const MAP_READ = 0x1;
export const COPY_SOURCE = 0x4;
export const COPY_TARGET = 0x8;
export const UNIFORM = 0x40;
export const QUERY_RESOLVE = 0x200;

/** Copies both ways, index, vertex, uniform, storage and indirect. */
export const ANY_USE = 0x1fc;

export const COMPUTE_STAGE = 0x4;
