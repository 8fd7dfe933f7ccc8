#include "cli/diff_picture.h"

#include "cli/extent.h"
#include "cli/overdraw.h"
#include "cli/png_file.h"
#include "common/maps.h"
#include "common/report.h"
#include "common/shapes.h"

#include <math.h>
#include <string.h>

enum {
    GAP = 8,
    OUTLINE = 2
};

static const kilim_color BACKDROP = {40, 42, 48, 255};
static const kilim_color COLORS[] = {
    [CHANGE_ALTERED] = {255, 214, 0, 255}, [CHANGE_ADDED] = {0, 230, 118, 255}, [CHANGE_REMOVED] = {255, 45, 85, 255}};

typedef struct half {
    const kilim_map *map;
    kilim_view *view;
    uint8_t *marks; /* an app_change for each pixel */
} half;

struct app_diff_picture {
    half halves[2];
    int width, height; /* of each */
    double zoom;
};

app_diff_picture *picture_create(kilim_map *maps[2], int size, const kilim_limits *limits)
{
    kilim_rect bounds = rect_union(picture_of(maps[maps[OLD] ? OLD : NEW]), picture_of(maps[maps[NEW] ? NEW : OLD]));
    app_diff_picture *picture = g_new0(app_diff_picture, 1);
    picture->zoom = CLAMP(size / fmax(bounds.width, bounds.height), KILIM_ZOOM_MIN, 1);
    picture->width = (int)CLAMP(round(bounds.width * picture->zoom), 1, size);
    picture->height = (int)CLAMP(round(bounds.height * picture->zoom), 1, size);
    kilim_view_desc desc = {.width = picture->width,
                            .height = picture->height,
                            .filter = KILIM_FILTER_BILINEAR,
                            .like_tmxrasterizer = true,
                            .pixel_origin = {bounds.x, bounds.y},
                            .paint_shape = paint_shape};
    for (app_side side = OLD; side <= NEW; side++) {
        half *h = &picture->halves[side];
        h->marks = g_malloc0_n((gsize)picture->width, (gsize)picture->height);
        h->map = maps[side];
        if (!h->map) continue;
        kilim_error error;
        h->view = kilim_view_create(h->map, &desc, &error);
        if (!h->view) report("%s", error.message);
        if (!h->view || !check_overdraw(maps[side], limits, bounds, (double)picture->width * picture->height)) {
            picture_destroy(picture);
            return NULL;
        }
        kilim_color background = kilim_map_get_info(h->map)->background;
        kilim_view_set_background(h->view, background.a == 255 ? background : BACKDROP);
        kilim_view_set_zoom(h->view, picture->zoom);
        kilim_view_scroll_to(h->view, bounds.x, bounds.y);
    }
    return picture;
}

void picture_destroy(app_diff_picture *picture)
{
    for (app_side side = OLD; picture && side <= NEW; side++) {
        kilim_view_destroy(picture->halves[side].view);
        g_free(picture->halves[side].marks);
    }
    g_free(picture);
}

static kilim_point to_frame(const half *h, const kilim_map *map, const kilim_layer *layer, kilim_point point)
{
    if (layer) return kilim_view_layer_to_frame(h->view, layer, point);
    kilim_point place = map == h->map ? (kilim_point){0} : kilim_map_get_info(map)->position;
    return kilim_view_map_to_frame(h->view, (kilim_point){point.x + place.x, point.y + place.y});
}

/* The pixels that a box of map pixels touches, where its middle lies at `middle` in the frame. */
static kilim_area pixels_around(const app_diff_picture *picture, kilim_point middle, double width, double height)
{
    double half_width = width * picture->zoom / 2, half_height = height * picture->zoom / 2;
    double left = floor(middle.x - half_width), top = floor(middle.y - half_height);
    double right = fmax(ceil(middle.x + half_width), left + 1), bottom = fmax(ceil(middle.y + half_height), top + 1);
    kilim_area area = {.x = (int)CLAMP(left, 0, picture->width), .y = (int)CLAMP(top, 0, picture->height)};
    area.width = (int)CLAMP(right, 0, picture->width) - area.x;
    area.height = (int)CLAMP(bottom, 0, picture->height) - area.y;
    return area;
}

static void mark_pixel(const app_diff_picture *picture, const half *h, int x, int y, app_change change)
{
    uint8_t *mark = &h->marks[y * picture->width + x];
    *mark = (uint8_t)(*mark && *mark != change ? CHANGE_ALTERED : change);
}

void mark_cell(app_diff_picture *picture, app_side side, const kilim_map *map, const kilim_layer *layer,
               kilim_coord cell, app_change change)
{
    if (!picture) return;
    const half *h = &picture->halves[side];
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    kilim_point center = kilim_grid_cell_center(grid, cell), middle = to_frame(h, map, layer, center);
    kilim_area area = pixels_around(picture, middle, grid->tile_width + fabs((double)grid->skew_x),
                                    grid->tile_height + fabs((double)grid->skew_y));
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            /* A little off the middle, which often lies on an edge and might then fall to neither cell. */
            kilim_point point = {center.x + (x + 0.501 - middle.x) / picture->zoom,
                                 center.y + (y + 0.5 - middle.y) / picture->zoom};
            kilim_coord at = kilim_grid_cell_at(grid, point);
            /* A cell may be smaller than a pixel. */
            if ((at.x == cell.x && at.y == cell.y) || (x == floor(middle.x) && y == floor(middle.y)))
                mark_pixel(picture, h, x, y, change);
        }
    }
}

static void mark_rect(app_diff_picture *picture, const half *h, kilim_point middle, kilim_rect rect, app_change change)
{
    kilim_area area = pixels_around(picture, middle, rect.width, rect.height);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) mark_pixel(picture, h, x, y, change);
}

static kilim_point middle_of(kilim_rect rect)
{
    return (kilim_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

void mark_object(app_diff_picture *picture, app_side side, const kilim_map *map, const kilim_object *object,
                 app_change change)
{
    if (!picture) return;
    const half *h = &picture->halves[side];
    kilim_rect rect = extent_of_object(&kilim_map_get_info(map)->grid, object);
    if (rect.width == 0 && rect.height == 0) rect = rect_grown(rect, 10);
    /* On a hill, it is the object's position that stands on the ground. */
    kilim_point position = kilim_object_get_position(object), middle = middle_of(rect);
    kilim_point foot = to_frame(h, map, kilim_object_get_info(object)->layer, position);
    middle = (kilim_point){foot.x + (middle.x - position.x) * picture->zoom,
                           foot.y + (middle.y - position.y) * picture->zoom};
    mark_rect(picture, h, middle, rect, change);
}

void mark_map(app_diff_picture *picture, app_side side, const kilim_map *map, app_change change)
{
    if (!picture) return;
    const half *h = &picture->halves[side];
    kilim_rect rect = kilim_map_get_bounds(map, KILIM_BOUNDS_GRID);
    mark_rect(picture, h, to_frame(h, map, NULL, middle_of(rect)), rect, change);
}

/* The change whose outline passes here. It lies outside the marks, so that it hides none of what has changed. */
static app_change outline_at(const app_diff_picture *picture, const uint8_t *marks, int x, int y)
{
    uint8_t own = marks[y * picture->width + x];
    if (own) return MIN(x, y) < 1 || x == picture->width - 1 || y == picture->height - 1 ? own : CHANGE_NONE;
    for (int row = MAX(y - OUTLINE, 0); row <= MIN(y + OUTLINE, picture->height - 1); row++)
        for (int column = MAX(x - OUTLINE, 0); column <= MIN(x + OUTLINE, picture->width - 1); column++)
            if (marks[row * picture->width + column]) return marks[row * picture->width + column];
    return CHANGE_NONE;
}

/* Pixels that differ stay bright without a mark too, as under an edited image or a changed opacity. */
static void finish_pixel(const app_diff_picture *picture, uint8_t *pixels[2], int x, int y)
{
    bool differs = memcmp(pixels[OLD], pixels[NEW], 4) != 0;
    for (app_side side = OLD; side <= NEW; side++) {
        const uint8_t *marks = picture->halves[side].marks;
        uint8_t *pixel = pixels[side];
        app_change outline = outline_at(picture, marks, x, y);
        int grey = (pixel[0] + 2 * pixel[1] + pixel[2]) / 4;
        if (outline)
            memcpy(pixel, &COLORS[outline], 4);
        else if (!differs && !marks[y * picture->width + x])
            for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] + grey) / 4);
    }
}

bool picture_save(app_diff_picture *picture, const char *path)
{
    int width = 2 * picture->width + GAP, stride = width * 4, second = (picture->width + GAP) * 4;
    g_autofree uint8_t *data = g_malloc0_n((gsize)stride, (gsize)picture->height);
    for (app_side side = OLD; side <= NEW; side++) {
        kilim_pixels part = {data + (side == NEW ? second : 0), picture->width, picture->height, stride,
                             KILIM_PIXELS_RGBA};
        kilim_error error;
        if (!picture->halves[side].view || kilim_view_draw(picture->halves[side].view, &part, &error)) continue;
        report("%s", error.message);
        return false;
    }
    for (int y = 0; y < picture->height; y++) {
        uint8_t *row = data + (ptrdiff_t)y * stride;
        for (int x = 0; x < picture->width; x++)
            finish_pixel(picture, (uint8_t *[]){row + x * 4, row + second + x * 4}, x, y);
    }
    g_autoptr(GError) error = NULL;
    if (save_png(&(kilim_pixels){data, width, picture->height, stride, KILIM_PIXELS_RGBA}, path, &error)) return true;
    report("%s", error->message);
    return false;
}
