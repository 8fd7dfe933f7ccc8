/* BMP, with any header of Windows or OS/2: 1 to 32 bits a pixel, bit fields, and run-length encoding. */
#include "image/cursor.h"
#include "image/decoder.h"

enum {
    /* The size of the second header tells its version. */
    OS2_V1_HEADER = 12,
    SHORTEST_OS2_V2_HEADER = 16,
    INFO_HEADER = 40,
    OS2_V2_HEADER = 64,
    V4_HEADER = 108
};

/* The numbers are the file's. */
enum {
    PLAIN = 0,
    RLE8 = 1,
    RLE4 = 2,
    BIT_FIELDS = 3,
    ALPHA_BIT_FIELDS = 6
};

/* Where a channel lies in a pixel of 16 bits or more. */
typedef struct bit_field {
    int shift, bits;
} bit_field;

typedef struct bmp {
    int64_t width, height;
    bool top_down;
    int depth;
    uint32_t compression;
    bit_field fields[4];
    kl_pixel palette[256];
    kl_cursor pixels;
} bmp;

static bit_field field_of(uint32_t mask)
{
    bit_field field = {0};
    for (; mask && !(mask & 1); mask >>= 1) field.shift++;
    for (; mask & 1; mask >>= 1) field.bits++;
    return field;
}

/* The masks end a long header, or follow a short one. Without them, the fourth byte of a pixel is only padding. */
static void read_fields(bmp *b, kl_cursor *file, kl_cursor *header, uint32_t header_size)
{
    uint32_t masks[4] = {0};
    bool has_fields = b->compression == BIT_FIELDS || b->compression == ALPHA_BIT_FIELDS;
    if (header_size > INFO_HEADER && header_size != OS2_V2_HEADER)
        for (int i = 0; i < 4; i++) masks[i] = kl_take_u32(header);
    else if (has_fields)
        for (int i = 0; i < (b->compression == BIT_FIELDS ? 3 : 4); i++) masks[i] = kl_take_u32(file);
    for (int i = 0; i < 4; i++) b->fields[i] = field_of(masks[i]);
    if (has_fields) return;
    int bits = b->depth == 16 ? 5 : 8;
    for (int i = 0; i < 3; i++) b->fields[i] = (bit_field){(2 - i) * bits, bits};
    if (header_size < V4_HEADER || b->depth != 32 || masks[3] != 0xFF000000U) b->fields[3] = (bit_field){0};
}

/* Indices past the palette's end are black. */
static void read_palette(bmp *b, kl_cursor entries, uint32_t count, int entry_size)
{
    for (uint32_t i = 0; i < 256; i++) {
        uint32_t bgr = i < count ? kl_take_number(&entries, entry_size) : 0;
        b->palette[i] = kl_reorder(bgr | 0xFF000000U, KILIM_PIXELS_BGRA);
    }
}

static bool is_known_kind(const bmp *b)
{
    int depth = b->depth;
    if (b->compression == RLE8 || b->compression == RLE4) return depth == (b->compression == RLE8 ? 8 : 4);
    if (b->compression == BIT_FIELDS || b->compression == ALPHA_BIT_FIELDS) return depth == 16 || depth == 32;
    return b->compression == PLAIN &&
           (depth == 1 || depth == 2 || depth == 4 || (depth % 8 == 0 && depth && depth <= 32));
}

static bool read_header(const kl_decoder *decoder, bmp *b)
{
    kl_cursor file = {decoder->file->bytes, decoder->file->size, false};
    b->pixels = file;
    kl_take_bytes(&file, 10); /* the signature and the file's size */
    uint32_t pixels_at = kl_take_u32(&file), header_size = kl_take_u32(&file);
    bool is_old = header_size == OS2_V1_HEADER;
    if (!file.overrun && !is_old && header_size < SHORTEST_OS2_V2_HEADER)
        return kl_decoder_damaged(decoder, "its header is too short");

    /* What a short header leaves out reads as zero, which is the default of each field. */
    kl_cursor header = kl_take_part(&file, header_size - 4);
    b->width = (int32_t)kl_take_number(&header, is_old ? 2 : 4);
    b->height = (int32_t)kl_take_number(&header, is_old ? 2 : 4);
    b->top_down = b->height < 0;
    if (b->top_down) b->height = -b->height;
    kl_take_bytes(&header, 2); /* planes */
    b->depth = kl_take_u16(&header);
    b->compression = kl_take_u32(&header);
    kl_take_bytes(&header, 12); /* the pixels' size, and the resolution */
    uint32_t color_count = kl_take_u32(&header);
    kl_take_bytes(&header, 4); /* important colours */
    read_fields(b, &file, &header, header_size);
    if (file.overrun) return kl_decoder_cut_short(decoder);
    if (b->width <= 0 || !b->height) return kl_decoder_damaged(decoder, "it has no pixels");
    if (!is_known_kind(b))
        return KL_FAIL_AT(decoder->error, KILIM_ERROR_FORMAT, decoder->file->path, 0,
                          "a BMP of %d bits a pixel with compression %u is not supported", b->depth, b->compression);

    if (!color_count && b->depth <= 8) color_count = 1U << b->depth;
    int entry_size = is_old ? 3 : 4;
    read_palette(b, file, color_count, entry_size);
    /* Some writers leave the offset at zero. The pixels then follow the palette. */
    uint64_t headers_end = decoder->file->size - file.left;
    kl_take_bytes(&b->pixels,
                  pixels_at >= headers_end ? pixels_at : headers_end + (uint64_t)color_count * (uint64_t)entry_size);
    return true;
}

static kl_pixel *row_in_file_order(const kl_decoder *decoder, const bmp *b, int64_t index)
{
    return kl_decoder_row(decoder, (int)(b->top_down ? index : b->height - 1 - index));
}

/* The leftmost pixel of a byte is in its high bits. */
static kl_pixel indexed_pixel(const bmp *b, const uint8_t *bytes, int x)
{
    int bit = x * b->depth;
    return b->palette[bytes[bit / 8] >> (8 - b->depth - bit % 8) & ((1 << b->depth) - 1)];
}

static kl_pixel direct_pixel(const bmp *b, uint32_t value)
{
    kl_pixel pixel = b->fields[3].bits ? 0 : kl_pack(0, 0, 0, 255);
    for (int i = 0; i < 4; i++)
        if (b->fields[i].bits) pixel |= kl_bits_to_byte(value >> b->fields[i].shift, b->fields[i].bits) << 8 * i;
    return pixel;
}

static bool read_rows(kl_decoder *decoder, bmp *b)
{
    uint64_t row_size = ((uint64_t)b->width * (uint64_t)b->depth + 7) / 8, padded_size = (row_size + 3) / 4 * 4;
    if (!kl_decoder_create_image(decoder, b->width, b->height, 0)) return false;
    /* The last row may lack its padding. */
    const uint8_t *rows = kl_take_bytes(&b->pixels, (uint64_t)(b->height - 1) * padded_size + row_size);
    if (!rows) return kl_decoder_cut_short(decoder);
    for (int y = 0; y < b->height; y++) {
        const uint8_t *start = rows + (uint64_t)y * padded_size;
        kl_cursor bytes = {start, (size_t)row_size, false};
        kl_pixel *row = row_in_file_order(decoder, b, y);
        for (int x = 0; x < b->width; x++)
            row[x] = b->depth <= 8 ? indexed_pixel(b, start, x) : direct_pixel(b, kl_take_number(&bytes, b->depth / 8));
    }
    return true;
}

/* Each pair of bytes is a count and what to repeat. After a count of zero comes a command instead, or the number of
 * pixels that follow one by one. Pixels that are passed over have the first colour, and those past an edge are lost. */
static bool read_runs(kl_decoder *decoder, bmp *b)
{
    enum {
        END_OF_ROW,
        END_OF_IMAGE,
        MOVE
    };
    if (b->pixels.left < 2) return kl_decoder_cut_short(decoder);
    if (!kl_decoder_create_image(decoder, b->width, b->height, 0)) return false;
    kl_decoder_fill(decoder, b->palette[0]);
    for (int64_t x = 0, y = 0; y < b->height;) {
        uint8_t repeats = kl_take_u8(&b->pixels), value = kl_take_u8(&b->pixels);
        if (b->pixels.overrun) return (y == b->height - 1 && x >= b->width) || kl_decoder_cut_short(decoder);
        if (!repeats && value == END_OF_IMAGE) break;
        if (!repeats && value <= MOVE) {
            x = value == MOVE ? x + kl_take_u8(&b->pixels) : 0;
            y += value == MOVE ? kl_take_u8(&b->pixels) : 1;
            continue;
        }
        int count = repeats ? repeats : value, period = repeats ? 8 / b->depth : count;
        const uint8_t *bytes = repeats ? &value : kl_take_bytes(&b->pixels, (uint64_t)(count * b->depth + 15) / 16 * 2);
        if (!bytes) return kl_decoder_cut_short(decoder);
        kl_pixel *row = row_in_file_order(decoder, b, y);
        for (int i = 0; i < count && x + i < b->width; i++) row[x + i] = indexed_pixel(b, bytes, i % period);
        x += count;
    }
    return true;
}

bool kl_decode_bmp(kl_decoder *decoder)
{
    bmp b = {0};
    if (!read_header(decoder, &b)) return false;
    return b.compression == RLE8 || b.compression == RLE4 ? read_runs(decoder, &b) : read_rows(decoder, &b);
}
