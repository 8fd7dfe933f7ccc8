/* Turning the shapes and text that the caller paints into images, so that any back end can show them.
 *
 * The endless picture is cut into squares. Shapes that follow each other in the list are painted together, into one
 * image for each square that they touch. An image is cached under a key that names its square and the state of each of
 * its shapes, so it is painted once, however the camera scrolls, and again only when one of those shapes changes. */
#include "view/list_builder.h"

#define SIDE KL_SHAPE_IMAGE_SIDE

/* Some SHAPE commands in a row. */
typedef struct shape_run {
    kl_list_builder *builder;
    size_t first, end;
} shape_run;

static const kl_command *command_at(const shape_run *run, size_t index)
{
    return &run->builder->cache.scene.list.commands.items[index];
}

/* The pixels of the endless picture that the caller may paint for a shape. */
static kl_box reach_of(const shape_run *run, size_t index)
{
    const kl_lens *lens = &run->builder->frame.params.lens;
    kilim_transform zoom = {.xx = lens->x.zoom, .yy = lens->y.zoom};
    return kl_box_grown(kl_transform_box(&zoom, command_at(run, index)->shape.bounds), KL_SHAPE_MARGIN,
                        KL_SHAPE_MARGIN);
}

static kl_box box_of(kl_window window)
{
    return (kl_box){(double)window.x, (double)window.y, (double)(window.x + window.width),
                    (double)(window.y + window.height)};
}

static bool add_to_key(kl_list_builder *builder, const void *words, size_t size)
{
    size_t count = size / sizeof(uint64_t);
    if (!KL_RESERVE(builder->allocator, builder->shape_key, builder->shape_key.count + count)) return false;
    memcpy(builder->shape_key.items + builder->shape_key.count, words, size);
    builder->shape_key.count += count;
    return true;
}

/* Makes the key of a square, and gives the part of the square that its shapes may paint. */
static bool make_key(const shape_run *run, kl_window square, kl_box *touched)
{
    kl_list_builder *builder = run->builder;
    const kl_frame_params *params = &builder->frame.params;
    const uint64_t state[] = {UINT64_MAX /* unlike any recipe */, builder->shape_epoch, params->plan->revision,
                              (uint64_t)params->plan->quarters};
    const double place[] = {(double)square.x, (double)square.y, params->lens.x.zoom, params->lens.y.zoom};
    builder->shape_key.count = 0;
    if (!add_to_key(builder, state, sizeof state) || !add_to_key(builder, place, sizeof place)) return false;
    *touched = KL_NO_BOX;
    for (size_t i = run->first; i < run->end; i++) {
        if (!kl_boxes_overlap(reach_of(run, i), box_of(square))) continue;
        *touched = kl_box_union(*touched, reach_of(run, i));
        const kl_command *command = command_at(run, i);
        const kilim_object *object = command->shape.object;
        const uint64_t identity[] = {object->actor.serial, object->actor.version, object->info.layer->version};
        const double look[] = {command->shape.position.x, command->shape.position.y, command->shape.opacity};
        if (!add_to_key(builder, identity, sizeof identity) || !add_to_key(builder, look, sizeof look)) return false;
    }
    *touched = kl_box_intersection(kl_box_rounded_outward(*touched), box_of(square));
    return true;
}

/* Paints a part of a square, and caches it without its clear margins. NULL without memory. */
static const kl_derived_image *paint(const shape_run *run, kl_window square, kl_box part, kl_key key)
{
    kl_list_builder *builder = run->builder;
    if (!builder->shape_canvas) builder->shape_canvas = kl_image_create(builder->allocator, SIDE, SIDE, NULL, NULL);
    if (!builder->shape_canvas) return NULL;
    kl_window window = {(int64_t)part.left, (int64_t)part.top, (int)(part.right - part.left),
                        (int)(part.bottom - part.top)};
    kilim_pixels canvas = {builder->shape_canvas->pixels, window.width, window.height, SIDE * 4, KILIM_PIXELS_RGBA};
    for (int y = 0; y < window.height; y++)
        memset(kl_pixels_row(&canvas, y), 0, (size_t)window.width * sizeof(kl_pixel));
    for (size_t i = run->first; i < run->end; i++) {
        if (!kl_boxes_overlap(reach_of(run, i), box_of(square))) continue;
        kilim_shape_paint shape = kl_shape_paint_of(command_at(run, i), &builder->frame.params, window, &canvas);
        builder->desc->paint_shape(builder->desc->user, &shape);
    }

    kl_derived *derived = &builder->cache.scene.derived;
    kilim_area used = kl_image_trim(builder->shape_canvas, (kilim_area){0, 0, window.width, window.height});
    kilim_pixels from = kl_pixels_part(&canvas, used);
    kilim_image *image = kl_image_create(builder->allocator, used.width, used.height, NULL, NULL);
    if (!image) return NULL;
    kl_pixel any = 0;
    for (int y = 0; y < used.height; y++)
        for (int x = 0; x < used.width; x++) any |= image->pixels[y * used.width + x] = kl_pixels_row(&from, y)[x];
    if (!any) kl_free(builder->allocator, image);
    return kl_derived_add(derived, key, any ? image : NULL, box_of(kl_window_within(window, used)));
}

/* Appends the IMAGE command of one square, if its shapes paint anything there. */
static bool add_square(const shape_run *run, kl_window square)
{
    kl_list_builder *builder = run->builder;
    kl_box touched;
    if (!make_key(run, square, &touched)) return false;
    if (!(touched.left < touched.right && touched.top < touched.bottom)) return true;
    kl_key key = {builder->shape_key.items, builder->shape_key.count * sizeof(uint64_t)};
    const kl_derived_image *found = kl_derived_find(&builder->cache.scene.derived, key);
    if (!found && !(found = paint(run, square, touched, key))) return false;
    if (!found->image) return true;
    kl_window area = {(int64_t)found->box.left, (int64_t)found->box.top, found->image->info.width,
                      found->image->info.height};
    kl_command command = {KL_COMMAND_IMAGE, command_at(run, run->first)->layer,
                          .image = {found->image, area, KILIM_BLEND_NORMAL}};
    return KL_APPEND(builder->allocator, builder->cache.scene.list.commands, command);
}

static bool add_squares(const shape_run *run, kl_window window)
{
    kl_box box = KL_NO_BOX;
    for (size_t i = run->first; i < run->end; i++) box = kl_box_union(box, reach_of(run, i));
    box = kl_box_intersection(box, box_of(window));
    if (!(box.left < box.right && box.top < box.bottom)) return true;
    for (int64_t y = kl_floor(box.top) & -SIDE; (double)y < box.bottom; y += SIDE)
        for (int64_t x = kl_floor(box.left) & -SIDE; (double)x < box.right; x += SIDE)
            if (!add_square(run, (kl_window){x, y, SIDE, SIDE})) return false;
    return true;
}

bool kl_list_builder_paint_shapes(kl_list_builder *builder, kl_window window)
{
    /* The new commands are appended behind the old ones, and then take their place. */
    kl_list *list = &builder->cache.scene.list;
    size_t count = list->commands.count;
    for (shape_run run = {builder, 0, 0}; run.first < count; run.first = run.end) {
        kl_command first = *command_at(&run, run.end++);
        if (first.kind != KL_COMMAND_SHAPE) {
            if (!KL_APPEND(builder->allocator, list->commands, first)) return false;
            continue;
        }
        while (run.end < count && command_at(&run, run.end)->kind == KL_COMMAND_SHAPE &&
               command_at(&run, run.end)->layer == first.layer)
            run.end++;
        if (!add_squares(&run, window)) return false;
    }
    list->commands.count -= count;
    if (count) memmove(list->commands.items, list->commands.items + count, list->commands.count * sizeof(kl_command));
    return true;
}
