#!/usr/bin/env node
// Package managers link a command as they install, which in a checkout is before `dist` is built.
import { main } from "../dist/index.js";

process.exitCode = await main(process.argv.slice(2));
