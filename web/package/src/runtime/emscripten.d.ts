/* The script that Emscripten writes beside the module. */
declare module "#emscripten" {
  export default function createModule(options: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<import("./module.js").Module>;
}
