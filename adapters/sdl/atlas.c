#include "atlas.h"

enum {
    FIRST_CAPACITY = 256,
    SMALLEST_SHARED_SIDE = 64
};

static size_t bytes_of(kilim_coord size)
{
    return (size_t)size.x * (size_t)size.y * sizeof(kilim_color);
}

static size_t texels_of(const kl_slot *slot)
{
    return (size_t)slot->place.w * (size_t)slot->place.h;
}

/* Moves the slots into a new table, but for those on `dropped`. */
static bool rebuild_table(kl_atlas *atlas, size_t capacity, const kl_page *dropped)
{
    kl_atlas old = *atlas;
    kl_slot *slots = kl_sdl_resize(atlas->allocator, NULL, capacity, sizeof *slots);
    if (!slots) return false;
    atlas->slots = memset(slots, 0, capacity * sizeof *slots);
    atlas->capacity = capacity;
    atlas->slot_count = atlas->packed_texels = 0;
    for (size_t i = 0; i < old.capacity; i++) {
        if (!old.slots[i].piece.image || old.slots[i].page == dropped) continue;
        *kl_atlas_probe(atlas, &old.slots[i].piece) = old.slots[i];
        atlas->slot_count++;
        atlas->packed_texels += texels_of(&old.slots[i]);
    }
    kl_sdl_free(atlas->allocator, old.slots);
    return true;
}

bool kl_atlas_begin(kl_atlas *atlas)
{
    atlas->draw++;
    atlas->uploads = atlas->drawn_texels = 0;
    return atlas->slots || rebuild_table(atlas, FIRST_CAPACITY, NULL);
}

static void destroy_page(kl_atlas *atlas, kl_page **link)
{
    kl_page *page = *link;
    *link = page->next;
    atlas->bytes -= bytes_of(page->size);
    SDL_DestroyTexture(page->texture);
    kl_sdl_free(atlas->allocator, page);
}

void kl_atlas_clear(kl_atlas *atlas)
{
    while (atlas->pages) destroy_page(atlas, &atlas->pages);
    kl_sdl_free(atlas->allocator, atlas->slots);
    atlas->slots = NULL;
    atlas->slot_count = atlas->capacity = atlas->packed_texels = 0;
}

/* Of pages that are equally stale the newest goes, so a draw that outgrows the budget still finds the others filled. */
static bool drop_stalest_page(kl_atlas *atlas, kilim_error *error)
{
    kl_page **stalest = &atlas->pages;
    for (kl_page **link = stalest; *link; link = &(*link)->next)
        if ((*link)->last_draw < (*stalest)->last_draw) stalest = link;
    if (!kl_batch_flush(atlas->batch, error)) return false;
    if (!rebuild_table(atlas, atlas->capacity, *stalest)) return kl_sdl_fail_memory(error);
    destroy_page(atlas, stalest);
    return true;
}

static int shared_side(const kl_atlas *atlas, bool is_large)
{
    int side =
        is_large && atlas->largest_side >= KL_LARGEST_SHARED_SIDE ? KL_LARGEST_SHARED_SIDE : KL_USUAL_SHARED_SIDE;
    while (side > SMALLEST_SHARED_SIDE && 2 * bytes_of((kilim_coord){side, side}) > atlas->budget) side /= 2;
    return SDL_min(side, atlas->largest_side);
}

void kl_atlas_gather(kl_atlas *atlas)
{
    if (!atlas->pages || !atlas->pages->next) return;
    int side = shared_side(atlas, atlas->has_large_pages);
    bool grows = shared_side(atlas, true) > side && 2 * atlas->drawn_texels > (size_t)side * (size_t)side;
    atlas->has_large_pages |= grows;
    if (grows || atlas->packed_texels > 2 * atlas->drawn_texels) kl_atlas_clear(atlas);
}

/* Art that fits no shared page gets one of its own size. */
static kilim_coord page_size_for(const kl_atlas *atlas, kilim_coord size)
{
    int side = shared_side(atlas, atlas->has_large_pages);
    return size.x > side || size.y > side ? size : (kilim_coord){side, side};
}

static kl_page *add_page(kl_atlas *atlas, kilim_coord size, bool is_smooth, kilim_error *error)
{
    while (atlas->pages && atlas->bytes + bytes_of(size) > atlas->budget)
        if (!drop_stalest_page(atlas, error)) return NULL;
    kl_page *page = kl_sdl_resize(atlas->allocator, NULL, 1, sizeof *page);
    if (!page) {
        kl_sdl_fail_memory(error);
        return NULL;
    }
    SDL_Texture *texture =
        SDL_CreateTexture(atlas->batch->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size.x, size.y);
    if (!texture) {
        kl_sdl_fail_in_sdl(error);
        kl_sdl_free(atlas->allocator, page);
        return NULL;
    }
    SDL_SetTextureScaleMode(texture, is_smooth ? KL_SDL_LINEAR : KL_SDL_NEAREST);
    *page = (kl_page){.next = atlas->pages, .texture = texture, .size = size, .is_smooth = is_smooth};
    atlas->bytes += bytes_of(size);
    return atlas->pages = page;
}

static kl_page *find_room(kl_atlas *atlas, kilim_coord size, bool is_smooth, kilim_coord *position, kilim_error *error)
{
    kl_page *page = atlas->pages;
    while (page && !(page->is_smooth == is_smooth && kl_page_take(page, size, position))) page = page->next;
    if (page) return page;
    page = add_page(atlas, page_size_for(atlas, size), is_smooth, error);
    if (page) kl_page_take(page, size, position);
    return page;
}

static kl_piece fitted(const kl_atlas *atlas, const kl_piece *piece)
{
    return kl_piece_within(*piece, atlas->largest_side - 2);
}

static bool upload(kl_atlas *atlas, kl_slot *slot, kilim_error *error)
{
    kl_piece piece = fitted(atlas, &slot->piece);
    kilim_color *texels = kl_sdl_resize(atlas->allocator, NULL, kl_piece_room(&piece), sizeof *texels);
    if (!texels) return kl_sdl_fail_memory(error);
    kl_piece_paint(&piece, texels);
    bool sent = KL_SDL_OK(SDL_UpdateTexture(slot->page->texture, &slot->place, texels, slot->place.w * 4));
    kl_sdl_free(atlas->allocator, texels);
    if (!sent) return kl_sdl_fail_in_sdl(error);
    slot->version = kilim_image_get_info(piece.image)->version;
    atlas->uploads++;
    return true;
}

static kl_slot *add_slot(kl_atlas *atlas, const kl_piece *piece, kilim_error *error)
{
    if (2 * (atlas->slot_count + 1) > atlas->capacity && !rebuild_table(atlas, 2 * atlas->capacity, NULL)) {
        kl_sdl_fail_memory(error);
        return NULL;
    }
    kl_piece stored = fitted(atlas, piece);
    kilim_coord size = kl_piece_size(&stored), padded = {size.x + 2, size.y + 2}, at = {0};
    kl_page *page = find_room(atlas, padded, piece->treatment == KL_SMOOTHED_BY_GPU, &at, error);
    if (!page) return NULL;
    kl_slot slot = {.piece = *piece,
                    .page = page,
                    .u = (float)((at.x + 1.0) / page->size.x),
                    .v = (float)((at.y + 1.0) / page->size.y),
                    .scale_u = (float)((double)size.x / piece->source.width / page->size.x),
                    .scale_v = (float)((double)size.y / piece->source.height / page->size.y),
                    .place = {at.x, at.y, padded.x, padded.y}};
    if (!upload(atlas, &slot, error)) return NULL;
    atlas->slot_count++;
    atlas->packed_texels += texels_of(&slot);
    return memcpy(kl_atlas_probe(atlas, piece), &slot, sizeof slot);
}

const kl_slot *kl_atlas_admit(kl_atlas *atlas, kl_piece piece, kilim_error *error)
{
    kl_slot *slot = kl_atlas_probe(atlas, &piece);
    if (!slot->piece.image) slot = add_slot(atlas, &piece, error);
    if (!slot || (slot->version != kilim_image_get_info(piece.image)->version && !upload(atlas, slot, error)))
        return NULL;
    slot->last_draw = slot->page->last_draw = atlas->draw;
    atlas->drawn_texels += texels_of(slot);
    return slot;
}
