/* Draws the map MAP at three zooms and moments, into the files PREFIX-0.png and so on. Each comes with its raw bytes.
 */
#include <kilim/gl.h>
#include <kilim/kilim.h>
#include <stdio.h>

enum {
    WIDTH = 640,
    HEIGHT = 480
};

static bool save_frame(kilim_view *view, const char *prefix, int number, kilim_error *error)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    kilim_pixels frame = {.data = pixels, .width = WIDTH, .height = HEIGHT, .stride = WIDTH * 4};
    char path[4096];
    snprintf(path, sizeof path, "%s-%d.png", prefix, number);
    if (!kilim_view_draw(view, &frame, error) || !kilim_view_save_png(view, path, NULL, error)) return false;

    snprintf(path, sizeof path, "%s-%d.rgba", prefix, number);
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written = fwrite(pixels, sizeof pixels, 1, file) == 1;
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv)
{
    if (argc != 3) return 2;
    static const double zooms[] = {1, 0.7, 2.5};
    kilim_error error = {.message = "cannot write a file"};
    kilim_map *map = kilim_map_load(argv[1], NULL, &error);
    kilim_view_desc desc = {.width = WIDTH, .height = HEIGHT, .threads = 2};
    kilim_view *view = map ? kilim_view_create(map, &desc, &error) : NULL;

    bool saved = view != NULL;
    for (int i = 0; i < 3 && saved; i++) {
        kilim_view_set_zoom(view, zooms[i]);
        kilim_view_scroll_to(view, 100.0, 40.0);
        kilim_view_set_time(view, 0.4 * i);
        saved = save_frame(view, argv[2], i, &error);
    }
    if (!saved) fprintf(stderr, "%s\n", error.message);

    kilim_gl_destroy(NULL); /* so that the adapter is linked too */
    kilim_view_destroy(view);
    kilim_map_destroy(map);
    return saved ? 0 : 1;
}
