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

typedef struct app_used_file {
    app_file_stamp read, seen; /* when the document last read or wrote it, and last looked */
    bool is_of_rules;          /* only automapping has read it */
} app_used_file;

typedef struct app_document {
    kilim_map *map;
    kilim_history *history;
    char *path;       /* absolute. Without a file, where the first save suggests one */
    bool has_file;    /* that it came from or went to, and that saving may replace */
    char *world_path; /* of the world that it was opened from, which the map itself does not know; else NULL */
    uint64_t saved_state;
    app_file_stamp stamp;
    GHashTable *used_files; /* an app_used_file for each tileset, image and template, by path */
    bool has_stale_files;   /* one of those has changed since it was loaded */
    kilim_automap *rules;   /* NULL until they are needed, and after a file has changed */
    char *rules_path;       /* that the user has chosen, or NULL */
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

/* The names of the levels in a world or an LDtk project; NULL for any other file. The caller frees them. */
GStrv list_levels(const char *path);

void document_close(app_document *document);

/* Adds a line to `warnings` for all that the file cannot hold. */
bool document_save(app_document *document, const char *path, GString *warnings, kilim_error *error);

/* The same for a tileset. */
bool document_save_tileset(app_document *document, const kilim_tileset *tileset, const char *path, GString *warnings,
                           kilim_error *error);

/* The automapping rules: those that the user has chosen, or else those that Tiled would find. NULL on failure. */
const kilim_automap *document_get_rules(app_document *document, kilim_error *error);
void document_choose_rules(app_document *document, const char *path);

/* The file's name, as valid text. The caller frees it. */
char *document_display_name(const app_document *document);

bool document_is_modified(const app_document *document);
bool document_changed_on_disk(const app_document *document);

/* The paths of the files that the map uses and that have changed since the last call. The caller unrefs the array. */
GPtrArray *document_find_changed_files(app_document *document);

/* Call the first after reading a file anew. The second says whether another program has written it since. */
void document_note_file_read(app_document *document, const char *path);
bool document_file_is_newer(const app_document *document, const char *path);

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
