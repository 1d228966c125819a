/** `node --import @lanewise/compiler/register` lets a program import `.shade` files. */
import { register } from "node:module";

register("./hooks.js", import.meta.url);
