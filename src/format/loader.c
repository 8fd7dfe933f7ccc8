#include "format/loader.h"

#include "base/path.h"
#include "format/built_in.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void kl_loader_begin(kl_loader *loader, kl_store *store, const char *path, kl_map_painter *paint)
{
    *loader = (kl_loader){.store = store, .paint = paint, .scratch.allocator = &store->allocator};
    kl_loader_resume(loader, path, kl_budget_create(&store->limits));
}

void kl_loader_resume(kl_loader *loader, const char *path, kl_budget budget)
{
    loader->error.code = KILIM_OK;
    loader->path = path;
    loader->budget = budget;
    loader->depth = loader->unstated_land = 0;
    loader->drawing_cost = 0;
    kl_meter_attach(&loader->meter, &loader->store->allocator, &loader->budget);
}

bool kl_loader_pause(kl_loader *loader, kilim_error *error)
{
    kl_meter_detach(&loader->meter, &loader->store->allocator);
    if (loader->meter.has_refused && !kl_loader_ok(loader))
        kl_budget_refuse(&loader->budget, KL_LIMIT_MEMORY, loader->path, 0, &loader->error);
    if (error && !kl_loader_ok(loader)) *error = loader->error;
    return kl_loader_ok(loader);
}

void kl_loader_clear(kl_loader *loader)
{
    const kilim_allocator *allocator = &loader->store->allocator;
    for (size_t i = 0; i < loader->documents.count; i++) kl_document_destroy(loader->documents.items[i]);
    kl_free(allocator, loader->documents.items);
    kl_table_clear(&loader->documents_by_path, allocator);
    kl_table_clear(&loader->open_maps, allocator);
    kl_table_clear(&loader->failed_images, allocator);
    kl_table_clear(&loader->classes, allocator);
    kl_audit_clear(&loader->audit, allocator);
    kl_arena_clear(&loader->scratch);
}

bool kl_loader_end(kl_loader *loader, kilim_error *error)
{
    bool succeeded = kl_loader_pause(loader, error);
    kl_loader_clear(loader);
    return succeeded;
}

bool kl_loader_check(kl_loader *loader, bool succeeded)
{
    return succeeded || kl_fail_memory(&loader->error);
}

void *kl_loader_check_block(kl_loader *loader, void *block)
{
    kl_loader_check(loader, block != NULL);
    return block;
}

bool kl_loader_spend(kl_loader *loader, kl_limit limit, uint64_t amount)
{
    return kl_loader_ok(loader) && kl_budget_spend(&loader->budget, limit, amount, loader->path, 0, &loader->error);
}

void *kl_loader_keep(kl_loader *loader, size_t count, size_t size)
{
    return kl_loader_check_block(loader, kl_arena_allocate(&loader->store->pool->arena, count, size));
}

const char *kl_loader_keep_text(kl_loader *loader, const char *text)
{
    const char *copy =
        *text ? kl_loader_check_block(loader, kl_arena_copy_string(&loader->store->pool->arena, text)) : NULL;
    return copy ? copy : "";
}

bool kl_loader_remember(kl_loader *loader, kl_table *names, const char *name, void *value)
{
    return kl_loader_check(loader, kl_table_put(names, &loader->store->allocator, kl_text_key(name), value));
}

void kl_loader_name_map(kl_loader *loader, kilim_map *map, const char *path)
{
    const char *name = kl_loader_check_block(loader, kl_path_stem(&loader->store->pool->arena, path));
    map->info.name = name ? name : "";
    map->info.path = kl_loader_keep_text(loader, path);
}

const char *kl_loader_resolve(kl_loader *loader, const char *file, const char *reference)
{
    const char *path = kl_loader_check_block(loader, kl_path_resolve(&loader->scratch, file, reference));
    return path ? path : "";
}

static void add_warning(kl_loader *loader, const kl_node *node, kilim_error_code code, kilim_warning_kind kind,
                        const char *cause, const char *left_out)
{
    if (!kl_loader_ok(loader)) return;
    kilim_error warning;
    kl_error_set(&warning, code, node ? node->document->path : NULL, node ? node->line : 0, "%s", cause);
    kl_loader_check(loader, kl_store_warn(loader->store, kind, &warning, left_out));
}

void kl_loader_warn(kl_loader *loader, const kl_node *node, kilim_error_code code, const char *format, ...)
{
    char cause[sizeof loader->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    add_warning(loader, node, code, KILIM_WARNING_OTHER, cause, "");
}

void kl_loader_flag(kl_loader *loader, const kl_node *node, kilim_warning_kind kind, const char *format, ...)
{
    char cause[sizeof loader->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    add_warning(loader, node, kind == KILIM_WARNING_MISSING_FILE ? KILIM_ERROR_FILE : KILIM_ERROR_FORMAT, kind, cause,
                "");
}

static bool is_unsupported_image(const char *path)
{
    static const char *const extensions[] = {".svg", ".tif", ".tiff", ".qoi"};
    for (size_t i = 0; i < KL_COUNT(extensions); i++)
        if (kl_path_has_extension(path, extensions[i])) return true;
    return false;
}

void kl_loader_recover(kl_loader *loader, const kl_node *node, const char *what)
{
    kilim_error fault = loader->error;
    if (fault.code != KILIM_ERROR_FILE && fault.code != KILIM_ERROR_FORMAT) return;
    loader->error.code = KILIM_OK;
    kilim_warning_kind kind = fault.code == KILIM_ERROR_FILE     ? KILIM_WARNING_MISSING_FILE
                              : is_unsupported_image(fault.file) ? KILIM_WARNING_UNSUPPORTED_IMAGE
                                                                 : KILIM_WARNING_BAD_FILE;
    char cause[sizeof fault.message + 100];
    if (kind == KILIM_WARNING_UNSUPPORTED_IMAGE)
        snprintf(cause, sizeof cause, "left out the %s %s: Kilim cannot decode this format; export it as a PNG", what,
                 fault.file);
    else
        snprintf(cause, sizeof cause, "left out the %s %s", what, fault.message);
    add_warning(loader, node, fault.code, kind, cause, fault.file);
}

bool kl_loader_descend(kl_loader *loader, const char *path)
{
    return loader->depth++ < loader->budget.most[KL_LIMIT_REFERENCE_DEPTH] ||
           kl_budget_refuse(&loader->budget, KL_LIMIT_REFERENCE_DEPTH, path, 0, &loader->error);
}

bool kl_loader_open(kl_loader *loader, const char *path, kl_input *input)
{
    const kl_source *source = &loader->store->source;
    if (!kl_loader_spend(loader, KL_LIMIT_FILES, 1)) return false;
    if (kl_open_built_in(path, input)) {
        input->budget = &loader->budget;
        return true;
    }
    bool opened = kl_source_open(source, path, input, &loader->error);
    input->budget = &loader->budget;
    if (opened || !source->folder) kl_loader_check(loader, kl_store_note_file(loader->store, path));
    if (opened && !kl_loader_ok(loader)) kl_input_close(input);
    return kl_loader_ok(loader);
}

kl_document *kl_loader_parse(kl_loader *loader, const char *path)
{
    kl_input input;
    if (!kl_loader_open(loader, path, &input)) return NULL;
    kl_document *document = kl_document_parse(&input, &loader->store->allocator, &loader->error);
    kl_input_close(&input);
    return document;
}

const kl_node *kl_loader_parse_shared(kl_loader *loader, const char *path)
{
    kl_document *document = kl_table_get(&loader->documents_by_path, kl_text_key(path));
    if (document) return kl_loader_spend(loader, KL_LIMIT_FILE_BYTES, document->size) ? document->root : NULL;
    document = kl_loader_parse(loader, path);
    return document && kl_loader_share(loader, document) ? document->root : NULL;
}

bool kl_loader_share(kl_loader *loader, kl_document *document)
{
    document->path = kl_arena_copy_string(&document->arena, document->path); /* it may outlast the scratch */
    if (!kl_loader_check(loader, document->path && KL_APPEND(&loader->store->allocator, loader->documents, document))) {
        kl_document_destroy(document);
        return false;
    }
    return kl_loader_remember(loader, &loader->documents_by_path, document->path, document);
}

typedef struct listing {
    kl_loader *loader;
    const char *extension;
    kl_name_list *names;
} listing;

static void add_name(void *context, const char *name)
{
    const listing *list = context;
    if (list->extension && !kl_path_has_extension(name, list->extension)) return;
    const char *copy = kl_arena_copy_string(&list->loader->scratch, name);
    kl_loader_check(list->loader, copy && KL_APPEND(&list->loader->store->allocator, *list->names, copy));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool kl_loader_list(kl_loader *loader, const char *file, const char *extension, kl_name_list *names)
{
    const char *folder = kl_loader_resolve(loader, file, ".");
    listing list = {loader, extension, names};
    if (!kl_loader_ok(loader) || !kl_source_list(&loader->store->source, folder, add_name, &list)) return false;
    if (names->count) qsort(names->items, names->count, sizeof *names->items, compare_names);
    return true;
}
