/* The state of one load, and what all of its parts need.
 *
 * As with nodes, the first fault is kept in `error`. Functions go on after one with harmless values, and those that
 * return a pointer give NULL, so a reader checks kl_loader_ok only where it loops or builds on what it has read. */
#ifndef KL_FORMAT_LOADER_H
#define KL_FORMAT_LOADER_H

#include "base/meter.h"
#include "format/audit.h"
#include "format/load.h"
#include "format/parse/document.h"
#include "map/map.h"

typedef struct kl_loader {
    kl_store *store;
    kl_map_painter *paint;
    kilim_error error;
    kl_budget budget;
    kl_meter meter; /* is the store's allocator until the load ends */
    kl_arena scratch;
    const char *path;                  /* of the first file */
    uint64_t depth;                    /* of files that are read for one another */
    KL_ARRAY(kl_document *) documents; /* tilesets, templates and the project, which several maps may need */
    kl_table documents_by_path;
    kl_table open_maps; /* by path, those that are being read */
    kl_table failed_images;
    kl_table classes;
    const char *level; /* these three are as in kilim_load_options */
    const kilim_new_level *new_level;
    bool rerun_rules;
    bool only_lists;              /* a world's maps go into its catalog, and are not read: see level_reader.h */
    struct kl_ldtk_project *ldtk; /* what those need later, if they are LDtk's levels */
    double drawing_cost;          /* of the maps that have served as images: see tiled/drawing_cost.h */
    uint64_t unstated_land;       /* cells of land that no heights in the files account for */
    kl_audit audit;
} kl_loader;

typedef KL_ARRAY(const char *) kl_name_list;

static inline bool kl_loader_ok(const kl_loader *loader)
{
    return loader->error.code == KILIM_OK;
}

/* The loader must stay where it is until it ends. */
void kl_loader_begin(kl_loader *loader, kl_store *store, const char *path, kl_map_painter *paint);

/* Frees what only loading needed, hands any fault over, and says whether all went well. */
bool kl_loader_end(kl_loader *loader, kilim_error *error);

/* The two halves of that. Between them, the loader can go on with another load, which has a budget of its own. */
bool kl_loader_pause(kl_loader *loader, kilim_error *error);
void kl_loader_resume(kl_loader *loader, const char *path, kl_budget budget);
void kl_loader_clear(kl_loader *loader);

/* load.c: as kl_load, but with `only_lists`. On success, the loader is left paused. */
kilim_map *kl_load_catalog(kl_loader *loader, const char *path, const kilim_load_options *options,
                           kl_map_painter *paint, kilim_error *error);

/* Pass on the result of something that fails only without memory, and record that fault. */
bool kl_loader_check(kl_loader *loader, bool succeeded);
void *kl_loader_check_block(kl_loader *loader, void *block);

/* Counts `amount` against a limit, where no node is at fault. False past it, and after any earlier fault. */
bool kl_loader_spend(kl_loader *loader, kl_limit limit, uint64_t amount);

/* Zeroed memory and copies of text that last as long as the map. */
void *kl_loader_keep(kl_loader *loader, size_t count, size_t size);
const char *kl_loader_keep_text(kl_loader *loader, const char *text);

bool kl_loader_remember(kl_loader *loader, kl_table *names, const char *name, void *value);

/* Gives a map its path, and the name that follows from it. */
void kl_loader_name_map(kl_loader *loader, kilim_map *map, const char *path);

/* Where a path in `file` leads. The result lasts as long as the load. */
const char *kl_loader_resolve(kl_loader *loader, const char *file, const char *reference);

KL_PRINTF(4)
void kl_loader_warn(kl_loader *loader, const kl_node *node, kilim_error_code code, const char *format, ...);

/* The same for a warning that has a kind of its own. */
KL_PRINTF(4)
void kl_loader_flag(kl_loader *loader, const kl_node *node, kilim_warning_kind kind, const char *format, ...);

/* Makes a warning of the fault in loading a `what` that `node` refers to, unless memory or a limit has run out.
 * Whoever means to call it checks first that nothing has failed before. `node` may be NULL. */
void kl_loader_recover(kl_loader *loader, const kl_node *node, const char *what);

/* Counts a step down from one file into another; lower `depth` afterwards. */
bool kl_loader_descend(kl_loader *loader, const char *path);

/* Opens a file, and lists it among the map's. A missing one is listed too, unless it may lie outside their folder. */
bool kl_loader_open(kl_loader *loader, const char *path, kl_input *input);

/* A document for the caller to destroy. */
kl_document *kl_loader_parse(kl_loader *loader, const char *path);

/* The root of a document that is parsed once, and lasts as long as the load. */
const kl_node *kl_loader_parse_shared(kl_loader *loader, const char *path);

/* Takes a document over, also on failure, and makes it the shared one of its path. */
bool kl_loader_share(kl_loader *loader, kl_document *document);

/* Appends the sorted names in the folder of `file`; with an extension, only those that have it.
 * False where the folder cannot be listed, which is no fault. */
bool kl_loader_list(kl_loader *loader, const char *file, const char *extension, kl_name_list *names);

#endif
