/* Writing one map's changes, and applying them. Each topic has a file, which holds both ways side by side. */
#ifndef KL_SAVES_CHANGES_H
#define KL_SAVES_CHANGES_H

#include "base/budget.h"
#include "map/build.h"
#include "saves/coding.h"

enum {
    KL_RECENT_TILES = 256
};

typedef struct kl_change_writer {
    kl_encoder *out;
    const kilim_map *map;
    const kl_notes *notes;                  /* empty ones for a map that has none, or is saved whole */
    KL_ARRAY(const kl_chunk_note *) chunks; /* by layer, row and column */
    kl_table layers_by_key;

    /* The file describes each of these where it first comes up, and then goes by its number. */
    kl_table layer_numbers, tileset_numbers, image_numbers, tile_numbers;
    struct {
        uint32_t gid, number;
    } recent_tiles[KL_RECENT_TILES];

    bool is_played;        /* cells or land have changed, or layers or objects have come or gone */
    bool needs_new_assets; /* the changes show an image or a tileset that a fresh load would lack */
} kl_change_writer;

/* One thing that applying has done. Steps are finished last first, when it is known whether all went well. Finishing
 * never allocates, so that running out of memory cannot leave half of the changes behind. */
typedef struct kl_step {
    struct kl_step *earlier;
    kilim_map *map;
    void (*finish)(struct kl_step *step, bool keep);
} kl_step;

/* What the maps of a world share while a saved game is applied. */
typedef struct kl_application {
    kl_decoder in;
    kl_arena arena;
    kl_budget budget;
    kl_step *last_step;
    struct kl_new_cells *first_cells, **last_cells; /* they wait until all else has been read: see cells.c */
    KL_ARRAY(kilim_object *) objects_to_remove;     /* these two wait until nothing can fail */
    KL_ARRAY(kilim_layer *) layers_to_remove;
} kl_application;

/* Ids from `first` up were given out during the game. They move up if the map's file has come to use them. */
typedef struct kl_id_shift {
    int first, by;
} kl_id_shift;

typedef struct kl_change_reader {
    kl_application *all;
    kl_decoder *in;
    kilim_map *map;
    const kilim_allocator *allocator;
    bool is_whole;
    kl_id_shift layer_ids, object_ids;
    kl_table layers_by_key;
    KL_ARRAY(kilim_layer *) layers; /* these four by their numbers */
    KL_ARRAY(const kilim_tileset *) tilesets;
    KL_ARRAY(const kilim_image *) images;
    KL_ARRAY(uint32_t) gids;
} kl_change_reader;

#define KL_MISFIT(reader, ...) kl_decoder_fail((reader)->in, KILIM_ERROR_MISMATCH, __VA_ARGS__)

static inline int64_t kl_shifted_id(kl_id_shift shift, int64_t id)
{
    return id >= shift.first && id <= INT32_MAX - shift.by ? id + shift.by : id;
}

/* A key that sorts by row, then by column. */
static inline uint64_t kl_row_order(int x, int y)
{
    return (uint64_t)((int64_t)y - INT32_MIN) << 32 | (uint64_t)((int64_t)x - INT32_MIN);
}

/* changes.c */

typedef struct kl_change_summary {
    bool has_changes, is_played, needs_new_assets;
} kl_change_summary;

/* Whether its changes can be written at all. */
bool kl_check_savable(const kilim_map *map, kilim_error *error);

/* These two leave a world's members to the caller. The second reads all of the decoder's cursor. */
kl_change_summary kl_write_changes(kl_encoder *out, const kilim_map *map);
void kl_apply_changes(kl_application *all, kilim_map *map, bool has_same_name);

/* `error` must not be NULL. The application must not move until it ends. Ending keeps all changes or none. */
void kl_application_begin(kl_application *all, kilim_map *map, const char *file, kilim_error *error);
bool kl_application_end(kl_application *all);

/* A zeroed step of `size` bytes, which will be finished. NULL after any failure. */
void *kl_add_step(kl_application *all, kilim_map *map, size_t size, void (*finish)(kl_step *step, bool keep));

/* Counts against the map's limits. */
bool kl_spend(kl_change_reader *reader, kl_limit limit, uint64_t amount);

/* The number of something, from 1. The second puts it, and is true where it is new and has to be described. */
size_t kl_number_of(kl_change_writer *writer, kl_table *numbers, kl_key key, bool *is_new);
bool kl_encode_number_of(kl_change_writer *writer, kl_table *numbers, kl_key key);

/* tiles.c and images.c. A cell, a tileset or an image may be none. */

void kl_encode_cell(kl_change_writer *writer, kilim_cell cell);
kilim_cell kl_decode_cell(kl_change_reader *reader);
void kl_encode_tileset(kl_change_writer *writer, const kilim_tileset *tileset);
const kilim_tileset *kl_decode_tileset(kl_change_reader *reader);
void kl_encode_image(kl_change_writer *writer, const kilim_image *image);
const kilim_image *kl_decode_image(kl_change_reader *reader);

/* properties.c */

/* Whether a set differs from `baseline`, and how. */
bool kl_properties_differ(const kilim_properties *set, const kilim_properties *baseline);
void kl_encode_property_changes(kl_change_writer *writer, const kilim_properties *set,
                                const kilim_properties *baseline);
void kl_decode_property_changes(kl_change_reader *reader, kl_property_owner owner);

/* All of a set's own properties. The result lies in the arena. */
void kl_encode_properties(kl_change_writer *writer, const kilim_properties *set);
const kilim_properties *kl_decode_properties(kl_change_reader *reader);

/* layers.c. A layer may be none, but is never none where a kind is asked for. */

void kl_encode_layer(kl_change_writer *writer, const kilim_layer *layer);
kilim_layer *kl_decode_layer(kl_change_reader *reader);
kilim_layer *kl_decode_layer_of_kind(kl_change_reader *reader, kilim_layer_kind kind);

/* Fills a table with the layers that have keys. False without memory. */
bool kl_index_layers(const kilim_map *map, kl_table *by_key);

static inline bool kl_layer_is_added(const kilim_layer *layer)
{
    return !(layer->marks & (KL_IN_BASELINE | KL_RULED));
}

/* fog.c. Each fog is a section beside that of the map, and the second function reads one. */

void kl_write_fogs(kl_encoder *out, const kilim_map *map);
void kl_apply_fog(kl_application *all, kilim_map *map);

/* The sections. */

void kl_write_base(kl_change_writer *writer);
void kl_apply_base(kl_change_reader *reader, bool has_same_name);
void kl_write_grid(kl_change_writer *writer);
void kl_apply_grid(kl_change_reader *reader);
void kl_write_background(kl_change_writer *writer);
void kl_apply_background(kl_change_reader *reader);
void kl_write_map_properties(kl_change_writer *writer);
void kl_apply_map_properties(kl_change_reader *reader);
void kl_write_layer_places(kl_change_writer *writer);
void kl_apply_layer_places(kl_change_reader *reader);
void kl_write_layer_values(kl_change_writer *writer);
void kl_apply_layer_values(kl_change_reader *reader);
void kl_write_removed_layers(kl_change_writer *writer);
void kl_apply_removed_layers(kl_change_reader *reader);
void kl_write_objects(kl_change_writer *writer);
void kl_apply_objects(kl_change_reader *reader);
void kl_write_cells(kl_change_writer *writer);
void kl_apply_cells(kl_change_reader *reader);
void kl_write_wang_notes(kl_change_writer *writer);
void kl_apply_wang_notes(kl_change_reader *reader);
void kl_write_land(kl_change_writer *writer);
void kl_apply_land(kl_change_reader *reader);

/* Writes the cells that have been read, and has the rules follow. */
void kl_commit_cells(kl_application *all);

#endif
