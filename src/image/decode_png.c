/* PNG, through libpng. */
#include "image/decoder.h"

#include <png.h>
#include <string.h>

enum {
    ROW_SLACK = 1 << 16 /* bytes of the file that may come with a row, besides twice its size */
};

typedef struct png_job {
    kl_decoder *decoder;
    const unsigned char *next;
    size_t left;
    size_t allowance; /* libpng would inflate all that follows the last row, however much it is */
    bool out_of_memory;
} png_job;

static void *allocate(png_structp png, png_alloc_size_t size)
{
    png_job *job = png_get_mem_ptr(png);
    void *block = kl_allocate(job->decoder->allocator, size, 1);
    if (!block) job->out_of_memory = true;
    return block;
}

static void release(png_structp png, void *block)
{
    const png_job *job = png_get_mem_ptr(png);
    kl_free(job->decoder->allocator, block);
}

static void fail(png_structp png, const char *cause)
{
    const png_job *job = png_get_error_ptr(png);
    kl_decoder_damaged(job->decoder, cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *cause)
{
    (void)png, (void)cause;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    png_job *job = png_get_io_ptr(png);
    if (count > job->left) png_error(png, "it is cut short");
    if (count > job->allowance) png_error(png, "it holds more data than its size needs");
    job->allowance -= count;
    memcpy(bytes, job->next, count);
    job->next += count;
    job->left -= count;
}

static bool read_image(png_structp png, png_infop info, png_job *job)
{
    png_set_read_fn(png, job, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* kl_image_create has stricter ones */
    /* Skips text, gamma and colour profiles: Tiled shows the stored values. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    kl_decoder *decoder = job->decoder;
    if (!kl_decoder_create_image(decoder, png_get_image_width(png, info), png_get_image_height(png, info), 0))
        return false;

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < decoder->image->info.height; y++) {
            job->allowance = 16 * (size_t)decoder->image->info.width + ROW_SLACK;
            png_read_row(png, (png_bytep)kl_decoder_row(decoder, y), NULL);
        }
    }
    return true;
}

/* Apart from the rest, so that no variable changes between setjmp and longjmp. */
static bool try_to_read(png_structp png, png_infop info, png_job *job)
{
    if (setjmp(png_jmpbuf(png))) return false;
    return read_image(png, info, job);
}

bool kl_decode_png(kl_decoder *decoder)
{
    png_job job = {decoder, decoder->file->bytes, decoder->file->size, .allowance = SIZE_MAX};
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &job, fail, ignore_warning, &job, allocate, release);
    png_infop info = png_create_info_struct(png);
    bool decoded = info && try_to_read(png, info, &job);
    if (!info || job.out_of_memory) decoded = kl_fail_memory(decoder->error);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
