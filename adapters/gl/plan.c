#include "plan.h"

#include <math.h>
#include <string.h>

enum {
    DEFAULT_TEXTURE_BYTES = 128 << 20,
    FEW_CELLS_FOR_A_PIXEL = 16, /* as with tiles that are four cells wide and high */
    MOST_CELLS_FOR_A_PIXEL = 36,
    MOST_QUADS_ON_ONE_BACKDROP = 128 /* each is compared with those before it */
};

/* An instance's area has this margin in map pixels, for rounding. The shader decides which of its pixels are inside. */
#define ROUNDING (2.0 / 65536)

void kl_gl_plan_init(kl_gl_plan *plan, kl_gl_device *device)
{
    size_t budget = device->desc.texture_bytes ? device->desc.texture_bytes : DEFAULT_TEXTURE_BYTES;
    plan->device = device;
    kl_gl_stamps_init(&plan->stamps, device, budget / 4 * 3);
    kl_gl_layers_init(&plan->layers, device, budget / 4);
}

/* Whether OpenGL's blend factors can express a mode. They can multiply only where the backdrop is opaque, and they
 * round exclusion too coarsely. */
static bool has_blend_factors(const kilim_command_list *list, kilim_blend blend)
{
    if (blend == KILIM_BLEND_MULTIPLY) return list->background.a == 255 && !list->is_overlay;
    return blend == KILIM_BLEND_NORMAL || blend == KILIM_BLEND_ADD || blend == KILIM_BLEND_SCREEN ||
           blend == KILIM_BLEND_MODULATE;
}

/* Once one mode needs the shader, all but light get it: dodging and burning would magnify the hardware's rounding. */
static bool needs_backdrop(const kilim_command_list *list)
{
    for (size_t i = 0; i < list->command_count; i++) {
        const kilim_command *command = &list->commands[i];
        if (!has_blend_factors(list, command->grid.blend) || !has_blend_factors(list, command->image.blend))
            return true;
        for (size_t j = 0; j < command->quads.count; j++)
            if (!has_blend_factors(list, list->stamps[command->quads.instances[j].stamp].blend)) return true;
    }
    return false;
}

static bool reads_backdrop(const kl_gl_plan *plan, kilim_blend blend)
{
    return plan->reads_backdrop && blend != KILIM_BLEND_NORMAL && blend != KILIM_BLEND_MODULATE;
}

/* Whether the last draw can take in a draw of one instance or one grid. */
static bool can_join(const kl_gl_plan *plan, const kl_gl_draw *last, const kl_gl_draw *next)
{
    if (last->job != next->job || next->job == KL_GL_TILES || last->lens != next->lens || last->blend != next->blend)
        return false;
    if (next->job == KL_GL_GRID)
        return last->count < KL_GL_MOST_GRIDS && last->sampler == next->sampler &&
               kl_gl_areas_equal(last->area, next->area);
    if (!last->reads_backdrop) return true;
    for (size_t i = last->first; i < plan->instances.count; i++)
        if (!kl_gl_is_empty(
                kl_gl_intersection(kl_gl_lens_from_home(next->lens, plan->instances.items[i].area), next->area)))
            return false;
    return last->count < MOST_QUADS_ON_ONE_BACKDROP;
}

static bool add_draw(kl_gl_plan *plan, kl_gl_draw draw)
{
    draw.count = 1;
    draw.reads_backdrop = reads_backdrop(plan, draw.blend);
    if (!plan->draws.count || !can_join(plan, &plan->draws.items[plan->draws.count - 1], &draw))
        return KL_GL_APPEND(plan->device, plan->draws, draw);
    kl_gl_draw *last = &plan->draws.items[plan->draws.count - 1];
    last->count++;
    last->area = kl_gl_union(last->area, draw.area);
    if (draw.sampler > last->sampler) last->sampler = draw.sampler;
    return true;
}

/* `clip` may be NULL. */
static bool add_instance(kl_gl_plan *plan, const kl_gl_known_stamp *stamp, kilim_point position, const kilim_rect *clip,
                         kilim_blend blend)
{
    const kl_gl_lens *lens = stamp->lens;
    kilim_rect bounds = stamp->found.bounds;
    kl_gl_area at_home = kl_gl_lens_home_area(
        lens, (kilim_rect){position.x + bounds.x, position.y + bounds.y, bounds.width, bounds.height}, ROUNDING);
    if (clip) at_home = kl_gl_intersection(at_home, kl_gl_lens_home_area(lens, *clip, 0));
    kl_gl_area area = kl_gl_lens_from_home(lens, at_home);
    if (kl_gl_is_empty(area)) return true;
    kl_gl_instance instance = {at_home, kl_gl_point_of(position.x - lens->home_base.x, position.y - lens->home_base.y),
                               stamp->found.address, stamp->paint};
    return add_draw(plan, (kl_gl_draw){lens, area, stamp->found.sampler, blend, .job = KL_GL_QUADS,
                                       .first = plan->instances.count}) &&
           KL_GL_APPEND(plan->device, plan->instances, instance);
}

static bool find_stamp(kl_gl_plan *plan, const kilim_stamp *stamp, const kl_gl_lens *lens, kl_gl_known_stamp *known)
{
    known->lens = lens;
    known->paint = kl_gl_paint_of(stamp->tint, stamp->color);
    return kl_gl_stamps_find(&plan->stamps, stamp, lens, &known->found);
}

static bool add_quads(kl_gl_plan *plan, const kilim_quads_command *quads, const kl_gl_lens *lens)
{
    const kilim_command_list *list = plan->list;
    if (!KL_GL_RESERVE(plan->device, plan->known, list->stamp_count)) return false;
    while (plan->known.count < list->stamp_count) plan->known.items[plan->known.count++].lens = NULL;
    for (size_t i = 0; i < quads->count; i++) {
        const kilim_instance *quad = &quads->instances[i];
        const kilim_stamp *stamp = &list->stamps[quad->stamp];
        kl_gl_known_stamp *known = &plan->known.items[quad->stamp];
        if (((known->lens != lens || stamp->is_dynamic) && !find_stamp(plan, stamp, lens, known)) ||
            !add_instance(plan, known, quad->position, quad->clip ? &list->clips[quad->clip - 1] : NULL, stamp->blend))
            return false;
    }
    return true;
}

static bool add_image(kl_gl_plan *plan, const kilim_image_command *command)
{
    const kilim_image_info *image = kilim_image_get_info(command->image);
    kilim_area area = command->area;
    kilim_stamp stamp = {.image = command->image,
                         .source = {0, 0, image->width, image->height},
                         .box = {0, 0, area.width, area.height},
                         .cosine = 1,
                         .tint = KL_GL_WHITE,
                         .color = KL_GL_WHITE};
    /* An image at its own size stays sharp, however many samples a pixel has. */
    if (area.width != image->width || area.height != image->height) stamp.filter = KILIM_FILTER_BILINEAR;
    kl_gl_known_stamp known;
    if (!find_stamp(plan, &stamp, &plan->frame_lens, &known)) return false;
    return add_instance(plan, &known, (kilim_point){area.x, area.y}, NULL, command->blend);
}

/* The last resort for a grid: the processor lists its tiles. */
static bool add_as_quads(kl_gl_plan *plan, kilim_view *view, size_t index, const kl_gl_lens *lens)
{
    return kilim_view_expand_grid(view, index, plan->device->error) &&
           add_quads(plan, &plan->list->commands[index].quads, lens);
}

static bool add_grid(kl_gl_plan *plan, kilim_view *view, size_t index, const kl_gl_lens *lens)
{
    const kilim_command_list *list = plan->list;
    const kilim_command *command = &list->commands[index];
    const kilim_grid_command *grid = &command->grid;
    if (!grid->chunks.width) return true;
    kl_gl_layer *layer = kl_gl_layers_update(&plan->layers, command);
    if (!layer) return false;
    if (!layer->chunks.count) return true;
    kl_gl_palette *palette = &layer->palette;
    if (palette->has_overflowed) return add_as_quads(plan, view, index, lens);
    if (!kl_gl_palette_update(palette, &plan->layers.store, &plan->stamps, command, lens, list->time)) return false;

    kl_gl_grid uniforms;
    if (!kl_gl_grid_describe(grid, layer, lens, &uniforms)) return add_as_quads(plan, view, index, lens);
    kl_gl_area area = kl_gl_grid_area(grid, palette->reach, lens);
    if (grid->clip) area = kl_gl_intersection(area, kl_gl_lens_area(lens, list->clips[grid->clip - 1], 0));
    if (kl_gl_is_empty(area)) return true;
    kl_gl_draw draw = {lens, area, palette->sampler, grid->blend, .job = KL_GL_GRID, .first = plan->grids.count};
    int cells = kl_gl_grid_cells_for_a_pixel(&uniforms);
    bool prefers_tiles = cells > FEW_CELLS_FOR_A_PIXEL && !reads_backdrop(plan, grid->blend); /* tiles may overlap */
    if (prefers_tiles && kl_gl_grid_find_tiles(&uniforms, palette->reach, lens, area, &draw.tiles))
        draw.job = KL_GL_TILES;
    else if (cells > MOST_CELLS_FOR_A_PIXEL)
        return add_as_quads(plan, view, index, lens);
    return add_draw(plan, draw) && KL_GL_APPEND(plan->device, plan->grids, uniforms);
}

static bool add_commands(kl_gl_plan *plan, kilim_view *view)
{
    const kilim_command_list *list = plan->list;
    if (plan->known_version != list->stamps_version || plan->known_epoch != plan->stamps.epoch) plan->known.count = 0;
    plan->known_version = list->stamps_version;
    plan->known_epoch = plan->stamps.epoch;
    plan->draws.count = plan->instances.count = plan->grids.count = plan->unzoomed_count = 0;
    kl_gl_layers_begin_frame(&plan->layers);

    /* Without a filter, enlarging a picture of zoom 1 would give the same pixels as drawing at the zoom. */
    size_t unzoomed = list->filter == KILIM_FILTER_NEAREST ? 0 : list->aligned_count;
    for (size_t i = 0; i < list->command_count; i++) {
        const kl_gl_lens *lens = i < unzoomed ? &plan->unzoomed_lens : &plan->lens;
        const kilim_command *command = &list->commands[i];
        size_t count = plan->instances.count;
        if (!(command->kind == KILIM_COMMAND_GRID    ? add_grid(plan, view, i, lens)
              : command->kind == KILIM_COMMAND_QUADS ? add_quads(plan, &command->quads, lens)
                                                     : add_image(plan, &command->image)))
            return false;
        if (!count) plan->sources[0] = plan->sources[1] = list->commands[i].layer;
        if (plan->instances.count > count && list->commands[i].layer) plan->sources[1] = list->commands[i].layer;
        if (i < unzoomed) plan->unzoomed_count = plan->draws.count;
    }
    return true;
}

/* Empties the store that is full. False if none is, and so the plan has failed for another reason. */
static bool make_room(kl_gl_plan *plan)
{
    kl_gl_stamps *stamps = &plan->stamps;
    if (plan->layers.store.wanted) {
        kl_gl_layers_forget(&plan->layers);
        return kl_gl_store_renew(&plan->layers.store);
    }
    if (!stamps->store.wanted && !stamps->art.store.wanted) return false;
    kl_gl_stamps_forget(stamps); /* their records hold the addresses of art */
    stamps->store.used = 0;
    if (stamps->store.wanted) return kl_gl_store_renew(&stamps->store);
    kl_gl_art_forget(&stamps->art);
    return kl_gl_store_renew(&stamps->art.store);
}

bool kl_gl_plan_make(kl_gl_plan *plan, kilim_view *view, size_t plane)
{
    const kilim_command_list *list = plan->list = kilim_view_build_plane_commands(view, plane, plan->device->error);
    if (!list) return false;
    plan->lens = kl_gl_lens_of(list);
    plan->frame_lens = kl_gl_frame_lens_of(list);
    if (list->aligned_count) plan->unzoomed_lens = kl_gl_lens_unzoomed(&plan->lens);
    plan->reads_backdrop = needs_backdrop(list);
    if (plan->images_version != list->images_version) plan->stamps.epoch++; /* finding a stamp renews its art */
    plan->images_version = list->images_version;

    while (!add_commands(plan, view))
        if (!make_room(plan)) return false;
    kl_gl_store_finish(&plan->stamps.art.store);
    kl_gl_store_finish(&plan->stamps.store);
    kl_gl_store_finish(&plan->layers.store);
    return true;
}

/* In 65536ths, wrapped around to 32 bits. */
static int32_t wrapped_fixed(double texels)
{
    return (int32_t)(uint32_t)llround(texels * 65536);
}

/* See shaders/warp.glsl. */
static kl_gl_instance instance_of(const kilim_warp_strip *strip, bool is_smooth)
{
    const kilim_transform *t = &strip->to_picture;
    kilim_area area = strip->area;
    uint32_t sharpness = is_smooth ? (uint32_t)(strip->sharpness * 256) : 0;
    return (kl_gl_instance){{area.x, area.y, area.x + area.width, area.y + area.height},
                            {wrapped_fixed(t->x0 + (t->xx + t->xy) / 2), wrapped_fixed(t->y0 + (t->yx + t->yy) / 2),
                             wrapped_fixed(t->xx), wrapped_fixed(t->yx)},
                            wrapped_fixed(t->xy),
                            {(uint32_t)wrapped_fixed(t->yy), sharpness << 8 | (uint32_t)strip->opacity}};
}

bool kl_gl_plan_make_warp(kl_gl_plan *plan, const kilim_command_list *list, const kilim_warp *warp, kl_gl_warped warped)
{
    plan->list = list;
    plan->lens = kl_gl_lens_of(list);
    plan->warped = warped;
    plan->sources[0] = plan->sources[1] = warp;
    plan->reads_backdrop = !has_blend_factors(list, warp->blend);
    plan->draws.count = plan->instances.count = plan->grids.count = plan->unzoomed_count = 0;
    kl_gl_draw draw = {&plan->lens, .blend = warp->blend, .reads_backdrop = plan->reads_backdrop, .job = KL_GL_WARP};
    for (; draw.count < warp->strip_count; draw.count++) {
        kl_gl_instance instance = instance_of(&warp->strips[draw.count], warp->is_smooth);
        draw.area = draw.count ? kl_gl_union(draw.area, instance.area) : instance.area;
        if (!KL_GL_APPEND(plan->device, plan->instances, instance)) return false;
    }
    return KL_GL_APPEND(plan->device, plan->draws, draw);
}

void kl_gl_plan_clear(kl_gl_plan *plan, bool has_context)
{
    kl_gl_device *device = plan->device;
    kl_gl_layers_forget(&plan->layers);
    kl_gl_stamps_forget(&plan->stamps);
    kl_gl_art_forget(&plan->stamps.art);
    kl_gl_store_clear(&plan->layers.store, has_context);
    kl_gl_store_clear(&plan->stamps.store, has_context);
    kl_gl_store_clear(&plan->stamps.art.store, has_context);
    kl_gl_free(device, plan->known.items);
    kl_gl_free(device, plan->draws.items);
    kl_gl_free(device, plan->grids.items);
    kl_gl_free(device, plan->instances.items);
    memset(plan, 0, sizeof *plan);
    kl_gl_plan_init(plan, device);
}

size_t kl_gl_plan_texture_bytes(const kl_gl_plan *plan)
{
    return kl_gl_store_bytes(&plan->stamps.art.store) + kl_gl_store_bytes(&plan->stamps.store) +
           kl_gl_store_bytes(&plan->layers.store);
}
