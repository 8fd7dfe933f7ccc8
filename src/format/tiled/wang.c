/* Wang sets, and the two forms that they had before Tiled 1.5. */
#include "base/number.h"
#include "format/tiled/tiled.h"

#include <string.h>

enum {
    SIDES = 8, /* edges and corners by turns, clockwise from the top edge */
    TOP_RIGHT = 1,
    BOTTOM_RIGHT = 3,
    BOTTOM_LEFT = 5,
    TOP_LEFT = 7
};

/* The part of a set's colours that the indices of edges, or of corners, count in. */
typedef struct palette {
    size_t start, count;
} palette;

static int read_icon(const kl_node *node)
{
    return kl_node_int(node, "tile", -1, -1, KILIM_CELL_GID);
}

static kilim_wang_color *make_colors(kl_loader *loader, const kl_node *node, size_t count, kilim_wang_set *set)
{
    if (count > KL_MAX_WANG_COLORS) {
        kl_node_fail(node, KILIM_ERROR_LIMIT, "a Wang set has %zu colours; the limit is %d", count, KL_MAX_WANG_COLORS);
        return NULL;
    }
    kilim_wang_color *colors = kl_loader_keep(loader, count, sizeof *colors);
    set->colors = colors;
    return colors;
}

static palette add_colors(kl_loader *loader, const kl_node *first, kilim_wang_color *colors, kilim_wang_set *set)
{
    size_t start = set->color_count;
    for (const kl_node *node = first; node; node = kl_node_next_item(node)) {
        kilim_wang_color *color = &colors[set->color_count++];
        color->name = kl_read_string(loader, node, "name");
        color->class_name = kl_read_string(loader, node, "class");
        color->color = kl_read_color(loader, kl_node_value(node, "color"), (kilim_color){0});
        color->tile_id = read_icon(node);
        color->probability = kl_node_double(node, "probability", 1, DBL_MAX);
        color->properties = kl_read_properties(loader, node, color->class_name, KL_USE_WANG_COLOR);
    }
    return (palette){start, set->color_count - start};
}

static bool read_wang_id(const kl_node *tile, int indices[SIDES])
{
    const kl_node *id = kl_node_mark(kl_node_find(tile, "wangid"), KL_NODE_DONE);
    if (!id) return kl_node_fail(tile, KILIM_ERROR_FORMAT, "a Wang tile has no wangid");
    uint32_t packed;
    if (strncmp(id->text, "0x", 2) != 0 || !kl_parse_hex(id->text + 2, &packed))
        return kl_read_indices(id, indices, SIDES);
    for (int i = 0; i < SIDES; i++) indices[i] = (int)(packed >> (4 * i) & 15);
    return true;
}

static void read_wang_tiles(kl_loader *loader, const kl_node *node, const palette palettes[2], kilim_wang_set *set)
{
    const kl_node *first = kl_node_first_item(node, "wangtiles", "wangtile");
    kilim_wang_tile *tiles = kl_loader_keep(loader, kl_node_count_items(first), sizeof *tiles);
    set->tiles = tiles;
    for (const kl_node *item = first; item && tiles; item = kl_node_next_item(item)) {
        /* Old files list a tile again for each way that it may be flipped. */
        if (kl_node_bool(item, "hflip", false) || kl_node_bool(item, "vflip", false) ||
            kl_node_bool(item, "dflip", false)) {
            kl_node_mark(item, KL_NODE_DONE);
            continue;
        }
        int indices[SIDES] = {0};
        if (!read_wang_id(item, indices)) return;
        kilim_wang_tile *tile = &tiles[set->tile_count++];
        tile->tile_id = (uint32_t)kl_node_int(item, "tileid", 0, 0, KILIM_CELL_GID);
        for (int i = 0; i < SIDES; i++) {
            palette colors = palettes[i % 2];
            if (indices[i] > (int)colors.count)
                kl_node_fail(item, KILIM_ERROR_FORMAT, "Wang set \"%s\" has no colour %d", set->name, indices[i]);
            if (indices[i] > 0) tile->colors[i] = (uint8_t)(colors.start + (size_t)indices[i]);
        }
    }
}

/* A set that does not state its type is told by the places that its tiles colour. */
static kilim_wang_type read_type(const kl_node *node, const kilim_wang_set *set)
{
    int stated = kl_node_choice(node, "type", kl_wang_type_names);
    if (stated) return (kilim_wang_type)(stated - 1);
    bool used[2] = {false, false};
    for (size_t i = 0; i < set->tile_count; i++)
        for (int side = 0; side < SIDES; side++) used[side % 2] |= set->tiles[i].colors[side] != 0;
    return used[0] == used[1] ? KILIM_WANG_MIXED : used[0] ? KILIM_WANG_EDGE : KILIM_WANG_CORNER;
}

static void read_wang_set(kl_loader *loader, const kl_node *node, kilim_wang_set *set)
{
    set->name = kl_read_string(loader, node, "name");
    set->class_name = kl_read_string(loader, node, "class");
    set->tile_id = read_icon(node);
    set->properties = kl_read_properties(loader, node, set->class_name, KL_USE_WANG_SET);

    const kl_node *shared = kl_node_first_item(node, "colors", "wangcolor");
    const kl_node *edges = shared ? shared : kl_node_first_item(node, "edgecolors", "wangedgecolor");
    const kl_node *corners = shared ? NULL : kl_node_first_item(node, "cornercolors", "wangcornercolor");
    kilim_wang_color *colors =
        make_colors(loader, node, kl_node_count_items(edges) + kl_node_count_items(corners), set);
    if (!colors) return;
    palette palettes[2];
    palettes[0] = add_colors(loader, edges, colors, set);
    palettes[1] = shared ? palettes[0] : add_colors(loader, corners, colors, set);
    read_wang_tiles(loader, node, palettes, set);
    set->type = read_type(node, set);
}

/* Terrains had no colours. Saved as a Wang set without any, they would all be black in an editor. */
static kilim_color distinct_color(size_t index)
{
    return (kilim_color){(uint8_t)(230 + index * 101), (uint8_t)(60 + index * 157), (uint8_t)(50 + index * 71), 255};
}

static void read_terrains(kl_loader *loader, const kl_node *node, const kl_node *terrains, kilim_wang_set *set)
{
    static const int corners[] = {TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT};
    *set = (kilim_wang_set){.name = "Terrains", .class_name = "", .type = KILIM_WANG_CORNER, .tile_id = -1};
    kilim_wang_color *colors = make_colors(loader, terrains, kl_node_count_items(terrains), set);
    kilim_wang_tile *tiles = kl_loader_keep(loader, kl_node_count_items(kl_first_tile(node)), sizeof *tiles);
    if (!colors || !tiles) return;
    add_colors(loader, terrains, colors, set);
    for (size_t i = 0; i < set->color_count; i++)
        if (!colors[i].color.a) colors[i].color = distinct_color(i);
    set->tiles = tiles;
    for (const kl_node *item = kl_first_tile(node); item; item = kl_node_next_item(item)) {
        const kl_node *list = kl_node_mark(kl_node_find(item, "terrain"), KL_NODE_DONE);
        int indices[4];
        if (!list || (!list->first && !*list->text) || !kl_read_indices(list, indices, 4)) continue;
        kilim_wang_tile *tile = &tiles[set->tile_count++];
        tile->tile_id = kl_read_tile_id(item);
        for (int i = 0; i < 4; i++)
            if (indices[i] < (int)set->color_count) tile->colors[corners[i]] = (uint8_t)(indices[i] + 1);
    }
}

void kl_read_wang_sets(kl_loader *loader, const kl_node *node, kilim_tileset *tileset)
{
    const kl_node *terrains = kl_node_first_item(node, node->document->json ? "terrains" : "terraintypes", "terrain");
    const kl_node *first = kl_node_first_item(node, "wangsets", "wangset");
    size_t count = kl_node_count_items(first) + (terrains != NULL);
    kilim_wang_set *sets = count ? kl_loader_keep(loader, count, sizeof *sets) : NULL;
    if (!sets) return;
    tileset->wang_sets = sets;
    if (terrains) read_terrains(loader, node, terrains, &sets[tileset->wang_set_count++]);
    for (const kl_node *item = first; item; item = kl_node_next_item(item))
        read_wang_set(loader, item, &sets[tileset->wang_set_count++]);
}
