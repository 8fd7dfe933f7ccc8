/* Large maps, pieced together from patches of the sample maps. */
#include "bench/must.h"
#include "bench/scene.h"

enum {
    PATCH = 8,
    MOST_LAYERS = 8
};

/* Layers with the same seed are cut from the same places, so they belong together. */
typedef struct layer_recipe {
    const char *source;
    guint32 seed;
} layer_recipe;

static const struct recipe {
    bench_kind kind;
    int side;
    const char *name, *sample;
    layer_recipe layers[MOST_LAYERS];
} RECIPES[] = {
    {KIND_PLAIN, 256, "town.tmx", "village.tmx", {{"ground", 1}, {"plants", 1}}},
    {KIND_DEEP,
     256,
     "deep.tmx",
     "village.tmx",
     {{"ground", 1},
      {"plants", 1},
      {"ground", 2},
      {"plants", 2},
      {"plants", 3},
      {"fences", 2},
      {"plants", 4},
      {"houses and woods", 2}}},
    {KIND_SLANTED, 256, "iso.tmx", "isometric.tmx", {{"ground", 1}, {"things", 1}}},
    {KIND_LARGE, 2048, "load.tmx", "village.tmx", {{"ground", 1}, {"plants", 1}}},
};

static void append_layer(GString *text, const kilim_map *sample, layer_recipe recipe, int side)
{
    const kilim_grid *grid = &kilim_map_get_info(sample)->grid;
    const kilim_layer *source = kilim_map_find_layer(sample, recipe.source);
    must(source, "a sample map lacks a layer that the scenes are cut from");
    g_autoptr(GRand) dice = g_rand_new_with_seed(recipe.seed);
    g_autofree kilim_coord *corners = g_new0(kilim_coord, (size_t)(side / PATCH));

    g_string_append_printf(text, "<layer width=\"%d\" height=\"%d\"><data encoding=\"csv\">", side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            kilim_coord *corner = &corners[x / PATCH];
            if (x % PATCH == 0 && y % PATCH == 0) {
                corner->x = g_rand_int_range(dice, 0, grid->width - PATCH);
                corner->y = g_rand_int_range(dice, 0, grid->height - PATCH);
            }
            char number[16];
            g_snprintf(number, sizeof number, x ? "%u," : "\n%u,",
                       kilim_layer_get_cell(source, corner->x + x % PATCH, corner->y + y % PATCH));
            g_string_append(text, number);
        }
    }
    g_string_truncate(text, text->len - 1);
    g_string_append(text, "\n</data></layer>\n");
}

static void write_scene(const struct recipe *recipe, const char *path)
{
    g_autofree char *sample_path = g_build_filename(KILIM_ASSETS, recipe->sample, NULL);
    kilim_error error;
    kilim_map *sample = kilim_map_load(sample_path, NULL, &error);
    must(sample, error.message);
    const kilim_grid *grid = &kilim_map_get_info(sample)->grid;

    g_autoptr(GString) text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(
        text,
        "<map version=\"1.8\" orientation=\"%s\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\">\n",
        grid->orientation == KILIM_ISOMETRIC ? "isometric" : "orthogonal", recipe->side, recipe->side, grid->tile_width,
        grid->tile_height);
    for (size_t i = 0; i < kilim_map_tileset_count(sample); i++) {
        const kilim_tileset_info *tileset = kilim_tileset_get_info(kilim_map_tileset_at(sample, i));
        g_autofree char *source = g_markup_escape_text(tileset->path, -1);
        g_string_append_printf(text, "<tileset firstgid=\"%u\" source=\"%s\"/>\n", tileset->first_gid, source);
    }
    for (int i = 0; i < MOST_LAYERS && recipe->layers[i].source; i++)
        append_layer(text, sample, recipe->layers[i], recipe->side);
    g_string_append(text, "</map>\n");
    must(g_file_set_contents(path, text->str, (gssize)text->len, NULL), "cannot write a scene");
    kilim_map_destroy(sample);
}

void write_own_scenes(const char *folder, unsigned kinds, GPtrArray *paths)
{
    for (const struct recipe *recipe = RECIPES; recipe < RECIPES + G_N_ELEMENTS(RECIPES); recipe++) {
        if (!(recipe->kind & kinds)) continue;
        char *path = g_build_filename(folder, recipe->name, NULL);
        write_scene(recipe, path);
        g_ptr_array_add(paths, path);
    }
}
