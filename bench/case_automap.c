/* Whether automapping takes time in proportion to the map, and around an edit none that depends on the map. */
#include "bench/cases.h"
#include "bench/must.h"

enum {
    SMALL_SIDE = 128,
    LARGE_SIDE = 4 * SMALL_SIDE,
    RULES = 16,
    EDITS = 200,
    ROCK = 1, /* the gids of the rule map: the special tiles follow a sheet of 32 */
    FIRST_ART = 2,
    IGNORE = 34,
    EMPTY = 36
};

#define TILESET "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='cave.png'/></tileset>"

/* Rule n is 3x3 cells, and asks for rock in its middle and on those of its sides that are the bits of n. */
static int input_at(int x, int y)
{
    static const int bits[9] = {0, 1, 0, 2, 0, 4, 0, 8, 0};
    if (x % 4 == 3) return 0;
    int place = y * 3 + x % 4;
    if (!bits[place]) return place == 4 ? ROCK : 0;
    return x / 4 & bits[place] ? ROCK : EMPTY;
}

static void append_layer(GString *text, const char *name, int first_art)
{
    g_string_append_printf(text, "<layer name='%s' width='%d' height='3'><data encoding='csv'>", name, 4 * RULES);
    for (int i = 0; i < 12 * RULES; i++) {
        int x = i % (4 * RULES), y = i / (4 * RULES), art = x % 4 == 1 && y == 1 ? first_art + x / 4 : 0;
        g_string_append_printf(text, "%s%d", i ? "," : "", first_art ? art : input_at(x, y));
    }
    g_string_append(text, "</data></layer>");
}

static void write_text(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    must(g_file_set_contents(path, text, -1, NULL), "cannot write the rules");
}

/* One rule map erases the art, and the next chooses between two tiles for each of the 16 shapes of rock. */
static void write_rules(const char *folder)
{
    const char *start = "<map orientation='orthogonal' width='64' height='3' tilewidth='8' tileheight='8'>" TILESET
                        "<tileset firstgid='33' source=':/automap-tiles.tsx'/>";
    g_autofree char *erase =
        g_strdup_printf("%s<layer name='input_rock' width='1' height='1'><data encoding='csv'>%d</data></layer>"
                        "<layer name='output_art' width='1' height='1'><data encoding='csv'>%d</data></layer></map>",
                        start, IGNORE, EMPTY);
    g_autoptr(GString) shapes = g_string_new(start);
    append_layer(shapes, "input_rock", 0);
    append_layer(shapes, "output1_art", FIRST_ART);
    append_layer(shapes, "output2_art", FIRST_ART + RULES - 1);
    g_string_append(shapes, "</map>");
    write_text(folder, "erase.tmx", erase);
    write_text(folder, "shapes.tmx", shapes->str);
    write_text(folder, "rules.txt", "erase.tmx\nshapes.tmx\n");

    kilim_error error;
    uint32_t sheet[32][64] = {0};
    g_autofree char *path = g_build_filename(folder, "cave.png", NULL);
    must(kilim_pixels_save_png(&(kilim_pixels){.data = sheet, .width = 64, .height = 32, .stride = sizeof sheet[0]},
                               path, &error),
         error.message);
}

typedef struct cave {
    kilim_map *map;
    kilim_layer *rock;
    kilim_automap *rules;
    uint32_t seed;
} cave;

static cave create_cave(const char *folder, int side)
{
    kilim_error error;
    g_autofree char *path = g_build_filename(folder, "cave.tmx", NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text, "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>" TILESET "</map>",
        side, side);
    cave self = {.map = kilim_map_load_memory(text->str, text->len, path, NULL, &error)};
    must(self.map, error.message);
    self.rules = kilim_automap_load(self.map, NULL, &error);
    self.rock = kilim_map_add_layer(self.map, KILIM_LAYER_TILES, "rock", &error);
    must(self.rules && self.rock, error.message);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < side * side; i++)
        must(kilim_layer_set_cell(self.rock, i % side, i / side, g_rand_boolean(random) ? ROCK : 0, &error),
             error.message);
    return self;
}

/* With a new seed, so that there is always something to write. */
static void automap_all(void *user, int frame)
{
    (void)frame;
    cave *self = user;
    kilim_error error;
    must(kilim_map_automap(self->map, self->rules, &(kilim_automap_options){.seed = ++self->seed}, &error),
         error.message);
}

static void dig(void *user, int frame)
{
    const cave *self = user;
    kilim_error error;
    kilim_area cell = {10 + frame % 100, 10 + frame / 2, 1, 1};
    must(kilim_layer_set_cell(self->rock, cell.x, cell.y, ROCK - kilim_layer_get_cell(self->rock, cell.x, cell.y),
                              &error) &&
             kilim_map_automap(self->map, self->rules, &(kilim_automap_options){self->seed, cell, self->rock}, &error),
         error.message);
}

void measure_automap(const bench_job *job)
{
    job->table->map = "cave";
    write_rules(job->folder);
    cave caves[] = {create_cave(job->folder, LARGE_SIDE), create_cave(job->folder, SMALL_SIDE)};
    bench_runner runners[] = {{.name = "Kilim", .run = automap_all, .user = &caves[0], .frames = 1},
                              {.name = "a 16th of the cells", .run = automap_all, .user = &caves[1], .frames = 4}};
    race(runners, 2, job->rounds);
    add_race(job->table, "automapping 512x512 cells with 17 rules", &runners[0], &runners[1], AS_MUCH, 20);

    for (int i = 0; i < 2; i++)
        runners[i] = (bench_runner){runners[i].name, .run = dig, .user = &caves[i], .frames = EDITS};
    race(runners, 2, job->rounds);
    add_race(job->table, "automapping around one dug cell of those", &runners[0], &runners[1], AS_MUCH, 1.5);
    for (int i = 0; i < 2; i++) {
        kilim_automap_destroy(caves[i].rules);
        kilim_map_destroy(caves[i].map);
    }
}
