/* Files that the caller has: dropped, chosen, unpacked from a zip, or made in code. */
import { type Origin, cleanPath, folderOf, nameOf } from "./origin.js";

/** A function is called only if the file is needed, so that a zip need not be unpacked whole. */
export type FileContent = Blob | ArrayBuffer | Uint8Array | string | (() => Promise<ArrayBuffer>);

/** Contents by path, or `File`s, which bring their own. */
export type FileSet = Iterable<File | readonly [string, FileContent]> | Readonly<Record<string, FileContent>>;

function entriesOf(files: FileSet): [string, FileContent][] {
  const items = Symbol.iterator in files ? [...files] : Object.entries(files);
  return items.map((item) => {
    const [path, content] = "name" in item ? [item.webkitRelativePath || item.name, item] : item;
    return [cleanPath(path), content];
  });
}

export class GivenFiles implements Origin {
  readonly #contents: Map<string, FileContent>;

  constructor(files: FileSet) {
    this.#contents = new Map(entriesOf(files));
  }

  locate(where: string | URL): string {
    return cleanPath(String(where));
  }

  /** A file that was dropped by itself has no folder, so it serves any path that ends in its name. */
  async read(path: string): Promise<Uint8Array | null> {
    const content = this.#contents.get(path) ?? this.#contents.get(nameOf(path));
    if (content === undefined) return null;
    if (typeof content === "function") return new Uint8Array(await content());
    if (typeof content === "string") return new TextEncoder().encode(content);
    if (content instanceof Blob) return new Uint8Array(await content.arrayBuffer());
    return content instanceof Uint8Array ? content : new Uint8Array(content);
  }

  /** Folders are listed too, since an audit follows a path in the wrong case part by part. */
  list(folder: string): string[] | null {
    const start = folderOf(cleanPath(`${folder}/x`));
    const inside = [...this.#contents.keys()].filter((path) => path.startsWith(start));
    return inside.length ? [...new Set(inside.map((path) => path.slice(start.length).split("/")[0] ?? ""))] : null;
  }
}

async function addEntry(entry: FileSystemEntry, files: Map<string, File>): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.set(entry.fullPath.replace(/^\//, ""), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return;
    await Promise.all(batch.map((child) => addEntry(child, files)));
  }
}

/** The files of a drop by path, with all that is in dropped folders. Call it in the `drop` event, before any `await`. */
export async function droppedFiles(transfer: DataTransfer): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  await Promise.all(
    [...transfer.items].map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry) await addEntry(entry, files);
      else if (file) files.set(file.name, file);
    }),
  );
  return files;
}
