/* Node's modules, or undefined in a browser. They are not imported, so a bundler has nothing to resolve. */
const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;

export const fileSystem = node?.getBuiltinModule?.("node:fs");
export const nodeUrl = node?.getBuiltinModule?.("node:url");
