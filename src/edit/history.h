/* A history is a row of records. Each holds the other state of one part of the map, and flipping it exchanges the
 * two: so doing, undoing and redoing are the same code, and cannot disagree.
 *
 * The map may be changed directly between two flips. So a record has a reference to each layer, object and asset that
 * it points to, and a flip checks that it still makes sense, and does nothing otherwise. */
#ifndef KL_EDIT_HISTORY_H
#define KL_EDIT_HISTORY_H

#include "map/build.h"
#include <kilim/edit.h>

enum {
    KL_MAX_EDIT_CELLS = 1 << 26
};

typedef struct kl_record kl_record;

typedef struct kl_record_kind {
    bool (*flip)(kl_record *record, kilim_history *history); /* false, with nothing changed, without memory */
    void (*release)(kl_record *record, kl_store *store);     /* optional: frees what the record holds */
} kl_record_kind;

/* What the struct of each kind starts with. */
struct kl_record {
    kl_link link;
    const kl_record_kind *kind;
    const char *step_name;
    uint64_t serial;
    size_t bytes; /* for the limit: its own size, to which its maker adds what it holds */
    bool starts_step;
};

struct kilim_history {
    kilim_map *map;
    const kilim_allocator *allocator;
    kl_sequence past; /* the first `done` can be undone, and the others redone */
    size_t done;
    kl_sequence open; /* of the step being made; the first `finished` are from edits that have succeeded */
    size_t finished;
    const char *open_name; /* from begin to end */
    uint64_t serial;
    uint64_t first_state; /* the state with all steps undone */
    uint64_t numbering;   /* the map's, as the records know it: if it has changed, they are outdated */
    size_t steps, bytes;  /* of `past` */
    size_t most_steps, most_bytes;
};

/* Every public edit ends here, where it is kept or taken back. Returns `succeeded`. */
bool kl_edit_end(kilim_history *history, const char *name, bool succeeded);

/* A zeroed record, or NULL without memory. Pass it to one of the next three. */
void *kl_record_create(kilim_history *history, const kl_record_kind *kind, size_t size, kilim_error *error);

/* Flips a record that holds the new state, and keeps it. If that fails, it is destroyed. */
bool kl_record_apply(kilim_history *history, kl_record *record, kilim_error *error);

/* Keeps a record that holds the old state. */
void kl_record_keep(kilim_history *history, kl_record *record);

void kl_record_destroy(kilim_history *history, kl_record *record);

/* Changing the values of a layer, or else an object: begin, change them directly, and end, which returns `succeeded`.
 * Beginning gives NULL without memory. */
kl_record *kl_values_begin(kilim_history *history, kilim_layer *layer, kilim_object *object, kilim_error *error);
bool kl_values_end(kilim_history *history, kl_record *record, bool succeeded);

/* Undoing an addition gives its id back, unless a later one has been given out, so that previews use up no ids.
 * Call it as what was added leaves the map or returns to it; `was_given_back` is the record's to keep. */
void kl_flip_id(int *id, int *next_id, bool leaves, bool *was_given_back);

/* The version that a flip expects a tileset to have, and the one that it then brings back (see kilim_tileset). */
typedef struct kl_versions {
    uint64_t expected, other;
} kl_versions;

/* For a record that is yet to be applied. */
#define KL_NEW_VERSIONS ((kl_versions){KL_NO_VERSION, KL_NO_VERSION})

/* Call it after a flip has changed a tileset, whose version was `before`. */
void kl_flip_version(const kilim_tileset *tileset, uint64_t before, kl_versions *versions);

/* About how many bytes a layer holds with its children, and a tileset with its sheet. */
size_t kl_layer_bytes(const kilim_layer *layer);
size_t kl_tileset_bytes(const kilim_tileset *tileset);

/* Every edit begins with one of these. They fail for NULL, and for what is not in the history's map at present. */
bool kl_edit_check(kilim_history *history, kilim_error *error);
bool kl_edit_check_layer(kilim_history *history, const kilim_layer *layer, kilim_error *error);
bool kl_edit_check_kind(kilim_history *history, const kilim_layer *layer, kilim_layer_kind kind, kilim_error *error);
bool kl_edit_check_object(kilim_history *history, const kilim_object *object, kilim_error *error);

#endif
