/* Lists of automapping rules, such as rules.txt. Their rule maps are read as the members of one world, so that they
 * share their images and the limits of one load. */
#include "base/number.h"
#include "base/path.h"
#include "format/tiled/tiled.h"
#include "rules/automap/rules.h"

#include <string.h>

enum {
    MAX_LIST_BYTES = 1 << 24
};

typedef struct list_reader {
    kl_loader *loader;
    kilim_automap *rules;
    kl_table open_lists, rule_maps; /* by path */
} list_reader;

/* Where a file is named, for messages. */
typedef struct mention {
    const char *list;
    int line;
} mention;

static void read_entry(list_reader *self, const char *path, const char *filter, mention from);

static char *trim(char *line)
{
    while (kl_is_space(*line)) line++;
    for (size_t length = strlen(line); length && kl_is_space(line[length - 1]); length--) line[length - 1] = '\0';
    return line;
}

/* Changes `*filter` for a line such as "[town*]". */
static void read_line(list_reader *self, char *line, const char **filter, mention here)
{
    size_t length = strlen(line);
    if (!length || *line == '#' || strncmp(line, "//", 2) == 0) return;
    if (*line != '[' || line[length - 1] != ']') {
        read_entry(self, kl_loader_resolve(self->loader, here.list, line), *filter, here);
        return;
    }
    line[length - 1] = '\0';
    kl_path_fold_case(line);
    *filter = kl_loader_keep_text(self->loader, trim(line + 1));
}

static bool read_text(kl_loader *loader, const char *path, kl_bytes *text)
{
    const kilim_allocator *allocator = &loader->store->allocator;
    kl_input input;
    if (!kl_loader_open(loader, path, &input)) return false;
    bool was_read = kl_input_read_all(&input, MAX_LIST_BYTES, text, allocator, &loader->error);
    kl_input_close(&input);
    if (was_read && text->count && memchr(text->items, 0, text->count))
        return KL_FAIL_AT(&loader->error, KILIM_ERROR_FORMAT, path, 0, "it is not text in UTF-8; save it as that");
    return was_read && kl_loader_check(loader, kl_bytes_append(text, allocator, "", 1));
}

/* A filter that the list sets ends with it. */
static void read_list(list_reader *self, const char *path, const char *filter)
{
    kl_loader *loader = self->loader;
    kl_bytes text = {0};
    if (kl_loader_descend(loader, path) && read_text(loader, path, &text) &&
        kl_loader_remember(loader, &self->open_lists, path, self)) {
        char *line = text.items + (strncmp(text.items, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
        for (int number = 1; *line && kl_loader_ok(loader); number++) {
            char *end = line + strcspn(line, "\r\n"), *next = end + (*end != '\0') + (*end == '\r' && end[1] == '\n');
            *end = '\0';
            read_line(self, trim(line), &filter, (mention){path, number});
            line = next;
        }
        kl_table_remove(&self->open_lists, &loader->store->allocator, kl_text_key(path));
    }
    loader->depth--;
    kl_free(&loader->store->allocator, text.items);
}

static void read_rule_map(list_reader *self, const char *path, const char *filter)
{
    kl_loader *loader = self->loader;
    const kl_rule_map *rule_map = kl_table_get(&self->rule_maps, kl_text_key(path));
    if (!rule_map) {
        const kilim_map *map = kl_read_member(loader, kl_loader_parse(loader, path), self->rules->world);
        rule_map = map ? kl_automap_compile(self->rules, map, &loader->error) : NULL;
        if (!rule_map || !kl_loader_remember(loader, &self->rule_maps, path, kl_unconst(rule_map))) return;
    }
    kl_automap_add_entry(self->rules, rule_map, filter, &loader->error);
}

static void read_entry(list_reader *self, const char *path, const char *filter, mention from)
{
    kilim_error *error = &self->loader->error;
    if (!kl_loader_ok(self->loader)) return;
    if (from.list && kl_table_get(&self->open_lists, kl_text_key(path)))
        kl_error_set(error, KILIM_ERROR_FORMAT, from.list, from.line, "%s lists itself%s", path,
                     strcmp(path, from.list) == 0 ? "" : ", by way of this list");
    else
        (kl_path_has_extension(path, ".txt") ? read_list : read_rule_map)(self, path, filter);
    if (from.list && error->code == KILIM_ERROR_FILE && strcmp(error->file, path) == 0)
        kl_error_set(error, error->code, from.list, from.line, "%s", error->message);
}

/* The project that a map was loaded with, or "". */
static const char *project_of(const kilim_map *map)
{
    const char *file;
    for (size_t i = 0; (file = kilim_map_file_at(map, i)); i++)
        if (kl_path_has_extension(file, ".tiled-project")) return file;
    return "";
}

static const char *find_rules(kl_loader *loader, const kilim_map *map, const kl_node *project)
{
    const char *beside = kl_loader_resolve(loader, map->info.path, "rules.txt");
    kl_input input;
    if (kl_source_open(&loader->store->source, beside, &input, NULL)) {
        kl_input_close(&input);
        return beside;
    }
    const char *named = kl_node_text(project, "automappingRulesFile", "");
    if (project && *named) return kl_loader_resolve(loader, project->document->path, named);
    if (kl_loader_ok(loader))
        kl_error_set(&loader->error, KILIM_ERROR_FILE, map->info.path, 0,
                     "it has no rules: there is no %s to read, and no Tiled project names any", beside);
    return "";
}

static void read_rules(kl_loader *loader, kilim_automap *rules, const kilim_map *map, const char *path)
{
    const char *project_path = project_of(map);
    const kl_node *project = *project_path ? kl_loader_parse_shared(loader, project_path) : NULL;
    if (project) kl_read_project(loader, project_path, map->info.path);
    if (!kl_loader_ok(loader)) {
        project = NULL;
        kl_table_clear(&loader->classes, &loader->store->allocator);
        kl_loader_recover(loader, NULL, "project");
    }
    list_reader self = {.loader = loader, .rules = rules};
    read_entry(&self, path ? kl_loader_resolve(loader, "", path) : find_rules(loader, map, project), "*", (mention){0});
    kl_table_clear(&self.open_lists, &loader->store->allocator);
    kl_table_clear(&self.rule_maps, &loader->store->allocator);
}

/* False without memory. */
static bool pass_on_files_and_warnings(const kl_store *from, kl_store *to)
{
    for (size_t i = 0; i < from->files.count; i++)
        if (!kl_store_note_file(to, from->files.items[i])) return false;
    for (size_t i = 0; i < from->warnings.count; i++) {
        const kilim_warning *warning = from->warnings.items[i];
        kilim_error text;
        kl_error_set(&text, warning->code, warning->file, warning->line, "%s", warning->cause);
        if (!kl_store_warn(to, warning->kind, &text, warning->left_out)) return false;
    }
    return true;
}

kilim_automap *kl_load_automap(kilim_map *map, const char *path, kl_map_painter *paint, kilim_error *error)
{
    if (!map || (path && !*path)) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, map ? "the path of the rules is empty" : "rules need a map");
        return NULL;
    }
    kilim_map *world = kl_map_create(&map->store->allocator);
    kilim_automap *rules = world ? kl_automap_create(world) : NULL;
    if (!rules) {
        kl_fail_memory(error);
        return NULL;
    }
    kl_store *store = world->store;
    world->info.world = true;
    store->source = map->store->source;
    store->limits = map->store->limits;
    kl_loader loader;
    kl_loader_begin(&loader, store, path ? path : map->info.path, paint);
    store->pool = world->pool;
    read_rules(&loader, rules, map, path);
    store->source = (kl_source){0}; /* it is the map's, which may go first */
    if (kl_loader_ok(&loader)) kl_loader_check(&loader, pass_on_files_and_warnings(store, map->store));
    if (!kl_map_count_references(world) && kl_loader_ok(&loader)) kl_fail_memory(&loader.error);
    kl_store_end_load(store);
    if (kl_loader_end(&loader, error)) return rules;
    kilim_automap_destroy(rules);
    return NULL;
}
