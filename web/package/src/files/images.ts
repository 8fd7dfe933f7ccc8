/* The module is built without libjpeg and libwebp, which would make it a third larger, since a browser has its own.
 * Such an image is decoded as it arrives. The library goes by a file's content and not its name, and is given a BMP. */
import { KilimError } from "../runtime/error.js";
import type { Pixels } from "../runtime/types.js";

/** Gives R, G, B and A bytes that are not premultiplied. */
export type ImageDecoder = (bytes: Uint8Array, path: string) => Pixels | Promise<Pixels>;

export function foreignFormat(bytes: Uint8Array): "JPEG" | "WebP" | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return start.startsWith("\xFF\xD8\xFF") ? "JPEG" : start.startsWith("RIFF") && start.endsWith("WEBP") ? "WebP" : null;
}

async function decodeInBrowser(bytes: Uint8Array): Promise<Pixels> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: "none" });
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("it is too large for a canvas");
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** From the top down, with masks that keep the bytes in their order. */
function toBmp({ data, width, height }: Pixels): Uint8Array {
  const start = 14 + 108;
  const bytes = new Uint8Array(start + data.length);
  const header = new DataView(bytes.buffer);
  const planesAndBits = 1 | (32 << 16);
  const words = [bytes.length, 0, start, 108, width, -height, planesAndBits, 3, data.length, 0, 0, 0, 0];
  [...words, 0xff, 0xff00, 0xff0000, 0xff000000].forEach((word, i) => header.setUint32(2 + 4 * i, word, true));
  bytes.set([0x42, 0x4d]);
  bytes.set(data, start);
  return bytes;
}

/** Any other file is given back as it is. */
export async function convertImage(
  path: string,
  bytes: Uint8Array,
  given: ImageDecoder | undefined,
): Promise<Uint8Array> {
  const format = foreignFormat(bytes);
  if (!format) return bytes;
  const decode = given ?? (typeof createImageBitmap === "function" ? decodeInBrowser : undefined);
  if (!decode)
    throw new KilimError("format", `${path}: outside a browser, a ${format} image needs the option decodeImage`, path);
  try {
    return toBmp(await decode(bytes, path));
  } catch {
    return new TextEncoder().encode("damaged"); // which the library makes a warning, as for any other image
  }
}
