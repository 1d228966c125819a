// Its types come apart from it, with twice its size in dependencies.
declare module "three/tsl";
declare module "three/webgpu";
