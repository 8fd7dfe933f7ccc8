#include "base/error.h"
#include "base/limits.h"
#include "base/memory.h"
#include "image/decode.h"

#include <stdlib.h>
#include <string.h>

/* Static, so that a game can link an stb_image of its own. The analyzer sees only its declarations. */
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC(size) calloc(size, 1) /* a file that is cut short leaves pixels unwritten */
#define STBI_REALLOC realloc
#define STBI_FREE free
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_image.h>

enum {
    WORKING_BYTES = 16 /* for each pixel, as in a progressive JPEG. They come from malloc, where no meter sees them. */
};

static kilim_image *fail(const char *file, kilim_error *error)
{
    const char *reason = stbi_failure_reason();
    if (reason && strcmp(reason, "outofmem") == 0)
        kl_fail_memory(error);
    else
        kl_error_set(error, KILIM_ERROR_FORMAT, file, 0,
                     "it is damaged, or not a PNG, JPEG, GIF, TGA or uncompressed BMP image");
    return NULL;
}

static bool can_afford_work(const kl_image_file *file, uint64_t pixels, kilim_error *error)
{
    if (!file->budget) return true;
    kl_budget trial = *file->budget;
    return kl_budget_spend(&trial, KL_LIMIT_MEMORY, pixels * WORKING_BYTES, file->path, 0, error);
}

kilim_image *kl_stb_decode(const kilim_allocator *allocator, const kl_image_file *file, kilim_error *error)
{
    int width = 0, height = 0, channels;
    int size = file->size < KL_MAX_IMAGE_FILE_BYTES ? (int)file->size : KL_MAX_IMAGE_FILE_BYTES;
    if (!stbi_info_from_memory(size ? file->bytes : "", size, &width, &height, &channels))
        return fail(file->path, error);
    /* A BMP that is stored from the top down states a negative height. */
    kilim_image *image = kl_image_create_for(allocator, file, width, llabs(height), error);
    if (!image) return NULL;
    size_t count = (size_t)image->info.width * (size_t)image->info.height;
    if (!can_afford_work(file, count, error)) {
        kl_free(allocator, image);
        return NULL;
    }
    stbi_uc *pixels = stbi_load_from_memory(file->bytes, size, &width, &height, &channels, 4);
    bool decoded = pixels && width == image->info.width && height == image->info.height;
    if (decoded) memcpy(image->pixels, pixels, count * sizeof(kl_pixel));
    stbi_image_free(pixels);
    if (decoded) return image;
    kl_free(allocator, image);
    return fail(file->path, error);
}
