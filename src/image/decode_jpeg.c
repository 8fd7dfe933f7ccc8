/* JPEG, through libjpeg-turbo. As in Tiled, colour profiles and the orientation in EXIF data are not applied. */
#include "image/decoder.h"

#include <setjmp.h>
#include <stdio.h> /* jpeglib.h needs it first */

#include <jpeglib.h>

#include <jerror.h> /* and this needs jpeglib.h */

enum {
    MOST_SCANS = 100 /* Encoders write about ten. Each is a pass over the whole image, but may take only a few bytes. */
};

typedef struct jpeg_job {
    kl_decoder *decoder;
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
} jpeg_job;

static void fail(j_common_ptr jpeg)
{
    jpeg_job *job = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
        kl_fail_memory(job->decoder->error);
    else
        kl_decoder_damaged(job->decoder, cause);
    longjmp(job->escape, 1);
}

/* Most warnings are about stray bytes and do no harm. After this one, libjpeg would fill the rest with grey. */
static void check_warning(j_common_ptr jpeg, int level)
{
    jpeg_job *job = jpeg->client_data;
    if (level >= 0 || jpeg->err->msg_code != JWRN_HIT_MARKER) return;
    kl_decoder_cut_short(job->decoder);
    longjmp(job->escape, 1);
}

static void count_scans(j_common_ptr jpeg)
{
    jpeg_job *job = jpeg->client_data;
    if (job->jpeg.input_scan_number <= MOST_SCANS) return;
    kl_error_set(job->decoder->error, KILIM_ERROR_LIMIT, job->decoder->file->path, 0,
                 "the JPEG is past the limit of %d scans", MOST_SCANS);
    longjmp(job->escape, 1);
}

/* For a file of several scans, libjpeg holds all coefficients at once. */
static uint64_t working_bytes(j_decompress_ptr jpeg)
{
    uint64_t blocks = 0;
    for (int i = 0; i < jpeg->num_components; i++)
        blocks += (uint64_t)jpeg->comp_info[i].width_in_blocks * jpeg->comp_info[i].height_in_blocks;
    return jpeg_has_multiple_scans(jpeg) ? blocks * sizeof(JBLOCK) : 0;
}

/* Such files follow Photoshop, in which 255 is no ink. */
static void convert_cmyk(kl_pixel *row, int width)
{
    for (kl_pixel *pixel = row; pixel < row + width; pixel++) {
        uint32_t light = kl_channel(*pixel, 3);
        *pixel = kl_pack(kl_div255(kl_channel(*pixel, 0) * light), kl_div255(kl_channel(*pixel, 1) * light),
                         kl_div255(kl_channel(*pixel, 2) * light), 255);
    }
}

static bool read_image(jpeg_job *job)
{
    kl_decoder *decoder = job->decoder;
    j_decompress_ptr jpeg = &job->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &job->progress;
    jpeg_mem_src(jpeg, decoder->file->bytes, (unsigned long)decoder->file->size);
    jpeg_read_header(jpeg, TRUE);
    if (!kl_decoder_create_image(decoder, jpeg->image_width, jpeg->image_height, working_bytes(jpeg))) return false;

    bool is_cmyk = jpeg->out_color_space == JCS_CMYK;
    if (!is_cmyk) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < decoder->image->info.height; y++) {
        JSAMPROW row = (JSAMPROW)kl_decoder_row(decoder, y);
        if (jpeg_read_scanlines(jpeg, &row, 1) != 1) return kl_decoder_cut_short(decoder);
        if (is_cmyk) convert_cmyk(kl_decoder_row(decoder, y), decoder->image->info.width);
    }
    return true;
}

/* Apart from the rest, so that no variable changes between setjmp and longjmp. */
static bool try_to_read(jpeg_job *job)
{
    if (setjmp(job->escape)) return false;
    return read_image(job);
}

bool kl_decode_jpeg(kl_decoder *decoder)
{
    jpeg_job job = {.decoder = decoder, .progress.progress_monitor = count_scans};
    job.jpeg.client_data = &job;
    job.jpeg.err = jpeg_std_error(&job.errors);
    job.errors.error_exit = fail;
    job.errors.emit_message = check_warning;
    bool decoded = try_to_read(&job);
    jpeg_destroy_decompress(&job.jpeg);
    return decoded;
}
