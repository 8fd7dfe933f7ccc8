/* Writes a view as a PNG. The platform's own deflate does the work, off the main thread and at no cost in download. */
import { straighten } from "./canvas.js";
import { pixelsAt } from "./generated/offsets.js";
import { call, temporary } from "./runtime/call.js";
import { KilimError } from "./runtime/error.js";
import { wasm } from "./runtime/module.js";
import { writeFrame } from "./runtime/special.js";
import type { View } from "./view.js";

export interface PngOptions {
  /** Called after each band, with the fraction that is done. */
  onProgress?: ((done: number) => void) | undefined;
  signal?: AbortSignal | undefined;
}

const BAND_PIXELS = 1 << 20;
const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const RGBA_IN_8_BITS = [8, 6, 0, 0, 0];

const bigEndian = (value: number): number[] => [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255];

function chunk(type: string, data: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  let crc = -1;
  for (const byte of bytes.subarray(4, -4)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  bytes.set(bigEndian(~crc), data.length + 8);
  return bytes;
}

/** Each row starts with a 0, for no filter, which suits art that repeats itself. */
function drawRows(view: View, top: number, count: number): Uint8Array<ArrayBuffer> {
  const { width, color } = view;
  const stride = width * 4;
  return call(view, (error) => {
    const [frame, data] = [temporary(pixelsAt.sizeOf), temporary(stride * count)];
    writeFrame(frame, data, width, count);
    wasm._kilim_view_draw_part(view.pointer, 0, top, frame, error);
    const pixels = new Uint8ClampedArray(wasm.HEAPU8.buffer, data, stride * count);
    // A part is drawn without the view's colour.
    const factors = [color.r, color.g, color.b, 255].map((channel) => Math.round((channel * color.a) / 255) / 255);
    if (factors.some((factor) => factor < 1)) pixels.forEach((byte, i) => (pixels[i] = byte * (factors[i % 4] ?? 1)));
    straighten(pixels);
    const rows = new Uint8Array((stride + 1) * count);
    for (let y = 0; y < count; y++) rows.set(pixels.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
    return rows;
  });
}

export async function encodePng(view: View, { onProgress, signal }: PngOptions): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = view;
  const cameraOf = (): string =>
    JSON.stringify([view.width, view.height, view.scroll, view.zoom, view.rotation, view.roll]);
  const camera = cameraOf();
  const deflate = new CompressionStream("deflate");
  const writer = deflate.writable.getWriter();
  const writeAll = async (): Promise<void> => {
    for (let top = 0; top < height;) {
      signal?.throwIfAborted();
      if (cameraOf() !== camera) throw new KilimError("argument", "the view has moved while it was being saved");
      const count = Math.min(Math.ceil(BAND_PIXELS / width), height - top);
      await writer.write(drawRows(view, top, count));
      top += count;
      onProgress?.(top / height);
      if (top < height) await new Promise((resolve) => setTimeout(resolve)); // lets the page paint
    }
    await writer.close();
  };
  const [packed] = await Promise.all([new Response(deflate.readable).arrayBuffer(), writeAll()]);
  const header = chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...RGBA_IN_8_BITS]);
  const file = new Blob([SIGNATURE, header, chunk("IDAT", new Uint8Array(packed)), chunk("IEND", [])]);
  return new Uint8Array(await file.arrayBuffer());
}
