/* Comparing properties, inherited ones included, in time that follows the size of the files.
 *
 * Thousands of objects may inherit thousands of properties, so no object's are listed in full. What an object has is a
 * chain of sets: its own, its template's, its tile's and its class's. Taking one set out of a chain changes only the
 * names in that set. So an answer is worked out from the one for the chain without its smallest set, and is cached:
 * the large sets that many objects share are then gone through once. */
#include "cli/diff.h"

enum {
    LONGEST_CHAIN = 8,
    /* A project's classes may hold one another without end, and many times over. */
    DEEPEST_COMPARED = 64,
    DEEPEST_LISTED = 16,
    MOST_NESTED_LISTED = 1024
};

struct app_property_cache {
    GHashTable *indexes; /* for each set, its own properties by name */
    GHashTable *changes; /* for the bytes of two chains, an array of the names that differ */
    GHashTable *hashes;  /* for the bytes of a chain, a uint64_t */
    int depth;           /* of the classes that are being compared or hashed */
};

/* The indexes of sets, nearest first, and then NULLs. */
typedef struct chain {
    GHashTable *sets[LONGEST_CHAIN + 1];
} chain;

app_property_cache *property_cache_create(void)
{
    app_property_cache *cache = g_new0(app_property_cache, 1);
    cache->indexes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    cache->changes = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                           (GDestroyNotify)g_ptr_array_unref);
    cache->hashes = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    return cache;
}

void property_cache_destroy(app_property_cache *cache)
{
    g_hash_table_unref(cache->indexes);
    g_hash_table_unref(cache->changes);
    g_hash_table_unref(cache->hashes);
    g_free(cache);
}

/* `owner` is the class or list that holds the set, or NULL. A list's items are named "[0]", "[1]" and so on. */
static GHashTable *index_of(const app_diff *diff, const kilim_properties *set, const kilim_property *owner)
{
    GHashTable *index = g_hash_table_lookup(diff->properties->indexes, set);
    if (index) return index;
    index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool is_list = owner && owner->type == KILIM_PROPERTY_LIST;
    const kilim_property *property;
    for (size_t i = 0; (property = kilim_properties_at(set, i)); i++)
        g_hash_table_insert(index, is_list ? g_strdup_printf("[%zu]", i) : g_strdup(property->name), unconst(property));
    /* LDtk's entities are numbered as they are loaded, so only the iid in a reference means anything. */
    if (owner && g_str_equal(owner->type_name, "EntityRef")) g_hash_table_remove(index, "object");
    g_hash_table_insert(diff->properties->indexes, unconst(set), index);
    return index;
}

static chain chain_of(const app_diff *diff, const kilim_properties *set, const kilim_property *owner)
{
    chain made = {0};
    const kilim_properties *link = set;
    for (size_t i = 0, count = 0; link && count < LONGEST_CHAIN; link = kilim_properties_inherited_at(set, i++))
        if (kilim_properties_count(link)) made.sets[count++] = index_of(diff, link, owner);
    return made;
}

static chain members_of(const app_diff *diff, const kilim_property *property)
{
    return chain_of(diff, property ? property->members : NULL, property);
}

static const kilim_property *find_in(const chain *links, const char *name)
{
    const kilim_property *found = NULL;
    for (GHashTable *const *set = links->sets; *set && !found; set++) found = g_hash_table_lookup(*set, name);
    return found;
}

/* Takes the smallest set out of some chains, and returns it. NULL where all are empty. */
static GHashTable *take_smallest(chain *chains, int count)
{
    GHashTable **smallest = NULL;
    for (int i = 0; i < count; i++)
        for (GHashTable **set = chains[i].sets; *set; set++)
            if (!smallest || g_hash_table_size(*set) < g_hash_table_size(*smallest)) smallest = set;
    GHashTable *taken = smallest ? *smallest : NULL;
    for (; smallest && *smallest; smallest++) smallest[0] = smallest[1];
    return taken;
}

static const GPtrArray *find_changes(app_diff *diff, const chain chains[2]);

static bool differ(app_diff *diff, const kilim_property *before, const kilim_property *after)
{
    if (!before || !after) return before != after;
    g_autoptr(GArray) facts = facts_create();
    add_value_fact(facts, "", diff->maps[OLD], before);
    const app_fact *second = add_value_fact(facts, "", diff->maps[NEW], after);
    if (!are_same_facts(second - 1, second)) return true;
    if ((!before->members && !after->members) || diff->properties->depth == DEEPEST_COMPARED) return false;
    diff->properties->depth++;
    bool members_differ = find_changes(diff, (chain[]){members_of(diff, before), members_of(diff, after)})->len;
    diff->properties->depth--;
    return members_differ;
}

/* The names whose properties differ between the old chain and the new. */
static const GPtrArray *find_changes(app_diff *diff, const chain chains[2])
{
    g_autoptr(GBytes) key = g_bytes_new(chains, 2 * sizeof *chains);
    GPtrArray *names = g_hash_table_lookup(diff->properties->changes, key);
    if (names) return names;
    names = g_ptr_array_new(); /* cached before it is filled, for a class that holds itself */
    g_hash_table_insert(diff->properties->changes, g_steal_pointer(&key), names);

    chain shorter[] = {chains[OLD], chains[NEW]};
    GHashTable *taken = take_smallest(shorter, 2);
    if (!taken) return names;
    const GPtrArray *others = find_changes(diff, shorter);
    for (guint i = 0; i < others->len; i++)
        if (!g_hash_table_contains(taken, others->pdata[i])) g_ptr_array_add(names, others->pdata[i]);
    GHashTableIter next;
    g_hash_table_iter_init(&next, taken);
    for (void *name; g_hash_table_iter_next(&next, &name, NULL);)
        if (differ(diff, find_in(&chains[OLD], name), find_in(&chains[NEW], name))) g_ptr_array_add(names, name);
    return names;
}

typedef struct listing {
    app_diff *diff;
    app_facts **facts;
    const GPtrArray *open[DEEPEST_LISTED]; /* the changes of the classes that are being listed */
    int depth;
    int nested; /* how many classes within classes were listed */
} listing;

static void list_changes(listing *list, const char *prefix, const char *separator, const chain chains[2])
{
    const GPtrArray *names = find_changes(list->diff, chains);
    for (int i = 0; i < list->depth; i++)
        if (list->open[i] == names) return;
    if (list->depth == DEEPEST_LISTED) return;
    list->open[list->depth++] = names;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const kilim_property *pair[] = {find_in(&chains[OLD], name), find_in(&chains[NEW], name)};
        const kilim_property *either = pair[NEW] ? pair[NEW] : pair[OLD];
        bool is_item = either && !*either->name && *name;
        g_autofree char *path = g_strconcat(prefix, is_item ? "" : separator, name, NULL);
        for (app_side side = OLD; side <= NEW; side++)
            if (pair[side]) add_value_fact(list->facts[side], path, list->diff->maps[side], pair[side]);
        chain members[] = {members_of(list->diff, pair[OLD]), members_of(list->diff, pair[NEW])};
        if (!members[OLD].sets[0] && !members[NEW].sets[0]) continue;
        if (list->depth == 1 || is_item || ++list->nested <= MOST_NESTED_LISTED) list_changes(list, path, ".", members);
    }
    list->depth--;
}

void add_changed_properties(app_diff *diff, app_facts *facts[2], const char *prefix, const kilim_properties *sets[2])
{
    list_changes(&(listing){.diff = diff, .facts = facts}, prefix, " ",
                 (chain[]){chain_of(diff, sets[OLD], NULL), chain_of(diff, sets[NEW], NULL)});
}

static uint64_t hash_chain(app_diff *diff, app_side side, chain links);

/* 0 for NULL. */
static uint64_t hash_property(app_diff *diff, app_side side, const char *name, const kilim_property *property)
{
    if (!property) return 0;
    g_autoptr(GArray) facts = facts_create();
    g_autofree char *text = g_strconcat(name, "=", add_value_fact(facts, "", diff->maps[side], property)->text, NULL);
    uint64_t hash = 1;
    if (property->members && diff->properties->depth < DEEPEST_COMPARED) {
        diff->properties->depth++;
        hash += hash_chain(diff, side, members_of(diff, property));
        diff->properties->depth--;
    }
    for (const char *c = text; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

/* The sum of the hashes of the properties that hold. */
static uint64_t hash_chain(app_diff *diff, app_side side, chain links)
{
    g_autoptr(GBytes) key = g_bytes_new(&links, sizeof links);
    uint64_t *hash = g_hash_table_lookup(diff->properties->hashes, key);
    if (hash) return *hash;
    hash = g_new0(uint64_t, 1); /* cached before it is known, for a class that holds itself */
    g_hash_table_insert(diff->properties->hashes, g_steal_pointer(&key), hash);

    chain shorter = links;
    GHashTable *taken = take_smallest(&shorter, 1);
    if (!taken) return 0;
    uint64_t sum = hash_chain(diff, side, shorter);
    GHashTableIter next;
    g_hash_table_iter_init(&next, taken);
    for (void *name; g_hash_table_iter_next(&next, &name, NULL);)
        sum += hash_property(diff, side, name, find_in(&links, name)) -
               hash_property(diff, side, name, find_in(&shorter, name));
    return *hash = sum;
}

uint64_t hash_properties(app_diff *diff, app_side side, const kilim_properties *set)
{
    return hash_chain(diff, side, chain_of(diff, set, NULL));
}
