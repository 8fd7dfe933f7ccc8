#include "support/memory_files.h"

#include "support/check.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct open_file {
    const memory_file *file;
    size_t position;
} open_file;

static void *allocate(size_t size)
{
    void *block = calloc(size + 1, 1); /* text gets a terminator */
    if (!block) abort();
    return block;
}

memory_file *memory_files_find(memory_files *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->files[i].path, path) == 0) return &files->files[i];
    return NULL;
}

void memory_files_add(memory_files *files, const char *path, const void *bytes, size_t size)
{
    memory_file *file = memory_files_find(files, path);
    if (!file) {
        assert_true(files->count < MOST_MEMORY_FILES);
        file = &files->files[files->count++];
        *file = (memory_file){.path = strdup(path)};
    }
    char *copy = memcpy(allocate(size), bytes, size);
    free(file->bytes);
    file->bytes = copy;
    file->size = size;
}

void memory_files_add_text(memory_files *files, const char *path, const char *text)
{
    memory_files_add(files, path, text, strlen(text));
}

void memory_files_add_png(memory_files *files, const char *path, int width, int height, const kilim_color *pixels)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = 0;
    assert_true(png_image_write_to_memory(&image, NULL, &size, 0, pixels, 0, NULL));
    void *bytes = allocate(size);
    assert_true(png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL));
    memory_files_add(files, path, bytes, size);
    free(bytes);
}

void memory_files_add_plain_png(memory_files *files, const char *path, int width, int height, kilim_color color)
{
    kilim_color *pixels = allocate((size_t)width * (size_t)height * sizeof *pixels);
    for (int i = 0; i < width * height; i++) pixels[i] = color;
    memory_files_add_png(files, path, width, height, pixels);
    free(pixels);
}

static void *open_path(void *user, const char *path)
{
    memory_files *files = user;
    const memory_file *file = memory_files_find(files, path);
    if (!file) return NULL;
    open_file *handle = allocate(sizeof *handle);
    handle->file = file;
    files->opened++;
    return handle;
}

static ptrdiff_t read_handle(void *user, void *file, void *buffer, size_t size)
{
    const memory_files *files = user;
    open_file *handle = file;
    if (files->unreadable && strcmp(files->unreadable, handle->file->path) == 0) return -1;
    if (files->largest_read && size > files->largest_read) size = files->largest_read;
    if (size > handle->file->size - handle->position) size = handle->file->size - handle->position;
    memcpy(buffer, handle->file->bytes + handle->position, size);
    handle->position += size;
    return (ptrdiff_t)size;
}

static void close_handle(void *user, void *file)
{
    ((memory_files *)user)->closed++;
    free(file);
}

static bool list_folder(void *user, const char *folder, void (*found)(void *context, const char *name), void *context)
{
    const memory_files *files = user;
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->files[i].path, *slash = strrchr(path, '/');
        size_t length = slash ? (size_t)(slash - path) : 0;
        if (slash ? strlen(folder) == length && strncmp(path, folder, length) == 0 : strcmp(folder, ".") == 0)
            found(context, slash ? slash + 1 : path);
    }
    return true;
}

kilim_file_reader memory_files_reader(memory_files *files)
{
    return (kilim_file_reader){open_path, read_handle, close_handle, list_folder, files};
}

void memory_files_clear(memory_files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->files[i].path);
        free(files->files[i].bytes);
    }
    assert_int_equal(files->opened, files->closed);
    *files = (memory_files){0};
}
