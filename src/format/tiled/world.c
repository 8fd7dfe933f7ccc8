/* Worlds: maps that are listed, and maps whose names match a pattern. */
#include "base/features.h"
#include "base/number.h"
#include "base/path.h"
#include "format/tiled/tiled.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#if KILIM_WITH_WORLD_PATTERNS
#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#endif

kilim_map *kl_read_tiled_level(kl_loader *loader, kl_entry *entry, kl_document *document, kilim_map *world)
{
    kilim_map *member = kl_read_member(loader, document, world);
    if (!member) return NULL;
    kl_catalog_attach(entry, member);
    kl_catalog_measure(member);
    return member;
}

/* Reads the map in place of its world, if it is the first of the name that is asked for. */
static void read_if_chosen(kl_loader *loader, kl_entry *entry, kilim_map *world)
{
    if (!world->info.world || strcmp(entry->level.name, loader->level) != 0) return;
    world->info.world = false;
    kl_document *document = kl_loader_parse(loader, entry->path);
    if (document) kl_read_map(loader, document->root, world);
    kl_document_destroy(document);
    kl_catalog_attach(entry, world);
    if (kl_loader_ok(loader)) kl_catalog_measure(world);
}

static void add_member(kl_loader *loader, const kl_node *node, const char *path, kilim_rect area, kilim_map *world)
{
    if (fmax(fabs(area.x), fabs(area.y)) > KL_MAX_COORD)
        kl_node_fail(node, KILIM_ERROR_LIMIT, "%s lies past the limit of %.0f pixels from 0", path, KL_MAX_COORD);
    if (!kl_loader_ok(loader)) return;
    kl_arena *arena = &loader->store->arena;
    kilim_level level = {kl_path_stem(arena, path), "", .area = area};
    path = level.name ? kl_arena_copy_string(arena, path) : NULL;
    kl_entry *entry = path ? kl_catalog_add(world, &level, world->catalog.entries.count) : NULL;
    kl_loader_check_block(loader, entry);
    if (!entry) return;
    entry->path = path;
    if (loader->level)
        read_if_chosen(loader, entry, world);
    else if (!loader->only_lists && !kl_read_tiled_level(loader, entry, kl_loader_parse(loader, path), world))
        kl_loader_recover(loader, node, "map");
}

/* A map's own size counts once it is loaded, so a stated one that makes no sense is no fault. */
static double stated_size(const kl_node *node, const char *name, double fallback)
{
    const char *text = kl_node_text(node, name, "");
    double size;
    return kl_scan_double(&text, &size) && size > 0 && size <= KL_MAX_COORD ? size : fallback;
}

static void add_listed(kl_loader *loader, const kl_node *node, kilim_map *world)
{
    kilim_rect area = {.width = stated_size(node, "width", 0), .height = stated_size(node, "height", 0)};
    area.x = kl_node_double(node, "x", 0, KL_MAX_COORD);
    area.y = kl_node_double(node, "y", 0, KL_MAX_COORD);
    const char *path = kl_read_path(loader, kl_node_value(node, "fileName"));
    if (path)
        add_member(loader, node, path, area, world);
    else
        kl_loader_warn(loader, node, KILIM_ERROR_FORMAT, "left out a map that has no fileName");
}

#if KILIM_WITH_WORLD_PATTERNS
typedef struct pattern {
    const kl_node *node;
    pcre2_general_context *memory;
    pcre2_code *code;
    pcre2_match_context *limits;
    pcre2_match_data *match;
} pattern;

static void *allocate(size_t size, void *context)
{
    kl_loader *loader = context;
    return kl_loader_check_block(loader, kl_allocate(&loader->store->allocator, size, 1));
}

static void release(void *block, void *loader)
{
    kl_free(&((kl_loader *)loader)->store->allocator, block);
}

/* PCRE2's own count of steps starts anew for each name, so a folder of names would multiply it. */
static int count_step(pcre2_callout_block *step, void *budget)
{
    (void)step;
    return kl_budget_take(budget, KL_LIMIT_PATTERN_STEPS, 1) ? 0 : PCRE2_ERROR_CALLOUT;
}

static bool compile(kl_loader *loader, pattern *regexp)
{
    const char *text = kl_node_text(regexp->node, "regexp", "");
    regexp->memory = pcre2_general_context_create(allocate, release, loader);
    pcre2_compile_context *context = regexp->memory ? pcre2_compile_context_create(regexp->memory) : NULL;
    if (!context) return false;
    int code;
    size_t offset;
    regexp->code =
        pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, PCRE2_UTF | PCRE2_AUTO_CALLOUT, &code, &offset, context);
    pcre2_compile_context_free(context);

    PCRE2_UCHAR cause[256] = "it needs two captures, for x and y";
    uint32_t captures = 0;
    if (regexp->code)
        pcre2_pattern_info(regexp->code, PCRE2_INFO_CAPTURECOUNT, &captures);
    else
        pcre2_get_error_message(code, cause, sizeof cause);
    if (captures != 2) {
        kl_loader_warn(loader, regexp->node, KILIM_ERROR_FORMAT, "left out the pattern \"%s\": %s", text,
                       (char *)cause);
        return false;
    }
    regexp->limits = pcre2_match_context_create(regexp->memory);
    regexp->match = pcre2_match_data_create_from_pattern(regexp->code, regexp->memory);
    if (!regexp->limits || !regexp->match) return false;
    pcre2_set_callout(regexp->limits, count_step, &loader->budget);
    pcre2_set_match_limit(regexp->limits, UINT32_MAX);
    pcre2_set_heap_limit(regexp->limits, KL_MAX_PATTERN_KILOBYTES);
    return true;
}

/* A capture that is no number counts as 0, as in Tiled. */
static double place_along(const pattern *regexp, uint32_t capture, const char *multiplier, const char *offset)
{
    PCRE2_UCHAR captured[32];
    size_t length = sizeof captured;
    const char *text =
        pcre2_substring_copy_bynumber(regexp->match, capture, captured, &length) == 0 ? (char *)captured : "";
    int64_t index = 0;
    if (kl_scan_integer(&text, &index) && *text) index = 0;
    return (double)index * kl_node_double(regexp->node, multiplier, 1, KL_MAX_COORD) +
           kl_node_double(regexp->node, offset, 0, KL_MAX_COORD);
}

static void add_if_matching(kl_loader *loader, const pattern *regexp, const char *name, kilim_map *world)
{
    int result = pcre2_match(regexp->code, (PCRE2_SPTR)name, strlen(name), 0, 0, regexp->match, regexp->limits);
    kl_node_spend(regexp->node, KL_LIMIT_PATTERN_STEPS, 1); /* also refuses after count_step has */
    if (result == PCRE2_ERROR_MATCHLIMIT || result == PCRE2_ERROR_DEPTHLIMIT || result == PCRE2_ERROR_HEAPLIMIT)
        kl_node_fail(regexp->node, KILIM_ERROR_LIMIT, "the pattern backtracks past the limit on the name \"%s\"", name);
    if (result < 0) return;
    const kl_node *node = regexp->node;
    kilim_rect area;
    area.x = place_along(regexp, 1, "multiplierX", "offsetX");
    area.y = place_along(regexp, 2, "multiplierY", "offsetY");
    area.width = stated_size(node, "mapWidth", fabs(kl_node_double(node, "multiplierX", 1, KL_MAX_COORD)));
    area.height = stated_size(node, "mapHeight", fabs(kl_node_double(node, "multiplierY", 1, KL_MAX_COORD)));
    add_member(loader, node, kl_loader_resolve(loader, node->document->path, name), area, world);
}

static void add_matches(kl_loader *loader, const kl_node *node, const kl_name_list *names, kilim_map *world)
{
    pattern regexp = {.node = node};
    if (compile(loader, &regexp))
        for (size_t i = 0; i < names->count && kl_loader_ok(loader); i++)
            if (names->items[i][0] != '.') add_if_matching(loader, &regexp, names->items[i], world); /* not hidden */
    pcre2_match_data_free(regexp.match);
    pcre2_match_context_free(regexp.limits);
    pcre2_code_free(regexp.code);
    pcre2_general_context_free(regexp.memory);
}
#else
static void add_matches(kl_loader *loader, const kl_node *node, const kl_name_list *names, kilim_map *world)
{
    (void)loader, (void)names, (void)world;
    kl_node_fail(node, KILIM_ERROR_FORMAT, KL_LEFT_OUT("a world's pattern", "KILIM_WITH_WORLD_PATTERNS"));
}
#endif

/* Takes a character of UTF-8 in lower case, as far as ASCII, Latin-1, Greek and Cyrillic go. A longer one comes as
 * bytes, which sort after those. */
static uint32_t take_folded(const unsigned char **text)
{
    uint32_t code = *(*text)++;
    if (code >> 5 == 6 && **text >> 6 == 2)
        code = (code & 0x1F) << 6 | (*(*text)++ & 0x3FU);
    else if (code > 0x7F)
        return code << 8;
    if (code >= 0x400 && code <= 0x40F) return code + 0x50;
    bool is_capital = (code >= 'A' && code <= 'Z') || (code >= 0xC0 && code <= 0xDE && code != 0xD7) ||
                      (code >= 0x391 && code <= 0x3A9) || (code >= 0x410 && code <= 0x42F);
    return is_capital ? code + 0x20 : code;
}

/* Tiled lists a folder without regard to case. */
static int compare_names(const void *a, const void *b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    const unsigned char *left = (const unsigned char *)first, *right = (const unsigned char *)second;
    for (;;) {
        uint32_t one = take_folded(&left), other = take_folded(&right);
        if (one != other) return one < other ? -1 : 1;
        if (!one) return strcmp(first, second);
    }
}

void kl_read_world(kl_loader *loader, const kl_node *root, kilim_map *world)
{
    world->info.world = true;
    kl_loader_name_map(loader, world, root->document->path);
    world->info.properties = kl_read_properties(loader, root, "", KL_USE_MAP);
    for (const kl_node *node = kl_node_first_item(root, "maps", "map"); node; node = kl_node_next_item(node))
        add_listed(loader, node, world);

    const kl_node *first = kl_node_first_item(root, "patterns", "pattern");
    kl_name_list names = {0};
    if (first && !kl_loader_list(loader, root->document->path, NULL, &names))
        kl_loader_warn(loader, first, KILIM_ERROR_FILE, "left out the patterns: the world's folder cannot be listed");
    if (names.count) qsort(names.items, names.count, sizeof *names.items, compare_names);
    for (const kl_node *node = first; node && kl_node_ok(node); node = kl_node_next_item(node))
        add_matches(loader, node, &names, world);
    kl_free(&loader->store->allocator, names.items);
    if (loader->level && world->info.world)
        kl_node_fail(root, KILIM_ERROR_ARGUMENT, "the world has no map named \"%s\"", loader->level);
    if (!loader->level && !(loader->only_lists ? world->catalog.entries.count : world->members.count))
        kl_loader_warn(loader, root, KILIM_ERROR_FORMAT, "the world has no maps");
}
