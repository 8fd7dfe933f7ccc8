#include "store.h"

#include <string.h>

enum {
    FIRST_BYTES = 1 << 20,
    OLD_AGE = 2 /* a store that fills up sooner than this is too small for a frame */
};

static size_t texel_size(const kl_gl_store *store)
{
    return store->unit == KL_GL_UNIT_ART ? 4 : 16;
}

size_t kl_gl_store_bytes(const kl_gl_store *store)
{
    return store->capacity * texel_size(store);
}

size_t kl_gl_store_limit(const kl_gl_store *store)
{
    return (size_t)store->device->most_layers << 2 * store->device->store_side_bits;
}

bool kl_gl_store_allocate(kl_gl_store *store, size_t count, int32_t *address)
{
    if (count > store->capacity - store->used) {
        store->wanted = store->used + count;
        return false;
    }
    *address = (int32_t)store->used;
    store->used += count;
    return true;
}

/* A run of texels is the end of one row, some whole rows, and the start of another. */
static void upload(kl_gl_store *store, size_t address, const uint8_t *texels, size_t count)
{
    kl_gl_device *device = store->device;
    bool is_art = store->unit == KL_GL_UNIT_ART;
    size_t side = (size_t)1 << device->store_side_bits;
    device->info.uploaded_bytes += count * texel_size(store);
    kl_gl_bind_texture(device, store->unit, store->texture);
    while (count) {
        size_t x = address % side, y = address / side % side, layer = address / side / side;
        size_t width = count < side - x ? count : side - x, height = width < side ? 1 : count / side;
        if (height > side - y) height = side - y;
        device->gl.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, (int)x, (int)y, (int)layer, (int)width, (int)height, 1,
                                 is_art ? GL_RGBA : GL_RGBA_INTEGER, is_art ? GL_UNSIGNED_BYTE : GL_INT, texels);
        address += width * height;
        count -= width * height;
        texels += width * height * texel_size(store);
    }
}

static void flush(kl_gl_store *store)
{
    if (store->pending_count) upload(store, store->pending_address, store->pending, store->pending_count);
    store->pending_count = 0;
}

void kl_gl_store_write(kl_gl_store *store, size_t address, const void *texels, size_t count)
{
    size_t size = texel_size(store), room = sizeof store->pending / size;
    if (address != store->pending_address + store->pending_count || count > room - store->pending_count) flush(store);
    if (count > room) {
        upload(store, address, texels, count);
        return;
    }
    if (!store->pending_count) store->pending_address = address;
    memcpy(store->pending + store->pending_count * size, texels, count * size);
    store->pending_count += count;
}

void kl_gl_store_finish(kl_gl_store *store)
{
    flush(store);
    if (!store->device->is_as_left) kl_gl_bind_texture(store->device, store->unit, store->texture);
    if (store->age < OLD_AGE) store->age++;
}

/* `capacity` is a power of two, or whole layers. */
static bool create_texture(kl_gl_store *store, size_t capacity)
{
    kl_gl_device *device = store->device;
    bool is_art = store->unit == KL_GL_UNIT_ART;
    int side = 1 << device->store_side_bits, rows = (int)(capacity >> device->store_side_bits);
    kl_gl_store_clear(store, true);
    store->texture = kl_gl_create_texture(device, store->unit);
    device->gl.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, is_art ? GL_RGBA8 : GL_RGBA32I, side, kl_gl_min(rows, side),
                          (rows + side - 1) / side, 0, is_art ? GL_RGBA : GL_RGBA_INTEGER,
                          is_art ? GL_UNSIGNED_BYTE : GL_INT, NULL);
    store->capacity = capacity;
    return kl_gl_check(device);
}

bool kl_gl_store_renew(kl_gl_store *store)
{
    const kl_gl_device *device = store->device;
    size_t most = kl_gl_store_limit(store), wanted = store->wanted;
    bool is_too_small = store->age < OLD_AGE;
    if (store->age == 0 && wanted > most)
        return kl_gl_fail(device, KILIM_ERROR_LIMIT, "the view needs more %s than OpenGL's textures of %dx%dx%d hold",
                          store->unit == KL_GL_UNIT_ART ? "art" : "tiles", 1 << device->store_side_bits,
                          1 << device->store_side_bits, device->most_layers);
    store->used = store->wanted = store->pending_count = 0;
    store->age = 0;
    if (store->capacity == most || (!is_too_small && 2 * kl_gl_store_bytes(store) > store->budget)) return true;

    size_t capacity = (size_t)1 << device->store_side_bits;
    while (capacity < most && (capacity < wanted || (2 * capacity * texel_size(store) <= FIRST_BYTES &&
                                                     2 * capacity * texel_size(store) <= store->budget)))
        capacity *= 2;
    return create_texture(store, capacity < most ? capacity : most);
}

void kl_gl_store_clear(kl_gl_store *store, bool has_context)
{
    if (has_context && store->texture) store->device->gl.DeleteTextures(1, &store->texture);
    store->texture = 0;
    store->used = store->capacity = store->wanted = store->pending_count = 0;
    store->age = 0;
}
