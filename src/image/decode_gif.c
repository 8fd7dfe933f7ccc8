/* The first frame of a GIF, through giflib. */
#include "base/geometry.h"
#include "image/cursor.h"
#include "image/decoder.h"

#include <gif_lib.h>
#include <string.h>

static int read_bytes(GifFileType *gif, GifByteType *buffer, int count)
{
    const uint8_t *bytes = kl_take_bytes(gif->UserData, (uint64_t)count);
    if (bytes) memcpy(buffer, bytes, (size_t)count);
    return bytes ? count : 0;
}

static bool fail(const kl_decoder *decoder, int code)
{
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM) return kl_fail_memory(decoder->error);
    if (code == D_GIF_ERR_READ_FAILED || code == D_GIF_ERR_EOF_TOO_SOON) return kl_decoder_cut_short(decoder);
    const char *cause = GifErrorString(code);
    return kl_decoder_damaged(decoder, cause ? cause : "it has no frame");
}

/* Reads up to the first frame's pixels. An extension on the way may name the transparent index. */
static bool find_frame(GifFileType *gif, int *transparent)
{
    GifRecordType type;
    while (DGifGetRecordType(gif, &type) && type != TERMINATE_RECORD_TYPE) {
        if (type == IMAGE_DESC_RECORD_TYPE) return DGifGetImageDesc(gif);
        int code;
        GifByteType *block; /* its size, and then its bytes */
        GraphicsControlBlock control;
        if (!DGifGetExtension(gif, &code, &block)) return false;
        if (code == GRAPHICS_EXT_FUNC_CODE && block && DGifExtensionToGCB(block[0], block + 1, &control))
            *transparent = control.TransparentColor;
        while (block)
            if (!DGifGetExtensionNext(gif, &block)) return false;
    }
    return false;
}

static kl_pixel color_at(const ColorMapObject *colors, int index, int transparent)
{
    if (!colors || index >= colors->ColorCount || index == transparent) return 0;
    return kl_pack(colors->Colors[index].Red, colors->Colors[index].Green, colors->Colors[index].Blue, 255);
}

/* The frame may be smaller than the picture, or reach past it. */
static bool read_frame(const kl_decoder *decoder, GifFileType *gif, int transparent, GifPixelType *indices)
{
    /* The last pass is that of a frame that is not interlaced. */
    static const struct {
        int first_row, step;
    } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *colors = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!colors) return kl_decoder_damaged(decoder, "it has no palette");
    int shown_width = kl_min(frame->Width, decoder->image->info.width - frame->Left);
    for (int pass = frame->Interlace ? 0 : 4; pass < (frame->Interlace ? 4 : 5); pass++) {
        for (int y = passes[pass].first_row; y < frame->Height; y += passes[pass].step) {
            if (!DGifGetLine(gif, indices, frame->Width)) return fail(decoder, gif->Error);
            if (frame->Top + y >= decoder->image->info.height) continue;
            kl_pixel *row = kl_decoder_row(decoder, frame->Top + y);
            for (int x = 0; x < shown_width; x++) row[frame->Left + x] = color_at(colors, indices[x], transparent);
        }
    }
    return true;
}

static bool read_image(kl_decoder *decoder, GifFileType *gif)
{
    int transparent = NO_TRANSPARENT_COLOR;
    if (!find_frame(gif, &transparent)) return fail(decoder, gif->Error);
    const GifImageDesc *frame = &gif->Image;
    if (!frame->Width || !frame->Height) return kl_decoder_damaged(decoder, "its first frame is empty");
    int64_t width = gif->SWidth ? gif->SWidth : frame->Left + frame->Width;
    int64_t height = gif->SHeight ? gif->SHeight : frame->Top + frame->Height;
    int64_t excess = (int64_t)frame->Width * frame->Height - width * height;
    if (excess > 0 && !kl_decoder_spend_pixels(decoder, (uint64_t)excess)) return false;
    if (!kl_decoder_create_image(decoder, width, height, 0)) return false;

    /* Around the frame, Tiled shows the background colour only where the frame has no transparency. */
    bool has_background = transparent == NO_TRANSPARENT_COLOR;
    kl_decoder_fill(decoder, has_background ? color_at(gif->SColorMap, gif->SBackGroundColor, transparent) : 0);
    GifPixelType *indices = kl_allocate_zeroed(decoder->allocator, (size_t)frame->Width, sizeof *indices);
    bool decoded = indices ? read_frame(decoder, gif, transparent, indices) : kl_fail_memory(decoder->error);
    kl_free(decoder->allocator, indices);
    return decoded;
}

bool kl_decode_gif(kl_decoder *decoder)
{
    kl_cursor cursor = {decoder->file->bytes, decoder->file->size, false};
    int code = 0;
    GifFileType *gif = DGifOpen(&cursor, read_bytes, &code);
    if (!gif) return fail(decoder, code);
    bool decoded = read_image(decoder, gif);
    DGifCloseFile(gif, &code);
    return decoded;
}
