/* Text objects. A canvas draws one line at a time, so wrapping and aligning are done here. */
import type { ShapePaint, TextAlign, TextStyle } from "../generated/api.js";
import { cssColor } from "../runtime/color.js";
import type { Context } from "./compose.js";

const GENERIC_FAMILIES = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/;

function fontOf({ italic, bold, pixelSize, fontFamily }: TextStyle): string {
  const family = GENERIC_FAMILIES.test(fontFamily)
    ? fontFamily
    : `"${fontFamily.replace(/["\\\n\r\f]/g, "")}", sans-serif`;
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${String(Math.max(pixelSize, 1))}px ${family}`;
}

/** Breaks between words, and inside one that is too long by itself. */
function wrap(context: Context, paragraph: string, width: number): string[] {
  const fits = (text: string): boolean => context.measureText(text.trimEnd()).width <= width;
  const lines: string[] = [];
  let line = "";
  for (const word of paragraph.split(/(?<= )/)) {
    for (const [index, piece] of (fits(word) ? [word] : Array.from(word)).entries()) {
      if (line && !fits(line + (index ? piece : word))) {
        lines.push(line.trimEnd());
        line = "";
      }
      line += piece;
    }
  }
  return [...lines, line];
}

const aligned = (align: TextAlign, spare: number): number =>
  align === "center" ? spare / 2 : align === "end" ? spare : 0;

export function paintText(context: Context, { object, upright }: ShapePaint, style: TextStyle): void {
  const { width, height } = object;
  context.transform(upright.xx, upright.yx, upright.xy, upright.yy, upright.x0, upright.y0);
  context.rect(0, 0, width, height);
  context.clip();
  context.font = fontOf(style);
  context.fontKerning = style.kerning ? "normal" : "none";
  context.fillStyle = cssColor(style.color);

  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText("");
  const lines = style.text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const parts = style.wrap ? wrap(context, paragraph, width) : [paragraph];
    return parts.map((text, i) => ({ text, isStretched: style.horizontal === "justify" && i < parts.length - 1 }));
  });
  const thickness = Math.max(style.pixelSize / 16, 1);
  let y = aligned(style.vertical, height - lines.length * (ascent + descent)) + ascent;
  for (const { text, isStretched } of lines) {
    context.wordSpacing = "0px";
    const [natural, gaps] = [context.measureText(text).width, text.split(" ").length - 1];
    const length = isStretched && gaps ? width : natural;
    if (gaps) context.wordSpacing = `${((length - natural) / gaps).toFixed(3)}px`;
    const x = aligned(style.horizontal, width - length);
    context.fillText(text, x, y);
    if (style.underline) context.fillRect(x, y + thickness, length, thickness);
    if (style.strikeout) context.fillRect(x, y - ascent / 3, length, thickness);
    y += ascent + descent;
  }
}
