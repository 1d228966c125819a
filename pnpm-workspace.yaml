packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  "@vscode/vsce-sign": false
  keytar: false
  esbuild: false
  webgpu: false

# The benchmark's gpu.js needs neither of its native GPU bindings.
overrides:
  gpu.js>gl: "-"
  gpu.js>webgpu: "-"

catalog:
  "@types/which": ^3.0.4
  "@webgpu/types": ^0.1.74
  commander: ^14.0.3
  esbuild: ^0.28.2
  fast-check: ^4.11.1
  fast-png: ^8.0.0
  playwright-core: ^1.66.1
  webgpu: ^0.6.2
  which: ^5.0.0
  yaml: ^2.9.1
