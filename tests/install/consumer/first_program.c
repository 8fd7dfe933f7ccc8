#include <kilim/kilim.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 2) return 2;
    kilim_error error;
    kilim_map *map = kilim_map_load(argv[1], NULL, &error); /* NULL: default options */
    kilim_view *view = map ? kilim_view_create(map, &(kilim_view_desc){.width = 640, .height = 480}, &error) : NULL;
    kilim_pixels frame = {.data = malloc(640 * 480 * 4), .width = 640, .height = 480, .stride = 640 * 4};

    bool drawn = false;
    if (view) {
        kilim_view_scroll_to(view, 100.0, 40.0); /* top-left corner, in map pixels */
        drawn = kilim_view_draw(view, &frame, &error);
    }
    if (!drawn) fprintf(stderr, "%s\n", error.message);

    free(frame.data);
    kilim_view_destroy(view); /* destroying NULL is fine */
    kilim_map_destroy(map);
    return drawn ? 0 : 1;
}
