/* The map being edited, with its history and its file. */
#ifndef APPS_EDIT_DOCUMENT_DOCUMENT_H
#define APPS_EDIT_DOCUMENT_DOCUMENT_H

#include <glib.h>
#include <kilim/kilim.h>
#include <kilim/save.h>

/* Tells one version of a file from another. All zero where there is none. */
typedef struct app_file_stamp {
    int64_t inode, size, seconds, nanoseconds;
} app_file_stamp;

typedef struct app_document {
    kilim_map *map;
    kilim_history *history;
    char *path;       /* absolute. Without a file, where the first save suggests one */
    bool has_file;    /* that it came from or went to, and that saving may replace */
    char *world_path; /* of the world that it was opened from, which the map itself does not know; else NULL */
    uint64_t saved_state;
    app_file_stamp stamp;
    GHashTable *used_files; /* the stamp of each tileset, image and template, by path */
    bool has_stale_files;   /* one of those has changed since it was loaded */
} app_document;

/* The cells of the largest map that may be saved fill the default limit of memory, and more. */
#define OWN_MAP_LIMITS                                               \
    {                                                                \
        .file_bytes = (uint64_t)4 << 30, .memory = (uint64_t)4 << 30 \
    }

#define NEVER_SAVED UINT64_MAX

/* These four fill a document that is not open, and leave it so on failure. The first takes `map` over. */
bool document_adopt(app_document *document, kilim_map *map, const char *path, kilim_error *error);
bool document_create(app_document *document, const kilim_map_desc *desc, bool side_on, kilim_error *error);
bool document_open(app_document *document, const char *path, kilim_error *error);
bool document_open_level(app_document *document, const char *path, const char *level, kilim_error *error);

void document_close(app_document *document);

/* Adds a line to `warnings` for all that the file cannot hold. */
bool document_save(app_document *document, const char *path, GString *warnings, kilim_error *error);

/* The file's name, as valid text. The caller frees it. */
char *document_display_name(const app_document *document);

bool document_is_modified(const app_document *document);
bool document_changed_on_disk(const app_document *document);

/* The path of a file that the map uses and that has changed since the last call, or NULL. */
const char *document_find_changed_file(app_document *document);

app_file_stamp stamp_of_file(const char *path);
bool has_map_suffix(const char *path);

/* The map's bool property that gives walk mode gravity. */
#define SIDE_ON_PROPERTY "side_on"

static inline bool is_side_on(const kilim_map *map)
{
    return kilim_properties_get_bool(kilim_map_get_info(map)->properties, SIDE_ON_PROPERTY, false);
}

static inline bool map_can_have_land(const kilim_map *map)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    return info->grid.orientation == KILIM_ISOMETRIC && !info->infinite && !info->wrap_x && !info->wrap_y;
}

#endif
