/* What window.c imports. Whoever starts the module gives it `show` and `read`, as web/site/src/player/worker.ts does. */
addToLibrary({
  page_show__deps: ["$UTF8ToString"],
  page_show: (rgba, width, height, title) => {
    const pixels = new Uint8ClampedArray(HEAPU8.buffer, rgba, width * height * 4);
    Module["show"](new ImageData(pixels, width, height), UTF8ToString(title));
  },

  page_read__async: true,
  page_read: (address) =>
    Asyncify.handleAsync(async () => {
      const { seconds, arrows, space, key, clicked, cursor } = await Module["read"]();
      HEAPF64.set([seconds, arrows.x, arrows.y, space, key, clicked, cursor.x, cursor.y], address / 8);
    }),
});
