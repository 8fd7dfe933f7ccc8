#include "format/codec/inflater.h"

#include "base/memory.h"

#include <string.h>
#if KILIM_WITH_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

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
#if KILIM_WITH_ZSTD
    inflater->zstd = ZSTD_createDStream(); /* zstd's stable interface takes no allocator */
#endif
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

#if KILIM_WITH_ZSTD
enum {
    ZSTD_FIRST_BYTE = ZSTD_MAGICNUMBER & 0xFF,
    ZSTD_SINGLE_SEGMENT = 1 << 5, /* a flag in the fifth byte: the window is the whole content */
    ZSTD_WINDOW_LOG_BIAS = 10, /* otherwise the sixth byte has the window's exponent, less this, in its top five bits */
    ZSTD_LEAST_WINDOW_LOG = 17, /* which holds the largest block */
    ZSTD_MOST_WINDOW_LOG = 30
};

static kilim_error_code run_zstd(kl_inflater *inflater, kl_inflation *job)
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

/* A frame may ask for a window of gigabytes, as `zstd --long` does when it reads from a pipe. Since no match reaches
 * back past the start of the data, the header is changed to ask for no more than the data needs. False past the budget.
 */
static bool limit_window(kl_inflater *inflater)
{
    unsigned char *header = inflater->header;
    if (header[0] != ZSTD_FIRST_BYTE) return true;
    int log = ZSTD_LEAST_WINDOW_LOG;
    while (log < ZSTD_MOST_WINDOW_LOG && (uint64_t)1 << log < inflater->size) log++;
    ZSTD_DCtx_setParameter(inflater->zstd, ZSTD_d_windowLogMax, log);
    if (!(header[4] & ZSTD_SINGLE_SEGMENT)) {
        if ((header[5] >> 3) + ZSTD_WINDOW_LOG_BIAS >= log)
            header[5] = (unsigned char)((log - ZSTD_WINDOW_LOG_BIAS) << 3);
        log = (header[5] >> 3) + ZSTD_WINDOW_LOG_BIAS;
    }
    uint64_t window = (uint64_t)1 << log < inflater->size ? (uint64_t)1 << log : inflater->size;
    if (window <= inflater->window) return true;
    if (!kl_budget_take(inflater->budget, KL_LIMIT_MEMORY, window - inflater->window)) return false;
    inflater->window = window;
    return true;
}

static kilim_error_code inflate_zstd(kl_inflater *inflater, kl_inflation *job)
{
    if (inflater->complete && job->input_left) inflater->header_count = 0; /* another frame follows */
    if (inflater->header_count < sizeof inflater->header) {
        inflater->complete = false;
        for (; job->input_left && inflater->header_count < sizeof inflater->header; advance(job, 1, 0))
            inflater->header[inflater->header_count++] = *job->input;
        if (inflater->header_count < sizeof inflater->header) return KILIM_OK;
        if (!limit_window(inflater)) return KILIM_ERROR_LIMIT;
        kilim_error_code code =
            run_zstd(inflater, &(kl_inflation){inflater->header, sizeof inflater->header, job->output, 0});
        if (code != KILIM_OK) return code;
    }
    return run_zstd(inflater, job);
}
#endif

kilim_error_code kl_inflate(kl_inflater *inflater, kl_inflation *job)
{
#if KILIM_WITH_ZSTD
    if (inflater->compression == KL_ZSTD) return inflate_zstd(inflater, job);
#endif
    if (inflater->compression != KL_UNCOMPRESSED) return inflate_zlib(inflater, job);
    size_t count = job->input_left < job->output_left ? job->input_left : job->output_left;
    memcpy(job->output, job->input, count);
    advance(job, count, count);
    return KILIM_OK;
}

void kl_inflater_clear(kl_inflater *inflater)
{
    if (inflater->zlib.state) inflateEnd(&inflater->zlib);
#if KILIM_WITH_ZSTD
    ZSTD_freeDStream(inflater->zstd);
#endif
    inflater->zstd = NULL;
    if (inflater->window) kl_budget_give_back(inflater->budget, KL_LIMIT_MEMORY, inflater->window);
    inflater->window = 0;
}
