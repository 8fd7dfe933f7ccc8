/* A file reader over files in memory. */
#ifndef KL_SUPPORT_MEMORY_FILES_H
#define KL_SUPPORT_MEMORY_FILES_H

#include <kilim/load.h>

enum {
    MOST_MEMORY_FILES = 32
};

typedef struct memory_file {
    char *path, *bytes;
    size_t size;
} memory_file;

/* Zeroed is empty. */
typedef struct memory_files {
    memory_file files[MOST_MEMORY_FILES];
    size_t count;
    size_t largest_read;    /* a read gives no more bytes than this; 0 for no bound */
    const char *unreadable; /* the path of a file that opens, but faults when it is read */
    int opened, closed;
} memory_files;

/* These copy, and replace a file of the same path. */
void memory_files_add(memory_files *files, const char *path, const void *bytes, size_t size);
void memory_files_add_text(memory_files *files, const char *path, const char *text);

/* Adds an 8-bit RGBA PNG of pixels that are not premultiplied. */
void memory_files_add_png(memory_files *files, const char *path, int width, int height, const kilim_color *pixels);

/* Adds a PNG of one colour. */
void memory_files_add_plain_png(memory_files *files, const char *path, int width, int height, kilim_color color);

/* NULL where there is none. */
memory_file *memory_files_find(memory_files *files, const char *path);

kilim_file_reader memory_files_reader(memory_files *files);

/* Frees the files, and fails the test if one was left open. */
void memory_files_clear(memory_files *files);

#endif
