/* A history is a row of records. Each holds the other state of one part of the map, and flipping it exchanges the
 * two: so doing, undoing and redoing are the same code, and cannot disagree. */
#ifndef KL_EDIT_HISTORY_H
#define KL_EDIT_HISTORY_H

#include "map/build.h"
#include <kilim/edit.h>

enum {
    KL_MAX_EDIT_CELLS = 1 << 26
};

typedef struct kl_record kl_record;

typedef struct kl_record_kind {
    bool (*flip)(kl_record *record, kilim_map *map);    /* false, with nothing changed, without memory */
    void (*release)(kl_record *record, kilim_map *map); /* optional: frees what the record holds */
} kl_record_kind;

/* What the struct of each kind starts with. */
struct kl_record {
    const kl_record_kind *kind;
    const char *step_name;
    uint64_t serial;
    bool starts_step;
};

typedef KL_ARRAY(kl_record *) kl_records;

struct kilim_history {
    kilim_map *map;
    const kilim_allocator *allocator;
    kl_records past; /* the first `done` are in force, and the others can be redone */
    size_t done;
    kl_records open; /* of the step being made; the first `settled` are from edits that have ended well */
    size_t settled;
    const char *open_name; /* from begin to end */
    uint64_t serial;

    kl_arena arena; /* holds the wishes */
    kl_names wishes_by_cell;
    struct kl_wish *wishes;
};

/* Every public edit ends here, where it is kept or taken back. Returns `succeeded`. */
bool kl_edit_end(kilim_history *history, const char *name, bool succeeded);

/* A zeroed record, for which the history has room. Pass it to one of the next two, or to kl_free, before making
 * another. NULL without memory. */
void *kl_record_create(kilim_history *history, const kl_record_kind *kind, size_t size, kilim_error *error);

/* Flips a record that holds the new state, and keeps it. If that fails, it is freed. */
bool kl_record_apply(kilim_history *history, kl_record *record, kilim_error *error);

/* Keeps a record that holds the old state. */
void kl_record_keep(kilim_history *history, kl_record *record);

/* Who has to hear of a changed field: with neither, nothing is drawn from it. */
typedef struct kl_audience {
    bool views;
    kilim_object *object;
} kl_audience;

/* Records a field that is about to be written. */
bool kl_edit_remember(kilim_history *history, void *field, size_t size, kl_audience audience, kilim_error *error);

/* Writes a field, unless it has that value. */
bool kl_edit_write(kilim_history *history, void *field, const void *value, size_t size, kl_audience audience,
                   kilim_error *error);

/* The same for text, which is copied. */
bool kl_edit_write_text(kilim_history *history, const char **field, const char *text, kilim_error *error);

/* Records the counters that new layers and objects take their ids from. */
bool kl_edit_remember_ids(kilim_history *history, kilim_error *error);

bool kl_edit_remember_position(kilim_history *history, kilim_object *object, kilim_error *error);

/* A set of properties that nothing else points to, less those called `without`, which may be NULL. */
const kilim_properties *kl_copy_properties(kilim_history *history, const kilim_properties *original,
                                           const char *without, kilim_error *error);

/* Forgets the colours that autotiling has no tiles for. */
bool kl_edit_drop_wishes(kilim_history *history, kilim_error *error);

/* These fail for NULL, and for what is not in the history's map at present. */
bool kl_edit_check(const kilim_history *history, kilim_error *error);
bool kl_edit_check_layer(const kilim_history *history, const kilim_layer *layer, kilim_error *error);
bool kl_edit_check_kind(const kilim_history *history, const kilim_layer *layer, kilim_layer_kind kind,
                        kilim_error *error);
bool kl_edit_check_object(const kilim_history *history, const kilim_object *object, kilim_error *error);

#endif
