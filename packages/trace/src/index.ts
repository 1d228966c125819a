export { check, type Fault } from "./check.ts";
export { main } from "./command.ts";
export { readProject, type Config } from "./config.ts";
export { matrix, type MatrixRow } from "./matrix.ts";
export { survey } from "./survey.ts";
