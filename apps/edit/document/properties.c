#include "edit/document/properties.h"

const kilim_properties *owner_properties(const kilim_map *map, kilim_property_owner owner)
{
    const kilim_tile *tile = kilim_map_find_tile(map, owner.tile);
    if (owner.tile) return tile ? tile->properties : NULL;
    if (owner.object) return kilim_object_get_info(owner.object)->properties;
    return owner.layer ? kilim_layer_get_info(owner.layer)->properties : kilim_map_get_info(map)->properties;
}

app_owner_kind owner_kind(kilim_property_owner owner)
{
    return owner.tile ? ON_TILE : owner.object ? ON_OBJECT : owner.layer ? ON_LAYER : ON_MAP;
}

static const kilim_property *member_of(const kilim_property *parent, const char *key)
{
    if (parent->type != KILIM_PROPERTY_LIST) return kilim_properties_find(parent->members, key);
    return kilim_properties_at(parent->members, (size_t)g_ascii_strtoull(key, NULL, 10));
}

const kilim_property *property_at(const kilim_properties *set, char *const *path)
{
    const kilim_property *property = kilim_properties_find(set, *path);
    while (property && *++path) property = member_of(property, *path);
    return property;
}

bool property_is_own(const kilim_properties *set, const char *name)
{
    for (size_t i = 0; i < kilim_properties_count(set); i++)
        if (g_str_equal(kilim_properties_at(set, i)->name, name)) return true;
    return false;
}

/* Copies of a set's own properties, and if asked of those that it inherits and does not override. */
static GArray *list_set(const kilim_properties *own, bool is_list, bool with_inherited)
{
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(kilim_property));
    const kilim_properties *set = own;
    for (size_t level = 0; set; set = with_inherited ? kilim_properties_inherited_at(own, level++) : NULL) {
        for (size_t i = 0; i < kilim_properties_count(set); i++) {
            const kilim_property *property = kilim_properties_at(set, i);
            if (is_list || kilim_properties_find(own, property->name) == property)
                g_array_append_vals(listed, property, 1);
        }
    }
    return listed;
}

/* `path` holds the keys so far, and then NULL. */
static void visit_set(const kilim_properties *set, bool is_list, GPtrArray *path, app_property_visitor *visit,
                      void *user)
{
    g_autoptr(GArray) listed = list_set(set, is_list, true);
    for (guint i = 0; i < listed->len; i++) {
        const kilim_property *property = &g_array_index(listed, kilim_property, i);
        g_autofree char *key = is_list ? g_strdup_printf("%u", i) : g_strdup(property->name);
        g_ptr_array_insert(path, (int)path->len - 1, key);
        visit((char **)path->pdata, property, user);
        if (property->members) visit_set(property->members, property->type == KILIM_PROPERTY_LIST, path, visit, user);
        g_ptr_array_remove_index(path, path->len - 2);
    }
}

void properties_visit(const kilim_properties *set, app_property_visitor *visit, void *user)
{
    if (!set) return;
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_ptr_array_add(path, NULL);
    visit_set(set, false, path, visit, user);
}

/* New members for a class or a list, with `value` at `path` among them. The caller destroys them.
 * Only an owner's own class keeps its defaults when it is set anew, so any other gets them as members. */
static const kilim_properties *members_with(kilim_map *map, const kilim_property *parent, bool keeps_defaults,
                                            char *const *path, const kilim_property *value, kilim_error *error)
{
    const kilim_property *old = member_of(parent, *path);
    kilim_property changed = path[1] ? *old : *value;
    changed.name = old->name;
    changed.type_name = old->type_name;
    if (path[1]) changed.members = members_with(map, old, false, path + 1, value, error);
    if (path[1] && !changed.members) return NULL;

    bool is_list = parent->type == KILIM_PROPERTY_LIST;
    g_autoptr(GArray) items = list_set(parent->members, is_list, !keeps_defaults);
    guint index = is_list ? (guint)g_ascii_strtoull(*path, NULL, 10) : 0;
    while (!is_list && index < items->len && !g_str_equal(g_array_index(items, kilim_property, index).name, *path))
        index++;
    if (index == items->len) g_array_set_size(items, index + 1);
    g_array_index(items, kilim_property, index) = changed;
    const kilim_properties *members =
        kilim_properties_create(map, &g_array_index(items, kilim_property, 0), items->len, error);
    if (path[1]) kilim_properties_destroy(map, changed.members);
    return members;
}

bool property_set_at(app_document *document, kilim_property_owner owner, char *const *path, const kilim_property *value,
                     kilim_error *error)
{
    const kilim_properties *set = owner_properties(document->map, owner);
    if (path[1] && !property_at(set, path)) return true;
    kilim_property root = path[1] ? *kilim_properties_find(set, *path) : *value;
    root.name = *path;
    if (!path[1]) return kilim_edit_set_property(document->history, owner, &root, error);
    root.members = members_with(document->map, &root, property_is_own(set, *path), path + 1, value, error);
    bool done = root.members && kilim_edit_set_property(document->history, owner, &root, error);
    kilim_properties_destroy(document->map, root.members);
    return done;
}

static void note_reference(char **path, const kilim_property *property, void *paths)
{
    if (property->type == KILIM_PROPERTY_OBJECT && property->integer > 0 && property->integer <= INT_MAX)
        g_ptr_array_add(paths, g_strdupv(path));
}

bool references_follow_copies(app_document *document, const GPtrArray *holders, const GPtrArray *originals,
                              const GPtrArray *copies, kilim_error *error)
{
    g_autoptr(GHashTable) copy_by_id = g_hash_table_new(g_int_hash, g_int_equal);
    g_autofree int *ids = g_new(int, originals->len);
    for (guint i = 0; i < originals->len; i++) {
        ids[i] = kilim_object_get_info(originals->pdata[i])->id;
        g_hash_table_insert(copy_by_id, &ids[i], copies->pdata[i]);
    }
    for (guint i = 0; i < holders->len; i++) {
        kilim_property_owner owner = {.object = holders->pdata[i]};
        g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
        properties_visit(owner_properties(document->map, owner), note_reference, paths);
        for (guint k = 0; k < paths->len; k++) {
            int id = (int)property_at(owner_properties(document->map, owner), paths->pdata[k])->integer;
            const kilim_object *copy = g_hash_table_lookup(copy_by_id, &id);
            if (!copy) continue;
            kilim_property reference = {.type = KILIM_PROPERTY_OBJECT, .integer = kilim_object_get_info(copy)->id};
            if (!property_set_at(document, owner, paths->pdata[k], &reference, error)) return false;
        }
    }
    return true;
}
