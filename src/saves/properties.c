/* Properties. Only those that differ from the baseline are written, so the others follow a later version of the map. */
#include "base/path.h"
#include "saves/changes.h"

#include <float.h>

enum {
    MAX_DEPTH = 64 /* as for the setters */
};

/* What a list of changes is made of. */
enum {
    END,
    REMOVE,
    SET
};

static bool have_same_value(const kilim_property *a, const kilim_property *b)
{
    if (a->members != b->members) return false; /* setting a class or a list always makes new members */
    return a->type == b->type && a->integer == b->integer && a->number == b->number &&
           memcmp(&a->color, &b->color, sizeof a->color) == 0 && strcmp(a->text, b->text) == 0;
}

/* A file is written as the map's own file would refer to it, so that the game's folder can move. */
static void put_file(kl_change_writer *writer, const char *path)
{
    kl_arena *arena = &writer->out->arena;
    const char *map_path = writer->map->info.path, *relative = kl_path_relative(arena, map_path, path);
    const char *back = relative ? kl_path_resolve(arena, map_path, relative) : NULL;
    if (!kl_encoder_check(writer->out, back != NULL)) return;
    bool is_relative = *path && strcmp(back, path) == 0;
    kl_encode_unsigned(writer->out, is_relative);
    kl_encode_text(writer->out, is_relative ? relative : path);
}

static const char *get_file(kl_change_reader *reader)
{
    bool is_relative = kl_decode_bool(reader->in);
    const char *path = kl_decode_text(reader->in);
    if (is_relative) path = kl_path_resolve(reader->in->arena, reader->map->info.path, path);
    return kl_decoder_check(reader->in, path != NULL) ? path : "";
}

static void put_set(kl_change_writer *writer, const kilim_properties *set, bool with_defaults);

/* Defaults have no defaults of their own, since a class may have a member of its own class. */
static void put_property(kl_change_writer *writer, const kilim_property *property, bool with_defaults)
{
    kl_encoder *out = writer->out;
    kl_encode_text(out, property->name);
    kl_encode_text(out, property->type_name);
    kl_encode_unsigned(out, property->type);
    switch (property->type) {
    case KILIM_PROPERTY_STRING: kl_encode_text(out, property->text); break;
    case KILIM_PROPERTY_FILE: put_file(writer, property->text); break;
    case KILIM_PROPERTY_INT:
    case KILIM_PROPERTY_BOOL:
    case KILIM_PROPERTY_OBJECT: kl_encode_signed(out, property->integer); break;
    case KILIM_PROPERTY_FLOAT: kl_encode_double(out, property->number); break;
    case KILIM_PROPERTY_COLOR: kl_encode_color(out, property->color); break;
    case KILIM_PROPERTY_CLASS:
    case KILIM_PROPERTY_LIST:
        put_set(writer, property->members, with_defaults);
        put_set(writer, with_defaults ? kilim_properties_inherited_at(property->members, 0) : NULL, false);
        break;
    }
}

static void put_set(kl_change_writer *writer, const kilim_properties *set, bool with_defaults)
{
    kl_encode_unsigned(writer->out, kilim_properties_count(set));
    for (size_t i = 0; i < kilim_properties_count(set); i++)
        put_property(writer, kilim_properties_at(set, i), with_defaults);
}

static kilim_properties *get_set(kl_change_reader *reader, int depth);

static const kilim_properties *get_members(kl_change_reader *reader, int depth)
{
    kilim_properties *members = get_set(reader, depth), *defaults = get_set(reader, depth);
    if (members && defaults && defaults->count) members->inherited[0] = defaults;
    return members;
}

static kilim_property get_property(kl_change_reader *reader, int depth)
{
    kl_decoder *in = reader->in;
    kilim_property property = {.name = kl_decode_text(in), .text = ""};
    property.type_name = kl_decode_text(in);
    property.type = (kilim_property_type)kl_decode_unsigned(in, KILIM_PROPERTY_LIST);
    switch (property.type) {
    case KILIM_PROPERTY_STRING: property.text = kl_decode_text(in); break;
    case KILIM_PROPERTY_FILE: property.text = get_file(reader); break;
    case KILIM_PROPERTY_INT:
    case KILIM_PROPERTY_BOOL: property.integer = kl_decode_signed(in); break;
    case KILIM_PROPERTY_OBJECT: property.integer = kl_shifted_id(reader->object_ids, kl_decode_signed(in)); break;
    case KILIM_PROPERTY_FLOAT: property.number = kl_decode_double(in, DBL_MAX); break;
    case KILIM_PROPERTY_COLOR: property.color = kl_decode_color(in); break;
    case KILIM_PROPERTY_CLASS:
    case KILIM_PROPERTY_LIST: property.members = get_members(reader, depth + 1); break;
    }
    return property;
}

/* NULL after a failure. */
static kilim_properties *get_set(kl_change_reader *reader, int depth)
{
    kl_decoder *in = reader->in;
    size_t count = (size_t)kl_decode_unsigned(in, in->cursor.left / 4);
    if (!kl_expect(in, !count || depth <= 2 * MAX_DEPTH, "the nesting of properties") ||
        !kl_spend(reader, KL_LIMIT_MEMORY, sizeof(kilim_properties) + (uint64_t)count * sizeof(kilim_property)))
        return NULL;
    kilim_properties *set = kl_arena_allocate(in->arena, 1, sizeof *set);
    kilim_property *items = count ? kl_arena_allocate(in->arena, count, sizeof *items) : NULL;
    if (!set || (count && !items)) {
        kl_decoder_check(in, false);
        return NULL;
    }
    for (size_t i = 0; i < count && kl_decoder_ok(in); i++) items[i] = get_property(reader, depth);
    *set = (kilim_properties){.items = items, .count = count};
    return kl_decoder_ok(in) ? set : NULL;
}

void kl_encode_properties(kl_change_writer *writer, const kilim_properties *set)
{
    put_set(writer, set, true);
}

const kilim_properties *kl_decode_properties(kl_change_reader *reader)
{
    return get_set(reader, 0);
}

/* Walks a set beside its baseline. */
typedef struct comparison {
    const kilim_properties *baseline;
    size_t passed; /* how many of the baseline's properties lie before this place */
} comparison;

/* The baseline's property that this one carries on. NULL for one that is new, or was removed and set again. */
static const kilim_property *find_former(comparison *self, const kilim_property *property)
{
    const kilim_property *former = kl_properties_find_own(self->baseline, property->name);
    size_t index = former ? kl_properties_index_of(self->baseline, former) : 0;
    if (!former || index < self->passed || strcmp(former->type_name, property->type_name) != 0) return NULL;
    self->passed = index + 1;
    return former;
}

bool kl_properties_differ(const kilim_properties *set, const kilim_properties *baseline)
{
    if (set == baseline) return false;
    comparison walk = {baseline, 0};
    for (size_t i = 0; i < kilim_properties_count(set); i++) {
        const kilim_property *property = kilim_properties_at(set, i), *former = find_former(&walk, property);
        if (!former || !have_same_value(property, former)) return true;
    }
    return kilim_properties_count(set) != kilim_properties_count(baseline);
}

static void put_removal(kl_change_writer *writer, const char *name)
{
    kl_encode_unsigned(writer->out, REMOVE);
    kl_encode_text(writer->out, name);
}

void kl_encode_property_changes(kl_change_writer *writer, const kilim_properties *set, const kilim_properties *baseline)
{
    size_t count = set == baseline ? 0 : kilim_properties_count(set);
    for (size_t i = 0; set != baseline && i < kilim_properties_count(baseline); i++) {
        const char *name = kilim_properties_at(baseline, i)->name;
        if (!kl_properties_find_own(set, name)) put_removal(writer, name);
    }
    comparison walk = {baseline, 0};
    for (size_t i = 0; i < count; i++) {
        const kilim_property *property = kilim_properties_at(set, i);
        if (!find_former(&walk, property) && kl_properties_find_own(baseline, property->name))
            put_removal(writer, property->name);
    }
    walk.passed = 0;
    for (size_t i = 0; i < count; i++) {
        const kilim_property *property = kilim_properties_at(set, i), *former = find_former(&walk, property);
        if (former && have_same_value(property, former)) continue;
        kl_encode_unsigned(writer->out, SET);
        kl_encode_unsigned(writer->out, i);
        put_property(writer, property, true);
    }
    kl_encode_unsigned(writer->out, END);
}

/* The changes are made in a copy of the set, so that taking them back needs no memory. */
typedef struct set_step {
    kl_step step;
    const kilim_properties **field, *old;
} set_step;

static void finish_set(kl_step *step, bool keep)
{
    set_step *self = (set_step *)step;
    if (!self->field) return;
    if (!keep) kl_swap(self->field, &self->old, sizeof self->old);
    kl_properties_destroy(step->map->store, self->old);
}

static bool replace_by_copy(kl_change_reader *reader, const kilim_properties **field)
{
    set_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_set);
    const kilim_properties *copy = step ? kl_properties_copy(reader->map->store, *field) : NULL;
    if (!kl_decoder_check(reader->in, copy != NULL)) return false;
    step->field = field;
    step->old = *field;
    *field = copy;
    return true;
}

static void read_change(kl_change_reader *reader, kl_property_owner owner, uint64_t kind)
{
    kl_decoder *in = reader->in;
    kl_loose_property loose = {0};
    const char *name;
    if (kind == SET) {
        size_t index = (size_t)kl_decode_unsigned(in, UINT32_MAX);
        kilim_property property = get_property(reader, 0);
        kilim_error refusal;
        if (!kl_decoder_ok(in)) return;
        if (!kl_owner_prepare_property(owner, &property, &loose, &refusal) &&
            kl_decoder_check(in, refusal.code != KILIM_ERROR_MEMORY))
            kl_expect(in, false, "a property");
        if (!loose.value.name) return;
        loose.index = index;
        name = property.name;
    } else {
        name = kl_decode_text(in);
    }
    kl_decoder_check(in, kl_owner_swap_property(owner, name, &loose));
    kl_block_release(owner.map->store, loose.value.name);
}

void kl_decode_property_changes(kl_change_reader *reader, kl_property_owner owner)
{
    uint64_t kind = kl_decode_unsigned(reader->in, SET);
    if (kind == END || !replace_by_copy(reader, kl_owner_properties(owner))) return;
    for (; kind != END; kind = kl_decode_unsigned(reader->in, SET)) read_change(reader, owner, kind);
}
