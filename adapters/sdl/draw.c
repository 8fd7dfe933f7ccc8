/* A frame. Usually what is new goes from the atlas into the ring, and the ring goes to the caller's target.
 * An overlay has to blend with what that target holds, so it is drawn straight into it. So is a frame that is larger
 * than any texture. With a roll or warps all that is the first plane, and the others are drawn over it. */
#include "adapter.h"
#include "corners.h"

#include <kilim/view.h>

enum {
    MANY_DRAW_CALLS = 16,
    MOST_MULTIPLIED = 64 /* in a batch: each is compared with those before it */
};

static const kl_ring NO_RING = {0};

/* The last quads that were drawn with kl_multiply_anywhere. */
typedef struct multiplied_quads {
    SDL_Rect bounds[MOST_MULTIPLIED];
    int count;
} multiplied_quads;

/* Starts a new batch if the quad overlaps one of them. */
static bool keep_apart(multiplied_quads *last, const kilim_quad *quad, kl_batch *batch, kilim_error *error)
{
    SDL_Rect a = kl_bounds_of(quad);
    bool is_apart = last->count < MOST_MULTIPLIED;
    for (const SDL_Rect *b = last->bounds; is_apart && b < last->bounds + last->count; b++)
        is_apart = a.x >= b->x + b->w || b->x >= a.x + a.w || a.y >= b->y + b->h || b->y >= a.y + a.h;
    if (!is_apart) last->count = 0;
    last->bounds[last->count++] = a;
    return is_apart || kl_batch_flush(batch, error);
}

/* Whether SDL lacks a quad's blend mode, or a texture for its art with a border. */
static bool needs_patch(const kilim_sdl *sdl, const kilim_quad *quad)
{
    return SDL_max(quad->source.width, quad->source.height) > sdl->atlas.largest_side - 2 ||
           (quad->blend != KILIM_BLEND_NORMAL && kl_blend_mode_of(quad->blend) == SDL_BLENDMODE_INVALID);
}

static bool draw_quads(kilim_sdl *sdl, const kilim_draw_list *list, const kl_ring *ring, kilim_error *error)
{
    const SDL_BlendMode normal = kl_blend_mode_of(KILIM_BLEND_NORMAL);
    kilim_color color = {0};
    kl_vertex_color premultiplied = {0};
    multiplied_quads multiplied = {.count = 0};
    for (size_t i = 0; i < list->quad_count; i++) {
        const kilim_quad *quad = &list->quads[i];
        if (needs_patch(sdl, quad)) continue;
        SDL_BlendMode mode = quad->blend == KILIM_BLEND_NORMAL ? normal : kl_blend_mode_of(quad->blend);
        if (quad->blend == KILIM_BLEND_MULTIPLY && list->background.a != 255) {
            mode = kl_multiply_anywhere();
            if (!keep_apart(&multiplied, quad, &sdl->batch, error)) return false;
        }

        sdl->has_interlocked |= quad->interlocks;
        kl_piece piece = {.image = quad->image, .source = quad->source};
        if (quad->filter != KILIM_FILTER_NEAREST) piece = kl_filtered_piece(quad, sdl->has_interlocked);
        const kl_slot *slot = kl_atlas_get(&sdl->atlas, &piece, error);
        if (!slot) return false;
        if (memcmp(&color, &quad->color, sizeof color) != 0) premultiplied = kl_premultiplied(color = quad->color);
        kilim_vertex *corners = kl_batch_add(&sdl->batch, slot->page->texture, mode, premultiplied, error);
        if (!corners) return false;
        kl_place_corners(quad, slot, corners);
        if (!kl_ring_wrap(ring, &sdl->batch, error)) return false;
    }
    return kl_batch_flush(&sdl->batch, error);
}

static void find_patches(kilim_sdl *sdl, const kilim_draw_list *list)
{
    kl_patches_begin(&sdl->patches);
    for (size_t i = 0; i < list->quad_count; i++)
        if (needs_patch(sdl, &list->quads[i])) kl_patches_add(&sdl->patches, list, &list->quads[i]);
}

static kl_backdrop read_backdrop(const kl_batch *batch)
{
    SDL_Rect viewport = kl_viewport_of(batch->renderer);
    SDL_Surface *surface = viewport.w > 0 && viewport.h > 0 ? kl_read_viewport(batch->renderer) : NULL;
    if (!surface) return (kl_backdrop){0};
    return (kl_backdrop){surface, {batch->scale.x * surface->w / viewport.w, batch->scale.y * surface->h / viewport.h}};
}

/* Draws the list's areas, all but for the view's colour. */
static bool draw_areas(kilim_sdl *sdl, const kilim_draw_list *list, const kl_ring *ring, kilim_error *error)
{
    find_patches(sdl, list);
    kl_backdrop backdrop = {0};
    if (list->is_overlay && sdl->patches.quad_count && !(backdrop = read_backdrop(&sdl->batch)).surface) {
        sdl->info.inexact_quads = sdl->patches.quad_count;
        kl_patches_begin(&sdl->patches);
    }
    bool drawn = (list->is_overlay || kl_ring_erase(ring, &sdl->batch, list, error)) &&
                 draw_quads(sdl, list, ring, error) &&
                 kl_patches_draw(&sdl->patches, backdrop, ring, &sdl->batch, &sdl->info.software_pixels, error);
    KL_SDL_FREE_SURFACE(backdrop.surface);
    return drawn;
}

static bool update_ring(kilim_sdl *sdl, const kilim_draw_list *list, kilim_error *error)
{
    SDL_Renderer *renderer = sdl->batch.renderer;
    if (!list->area_count) return true;
    if (!kl_ring_follow(&sdl->ring, renderer, list, error)) return false;
    kl_target callers = kl_target_of(renderer);
    if (!KL_SDL_OK(SDL_SetRenderTarget(renderer, sdl->ring.texture))) return kl_sdl_fail_in_sdl(error);
    kilim_point scale = sdl->batch.scale;
    sdl->batch.scale = (kilim_point){1, 1};
    bool drawn = draw_areas(sdl, list, &sdl->ring, error);
    sdl->batch.scale = scale;
    kl_target_restore(renderer, &callers);
    return drawn;
}

static bool multiply_frame(kl_batch *batch, const kilim_draw_list *list, kilim_error *error)
{
    if ((list->color.r & list->color.g & list->color.b & list->color.a) == 255) return true;
    SDL_BlendMode product =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_SRC_COLOR, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    kilim_vertex *corners = kl_batch_add(batch, NULL, product, kl_premultiplied(list->color), error);
    if (corners) kl_set_corners(corners, (kilim_area){0, 0, list->width, list->height});
    return corners && kl_batch_flush(batch, error);
}

static bool is_whole_frame(const kilim_draw_list *list)
{
    return list->area_count == 1 && list->areas->width == list->width && list->areas->height == list->height;
}

/* `list` is from kilim_view_build_changes. */
static bool draw_first_plane(kilim_sdl *sdl, const kilim_draw_list *list, kilim_error *error)
{
    bool uses_ring = !list->is_overlay && SDL_max(list->width, list->height) <= sdl->atlas.largest_side;
    if (!uses_ring && !is_whole_frame(list) && !(list = kilim_view_build_list(sdl->view, error))) return false;
    sdl->info.quads = list->quad_count;
    if (!uses_ring) return draw_areas(sdl, list, &NO_RING, error) && multiply_frame(&sdl->batch, list, error);
    if (!update_ring(sdl, list, error) || !kl_ring_show(&sdl->ring, &sdl->batch, list, error)) return false;
    sdl->serial = list->serial;
    return true;
}

static bool draw_later_plane(kilim_sdl *sdl, const kilim_draw_list *list, kilim_error *error)
{
    const kilim_warp *warp = list->plane.warp;
    sdl->info.quads += list->quad_count;
    if (!warp) return draw_areas(sdl, list, &NO_RING, error) && multiply_frame(&sdl->batch, list, error);
    if (!kl_picture_enter(&sdl->picture, &sdl->batch, list->width, list->height, error)) return false;
    bool drawn = draw_areas(sdl, list, &NO_RING, error);
    kl_picture_leave(&sdl->picture, &sdl->batch);
    SDL_BlendMode mode = warp->blend == KILIM_BLEND_MULTIPLY ? kl_multiply_anywhere() : kl_blend_mode_of(warp->blend);
    return drawn && kl_picture_lay(&sdl->picture, &sdl->batch, warp, mode, error);
}

/* A patch is a part of the finished frame, so a plane can have none. */
static bool can_draw_plane(kilim_sdl *sdl, const kilim_draw_list *list)
{
    const kilim_plane *plane = &list->plane;
    find_patches(sdl, list);
    return !sdl->patches.quad_count &&
           (!(plane->roll || plane->warp) || SDL_max(list->width, list->height) <= sdl->atlas.largest_side) &&
           (!plane->warp || kl_blend_mode_of(plane->warp->blend) != SDL_BLENDMODE_INVALID);
}

typedef enum outcome {
    FAILED,
    NEEDS_SOFTWARE,
    DRAWN
} outcome;

/* Draws the planes after the first, or only looks whether SDL can. */
static outcome draw_later_planes(kilim_sdl *sdl, size_t count, bool only_looks, kilim_error *error)
{
    for (size_t i = 1; i < count; i++) {
        const kilim_draw_list *list = kilim_view_build_plane_list(sdl->view, i, error);
        if (!list) return FAILED;
        if (!can_draw_plane(sdl, list)) return NEEDS_SOFTWARE;
        if (!only_looks && !draw_later_plane(sdl, list, error)) return FAILED;
    }
    return DRAWN;
}

static outcome draw_planes(kilim_sdl *sdl, const kilim_draw_list *first, kilim_error *error)
{
    kilim_plane plane = first->plane;
    if (!can_draw_plane(sdl, first)) return NEEDS_SOFTWARE;
    if (first->is_overlay) { /* what it has drawn over the caller's picture cannot be taken back */
        outcome ahead = draw_later_planes(sdl, plane.count, true, error);
        if (ahead != DRAWN) return ahead;
        if (!(first = kilim_view_build_list(sdl->view, error))) return FAILED;
    }
    kl_batch *batch = &sdl->batch;
    if (plane.roll && !kl_picture_enter(&sdl->stage, batch, plane.stage_width, plane.stage_height, error))
        return FAILED;
    outcome result = draw_first_plane(sdl, first, error) ? draw_later_planes(sdl, plane.count, false, error) : FAILED;
    if (!plane.roll) return result;
    kl_picture_leave(&sdl->stage, batch);
    if (result != DRAWN) return result;
    const kilim_view_info *view = kilim_view_get_info(sdl->view);
    SDL_BlendMode mode = plane.roll_is_overlay ? kl_blend_mode_of(KILIM_BLEND_NORMAL) : SDL_BLENDMODE_NONE;
    kilim_draw_list frame = {.width = view->width, .height = view->height, .color = plane.roll_color};
    return kl_picture_lay(&sdl->stage, batch, plane.roll, mode, error) && multiply_frame(batch, &frame, error) ? DRAWN
                                                                                                               : FAILED;
}

static bool draw_in_software(kilim_sdl *sdl, kilim_plane plane, bool is_overlay, kilim_error *error)
{
    const kilim_view_info *view = kilim_view_get_info(sdl->view);
    kilim_draw_list frame = {.width = view->width, .height = view->height, .color = plane.roll_color};
    if (!plane.roll) {
        const kilim_draw_list *last = kilim_view_build_plane_list(sdl->view, plane.count - 1, error);
        if (!last) return false;
        frame.color = last->color;
    }
    kl_backdrop backdrop = {0};
    if (is_overlay && !(backdrop = read_backdrop(&sdl->batch)).surface) return kl_sdl_fail_in_sdl(error);
    kl_patches_add_all(&sdl->patches, frame.width, frame.height);
    bool drawn = kl_patches_draw(&sdl->patches, backdrop, &NO_RING, &sdl->batch, &sdl->info.software_pixels, error);
    KL_SDL_FREE_SURFACE(backdrop.surface);
    return drawn && multiply_frame(&sdl->batch, &frame, error);
}

static bool draw_frame(kilim_sdl *sdl, kilim_error *error)
{
    const kilim_draw_list *list = kilim_view_build_changes(sdl->view, sdl->serial, error);
    sdl->serial = 0;
    if (!list) return false;
    kilim_plane plane = list->plane;
    if (plane.count == 1 && !plane.roll) return draw_first_plane(sdl, list, error);
    bool is_overlay = list->is_overlay || plane.roll_is_overlay;
    outcome result = draw_planes(sdl, list, error);
    return result == NEEDS_SOFTWARE ? draw_in_software(sdl, plane, is_overlay, error) : result == DRAWN;
}

/* SDL draws in pixels, and on a high-DPI display a window has more of those than its size says. A view of that size
 * is meant to fill it, unless the game has set a scale or a viewport of its own. */
static kilim_point scale_to_window(SDL_Renderer *renderer, const kilim_view_info *view)
{
    kilim_coord points, pixels;
    SDL_Rect viewport = kl_viewport_of(renderer);
    bool fills = kl_window_sizes_of(renderer, &points, &pixels) && view->width == points.x &&
                 view->height == points.y && viewport.w == pixels.x && viewport.h == pixels.y;
    return fills ? (kilim_point){(double)pixels.x / points.x, (double)pixels.y / points.y} : (kilim_point){1, 1};
}

bool kilim_sdl_draw(kilim_sdl *sdl, kilim_error *error)
{
    if (!sdl) return kl_sdl_fail(error, KILIM_ERROR_ARGUMENT, "there is nothing to draw with");
    kl_sdl_heed_reset(sdl);
    kl_atlas *atlas = &sdl->atlas;
    if (sdl->info.draw_calls > MANY_DRAW_CALLS) kl_atlas_gather(atlas);
    if (!kl_atlas_begin(atlas)) return kl_sdl_fail_memory(error);

    sdl->info = (kilim_sdl_info){0};
    sdl->batch.count = 0;
    sdl->batch.draw_calls = 0;
    sdl->batch.scale = scale_to_window(sdl->batch.renderer, kilim_view_get_info(sdl->view));
    bool drawn = draw_frame(sdl, error);
    sdl->info.draw_calls = sdl->batch.draw_calls;
    sdl->info.texture_bytes = atlas->bytes;
    sdl->info.uploads = atlas->uploads;
    return drawn;
}
