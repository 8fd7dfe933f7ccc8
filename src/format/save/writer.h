/* The state of one save, and what all of its parts need.
 *
 * As with loading, the first fault is kept in `error`, and after it every function does nothing or gives "". */
#ifndef KL_FORMAT_SAVE_WRITER_H
#define KL_FORMAT_SAVE_WRITER_H

#include "base/input.h"
#include "map/map.h"

/* How a tileset is to differ when it is read back at once. Its paths are then written as the map has them. */
typedef struct kl_recut {
    const kilim_image *sheet; /* NULL for the same */
    bool keeps_places;        /* tiles get the ids of their row and column in that sheet */
} kl_recut;

typedef struct kl_writer {
    const kilim_map *map;
    const kilim_tileset *tileset; /* the one whose own file is written; NULL for the map's */
    const kl_recut *recut;        /* NULL for a save */
    const kilim_allocator *allocator;
    kilim_save_options options;
    kilim_error error;
    kl_arena arena;
    kl_budget budget;
    const char *path;
    const char *home, *destination; /* absolute: a file in the folder that the map's paths lead from, and `path` */
    const char *real_destination;   /* with its links followed; NULL where the file system cannot tell */
    kl_table references;            /* by the path that they lead to */
    const char *original;           /* the file that was read, which the paths among kept nodes lead from */
    bool json;
    bool crlf, has_nul; /* as that file had them */
    bool writes_images;
    bool keeps_project;    /* the new file lies in the map's folder or below, so its project is found again */
    const char *class_key; /* what tiles and objects call their class */
    kl_layer_origin usual; /* the encoding of new layers, once it is needed */
    kl_table image_names;  /* of those that become files, by address */
    kl_table warnings;

    kilim_write_function *write;
    void *user;
    kl_bytes pending;
    uint64_t printed;    /* bytes */
    uint64_t text_bytes; /* of the tree's names and values */
    bool needs_trial;    /* the file may be past a limit, so `copy` collects it for loading */
    kl_bytes copy;
} kl_writer;

static inline bool kl_writer_ok(const kl_writer *writer)
{
    return writer->error.code == KILIM_OK;
}

KL_PRINTF(3)
void kl_writer_fail(kl_writer *writer, kilim_error_code code, const char *format, ...);

/* Passes on the result of something that fails only without memory, and records that fault. */
bool kl_writer_check(kl_writer *writer, bool succeeded);

/* Fail once the file would hold more of something than a load with the map's limits takes. */
void kl_writer_spend(kl_writer *writer, kl_limit limit, uint64_t amount);
void kl_writer_spend_cells(kl_writer *writer, int width, int height);

/* The caller hears each different warning once. */
KL_PRINTF(2)
void kl_writer_warn(kl_writer *writer, const char *format, ...);

/* Zeroed memory, and text, that last as long as the save. */
void *kl_writer_allocate(kl_writer *writer, size_t count, size_t size);
KL_PRINTF(2)
const char *kl_writer_format(kl_writer *writer, const char *format, ...);

static inline const char *kl_writer_bool(const kl_writer *writer, bool value)
{
    return writer->json ? (value ? "true" : "false") : (value ? "1" : "0");
}

/* references.c */

/* Sets the writer's paths. */
void kl_writer_locate(kl_writer *writer, const char *path);

/* Where `reference` leads from `file`; and the reference that leads from the new file to one of the map's paths. */
const char *kl_writer_resolve(kl_writer *writer, const char *file, const char *reference);
const char *kl_writer_reference(kl_writer *writer, const char *path);

/* limits.c: a save fails rather than write a file that a load with the map's limits would refuse. */

/* Before the tree is built: counts the layers, objects, tilesets and tiles. */
void kl_writer_count_contents(kl_writer *writer);

/* Once it is built: whether the limits that only a load can measure, such as memory, are near. */
bool kl_writer_is_near_limits(const kl_writer *writer);

/* Once it is printed: loads the copy. */
void kl_writer_try_loading(kl_writer *writer);

/* Output, which is handed on in large pieces. Lines end as they did in the original. */
void kl_print_bytes(kl_writer *writer, const char *bytes, size_t count);
void kl_print(kl_writer *writer, const char *text);
void kl_print_line_break(kl_writer *writer, int indent);
void kl_print_flush(kl_writer *writer);

/* Fails for an element or array that lies too deep to be loaded again. The root has depth 0. */
bool kl_writer_check_depth(kl_writer *writer, int depth);

/* Fails where the string or tag that began when `printed` was `start` is too long to be loaded again. */
void kl_writer_check_length(kl_writer *writer, uint64_t start);

/* The next character of text that has not ended. Bytes that are not UTF-8 give U+FFFD, and a warning. */
uint32_t kl_writer_take_character(kl_writer *writer, const char **text);

/* Frees all that the writer holds, hands any fault over, and says whether all went well. */
bool kl_writer_end(kl_writer *writer, kilim_error *error);

#endif
