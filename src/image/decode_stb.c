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

static kilim_image *fail(const char *file, kilim_error *error)
{
    const char *reason = stbi_failure_reason();
    if (reason && strcmp(reason, "outofmem") == 0)
        kl_fail_memory(error);
    else
        kl_error_set(error, KILIM_ERROR_FORMAT, file, 0, "it is damaged, or not a PNG, JPEG, BMP, GIF or TGA image");
    return NULL;
}

kilim_image *kl_stb_decode(const kilim_allocator *allocator, const void *bytes, size_t size, const char *file,
                           kilim_error *error)
{
    int width = 0, height = 0, channels;
    if (size > KL_MAX_IMAGE_FILE_BYTES) size = KL_MAX_IMAGE_FILE_BYTES; /* it must fit an int */
    if (!stbi_info_from_memory(size ? bytes : "", (int)size, &width, &height, &channels)) return fail(file, error);
    /* A BMP that is stored from the top down states a negative height. */
    kilim_image *image = kl_image_create(allocator, width, llabs(height), file, error);
    if (!image) return NULL;
    stbi_uc *pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, 4);
    bool decoded = pixels && width == image->info.width && height == image->info.height;
    if (decoded) memcpy(image->pixels, pixels, (size_t)width * (size_t)height * sizeof(kl_pixel));
    stbi_image_free(pixels);
    if (decoded) return image;
    kl_free(allocator, image);
    return fail(file, error);
}
