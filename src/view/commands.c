/* The public list of commands: the scene's own, in plain structs and map pixels. */
#include "list/walk.h"
#include "view/view.h"

static kilim_rect rect_of(kl_box box)
{
    return (kilim_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static kilim_stamp public_stamp(const kl_stamp *stamp, kilim_filter of_view)
{
    return (kilim_stamp){.image = stamp->image,
                         .source = stamp->source,
                         .box = rect_of(stamp->box),
                         .cosine = stamp->cosine,
                         .sine = stamp->sine,
                         .flips = (kilim_cell)stamp->flips << 29,
                         .tint = stamp->paint.tint,
                         .color = stamp->paint.color,
                         .blend = stamp->paint.blend,
                         .filter = kl_paint_filter(&stamp->paint, of_view),
                         .interlocks = stamp->interlocks,
                         .keeps_outline = stamp->keeps_outline,
                         .is_animated = stamp->animated != NULL,
                         .is_dynamic = stamp->is_dynamic};
}

/* Holds the chunks that may show. */
static kilim_area visible_chunks(const kl_list *list, const kl_tile_grid *grid)
{
    kl_box anchors = kl_list_visible_anchors(list, grid), cells = KL_NO_BOX;
    for (int i = 0; i < 4; i++) {
        kilim_point corner = {i & 1 ? anchors.right : anchors.left, i & 2 ? anchors.bottom : anchors.top};
        kilim_coord cell = kl_orientation_of(grid->geometry)->cell_at(grid->geometry, corner);
        cells = kl_box_around(cells, (kilim_point){cell.x, cell.y});
    }
    kilim_area used = grid->cells->used;
    cells = kl_box_grown(cells, 2, 2); /* an anchor may lie outside its own cell */
    cells = kl_box_intersection(cells, (kl_box){used.x, used.y, used.x + used.width - 1, used.y + used.height - 1});
    if (cells.left > cells.right || cells.top > cells.bottom) return (kilim_area){0};
    int left = (int)cells.left >> KL_CHUNK_SHIFT, top = (int)cells.top >> KL_CHUNK_SHIFT;
    return (kilim_area){left, top, ((int)cells.right >> KL_CHUNK_SHIFT) - left + 1,
                        ((int)cells.bottom >> KL_CHUNK_SHIFT) - top + 1};
}

static kilim_cell_step step_from(const kilim_grid *grid, kilim_cell_step start, int x, int y)
{
    kilim_point anchor = kl_orientation_of(grid)->anchor(grid, (kilim_coord){start.cell.x + x, start.cell.y + y});
    return (kilim_cell_step){{x, y}, {anchor.x - start.anchor.x, anchor.y - start.anchor.y}};
}

/* The order in which kl_list_walk visits cells, counted from an even cell. */
static kilim_cell_order order_from(const kilim_grid *grid, kilim_coord cell)
{
    const kl_orientation *orientation = kl_orientation_of(grid);
    bool staggers_columns = orientation == &kl_hexagonal && grid->stagger_x;
    if (staggers_columns) cell.x += grid->stagger_even; /* a row's upper cells are a line, and then its lower ones */
    kilim_cell_step start = {cell, orientation->anchor(grid, cell)};
    if (staggers_columns)
        return (kilim_cell_order){start, step_from(grid, start, 2, 0), step_from(grid, start, 1, 0),
                                  step_from(grid, start, 0, 1)};
    if (orientation == &kl_isometric)
        return (kilim_cell_order){start, step_from(grid, start, 1, -1), step_from(grid, start, 1, 0),
                                  step_from(grid, start, 1, 1)};
    kilim_render_order order = orientation == &kl_orthogonal ? grid->render_order : KILIM_ORDER_RIGHT_DOWN;
    int across = order == KILIM_ORDER_LEFT_DOWN || order == KILIM_ORDER_LEFT_UP ? -1 : 1;
    int down = order == KILIM_ORDER_RIGHT_UP || order == KILIM_ORDER_LEFT_UP ? -1 : 1;
    return (kilim_cell_order){start, step_from(grid, start, across, 0), step_from(grid, start, 0, down),
                              step_from(grid, start, 0, 2 * down)};
}

static kilim_grid_command public_grid(const kl_list *list, const kl_tile_grid *grid)
{
    const kl_pass *pass = grid->source;
    kilim_area chunks = visible_chunks(list, grid);
    kilim_coord middle = {(chunks.x + chunks.width / 2) * KL_CHUNK_SIDE,
                          (chunks.y + chunks.height / 2) * KL_CHUNK_SIDE};
    return (kilim_grid_command){.id = pass->layer->serial,
                                .grid = *grid->geometry,
                                .order = order_from(grid->geometry, middle),
                                .origin = {kl_from_fixed(grid->origin.x), kl_from_fixed(grid->origin.y)},
                                .reach = rect_of(grid->reach),
                                .clip = grid->clip,
                                .tint = pass->paint.tint,
                                .color = pass->paint.color,
                                .blend = pass->paint.blend,
                                .filter = kl_paint_filter(&pass->paint, list->lens.filter),
                                .chunks = chunks,
                                .chunk_count = grid->cells->count,
                                .cells_version = grid->cells->writes,
                                .tiles_version =
                                    pass->layer->map->revision + kl_map_const_top(pass->layer->map)->own_revision};
}

static kilim_command public_command(const kl_list_builder *builder, const kl_command *command)
{
    kilim_command result = {.layer = command->layer};
    if (command->kind == KL_COMMAND_GRID) {
        result.kind = KILIM_COMMAND_GRID;
        result.grid = public_grid(&builder->cache.scene.list, &command->grid);
    } else if (command->kind == KL_COMMAND_QUADS) {
        result.kind = KILIM_COMMAND_QUADS;
        result.quads = (kilim_quads_command){builder->instances.items + command->quads.first,
                                             command->quads.end - command->quads.first};
    } else {
        result.kind = KILIM_COMMAND_IMAGE;
        result.image = (kilim_image_command){
            command->image.pixels, kl_frame_area_of(&builder->frame, command->image.area), command->image.blend};
    }
    return result;
}

static bool copy_arrays(kl_list_builder *builder, const kl_list *list)
{
    const kilim_allocator *allocator = builder->allocator;
    if (builder->command_list.stamps_version != list->generation) builder->stamps.count = 0;
    builder->command_list.stamps_version = list->generation;
    if (!KL_RESERVE(allocator, builder->stamps, list->stamps.count) ||
        !KL_RESERVE(allocator, builder->clips, list->clips.count) ||
        !KL_RESERVE(allocator, builder->instances, list->quads.count) ||
        !KL_RESERVE(allocator, builder->commands, list->commands.count))
        return false;
    for (; builder->stamps.count < list->stamps.count; builder->stamps.count++)
        builder->stamps.items[builder->stamps.count] =
            public_stamp(&list->stamps.items[builder->stamps.count], list->lens.filter);
    for (size_t i = 0; i < list->clips.count; i++) {
        kl_fixed_box box = list->clips.items[i];
        builder->clips.items[i] = rect_of((kl_box){kl_from_fixed(box.left), kl_from_fixed(box.top),
                                                   kl_from_fixed(box.right), kl_from_fixed(box.bottom)});
    }
    for (size_t i = 0; i < list->quads.count; i++) {
        const kl_quad *quad = &list->quads.items[i];
        builder->instances.items[i] =
            (kilim_instance){{kl_from_fixed(quad->x), kl_from_fixed(quad->y)}, quad->stamp, quad->clip};
    }
    for (size_t i = 0; i < list->commands.count; i++)
        builder->commands.items[i] = public_command(builder, &list->commands.items[i]);

    kilim_command_list *result = &builder->command_list;
    result->commands = builder->commands.items;
    result->command_count = list->commands.count;
    result->stamps = builder->stamps.items;
    result->stamp_count = builder->stamps.count;
    result->clips = builder->clips.items;
    result->clip_count = list->clips.count;
    return true;
}

/* The frame, and what a filter spreads into it from outside. */
static kilim_area area_to_list(const kl_frame *frame)
{
    const kl_lens *lens = &frame->params.lens;
    int margin = kl_frame_blur(frame) ? (int)ceil(fmax(lens->x.zoom, lens->y.zoom)) : 0;
    return (kilim_area){-margin, -margin, frame->window.width + 2 * margin, frame->window.height + 2 * margin};
}

const kilim_command_list *kilim_view_build_plane_commands(kilim_view *view, size_t index, kilim_error *error)
{
    kl_window window;
    const kl_plane *plane = kl_view_prepare_list(view, index, &window, error);
    if (!plane) return NULL;
    kl_list_builder *builder = &view->builder;
    const kl_list *list = &builder->cache.scene.list;
    const kl_frame *frame = &builder->frame;
    kl_list_builder_trim(builder, kl_cache_bytes(&view->desc) / 2);
    if (!kl_view_begin_commands(view, plane, window) || !kl_list_builder_build(builder, area_to_list(frame)) ||
        !copy_arrays(builder, list) || !kl_view_describe_plane(view, plane, &builder->command_list.plane)) {
        kl_view_fail(view, error);
        return NULL;
    }
    kilim_command_list *result = &builder->command_list;
    result->aligned_count = frame->magnified_end ? list->aligned_count : 0;
    result->images_version = kl_map_const_top(view->camera.map)->changes.count_of[KL_CHANGE_IMAGE];
    result->width = frame->window.width;
    result->height = frame->window.height;
    result->zoom = (kilim_point){frame->params.lens.x.zoom, frame->params.lens.y.zoom};
    result->origin = (kilim_point){kl_from_fixed(list->lens.x.origin), kl_from_fixed(list->lens.y.origin)};
    result->first_pixel = (kilim_point){(double)frame->window.x, (double)frame->window.y};
    result->samples = 1 << frame->coarseness;
    result->ties_follow_image = list->lens.ties_follow_image;
    result->time = frame->params.time;
    result->filter = list->lens.filter;
    result->background = frame->background;
    result->color = frame->color;
    result->is_overlay = !frame->clears;
    return result;
}

const kilim_command_list *kilim_view_build_commands(kilim_view *view, kilim_error *error)
{
    return kilim_view_build_plane_commands(view, 0, error);
}

bool kilim_view_expand_grid(kilim_view *view, size_t command_index, kilim_error *error)
{
    kl_list *list = view ? &view->builder.cache.scene.list : NULL;
    if (!list || command_index >= view->builder.command_list.command_count || command_index >= list->commands.count ||
        list->commands.items[command_index].kind != KL_COMMAND_GRID)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the view's last list has no grid at %zu", command_index);
    kl_command *command = &list->commands.items[command_index];
    kl_quad_range quads;
    if (!kl_list_expand(list, command, &quads)) return kl_view_fail(view, error);
    *command = (kl_command){KL_COMMAND_QUADS, command->layer, .quads = quads};
    return copy_arrays(&view->builder, list) || kl_view_fail(view, error);
}

bool kilim_command_next_chunk(const kilim_command *command, kilim_area chunks, uint64_t *cursor, kilim_chunk *chunk)
{
    if (!command || command->kind != KILIM_COMMAND_GRID || !cursor || !chunk || kl_area_is_empty(chunks)) return false;
    const kl_cells *cells = &command->layer->cells;
    uint64_t places = (uint64_t)chunks.width * (uint64_t)chunks.height;
    bool reads_table = places > cells->capacity; /* which is then the shorter to go through */
    while (*cursor < (reads_table ? cells->capacity : places)) {
        uint64_t next = (*cursor)++;
        int64_t x = reads_table ? cells->slots[next].x : chunks.x + (int64_t)(next % (uint64_t)chunks.width);
        int64_t y = reads_table ? cells->slots[next].y : chunks.y + (int64_t)(next / (uint64_t)chunks.width);
        if (x < chunks.x || y < chunks.y || x - chunks.x >= chunks.width || y - chunks.y >= chunks.height) continue;
        const kilim_cell *found = reads_table ? cells->slots[next].cells : kl_cells_find_chunk(cells, (int)x, (int)y);
        if (!found) continue;
        *chunk = (kilim_chunk){{(int)x, (int)y}, found, kl_chunk_version(found)};
        return true;
    }
    return false;
}

kilim_stamp kilim_command_get_stamp(const kilim_command *command, kilim_cell cell, double time)
{
    if (!command || command->kind != KILIM_COMMAND_GRID || !(cell & KILIM_CELL_GID) || !isfinite(time))
        return (kilim_stamp){0};
    const kilim_map *map = command->layer->map;
    kl_stamp stamp = kl_cell_stamp(map, kilim_map_find_tile(map, cell), cell, time);
    stamp.paint = (kl_paint){.tint = command->grid.tint, .color = command->grid.color, .blend = command->grid.blend};
    stamp.keeps_outline = stamp.interlocks && kl_stamp_is_see_through(&stamp, true);
    return public_stamp(&stamp, command->grid.filter);
}
