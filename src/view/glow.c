#include "view/glow.h"

#include "list/walk.h"

enum {
    SIDE = 64, /* of the squares that the endless picture is cut into; each that glows gets an image */
    MOST_TEXTURE_BYTES = 8 << 20
};

#define FIRST_IMAGE_VERSION ((uint64_t)3 << 60) /* no other image has one of these */
#define BLACK_PIXEL 0xFF000000U

typedef struct kl_glow_work {
    kl_list list;                /* of one square, with the stamps as G needs them */
    KL_ARRAY(uint32_t) stamp_of; /* for each of the scene's stamps: that one, or KL_NO_STAMP while there is none */
    kl_raster raster;
    kl_textures textures;

    kl_window squares;          /* the whole ones around the window */
    KL_ARRAY(kilim_area) glows; /* for each of those: its part that has glowing art so far */
    KL_ARRAY(kl_quad) quads;    /* that glow, or lie over such a part */
    kl_sort_keys by_square;

    KL_ARRAY(kilim_image *) images;
    uint64_t image_version;
    kl_pixel share[SIDE * SIDE], lit[SIDE * SIDE];
} work;

static bool may_glow(const kl_scene *scene, const kl_command *command)
{
    if (command->kind != KL_COMMAND_GRID) return command->kind == KL_COMMAND_QUADS && scene->has_glow;
    const kl_pass *pass = command->grid.source;
    return pass->glows || pass->has_glowing_tiles;
}

/* What only brightens the picture hides nothing. */
static bool matters(const kl_stamp *stamp)
{
    kilim_blend blend = stamp->paint.blend;
    return !stamp->is_dynamic && (stamp->glows || blend == KILIM_BLEND_NORMAL || blend == KILIM_BLEND_MULTIPLY ||
                                  blend == KILIM_BLEND_MODULATE);
}

/* False without memory. */
static bool translate(work *w, const kl_list *from, kl_quad *quad)
{
    while (w->stamp_of.count <= quad->stamp)
        if (!KL_APPEND(from->allocator, w->stamp_of, KL_NO_STAMP)) return false;
    uint32_t *own = &w->stamp_of.items[quad->stamp];
    if (*own == KL_NO_STAMP) {
        kl_stamp stamp = from->stamps.items[quad->stamp];
        if (!stamp.glows && stamp.paint.blend == KILIM_BLEND_NORMAL)
            stamp.paint.color = (kilim_color){0, 0, 0, stamp.paint.color.a};
        if (!KL_APPEND(from->allocator, w->list.stamps, stamp)) return false;
        *own = (uint32_t)w->list.stamps.count - 1;
    }
    quad->stamp = *own;
    return true;
}

/* Files a quad under each square in which it matters. `area` is its part of the squares. */
static bool file_quad(work *w, const kl_list *from, kl_quad quad, kilim_area area)
{
    bool glows = from->stamps.items[quad.stamp].glows;
    size_t filed = w->by_square.count;
    for (int y = area.y / SIDE; y * SIDE < area.y + area.height; y++) {
        for (int x = area.x / SIDE; x * SIDE < area.x + area.width; x++) {
            int64_t square = (int64_t)y * (w->squares.width / SIDE) + x;
            kilim_area *so_far = &w->glows.items[square];
            kilim_area part =
                kl_area_intersection(area, glows ? (kilim_area){x * SIDE, y * SIDE, SIDE, SIDE} : *so_far);
            if (kl_area_is_empty(part)) continue;
            if (glows) *so_far = kl_area_union(*so_far, part);
            if (!KL_APPEND(from->allocator, w->by_square, (kl_sort_key){square, 0, (uint32_t)w->quads.count}))
                return false;
        }
    }
    return filed == w->by_square.count || (translate(w, from, &quad) && KL_APPEND(from->allocator, w->quads, quad));
}

static bool file_command(work *w, kl_list *list, const kl_command *command, kl_window window)
{
    size_t count = list->quads.count;
    kl_fixed_box region = kl_lens_region(&list->lens, window);
    kl_quad_range quads;
    bool filed = kl_list_expand(list, command, &quads);
    for (size_t i = quads.first; filed && i < quads.end; i++) {
        const kl_quad *quad = &list->quads.items[i];
        const kl_stamp *stamp = &list->stamps.items[quad->stamp];
        if (!(stamp->glows || w->quads.count) || !matters(stamp)) continue;
        kilim_area area = kl_region_part(&list->lens, window, region, kl_quad_bounds(list, quad));
        area.x += (int)(window.x - w->squares.x);
        area.y += (int)(window.y - w->squares.y);
        filed = kl_area_is_empty(area) || file_quad(w, list, *quad, area);
    }
    list->quads.count = count; /* a grid's were added only to be looked at */
    return filed;
}

static bool begin(kl_glow *glow, const kl_list *from, kl_window window)
{
    const kilim_allocator *allocator = from->allocator;
    if (!glow->work && !(glow->work = kl_allocate_zeroed(allocator, 1, sizeof *glow->work))) return false;
    work *w = glow->work;
    w->list.allocator = w->raster.allocator = allocator;
    w->raster.textures = &w->textures;
    w->raster.canvas.kernels = kl_kernels_at(0);
    if (w->list.generation != from->generation) {
        if (w->textures.bytes > MOST_TEXTURE_BYTES) kl_textures_sweep(&w->textures, allocator, w->list.generation);
        w->list.generation = from->generation;
        w->list.stamps.count = w->stamp_of.count = 0;
    }
    w->list.lens = from->lens;
    w->quads.count = w->by_square.count = 0;

    int64_t left = window.x & -SIDE, top = window.y & -SIDE;
    w->squares = (kl_window){left, top, (int)(window.x - left + window.width + SIDE - 1) & -SIDE,
                             (int)(window.y - top + window.height + SIDE - 1) & -SIDE};
    size_t count = (size_t)(w->squares.width / SIDE) * (size_t)(w->squares.height / SIDE);
    if (!KL_RESERVE(allocator, w->glows, count)) return false;
    memset(w->glows.items, 0, count * sizeof *w->glows.items);
    return true;
}

/* Draws the work's quads into some pixels, which are first made black if `clears`. */
static bool draw(work *w, const kl_list *from, kl_window window, kilim_pixels pixels, bool clears)
{
    kl_command command = {KL_COMMAND_QUADS, NULL, .quads = {0, w->list.quads.count}};
    kl_list *list = &w->list;
    list->commands.count = 0;
    if (!KL_APPEND(list->allocator, list->commands, command)) return false;
    list->clips.items = from->clips.items; /* borrowed */
    bool drawn =
        kl_raster_draw(&w->raster, &(kl_raster_job){list, 0, 1, &list->lens, window, pixels, clears, BLACK_PIXEL});
    list->clips.items = NULL;
    list->quads.count = 0;
    return drawn;
}

/* Writes G - G * L over G, with the least alpha that its colour allows. Gives the part that is not clear. */
static kilim_area subtract(work *w, kilim_area part)
{
    int left = SIDE, top = SIDE, right = 0, bottom = 0;
    for (int y = part.y; y < part.y + part.height; y++) {
        kl_pixel *row = w->share + (ptrdiff_t)y * SIDE, any = 0;
        const kl_pixel *lit = w->lit + (ptrdiff_t)y * SIDE;
        for (int x = part.x; x < part.x + part.width; x++) {
            kl_pixel lost = row[x] - lit[x]; /* no channel borrows, since light only darkens */
            int most = kl_max(kl_max((int)kl_channel(lost, 0), (int)kl_channel(lost, 1)), (int)kl_channel(lost, 2));
            any |= row[x] = lost | (kl_pixel)most << 24;
        }
        if (!any) continue;
        top = kl_min(top, y);
        bottom = y + 1;
        for (int x = part.x; x < left; x++) left = row[x] ? x : left;
        for (int x = part.x + part.width; x > right; x--) right = row[x - 1] ? x : right;
    }
    return (kilim_area){left, top, right - left, bottom - top};
}

/* An image keeps its version while its pixels stay the same, so that a GPU does not load it again. */
static const kilim_image *take_image(kl_glow *glow, const kilim_allocator *allocator)
{
    work *w = glow->work;
    bool is_new = glow->images_used == w->images.count;
    if (is_new) {
        kilim_image *made = kl_image_create(allocator, SIDE, SIDE, NULL, NULL);
        if (!made || !KL_APPEND(allocator, w->images, made)) {
            kl_free(allocator, made);
            return NULL;
        }
    }
    kilim_image *image = w->images.items[glow->images_used++];
    if (is_new || memcmp(image->pixels, w->share, sizeof w->share) != 0) {
        memcpy(image->pixels, w->share, sizeof w->share);
        image->info.version = FIRST_IMAGE_VERSION + ++w->image_version;
    }
    return image;
}

/* Where a pixel starts. It is a little early, as samples are, so that each falls on the middle of its own texel. */
static kl_fixed edge_of(const kl_axis *axis, int64_t pixel)
{
    return axis->origin + kl_floor(((double)pixel - 1.0 / 1024) * axis->step + 0.5) - KL_SAMPLE_BIAS;
}

static kl_fixed_box box_of(const kl_lens *lens, kl_window window)
{
    return (kl_fixed_box){edge_of(&lens->x, window.x), edge_of(&lens->y, window.y),
                          edge_of(&lens->x, window.x + window.width), edge_of(&lens->y, window.y + window.height)};
}

/* The work's list holds the square's quads. */
static bool add_square(kl_glow *glow, kl_scene *scene, kilim_area glows, kl_quad light)
{
    work *w = glow->work;
    kl_window square = kl_window_within(w->squares, (kilim_area){glows.x & -SIDE, glows.y & -SIDE, SIDE, SIDE});
    kilim_area part = {glows.x % SIDE, glows.y % SIDE, glows.width, glows.height};
    kl_window window = kl_window_within(square, part);
    kilim_pixels share = {memset(w->share, 0, sizeof w->share), SIDE, SIDE, SIDE * 4, KILIM_PIXELS_RGBA};
    kilim_pixels lit = {w->lit, SIDE, SIDE, SIDE * 4, KILIM_PIXELS_RGBA};
    if (!draw(w, &scene->list, window, kl_pixels_part(&share, part), true)) return false;
    memcpy(kl_pixels_row(&lit, part.y), kl_pixels_row(&share, part.y), (size_t)part.height * SIDE * sizeof(kl_pixel));
    if (!KL_APPEND(scene->allocator, w->list.quads, light) ||
        !draw(w, &scene->list, window, kl_pixels_part(&lit, part), false))
        return false;
    part = subtract(w, part);
    if (kl_area_is_empty(part)) return true;
    const kilim_image *image = take_image(glow, scene->allocator);
    const kl_lens *lens = &scene->list.lens;
    return image && kl_scene_add_dynamic_image(scene, NULL, image, box_of(lens, square),
                                               box_of(lens, kl_window_within(square, part)), KILIM_BLEND_ADD);
}

bool kl_glow_add(kl_glow *glow, kl_scene *scene, const kl_frame *frame, kl_window window)
{
    kl_list *list = &scene->list;
    size_t next = 0, end = list->commands.count - 1;
    while (next < end && !may_glow(scene, &list->commands.items[next])) next++;
    if (next == end || frame->is_far) return true;
    if (!begin(glow, list, window)) return false;
    work *w = glow->work;
    for (; next < end; next++) {
        const kl_command *command = &list->commands.items[next];
        if ((w->quads.count || may_glow(scene, command)) && !file_command(w, list, command, window)) return false;
    }
    kl_quad light = list->quads.items[list->commands.items[end].quads.first];
    if (!translate(w, list, &light) || !kl_sort(&w->by_square, list->allocator)) return false;
    w->list.quads.count = 0;
    for (size_t i = 0; i < w->by_square.count; i++) {
        const kl_sort_key *key = &w->by_square.items[i];
        if (!KL_APPEND(list->allocator, w->list.quads, w->quads.items[key->index])) return false;
        bool is_last = i + 1 == w->by_square.count || key[1].major != key->major;
        if (is_last && !add_square(glow, scene, w->glows.items[key->major], light)) return false;
    }
    return true;
}

void kl_glow_clear(kl_glow *glow, const kilim_allocator *allocator)
{
    work *w = glow->work;
    if (!w) return;
    while (w->images.count) kl_free(allocator, w->images.items[--w->images.count]);
    kl_list_clear(&w->list);
    kl_raster_clear(&w->raster);
    kl_textures_clear(&w->textures, allocator);
    KL_FREE_ALL(allocator, w->stamp_of.items, w->glows.items, w->quads.items, w->by_square.items, w->images.items, w);
}
