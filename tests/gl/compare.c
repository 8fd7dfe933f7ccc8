/* compare-gl MAP...: draws each map that loads with OpenGL and in software, at whole zooms and with every filter.
 * It fails if any pixel differs by more than 2 levels. KILIM_API=gles asks for OpenGL ES. */
#include "gl/showing.h"

#include <stdio.h>

enum {
    WIDTH = 400,
    HEIGHT = 304
};

/* Each look is at another place, from 0 to 1 across the map. */
static const struct {
    double zoom;
    kilim_filter filter;
    kilim_point place;
} LOOKS[] = {{1, KILIM_FILTER_NEAREST, {0.5, 0.5}},  {1, KILIM_FILTER_NEAREST, {0.1, 0.1}},
             {1, KILIM_FILTER_BILINEAR, {0.7, 0.8}}, {2, KILIM_FILTER_NEAREST, {0.3, 0.6}},
             {2, KILIM_FILTER_BILINEAR, {0.5, 0.5}}, {3, KILIM_FILTER_SHARP, {0.6, 0.3}}};

static bool agrees(const kilim_map *map, const char *path)
{
    showing s = show(map, (kilim_view_desc){.width = WIDTH, .height = HEIGHT}, (kilim_gl_desc){0});
    kilim_rect bounds = kilim_map_get_bounds(map, KILIM_BOUNDS_ART);
    bool all_agree = true;
    for (size_t i = 0; i < sizeof LOOKS / sizeof *LOOKS; i++) {
        kilim_view_set_zoom(s.view, LOOKS[i].zoom);
        kilim_view_set_filter(s.view, LOOKS[i].filter);
        kilim_view_set_time(s.view, 0.37 * (double)i);
        kilim_view_center_on(s.view, bounds.x + bounds.width * LOOKS[i].place.x,
                             bounds.y + bounds.height * LOOKS[i].place.y);
        size_t count = count_unlike(&s, 2);
        if (count)
            printf("%s: %zu pixels differ at zoom %g with filter %d\n", path, count, LOOKS[i].zoom, LOOKS[i].filter);
        all_agree &= !count;
    }
    stop_showing(&s);
    return all_agree;
}

int main(int argc, char **argv)
{
    int drawn = 0, unlike = 0;
    open_context(NULL);
    for (int i = 1; i < argc; i++) {
        kilim_map *map = kilim_map_load(argv[i], NULL, NULL);
        drawn += map != NULL;
        unlike += map && !agrees(map, argv[i]);
        kilim_map_destroy(map);
    }
    printf("%s: %d of %d maps load, and %d of those differ\n", (const char *)glGetString(GL_VERSION), drawn, argc - 1,
           unlike);
    close_context(NULL);
    return unlike || !drawn;
}
