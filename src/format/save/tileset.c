/* Tilesets: their own files, and in a map a reference to those, or all of the others. */
#include "format/save/save.h"
#include "image/image.h"

static const kilim_image *new_sheet(const kl_writer *writer)
{
    return writer->recut ? writer->recut->sheet : NULL;
}

static int columns_in(const kilim_tileset *tileset, int image_width)
{
    return kl_tiles_along(&tileset->info, image_width, tileset->info.tile_width);
}

/* A tile's id, or -1 for none, as the file gets it. */
static int64_t saved_id(const kl_writer *writer, int64_t id)
{
    if (!writer->recut || !writer->recut->keeps_places || id < 0) return id;
    return kl_id_in_columns((uint32_t)id, writer->tileset->info.columns,
                            columns_in(writer->tileset, new_sheet(writer)->info.width));
}

/* What the file is to state of a sheet. Where a new one mixes the tiles up, the old size stays, so that every load
 * warns of that and Tiled offers to mend it. */
static kl_image_origin stated_sheet(const kl_writer *writer, const kilim_tileset *tileset)
{
    kl_image_origin use = tileset->origin.image ? *tileset->origin.image : kl_origin_of(tileset->info.image);
    const kilim_image *sheet = new_sheet(writer);
    if (!sheet) return use;
    kl_image_origin fresh = kl_origin_of(sheet);
    fresh.transparent = use.transparent;
    if (!writer->recut->keeps_places && use.width &&
        columns_in(tileset, use.width) != columns_in(tileset, fresh.width)) {
        fresh.width = use.width;
        fresh.height = use.height;
    }
    return fresh;
}

static void put_counts(kl_writer *writer, kl_out_node *node, const kilim_tileset *tileset)
{
    int64_t count = (int64_t)tileset->tile_count, columns = tileset->info.columns;
    if (new_sheet(writer)) {
        kl_image_origin sheet = stated_sheet(writer, tileset);
        columns = columns_in(tileset, sheet.width);
        count = columns * kl_tiles_along(&tileset->info, sheet.height, tileset->info.tile_height);
    }
    kl_out_set_state(kl_put_integer(writer, node, "tilecount", count), KL_OUT_DEFAULT, !new_sheet(writer));
    kl_out_set_state(kl_put_integer(writer, node, "columns", columns), KL_OUT_DEFAULT, !new_sheet(writer));
}

static void put_settings(kl_writer *writer, kl_out_node *node, const kilim_tileset *tileset)
{
    static const char *const render_sizes[] = {"tile", "grid"}, *const fill_modes[] = {"stretch",
                                                                                       "preserve-aspect-fit"};
    const kilim_tileset_info *info = &tileset->info;
    kl_put_text(writer, node, "name", info->name);
    if (*info->class_name) kl_put_text(writer, node, "class", info->class_name);
    kl_put_integer(writer, node, "tilewidth", info->tile_width);
    kl_put_integer(writer, node, "tileheight", info->tile_height);
    if (info->spacing || writer->json) kl_put_integer(writer, node, "spacing", info->spacing);
    if (info->margin || writer->json) kl_put_integer(writer, node, "margin", info->margin);
    put_counts(writer, node, tileset);
    kl_put_placeholder(writer, node, KL_NODE_STRING, "backgroundcolor");
    kl_put_choice(writer, node, "objectalignment", info->object_alignment, kl_alignment_names);
    kl_put_choice(writer, node, "tilerendersize", info->fit_to_grid, render_sizes);
    kl_put_choice(writer, node, "fillmode", info->preserve_aspect, fill_modes);

    if (writer->tileset)
        kl_save_export_settings(writer, kl_put_placeholder(writer, node, KL_NODE_ELEMENT, "editorsettings"));
    kl_out_node *offset = kl_put_element(writer, node, "tileoffset");
    kl_put_integer(writer, offset, "x", info->tile_offset.x);
    kl_put_integer(writer, offset, "y", info->tile_offset.y);
    kl_out_set_state(offset, KL_OUT_PLACEHOLDER, !info->tile_offset.x && !info->tile_offset.y);
}

static void put_editor_settings(kl_writer *writer, kl_out_node *node)
{
    static const char *const flags[] = {"hflip", "vflip", "rotate", "preferuntransformed"};
    kl_out_node *grid = kl_put_placeholder(writer, node, KL_NODE_ELEMENT, "grid");
    kl_put_placeholder(writer, grid, KL_NODE_STRING, "orientation");
    kl_put_placeholder(writer, grid, KL_NODE_NUMBER, "width");
    kl_put_placeholder(writer, grid, KL_NODE_NUMBER, "height");
    kl_out_node *transformations = kl_put_placeholder(writer, node, KL_NODE_ELEMENT, "transformations");
    for (size_t i = 0; i < KL_COUNT(flags); i++) kl_put_placeholder(writer, transformations, KL_NODE_BOOL, flags[i]);
}

static bool is_sheet(const kilim_tileset *tileset)
{
    return tileset->info.image || tileset->origin.image;
}

static void put_source(kl_writer *writer, kl_out_node *node, const kilim_tile *tile, const kl_tile_origin *listed)
{
    const kl_image_origin *origin = listed ? listed->image : NULL;
    kilim_area source = tile->source, whole = {0, 0, source.width, source.height};
    if (origin) whole = (kilim_area){0, 0, origin->width, origin->height};
    if (tile->image) whole = (kilim_area){0, 0, tile->image->info.width, tile->image->info.height};
    if (listed && listed->overhang.width) {
        source = listed->overhang;
        whole = (kilim_area){0};
    }
    kl_out_state state = kl_areas_equal(source, whole) ? KL_OUT_PLACEHOLDER : KL_OUT_DEFAULT;
    kl_out_set_state(kl_put_integer(writer, node, "x", source.x), state, true);
    kl_out_set_state(kl_put_integer(writer, node, "y", source.y), state, true);
    kl_out_set_state(kl_put_integer(writer, node, "width", source.width), state, true);
    kl_out_set_state(kl_put_integer(writer, node, "height", source.height), state, true);
}

static void put_tile(kl_writer *writer, kl_out_node *list, const kilim_tile *tile, const kl_tile_origin *listed)
{
    const kl_image_origin *origin = listed ? listed->image : NULL;
    bool has_image = !is_sheet(tile->tileset) && (tile->image || origin);
    kl_out_node *node = kl_put_element(writer, list, "tile");
    kl_put_integer(writer, node, "id", saved_id(writer, tile->id));
    if (has_image) put_source(writer, node, tile, listed);
    if (*tile->class_name) kl_put_text(writer, node, writer->class_key, tile->class_name);
    if (tile->probability != 1) kl_put_number(writer, node, "probability", tile->probability, DBL_MAX);
    kl_save_properties(writer, node, tile->properties);
    if (has_image) kl_save_image(writer, node, tile->image, origin, false);
    if (tile->collision) kl_save_layer(writer, node, tile->collision);
    kl_out_node *frames = tile->frame_count ? kl_put_list(writer, node, "animation", true) : NULL;
    for (size_t i = 0; i < tile->frame_count; i++) {
        kl_out_node *frame = kl_put_element(writer, frames, "frame");
        kl_put_integer(writer, frame, "tileid", saved_id(writer, tile->frames[i].tile_id));
        kl_put_integer(writer, frame, "duration", tile->frames[i].milliseconds);
    }
}

static bool says_more_than_its_sheet(const kilim_tile *tile)
{
    return *tile->class_name || tile->probability != 1 || kilim_properties_count(tile->properties) || tile->collision ||
           tile->frame_count || tile->image != tile->tileset->info.image;
}

/* Tiles that the file listed keep their order. Any others go in among them by id. */
static void put_tiles(kl_writer *writer, kl_out_node *node, const kilim_tileset *tileset)
{
    const kl_tileset_origin *origin = &tileset->origin;
    const kl_tile_origin **listings = kl_writer_allocate(writer, tileset->tile_count, sizeof *listings);
    if (!listings) return;
    for (size_t i = 0; i < origin->tile_count; i++)
        listings[kilim_tileset_find_tile(tileset, origin->tiles[i].id) - tileset->tiles] = &origin->tiles[i];

    kl_out_node *list = kl_put_list(writer, node, "tiles", false);
    for (size_t i = 0, next = 0; i <= origin->tile_count; i++) {
        const kl_tile_origin *listed = i < origin->tile_count ? &origin->tiles[i] : NULL;
        for (; next < tileset->tile_count && (!listed || tileset->tiles[next].id < listed->id); next++)
            if (!listings[next] && (!is_sheet(tileset) || says_more_than_its_sheet(&tileset->tiles[next])))
                put_tile(writer, list, &tileset->tiles[next], NULL);
        const kilim_tile *tile = listed ? kilim_tileset_find_tile(tileset, listed->id) : NULL;
        if (tile && listings[tile - tileset->tiles] == listed) put_tile(writer, list, tile, listed);
    }
    kl_out_set_state(list, KL_OUT_PLACEHOLDER, list && !list->first);
}

static void put_wang_color(kl_writer *writer, kl_out_node *list, const kilim_wang_color *color)
{
    kl_out_node *node = kl_put_element(writer, list, "wangcolor");
    kl_put_text(writer, node, "name", color->name);
    if (*color->class_name) kl_put_text(writer, node, "class", color->class_name);
    kl_put_color(writer, node, "color", color->color, KL_NO_COLOR);
    kl_put_integer(writer, node, "tile", saved_id(writer, color->tile_id));
    kl_put_number(writer, node, "probability", color->probability, DBL_MAX);
    kl_save_properties(writer, node, color->properties);
}

static void put_wang_tile(kl_writer *writer, kl_out_node *list, const kilim_wang_tile *tile)
{
    const uint8_t *c = tile->colors;
    kl_out_node *node = kl_put_element(writer, list, "wangtile");
    kl_put_integer(writer, node, "tileid", saved_id(writer, tile->tile_id));
    if (writer->json) {
        kl_out_node *id = kl_put_list(writer, node, "wangid", false);
        for (size_t i = 0; i < KL_COUNT(tile->colors); i++) kl_put_integer(writer, id, "", c[i]);
    } else {
        kl_put_text(
            writer, node, "wangid",
            kl_writer_format(writer, "%d,%d,%d,%d,%d,%d,%d,%d", c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]));
    }
}

static void put_wang_set(kl_writer *writer, kl_out_node *list, const kilim_wang_set *set)
{
    kl_out_node *node = kl_put_element(writer, list, "wangset");
    kl_put_text(writer, node, "name", set->name);
    if (*set->class_name) kl_put_text(writer, node, "class", set->class_name);
    kl_put_text(writer, node, "type", kl_wang_type_names[set->type + 1]);
    kl_put_integer(writer, node, "tile", saved_id(writer, set->tile_id));
    kl_out_node *colors = kl_put_list(writer, node, "colors", false);
    for (size_t i = 0; i < set->color_count; i++) put_wang_color(writer, colors, &set->colors[i]);
    kl_out_node *tiles = kl_put_list(writer, node, "wangtiles", false);
    for (size_t i = 0; i < set->tile_count; i++) put_wang_tile(writer, tiles, &set->tiles[i]);
    kl_save_properties(writer, node, set->properties);
}

static void put_contents(kl_writer *writer, kl_out_node *node, const kilim_tileset *tileset)
{
    put_settings(writer, node, tileset);
    put_editor_settings(writer, node);
    kl_save_properties(writer, node, tileset->info.properties);
    if (is_sheet(tileset)) {
        kl_image_origin sheet = stated_sheet(writer, tileset);
        kl_save_image(writer, node, sheet.image, &sheet, true);
    }
    put_tiles(writer, node, tileset);
    kl_out_node *sets = tileset->wang_set_count ? kl_put_list(writer, node, "wangsets", true) : NULL;
    for (size_t i = 0; i < tileset->wang_set_count; i++) put_wang_set(writer, sets, &tileset->wang_sets[i]);
    kl_merge_kept(writer, node, tileset->origin.kept, "tileset", tileset->info.name);
}

kl_out_node *kl_save_tileset_file(kl_writer *writer)
{
    const kilim_tileset *tileset = writer->tileset;
    kl_out_node *root = kl_out_create(writer, KL_NODE_ELEMENT, "tileset", "");
    if (writer->json) kl_put_text(writer, root, "type", "tileset");
    kl_save_version(writer, root, tileset->origin.of_file, tileset->wang_set_count > 0);
    put_contents(writer, root, tileset);
    kl_merge_kept(writer, root, tileset->origin.of_file, "tileset", tileset->info.name);
    return root;
}

static bool was_set_in_code(const kilim_properties *properties)
{
    return properties && properties->editable;
}

static bool has_changed_tile(const kilim_tile *tile)
{
    for (size_t i = 0; tile->collision && i < tile->collision->objects.count; i++) {
        const kilim_object *shape = kilim_layer_object_at(tile->collision, i);
        if (was_set_in_code(shape->info.properties) || shape->info.visible == shape->origin.hidden) return true;
    }
    return tile->image && kl_image_was_changed(tile->image);
}

bool kl_is_embedded(const kilim_tileset *tileset)
{
    if (!*tileset->info.path || tileset->version != tileset->saved_version) return true;
    for (size_t i = 0; i < tileset->tile_count; i++)
        if (has_changed_tile(&tileset->tiles[i])) return true;
    return false;
}

bool kilim_tileset_is_unsaved(const kilim_tileset *tileset)
{
    return tileset && *tileset->info.path && kl_is_embedded(tileset);
}

void kl_save_tileset(kl_writer *writer, kl_out_node *list, const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = &tileset->info;
    kl_out_node *node = kl_put_element(writer, list, "tileset");
    kl_put_integer(writer, node, "firstgid", info->first_gid);
    if (kl_is_embedded(tileset)) {
        if (*info->path)
            kl_writer_warn(writer, "holds its own copy of the tileset %s, which was changed; that file stays as it is",
                           info->path);
        put_contents(writer, node, tileset);
    } else {
        kl_put_path(writer, node, "source", info->path);
    }
    kl_merge_kept(writer, node, tileset->origin.entry, "tileset", info->name);
}
