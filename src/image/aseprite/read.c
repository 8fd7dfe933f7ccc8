/* The header, and the chunks that the first frame needs. A file is a list of frames, and each a list of chunks. */
#include "base/arena.h"
#include "image/aseprite/aseprite.h"

/* The numbers are the file's. */
enum {
    HEADER_SIZE = 128,
    FRAME_SIGNATURE = 0xF1FA,

    LAYERS_HAVE_OPACITY = 1, /* flags of the file */
    GROUPS_ARE_ISOLATED = 2,

    LAYER_VISIBLE = 1, /* flags of a layer */
    LAYER_BACKGROUND = 8,
    LAYER_REFERENCE = 64, /* a picture to trace, which is not exported */

    GROUP_LAYER = 1, /* types of layer */
    TILEMAP_LAYER = 2,

    OLD_PALETTE_CHUNK = 0x0004,
    OLD_6_BIT_PALETTE_CHUNK = 0x0011,
    LAYER_CHUNK = 0x2004,
    CEL_CHUNK = 0x2005,
    PALETTE_CHUNK = 0x2019,
    TILESET_CHUNK = 0x2023
};

enum {
    MOST_LAYERS = 1 << 16, /* a cel names its layer in 16 bits */
    MOST_GROUP_DEPTH = 64
};

typedef struct reader {
    kl_ase_sprite sprite;
    kl_decoder *decoder;
    kl_arena tileset_memory;
    bool layers_have_opacity, has_new_palette;
    int open_groups[MOST_GROUP_DEPTH], open_count; /* the indices of the groups that the next layer may be in */
    int frame;
    int open_links; /* cels of the first frame that wait for the frame that they are linked to */
} reader;

static void skip_text(kl_cursor *chunk)
{
    kl_take_bytes(chunk, kl_take_u16(chunk));
}

/* Packets of colours, each of which first says how many entries to pass over. */
static void read_old_palette(reader *r, kl_cursor *chunk, int bits)
{
    if (r->has_new_palette) return;
    for (uint32_t packets = kl_take_u16(chunk), index = 0; packets && !chunk->overrun; packets--) {
        index += kl_take_u8(chunk);
        uint32_t count = kl_take_u8(chunk);
        for (uint32_t end = index + (count ? count : 256); index < end; index++) {
            uint32_t rgb = kl_take_number(chunk, 3);
            if (index >= KL_COUNT(r->sprite.palette)) continue;
            r->sprite.palette[index] = kl_pack(kl_bits_to_byte(rgb, bits), kl_bits_to_byte(rgb >> 8, bits),
                                               kl_bits_to_byte(rgb >> 16, bits), 255);
        }
    }
}

static void read_palette(reader *r, kl_cursor *chunk)
{
    r->has_new_palette = true;
    kl_take_bytes(chunk, 4); /* the size of the whole palette */
    uint32_t first = kl_take_u32(chunk), last = kl_take_u32(chunk);
    kl_take_bytes(chunk, 8);
    for (uint32_t index = first; index <= last && index < KL_COUNT(r->sprite.palette); index++) {
        bool has_name = kl_take_u16(chunk) & 1;
        r->sprite.palette[index] = kl_take_u32(chunk);
        if (has_name) skip_text(chunk);
    }
}

static bool read_layer(reader *r, kl_cursor *chunk)
{
    kl_ase_sprite *sprite = &r->sprite;
    int flags = kl_take_u16(chunk), type = kl_take_u16(chunk), depth = kl_take_u16(chunk);
    kl_take_bytes(chunk, 4); /* an unused size */
    int blend = kl_take_u16(chunk), opacity = kl_take_u8(chunk);
    kl_take_bytes(chunk, 3);
    skip_text(chunk);
    if (depth > r->open_count) return kl_decoder_damaged(r->decoder, "a layer is in a group that does not exist");
    if (depth == MOST_GROUP_DEPTH || sprite->layers.count == MOST_LAYERS)
        return KL_FAIL_AT(r->decoder->error, KILIM_ERROR_LIMIT, r->decoder->file->path, 0,
                          "its layers are past the limit of %d, or of %d deep", MOST_LAYERS, MOST_GROUP_DEPTH);

    int group = depth ? r->open_groups[depth - 1] : -1;
    kl_ase_layer layer = {.is_background = flags & LAYER_BACKGROUND,
                          .is_group = type == GROUP_LAYER,
                          .canvas = sprite->isolates_groups ? group : -1,
                          .tileset_id = type == TILEMAP_LAYER ? kl_take_u32(chunk) : UINT32_MAX};
    layer.is_shown =
        flags & LAYER_VISIBLE && !(flags & LAYER_REFERENCE) && (group < 0 || sprite->layers.items[group].is_shown);
    layer.opacity = r->layers_have_opacity && !layer.is_background ? opacity : 255;
    layer.blend = blend <= KL_ASE_DIVIDE && !layer.is_background ? (kl_ase_blend)blend : KL_ASE_NORMAL;
    r->open_groups[depth] = (int)sprite->layers.count;
    r->open_count = depth + layer.is_group;
    return KL_APPEND(r->decoder->allocator, sprite->layers, layer) || kl_fail_memory(r->decoder->error);
}

static bool is_linked_to(kl_ase_cel cel, int frame)
{
    return cel.exists && cel.type == KL_ASE_CEL_LINKED && kl_take_u16(&cel.data) == frame;
}

static bool read_cel(reader *r, kl_cursor *chunk)
{
    size_t index = kl_take_u16(chunk);
    kl_ase_cel cel = {.exists = true};
    cel.x = (int16_t)kl_take_u16(chunk);
    cel.y = (int16_t)kl_take_u16(chunk);
    cel.opacity = kl_take_u8(chunk);
    cel.type = kl_take_u16(chunk);
    cel.z_index = (int16_t)kl_take_u16(chunk);
    kl_take_bytes(chunk, 5);
    cel.data = *chunk;
    if (index >= r->sprite.layers.count)
        return kl_decoder_damaged(r->decoder, "a cel is in a layer that does not exist");
    kl_ase_cel *own = &r->sprite.layers.items[index].cel;
    if (r->frame == 0) {
        *own = cel;
        r->open_links += cel.type == KL_ASE_CEL_LINKED;
    } else if (is_linked_to(*own, r->frame) && cel.type != KL_ASE_CEL_LINKED) {
        own->type = cel.type;
        own->data = cel.data;
        r->open_links--;
    }
    return true;
}

/* One whose tiles are only in another file is left out. */
static bool read_tileset(reader *r, kl_cursor *chunk)
{
    enum {
        NAMES_FILE = 1,
        HAS_TILES = 2
    };
    uint32_t id = kl_take_u32(chunk), flags = kl_take_u32(chunk);
    if (!(flags & HAS_TILES)) return true;
    kl_ase_tileset *tileset = kl_arena_allocate(&r->tileset_memory, 1, sizeof *tileset);
    if (!tileset) return kl_fail_memory(r->decoder->error);
    tileset->tile_count = kl_take_u32(chunk);
    tileset->tile_width = kl_take_u16(chunk);
    tileset->tile_height = kl_take_u16(chunk);
    kl_take_bytes(chunk, 16); /* the number that the editor shows for the first tile, and spare bytes */
    skip_text(chunk);
    if (flags & NAMES_FILE) kl_take_bytes(chunk, 8);
    tileset->packed = kl_take_part(chunk, kl_take_u32(chunk));
    return kl_table_put(&r->sprite.tilesets, r->decoder->allocator, KL_KEY(id), tileset) ||
           kl_fail_memory(r->decoder->error);
}

static bool read_chunk(reader *r, int type, kl_cursor *chunk)
{
    if (type == CEL_CHUNK) return read_cel(r, chunk);
    if (r->frame > 0) return true;
    if (type == LAYER_CHUNK) return read_layer(r, chunk);
    if (type == TILESET_CHUNK) return read_tileset(r, chunk);
    if (type == PALETTE_CHUNK) read_palette(r, chunk);
    if (type == OLD_PALETTE_CHUNK) read_old_palette(r, chunk, 8);
    if (type == OLD_6_BIT_PALETTE_CHUNK) read_old_palette(r, chunk, 6);
    return true;
}

/* Frames and chunks start with their size, which counts its own four bytes. */
static kl_cursor take_block(kl_cursor *cursor)
{
    return kl_take_part(cursor, (uint64_t)kl_take_u32(cursor) - 4);
}

static bool read_frame(reader *r, kl_cursor frame)
{
    int signature = kl_take_u16(&frame);
    uint32_t old_count = kl_take_u16(&frame);
    kl_take_bytes(&frame, 4); /* the duration, and spare bytes */
    uint32_t count = kl_take_u32(&frame);
    if (frame.overrun) return kl_decoder_cut_short(r->decoder);
    if (signature != FRAME_SIGNATURE) return kl_decoder_damaged(r->decoder, "a frame has no signature");
    for (count = count ? count : old_count; count; count--) {
        kl_cursor chunk = take_block(&frame);
        int type = kl_take_u16(&chunk);
        if (!read_chunk(r, type, &chunk)) return false;
        if (chunk.overrun) return kl_decoder_damaged(r->decoder, "a chunk is cut short");
    }
    return true;
}

static bool read_file(reader *r)
{
    kl_cursor file = {r->decoder->file->bytes, r->decoder->file->size, false};
    kl_cursor header = kl_take_part(&file, HEADER_SIZE);
    kl_take_bytes(&header, 6); /* the file's size, and the signature */
    int frame_count = kl_take_u16(&header), width = kl_take_u16(&header), height = kl_take_u16(&header);
    int depth = kl_take_u16(&header);
    uint32_t flags = kl_take_u32(&header);
    kl_take_bytes(&header, 10); /* a speed, and spare bytes */
    r->sprite.clear_index = kl_take_u8(&header);
    r->sprite.pixel_size = depth / 8;
    r->sprite.isolates_groups = flags & GROUPS_ARE_ISOLATED;
    r->layers_have_opacity = flags & LAYERS_HAVE_OPACITY;
    if (depth != 8 && depth != 16 && depth != 32) return kl_decoder_damaged(r->decoder, "its colour mode is unknown");
    if (!width || !height) return kl_decoder_damaged(r->decoder, "it has no pixels");

    for (; r->frame == 0 || (r->open_links && r->frame < frame_count); r->frame++)
        if (!read_frame(r, take_block(&file))) return false;
    return kl_decoder_create_image(r->decoder, width, height, 0);
}

bool kl_decode_aseprite(kl_decoder *decoder)
{
    reader r = {.sprite.decoder = decoder, .decoder = decoder, .tileset_memory.allocator = decoder->allocator};
    bool decoded = read_file(&r) && kl_ase_flatten(&r.sprite);
    kl_free(decoder->allocator, r.sprite.layers.items);
    kl_table_clear(&r.sprite.tilesets, decoder->allocator);
    kl_arena_clear(&r.tileset_memory);
    return decoded;
}
