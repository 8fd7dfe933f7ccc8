/* Worlds: maps that are listed, and maps whose names match a pattern. */
#include "base/number.h"
#include "base/path.h"
#include "format/tiled.h"

#include <math.h>
#include <string.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

typedef struct pattern {
    const kl_node *node;
    pcre2_general_context *memory;
    pcre2_code *code;
    pcre2_match_context *limits;
    pcre2_match_data *match;
} pattern;

/* Reads the map in place of its world, if it is the first of the name that is asked for. */
static void read_if_chosen(kl_loader *loader, const char *path, kilim_point position, kilim_map *world)
{
    const char *name = kl_loader_check_block(loader, kl_path_stem(&loader->scratch, path));
    if (!name || !world->info.world || strcmp(name, loader->level) != 0) return;
    world->info.world = false;
    world->info.position = position;
    kl_document *document = kl_loader_parse(loader, path);
    if (document) kl_read_map(loader, document->root, world);
    kl_document_destroy(document);
}

static void add_member(kl_loader *loader, const kl_node *node, const char *path, kilim_point position, kilim_map *world)
{
    if (fmax(fabs(position.x), fabs(position.y)) > KL_MAX_COORD)
        kl_node_fail(node, KILIM_ERROR_LIMIT, "%s lies past the limit of %.0f pixels from 0", path, KL_MAX_COORD);
    if (!kl_loader_ok(loader)) return;
    if (loader->level) {
        read_if_chosen(loader, path, position, world);
        return;
    }
    kilim_map *member = kl_read_member(loader, kl_loader_parse(loader, path), world);
    if (member)
        member->info.position = position;
    else
        kl_loader_recover(loader, node, "map");
}

static void add_listed(kl_loader *loader, const kl_node *node, kilim_map *world)
{
    kilim_point position;
    position.x = kl_node_double(node, "x", 0, KL_MAX_COORD);
    position.y = kl_node_double(node, "y", 0, KL_MAX_COORD);
    const char *path = kl_read_path(loader, kl_node_value(node, "fileName"));
    if (path)
        add_member(loader, node, path, position, world);
    else
        kl_loader_warn(loader, node, KILIM_ERROR_FORMAT, "left out a map that has no fileName");
}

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
    kilim_point position;
    position.x = place_along(regexp, 1, "multiplierX", "offsetX");
    position.y = place_along(regexp, 2, "multiplierY", "offsetY");
    add_member(loader, regexp->node, kl_loader_resolve(loader, regexp->node->document->path, name), position, world);
}

static void add_matches(kl_loader *loader, const kl_node *node, const kl_name_list *names, kilim_map *world)
{
    pattern regexp = {.node = node};
    if (compile(loader, &regexp))
        for (size_t i = 0; i < names->count && kl_loader_ok(loader); i++)
            add_if_matching(loader, &regexp, names->items[i], world);
    pcre2_match_data_free(regexp.match);
    pcre2_match_context_free(regexp.limits);
    pcre2_code_free(regexp.code);
    pcre2_general_context_free(regexp.memory);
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
    for (const kl_node *node = first; node && kl_node_ok(node); node = kl_node_next_item(node))
        add_matches(loader, node, &names, world);
    kl_free(&loader->store->allocator, names.items);
    if (loader->level && world->info.world)
        kl_node_fail(root, KILIM_ERROR_ARGUMENT, "the world has no map named \"%s\"", loader->level);
    if (!loader->level && !world->members.count)
        kl_loader_warn(loader, root, KILIM_ERROR_FORMAT, "the world has no maps");
}
