export const nameOf = (path: string): string => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** The same for names that differ only in letter case, or in how macOS stores accents. */
export const folded = (path: string): string => path.normalize().toLowerCase();

/** Whether a file may be a map, going by its name. One that ends in .json may also be a tileset. */
export const isMapName = (path: string): boolean => /\.(tmx|tmj|world|ldtk)$/i.test(path);

/** The folder that all the paths lie in, with its last slash. */
export function sharedFolder(paths: string[]): string {
  const parts = paths[0]?.split("/").slice(0, -1) ?? [];
  const folder = (): string => parts.map((part) => `${part}/`).join("");
  while (!paths.every((path) => path.startsWith(folder()))) parts.pop();
  return folder();
}
