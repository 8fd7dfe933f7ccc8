#include "format/inflater.h"

#include "base/memory.h"

#include <string.h>
#include <zstd_errors.h>

enum {
    ZLIB_OR_GZIP = MAX_WBITS + 32 /* Tiled takes either, whichever the file names */
};

static void *allocate(void *inflater, uInt count, uInt size)
{
    return kl_allocate(((kl_inflater *)inflater)->allocator, count, size);
}

static void release(void *inflater, void *block)
{
    kl_free(((kl_inflater *)inflater)->allocator, block);
}

bool kl_inflater_start(kl_inflater *inflater, kl_compression compression, const kilim_allocator *allocator)
{
    *inflater = (kl_inflater){.compression = compression,
                              .allocator = allocator,
                              .complete = compression == KL_UNCOMPRESSED,
                              .zlib = {.zalloc = allocate, .zfree = release, .opaque = inflater}};
    if (compression == KL_UNCOMPRESSED) return true;
    if (compression != KL_ZSTD) return inflateInit2(&inflater->zlib, ZLIB_OR_GZIP) == Z_OK;
    inflater->zstd = ZSTD_createDStream(); /* zstd's stable interface takes no allocator */
    return inflater->zstd != NULL;
}

static void advance(kl_inflation *job, size_t consumed, size_t produced)
{
    *job = (kl_inflation){job->input + consumed, job->input_left - consumed, job->output + produced,
                          job->output_left - produced};
}

static kilim_error_code inflate_zlib(kl_inflater *inflater, kl_inflation *job)
{
    if (inflater->complete) return job->input_left ? KILIM_ERROR_FORMAT : KILIM_OK;
    z_stream *zlib = &inflater->zlib;
    zlib->next_in = job->input;
    zlib->avail_in = (uInt)job->input_left;
    zlib->next_out = job->output;
    zlib->avail_out = (uInt)job->output_left;
    int status = inflate(zlib, Z_NO_FLUSH);
    advance(job, job->input_left - zlib->avail_in, job->output_left - zlib->avail_out);
    inflater->complete = status == Z_STREAM_END;
    if (status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR) return KILIM_OK;
    return status == Z_MEM_ERROR ? KILIM_ERROR_MEMORY : KILIM_ERROR_FORMAT;
}

static kilim_error_code inflate_zstd(kl_inflater *inflater, kl_inflation *job)
{
    ZSTD_inBuffer input = {job->input, job->input_left, 0};
    ZSTD_outBuffer output = {job->output, job->output_left, 0};
    size_t status = ZSTD_decompressStream(inflater->zstd, &output, &input);
    if (ZSTD_isError(status))
        return ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation ? KILIM_ERROR_MEMORY : KILIM_ERROR_FORMAT;
    if (input.pos || output.pos) inflater->complete = status == 0;
    advance(job, input.pos, output.pos);
    return KILIM_OK;
}

kilim_error_code kl_inflate(kl_inflater *inflater, kl_inflation *job)
{
    if (inflater->compression == KL_ZSTD) return inflate_zstd(inflater, job);
    if (inflater->compression != KL_UNCOMPRESSED) return inflate_zlib(inflater, job);
    size_t count = job->input_left < job->output_left ? job->input_left : job->output_left;
    memcpy(job->output, job->input, count);
    advance(job, count, count);
    return KILIM_OK;
}

void kl_inflater_clear(kl_inflater *inflater)
{
    if (inflater->zlib.state) inflateEnd(&inflater->zlib);
    ZSTD_freeDStream(inflater->zstd);
    inflater->zstd = NULL;
}
