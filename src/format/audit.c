#include "base/path.h"
#include "format/loader.h"

#include <stdio.h>
#include <string.h>

/* Where an id is stated. It outlives its document. */
typedef struct kl_id_use {
    const char *key, *file, *property;
    int line;
} kl_id_use;

void kl_audit_clear(kl_audit *audit, const kilim_allocator *allocator)
{
    kl_table_clear(&audit->listed_folders, allocator);
    kl_table_clear(&audit->files, allocator);
    kl_table_clear(&audit->files_by_folded_name, allocator);
}

static bool is_auditing(const kl_loader *loader)
{
    return loader->audit.enabled && kl_loader_ok(loader);
}

static char *copy_text(kl_loader *loader, const char *text)
{
    return kl_loader_check_block(loader, kl_arena_copy_string(&loader->scratch, text));
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* A copy with the last part in lower case. */
static const char *with_folded_name(kl_loader *loader, const char *path)
{
    char *folded = copy_text(loader, path);
    if (folded) kl_path_fold_case(folded + folder_length(folded));
    return folded ? folded : "";
}

static void list_folder_of(kl_loader *loader, const char *file)
{
    kl_audit *audit = &loader->audit;
    const char *folder = kl_loader_resolve(loader, file, ".");
    if (kl_table_get(&audit->listed_folders, kl_text_key(folder))) return;
    kl_loader_remember(loader, &audit->listed_folders, folder, loader);
    kl_name_list names = {0};
    kl_loader_list(loader, file, NULL, &names);
    for (size_t i = 0; i < names.count && kl_loader_ok(loader); i++) {
        char *path = kl_loader_check_block(loader, kl_path_resolve(&loader->scratch, file, names.items[i]));
        if (path && kl_loader_remember(loader, &audit->files, path, path))
            kl_loader_remember(loader, &audit->files_by_folded_name, with_folded_name(loader, path), path);
    }
    kl_free(&loader->store->allocator, names.items);
}

/* Listing, not opening, so that the answer is the same on a file system that ignores case. */
static void correct_last_part(kl_loader *loader, char *path)
{
    list_folder_of(loader, path);
    if (kl_table_get(&loader->audit.files, kl_text_key(path))) return;
    const char *found = kl_table_get(&loader->audit.files_by_folded_name, kl_text_key(with_folded_name(loader, path)));
    if (found) memcpy(path, found, strlen(found) + 1);
}

const char *kl_audit_path(kl_loader *loader, const kl_node *value, const char *path)
{
    char *correct = is_auditing(loader) ? copy_text(loader, path) : NULL;
    if (!correct) return path;
    const char *stated = kl_loader_check_block(loader, kl_path_from_url(&loader->scratch, value->text));
    if (stated && kl_path_is_absolute(stated))
        kl_loader_flag(loader, value, KILIM_WARNING_ABSOLUTE_PATH,
                       "the path %s is absolute, so it fails on other machines", value->text);

    /* What it shares with the path of its own file is not its fault. */
    size_t shared = 0;
    while (path[shared] && path[shared] == value->document->path[shared]) shared++;
    for (char *slash = correct + shared; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        if (*correct) correct_last_part(loader, correct);
    }
    correct_last_part(loader, correct);
    if (strcmp(correct, path) != 0)
        kl_loader_flag(loader, value, KILIM_WARNING_PATH_CASE,
                       "the path %s works only where case is ignored, as on Windows: the file is %s", value->text,
                       correct);
    kl_audit_repository(loader, value, correct);
    return correct;
}

void kl_audit_file_exists(kl_loader *loader, const kl_node *value, const char *path)
{
    if (!is_auditing(loader) || kl_table_get(&loader->audit.files, kl_text_key(path))) return;
    /* No listing holds "." or "..", and a reader need not list at all. */
    kl_input input;
    if (kl_source_open(&loader->store->source, path, &input, NULL))
        kl_input_close(&input);
    else if (strspn(value->text, "./\\") < strlen(value->text))
        kl_loader_flag(loader, value, KILIM_WARNING_MISSING_FILE, "a property names the file %s, which is missing",
                       path);
}

static bool misstates(const kl_node *value, int size)
{
    char text[16];
    size_t length = (size_t)snprintf(text, sizeof text, "%d", size);
    if (!value || !*value->text || strcmp(value->text, "0") == 0) return false;
    return strncmp(value->text, text, length) != 0 || (value->text[length] && value->text[length] != '.');
}

void kl_audit_image_size(kl_loader *loader, const kilim_image *image, const kl_node *width, const kl_node *height)
{
    const kilim_image_info *info = kilim_image_get_info(image);
    if (is_auditing(loader) && (misstates(width, info->width) || misstates(height, info->height)))
        kl_loader_flag(loader, width ? width : height, KILIM_WARNING_IMAGE_SIZE,
                       "the image %s is %dx%d, not %.20sx%.20s as stated", *info->path ? info->path : "embedded here",
                       info->width, info->height, width ? width->text : "?", height ? height->text : "?");
}

void kl_audit_gids(kl_loader *loader, const kl_node *entry, const kilim_map *map, uint32_t first_gid)
{
    size_t index = is_auditing(loader) ? kl_map_tileset_index(map, first_gid) : map->tilesets.count;
    if (index + 1 >= map->tilesets.count) return;
    const kilim_tileset *tileset = map->tilesets.items[index], *next = map->tilesets.items[index + 1];
    uint32_t room = next->info.first_gid - first_gid;
    if (tileset->tile_count && tileset->tiles[tileset->tile_count - 1].id >= room)
        kl_loader_flag(loader, entry, KILIM_WARNING_OVERLAPPING_GIDS,
                       "tileset \"%s\" has outgrown its gids: those of \"%s\" start at %u, so the map cannot use its "
                       "tiles from %u on; saving it in Tiled renumbers them",
                       tileset->info.name, next->info.name, next->info.first_gid, room);
}

void kl_audit_frame(kl_loader *loader, const kl_node *frame, const kilim_tile *tile, uint32_t shown_id)
{
    if (is_auditing(loader) && !tile->tileset->missing && !kilim_tileset_find_tile(tile->tileset, shown_id))
        kl_loader_flag(loader, frame, KILIM_WARNING_UNKNOWN_TILE,
                       "the animation of tile %u shows the tile %u, which its tileset lacks", tile->id, shown_id);
}

void kl_audit_begin_ids(kl_loader *loader, kl_ids *ids, const kl_document *document)
{
    *ids = (kl_ids){.document = document, .outer = loader->audit.ids};
    loader->audit.ids = ids;
}

void kl_audit_end_ids(kl_loader *loader, bool seen_all)
{
    kl_ids *ids = loader->audit.ids;
    for (size_t i = 0; seen_all && i < ids->references.count; i++) {
        const kl_id_use *use = ids->references.items[i];
        kl_node place = {.document = &(kl_document){.path = use->file}, .line = use->line};
        if (!kl_table_get(&ids->owners, kl_text_key(use->key)))
            kl_loader_flag(loader, &place, KILIM_WARNING_DANGLING_REFERENCE,
                           "property \"%s\" refers to %s, which does not exist", use->property, use->key);
    }
    kl_table_clear(&ids->owners, &loader->store->allocator);
    kl_free(&loader->store->allocator, ids->references.items);
    loader->audit.ids = ids->outer;
}

/* NULL where it does not count. */
static kl_id_use *note_use(kl_loader *loader, const char *kind, const kl_node *id)
{
    const kl_ids *ids = loader->audit.ids;
    if (!is_auditing(loader) || !id || !ids || (ids->document && ids->document != id->document)) return NULL;
    char key[80];
    snprintf(key, sizeof key, "%s %.60s", kind, id->text);
    kl_id_use *use = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, 1, sizeof *use));
    if (use) *use = (kl_id_use){.key = copy_text(loader, key), .file = id->document->path, .line = id->line};
    return kl_loader_ok(loader) ? use : NULL;
}

void kl_audit_id(kl_loader *loader, const char *kind, const kl_node *id)
{
    kl_id_use *use = note_use(loader, kind, id);
    if (!use) return;
    const kl_id_use *first = kl_table_get(&loader->audit.ids->owners, kl_text_key(use->key));
    if (first)
        kl_loader_flag(loader, id, KILIM_WARNING_DUPLICATE_ID, "the id of %s is already used at %s:%d", use->key,
                       first->file, first->line);
    else
        kl_loader_remember(loader, &loader->audit.ids->owners, use->key, use);
}

void kl_audit_reference(kl_loader *loader, const char *kind, const kl_node *id, const char *property)
{
    kl_id_use *use = note_use(loader, kind, id);
    if (!use) return;
    use->property = property;
    kl_loader_check(loader, KL_APPEND(&loader->store->allocator, loader->audit.ids->references, use));
}
