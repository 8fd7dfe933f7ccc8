/* A WebP, or the first frame of an animated one, through libwebp. */
#include "image/decoder.h"

#include <webp/decode.h>
#include <webp/demux.h>

enum {
    WORKING_BYTES = 6 /* a pixel, at most: a lossless picture is unpacked whole, and so is the alpha of a lossy one */
};

/* The demuxer has checked that the frame lies within the picture. */
static bool read_frame(kl_decoder *decoder, const WebPIterator *frame)
{
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config)) return kl_decoder_damaged(decoder, "libwebp is of another version");
    const kilim_image *image = decoder->image;
    kl_pixel *corner = kl_decoder_row(decoder, frame->y_offset) + frame->x_offset;
    const kl_pixel *end = kl_decoder_row(decoder, image->info.height);
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA =
        (WebPRGBABuffer){(uint8_t *)corner, image->info.width * 4, (size_t)(end - corner) * sizeof *corner};
    VP8StatusCode status = WebPDecode(frame->fragment.bytes, frame->fragment.size, &config);
    if (status == VP8_STATUS_OUT_OF_MEMORY) return kl_fail_memory(decoder->error);
    return status == VP8_STATUS_OK || kl_decoder_damaged(decoder, "its pixels cannot be decoded");
}

static bool read_image(kl_decoder *decoder, const WebPDemuxer *demuxer)
{
    int64_t width = WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH),
            height = WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT);
    if (!kl_decoder_create_image(decoder, width, height, (uint64_t)(width * height) * WORKING_BYTES)) return false;
    kl_decoder_fill(decoder, 0);
    WebPIterator frame;
    if (!WebPDemuxGetFrame(demuxer, 1, &frame)) return kl_decoder_damaged(decoder, "it has no frame");
    bool decoded = read_frame(decoder, &frame);
    WebPDemuxReleaseIterator(&frame);
    return decoded;
}

bool kl_decode_webp(kl_decoder *decoder)
{
    WebPDemuxer *demuxer = WebPDemux(&(WebPData){decoder->file->bytes, decoder->file->size});
    if (!demuxer) return kl_decoder_damaged(decoder, "it is cut short, or its chunks are wrong");
    bool decoded = read_image(decoder, demuxer);
    WebPDemuxDelete(demuxer);
    return decoded;
}
