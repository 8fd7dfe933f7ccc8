/* What examples/stage/web builds. */
declare module "#examples/examples.mjs" {
  export default function start(settings: {
    arguments: string[];
    locateFile(name: string): string;
    printErr(line: string): void;
    onExit(): void;
    onAbort(cause: unknown): void;
    getPreloadedPackage(): ArrayBuffer;
    show(frame: ImageData, title: string): void;
    read(): Promise<object>;
  }): Promise<unknown>;
}
