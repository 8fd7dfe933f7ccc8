/* A project's tilesets, and for each IntGrid layer a palette: a tileset in which a tile's id is its value. */
#include "format/ldtk/ldtk.h"
#include "image/image.h"

#include <string.h>

enum {
    SWATCH_SIDE = 8,
    PALETTE_COLUMNS = 16
};

kilim_image *kl_ldtk_make_image(kl_loader *loader, int width, int height, kilim_color color)
{
    if (!kl_loader_spend(loader, KL_LIMIT_IMAGE_PIXELS, (uint64_t)width * (uint64_t)height)) return NULL;
    kilim_image *image = kl_image_create(&loader->store->allocator, width, height, NULL, &loader->error);
    if (!image) return NULL;
    for (int i = 0; i < width * height; i++) image->pixels[i] = kl_premultiply(color);
    return kl_loader_check(loader, kl_store_keep_image(loader->store, image)) ? image : NULL;
}

/* Cuts the sheet as Tiled would, and gives it the next gids. Without a sheet, it is the stated size that counts. */
static void add_sheet(kl_ldtk_project *project, const kl_node *node, kilim_tileset *tileset, kilim_coord size)
{
    kl_loader *loader = project->loader;
    kilim_tileset_info *info = &tileset->info;
    int side = info->tile_width, pitch = side + info->spacing;
    info->name = kl_read_string(loader, node, "identifier");
    info->columns = kl_max(size.x - info->margin + info->spacing, 0) / pitch;
    int count = info->columns * (kl_max(size.y - info->margin + info->spacing, 0) / pitch);
    const kilim_tileset *last = KL_AT(project->tilesets, project->tilesets.count - 1);
    info->first_gid = last ? last->info.first_gid + (uint32_t)kl_max((int)last->tile_count, 1) : 1;
    kl_node_spend(node, KL_LIMIT_TILES, (uint64_t)count);
    if ((int64_t)info->first_gid + count > KL_MAX_TILESET_TILES)
        kl_node_fail(node, KILIM_ERROR_LIMIT, "the project's tiles are past the limit of %d", KL_MAX_TILESET_TILES);
    tileset->tiles = kl_loader_ok(loader) ? kl_loader_keep(loader, (size_t)count, sizeof *tileset->tiles) : NULL;
    if (!tileset->tiles) return;
    for (int i = 0; i < count; i++) {
        kilim_area source = {info->margin + i % info->columns * pitch, info->margin + i / info->columns * pitch, side,
                             side};
        tileset->tiles[tileset->tile_count++] = (kilim_tile){.tileset = tileset,
                                                             .id = (uint32_t)i,
                                                             .class_name = "",
                                                             .image = info->image,
                                                             .source = source,
                                                             .probability = 1};
    }
    kl_loader_check(loader, KL_APPEND(&loader->store->allocator, project->tilesets, tileset));
    kl_loader_remember(loader, &project->tilesets_by_uid, kl_node_text(node, "uid", ""), tileset);
}

typedef struct tagger {
    kl_loader *loader;
    kilim_tileset *tileset;
    int columns;             /* LDtk also counts one that the image's edge cuts off */
    kilim_properties **sets; /* by tile */
} tagger;

/* NULL for a tile that is not wholly in the sheet. */
static kilim_properties *properties_of(const tagger *t, const kl_node *id_value)
{
    int64_t id = kl_value_integer(id_value, 0, 0, INT_MAX), column = id % t->columns;
    size_t index = (size_t)(id / t->columns * t->tileset->info.columns + column);
    if (column >= t->tileset->info.columns || index >= t->tileset->tile_count) return NULL;
    if (!t->sets[index]) t->sets[index] = kl_loader_keep(t->loader, 1, sizeof *t->sets[index]);
    t->tileset->tiles[index].properties = t->sets[index];
    return t->sets[index];
}

static void tag_tiles(kl_loader *loader, const kl_node *node, kilim_tileset *tileset)
{
    tagger t = {
        loader, tileset, kl_max(kl_node_int(node, "__cWid", tileset->info.columns, 0, INT_MAX), 1),
        kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, tileset->tile_count, sizeof *t.sets))};
    if (!t.sets) return;
    for (const kl_node *tag = kl_node_first_item(node, "enumTags", ""); tag; tag = tag->next) {
        const char *name = kl_read_string(loader, tag, "enumValueId");
        const kl_node *ids = kl_node_child(tag, "tileIds");
        for (const kl_node *id = ids ? ids->first : NULL; id; id = id->next)
            kl_ldtk_add_number(loader, properties_of(&t, id), name, KILIM_PROPERTY_BOOL, 1);
    }
    for (const kl_node *data = kl_node_first_item(node, "customData", ""); data; data = data->next)
        kl_ldtk_add_text(loader, properties_of(&t, kl_node_value(data, "tileId")), "ldtk:data",
                         kl_node_text(data, "data", ""));
}

/* A saved map goes on naming it, so that its tiles keep their size. */
static void note_missing_sheet(kl_loader *loader, const kl_node *name, kilim_coord size, kilim_tileset *tileset)
{
    kl_image_origin *sheet = name && *name->text ? kl_loader_keep(loader, 1, sizeof *sheet) : NULL;
    if (!sheet) return;
    const char *path = kl_loader_keep_text(loader, kl_loader_resolve(loader, name->document->path, name->text));
    *sheet = (kl_image_origin){.path = path, .width = size.x, .height = size.y};
    tileset->origin.image = sheet;
}

static void read_tileset(kl_ldtk_project *project, kl_reader *reader, const kl_node *node)
{
    kl_loader *loader = project->loader;
    kilim_tileset *tileset = kl_loader_check_block(loader, kl_tileset_create(loader->store));
    if (!tileset) return;
    kilim_tileset_info *info = &tileset->info;
    info->tile_width = info->tile_height = kl_node_int(node, "tileGridSize", 16, 1, KL_MAX_TILE_SIDE);
    info->margin = kl_node_int(node, "padding", 0, 0, KL_MAX_IMAGE_SIDE);
    info->spacing = kl_node_int(node, "spacing", 0, 0, KL_MAX_IMAGE_SIDE);
    kilim_coord size;
    size.x = kl_node_int(node, "pxWid", 0, 0, KL_MAX_IMAGE_SIDE);
    size.y = kl_node_int(node, "pxHei", 0, 0, KL_MAX_IMAGE_SIDE);

    const kl_node *built_in = kl_node_value(node, "embedAtlas");
    if (built_in)
        kl_loader_flag(loader, built_in, KILIM_WARNING_UNSUPPORTED_IMAGE,
                       "left out the image %s of tileset \"%s\": it is built into LDtk's editor", built_in->text,
                       kl_node_text(node, "identifier", ""));
    else
        info->image = kl_read_image_or_warn(reader, kl_node_value(node, "relPath"), (kilim_color){0});
    tileset->missing = !info->image;
    if (info->image) {
        kl_audit_image_size(loader, info->image, kl_node_value(node, "pxWid"), kl_node_value(node, "pxHei"));
        size = (kilim_coord){info->image->info.width, info->image->info.height};
    }
    if (tileset->missing)
        note_missing_sheet(loader, built_in ? built_in : kl_node_value(node, "relPath"), size, tileset);
    add_sheet(project, node, tileset, size);
    if (kl_loader_ok(loader)) tag_tiles(loader, node, tileset);
}

/* Before LDtk 0.8 a value was its place in the list. */
int kl_ldtk_value_of(const kl_node *definition, int place)
{
    return kl_node_int(definition, "value", kl_min(place, KL_MAX_INT_GRID_VALUE), 0, KL_MAX_INT_GRID_VALUE);
}

static const char *name_of_group(const kl_node *layer, const kl_node *value)
{
    const kl_node *groups = kl_node_child(layer, "intGridValuesGroups");
    for (const kl_node *group = groups ? groups->first : NULL; group; group = group->next)
        if (strcmp(kl_node_text(group, "uid", ""), kl_node_text(value, "groupUid", "")) == 0)
            return kl_node_text(group, "identifier", "");
    return "";
}

/* Its name and its group's are bool properties, which is what a collider asks for. */
static void describe_value(kl_loader *loader, const kl_node *layer, const kl_node *node, kilim_tile *tile,
                           kilim_image *image)
{
    kl_pixel color = kl_premultiply(kl_read_color(loader, kl_node_value(node, "color"), (kilim_color){0}));
    for (int y = tile->source.y; y < tile->source.y + SWATCH_SIDE; y++)
        for (int x = tile->source.x; x < tile->source.x + SWATCH_SIDE; x++)
            image->pixels[y * image->info.width + x] = color;

    kilim_properties *set = kl_loader_keep(loader, 1, sizeof *set);
    tile->properties = set;
    tile->class_name = kl_read_string(loader, node, "identifier");
    const char *group = kl_loader_keep_text(loader, name_of_group(layer, node));
    kl_ldtk_add_number(loader, set, "ldtk:value", KILIM_PROPERTY_INT, tile->id);
    if (*tile->class_name) kl_ldtk_add_number(loader, set, tile->class_name, KILIM_PROPERTY_BOOL, 1);
    if (*group && strcmp(group, tile->class_name) != 0) kl_ldtk_add_number(loader, set, group, KILIM_PROPERTY_BOOL, 1);
}

static void read_palette(kl_ldtk_project *project, const kl_node *layer)
{
    kl_loader *loader = project->loader;
    const kl_node *first = kl_node_first_item(layer, "intGridValues", "");
    int highest = 0, place = 0;
    for (const kl_node *node = first; node; node = node->next)
        highest = kl_max(highest, kl_ldtk_value_of(node, ++place));
    kilim_coord size = {PALETTE_COLUMNS * SWATCH_SIDE, (highest / PALETTE_COLUMNS + 1) * SWATCH_SIDE};
    kilim_image *image = kl_ldtk_make_image(loader, size.x, size.y, (kilim_color){0});
    kilim_tileset *tileset = image ? kl_loader_check_block(loader, kl_tileset_create(loader->store)) : NULL;
    if (!tileset) return;
    tileset->info.image = image;
    tileset->info.tile_width = tileset->info.tile_height = SWATCH_SIDE;
    tileset->info.fit_to_grid = true;
    add_sheet(project, layer, tileset, size);
    place = 0;
    for (const kl_node *node = first; node && kl_loader_ok(loader); node = node->next) {
        kilim_tile *tile = &tileset->tiles[kl_ldtk_value_of(node, ++place)];
        if (!tile->properties) describe_value(loader, layer, node, tile, image);
    }
}

void kl_ldtk_read_tilesets(kl_ldtk_project *project, kilim_map *map)
{
    const kl_node *definitions = kl_node_child(project->root, "defs");
    kl_reader reader = {.loader = project->loader, .map = map};
    for (const kl_node *node = kl_node_first_item(definitions, "tilesets", ""); node && kl_node_ok(node);
         node = node->next)
        read_tileset(project, &reader, node);
    for (const kl_node *node = kl_node_first_item(definitions, "layers", ""); node && kl_node_ok(node);
         node = node->next)
        if (strcmp(kl_node_text(node, "__type", ""), "IntGrid") == 0) read_palette(project, node);
}
