/* TGA: colours, greys or a palette, plain or run-length encoded, starting in any corner. */
#include "image/cursor.h"
#include "image/decoder.h"

/* The numbers are the file's. */
enum {
    INDEXED = 1,
    TRUE_COLOR = 2,
    GREY = 3,
    RUN_LENGTH = 8, /* is added to one of those */

    ALPHA_BITS = 0x0F, /* in the descriptor */
    FROM_RIGHT = 0x10,
    FROM_TOP = 0x20,

    IS_RUN = 0x80, /* in the first byte of a packet; the rest is its length less 1 */
    LONGEST_PACKET = 128
};

typedef struct tga {
    int type;
    bool has_runs;
    int width, height, depth, descriptor;
    uint32_t first_index;
    int palette_depth;
    kl_cursor palette, pixels;
} tga;

static bool is_color_depth(int depth)
{
    return depth == 15 || depth == 16 || depth == 24 || depth == 32;
}

static int bytes_of(int depth)
{
    return (depth + 7) / 8;
}

/* False where it makes no sense. */
static bool read_header(const kl_image_file *file, tga *t)
{
    kl_cursor cursor = {file->bytes, file->size, false};
    uint8_t id_length = kl_take_u8(&cursor), has_palette = kl_take_u8(&cursor), type = kl_take_u8(&cursor);
    t->type = type & ~RUN_LENGTH;
    t->has_runs = type & RUN_LENGTH;
    t->first_index = kl_take_u16(&cursor);
    uint64_t color_count = kl_take_u16(&cursor);
    t->palette_depth = kl_take_u8(&cursor);
    kl_take_bytes(&cursor, 4); /* a place on the screen */
    t->width = kl_take_u16(&cursor);
    t->height = kl_take_u16(&cursor);
    t->depth = kl_take_u8(&cursor);
    t->descriptor = kl_take_u8(&cursor);
    if (cursor.overrun || has_palette > 1 || !t->width || !t->height) return false;
    kl_take_bytes(&cursor, id_length);
    t->palette = kl_take_part(&cursor, has_palette ? color_count * (uint64_t)bytes_of(t->palette_depth) : 0);
    t->pixels = cursor;
    if (t->type == TRUE_COLOR) return is_color_depth(t->depth);
    bool has_colors = t->type == GREY || (t->type == INDEXED && has_palette && is_color_depth(t->palette_depth));
    return has_colors && (t->depth == 8 || t->depth == 16);
}

bool kl_is_tga(const kl_image_file *file)
{
    tga t;
    return read_header(file, &t);
}

static kl_pixel take_color(const tga *t, kl_cursor *cursor, int depth)
{
    uint32_t value = kl_take_number(cursor, bytes_of(depth));
    if (depth > 16) return kl_reorder(depth == 32 ? value : value | 0xFF000000U, KILIM_PIXELS_BGRA);
    bool is_clear = depth == 16 && t->descriptor & ALPHA_BITS && !(value >> 15);
    return kl_pack(kl_bits_to_byte(value >> 10, 5), kl_bits_to_byte(value >> 5, 5), kl_bits_to_byte(value, 5),
                   is_clear ? 0 : 255);
}

/* False for an index outside the palette. */
static bool take_pixel(tga *t, kl_pixel *pixel)
{
    if (t->type == TRUE_COLOR) {
        *pixel = take_color(t, &t->pixels, t->depth);
        return true;
    }
    uint32_t value = kl_take_number(&t->pixels, bytes_of(t->depth)), grey = value & 255;
    if (t->type == GREY) {
        *pixel = kl_pack(grey, grey, grey, t->depth == 16 ? value >> 8 : 255);
        return true;
    }
    kl_cursor entry = t->palette;
    kl_take_bytes(&entry, (uint64_t)(value - t->first_index) * (uint64_t)bytes_of(t->palette_depth));
    *pixel = take_color(t, &entry, t->palette_depth);
    return !entry.overrun;
}

/* A packet may go on into the next row. */
static bool read_pixels(const kl_decoder *decoder, tga *t)
{
    int packet_left = 0;
    bool is_run = false;
    kl_pixel pixel = 0;
    for (int y = 0; y < t->height; y++) {
        kl_pixel *row = kl_decoder_row(decoder, t->descriptor & FROM_TOP ? y : t->height - 1 - y);
        for (int x = 0; x < t->width; x++, packet_left--) {
            bool starts_packet = !packet_left;
            if (starts_packet) {
                int head = t->has_runs ? kl_take_u8(&t->pixels) : LONGEST_PACKET - 1;
                is_run = head & IS_RUN;
                packet_left = (head & ~IS_RUN) + 1;
            }
            if ((starts_packet || !is_run) && !take_pixel(t, &pixel) && !t->pixels.overrun)
                return kl_decoder_damaged(decoder, "a pixel is not in its palette");
            row[t->descriptor & FROM_RIGHT ? t->width - 1 - x : x] = pixel;
        }
        if (t->pixels.overrun) return kl_decoder_cut_short(decoder);
    }
    return true;
}

/* Writers disagree on whether the spare bits of a pixel are alpha. Where all of them are zero, they are only padding,
 * unless the header says that a whole byte is alpha. */
static void ignore_padding(kilim_image *image, const tga *t)
{
    if ((t->descriptor & ALPHA_BITS) == 8) return;
    size_t count = (size_t)t->width * (size_t)t->height;
    for (size_t i = 0; i < count; i++)
        if (kl_alpha(image->pixels[i])) return;
    for (size_t i = 0; i < count; i++) image->pixels[i] |= kl_pack(0, 0, 0, 255);
}

bool kl_decode_tga(kl_decoder *decoder)
{
    tga t;
    if (!read_header(decoder->file, &t)) return kl_decoder_damaged(decoder, "its header makes no sense");
    if (!kl_decoder_create_image(decoder, t.width, t.height, 0) || !read_pixels(decoder, &t)) return false;
    ignore_padding(decoder->image, &t);
    return true;
}
