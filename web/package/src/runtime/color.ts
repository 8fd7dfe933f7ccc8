import { byte, indirect, wrongType } from "./codec.js";
import type { Color } from "./types.js";

const CHANNELS = ["r", "g", "b", "a"] as const;

function channelsOf(value: unknown, name: string): unknown[] {
  if (typeof value === "object" && value) return CHANNELS.map((key) => (value as Partial<Color>)[key]);
  if (typeof value === "string" && /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(value)) {
    const digits = value.length <= 5 ? value.replace(/\w/g, "$&$&") : value;
    return (digits.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16));
  }
  throw wrongType(name, 'a colour such as "#ff8000" or { r, g, b, a }', value);
}

export const color = indirect<Color>(
  4,
  (at) => ({ r: byte.read(at), g: byte.read(at + 1), b: byte.read(at + 2), a: byte.read(at + 3) }),
  (at, value, name) => {
    const [r, g, b, a = 255] = channelsOf(value, name);
    [r, g, b, a].forEach((channel, i) => byte.write(at + i, channel, `each channel of ${name}`));
  },
);

/** A colour as "#rrggbbaa", which CSS and a canvas take. */
export function cssColor(value: Color): string {
  return `#${CHANNELS.map((key) => value[key].toString(16).padStart(2, "0")).join("")}`;
}
