#include "bench/path_maps.h"

#include "bench/must.h"

#include <string.h>

enum {
    SIDE = 512,
    LONGEST_SIDE = 16384,
    SCENARIO_FIELDS = 9
};

double price_on_path_map(void *map, kilim_coord from, kilim_coord to)
{
    (void)from;
    const bench_path_map *own = map;
    return !own->walls[to.y * own->width + to.x];
}

kilim_map *build_path_map(const bench_path_map *map)
{
    kilim_error error;
    kilim_grid grid = {.width = map->width, .height = map->height, .tile_width = 16, .tile_height = 16};
    kilim_map *built = kilim_map_create(&(kilim_map_desc){.grid = grid}, &error);
    kilim_layer *layer = built ? kilim_map_add_layer(built, KILIM_LAYER_TILES, "walls", &error) : NULL;
    must(layer, error.message);
    for (int i = 0; i < map->width * map->height; i++)
        if (map->walls[i]) must(kilim_layer_set_cell(layer, i % map->width, i / map->width, 1, &error), error.message);
    return built;
}

static bench_path_map new_path_map(char *name, int width, int height)
{
    return (bench_path_map){name, width, height, g_new0(bool, (size_t)(width * height)),
                            g_array_new(false, false, sizeof(bench_route))};
}

void free_path_map(bench_path_map *map)
{
    g_free(map->name);
    g_free(map->walls);
    g_array_free(map->routes, true);
}

/* Our own maps. */

static void fill(bench_path_map *map, kilim_area area, bool is_wall)
{
    for (int y = area.y; y < MIN(area.y + area.height, SIDE); y++)
        for (int x = area.x; x < MIN(area.x + area.width, SIDE); x++) map->walls[y * SIDE + x] = is_wall;
}

static void draw_houses(bench_path_map *map, GRand *dice)
{
    for (int i = 0; i < 500; i++) {
        int x = g_rand_int_range(dice, 0, SIDE), y = g_rand_int_range(dice, 0, SIDE);
        int width = g_rand_int_range(dice, 4, 24), height = g_rand_int_range(dice, 4, 24);
        fill(map, (kilim_area){x, y, width, height}, true);
    }
}

static void draw_rocks(bench_path_map *map, GRand *dice)
{
    for (int i = 0; i < SIDE * SIDE; i++) map->walls[i] = g_rand_int_range(dice, 0, 10) == 0;
}

/* Most walls have a door. */
static void draw_rooms(bench_path_map *map, GRand *dice)
{
    const int room = 16;
    for (int line = 0; line < SIDE; line += room) {
        fill(map, (kilim_area){line, 0, 1, SIDE}, true);
        fill(map, (kilim_area){0, line, SIDE, 1}, true);
    }
    for (int i = 0; i < 2 * (SIDE / room) * (SIDE / room); i++) {
        int x = i / 2 % (SIDE / room) * room, y = i / 2 / (SIDE / room) * room, door = g_rand_int_range(dice, 1, room);
        if (g_rand_int_range(dice, 0, 5))
            fill(map, (kilim_area){x + (i % 2 ? door : 0), y + (i % 2 ? 0 : door), 1, 1}, false);
    }
}

/* Parts an area by a wall with one gap, and then each part in turn. The area is counted in corridors. */
static void divide(bench_path_map *map, GRand *dice, kilim_area area)
{
    const int corridor = 32;
    if (area.width < 2 || area.height < 2) return;
    bool upright = area.width > area.height;
    int cut = g_rand_int_range(dice, 1, upright ? area.width : area.height);
    int gap = g_rand_int_range(dice, 0, upright ? area.height : area.width);
    kilim_area first = area, second;
    if (upright) {
        first.width = cut;
        second = (kilim_area){area.x + cut, area.y, area.width - cut, area.height};
        fill(map, (kilim_area){second.x * corridor, area.y * corridor, 1, area.height * corridor}, true);
        fill(map, (kilim_area){second.x * corridor, (area.y + gap) * corridor + 1, 1, corridor - 1}, false);
    } else {
        first.height = cut;
        second = (kilim_area){area.x, area.y + cut, area.width, area.height - cut};
        fill(map, (kilim_area){area.x * corridor, second.y * corridor, area.width * corridor, 1}, true);
        fill(map, (kilim_area){(area.x + gap) * corridor + 1, second.y * corridor, corridor - 1, 1}, false);
    }
    divide(map, dice, first);
    divide(map, dice, second);
}

static void draw_maze(bench_path_map *map, GRand *dice)
{
    divide(map, dice, (kilim_area){0, 0, 16, 16});
}

/* The lengths come from Dijkstra's algorithm, which lists the cells by their distance from a start. */
static void choose_routes(bench_path_map *map, GRand *dice, int count)
{
    kilim_error error;
    kilim_map *built = build_path_map(map);
    kilim_pathfinder *finder = kilim_pathfinder_create(built, &error);
    must(finder, error.message);
    while ((int)map->routes->len < count) {
        int start = g_rand_int_range(dice, 0, SIDE * SIDE);
        if (map->walls[start]) continue;
        kilim_path_desc desc = {
            .from = {start % SIDE, start / SIDE}, .diagonals = true, .cost = price_on_path_map, .user = map};
        const kilim_reach *reach = kilim_pathfinder_find_reach(finder, &desc, G_MAXDOUBLE, &error);
        must(reach, error.message);
        if (reach->cell_count < SIDE * SIDE / 2) continue;
        size_t rank = reach->cell_count * (2 * map->routes->len + 1) / (2 * (size_t)count);
        bench_route route = {desc.from, reach->cells[rank], reach->costs[rank]};
        g_array_append_val(map->routes, route);
    }
    kilim_pathfinder_destroy(finder);
    kilim_map_destroy(built);
}

bench_path_map make_path_map(int index, int route_count)
{
    static const struct {
        const char *name;
        void (*draw)(bench_path_map *map, GRand *dice);
    } KINDS[OWN_PATH_MAP_COUNT] = {
        {"houses", draw_houses}, {"rocks", draw_rocks}, {"rooms", draw_rooms}, {"maze", draw_maze}};
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)index);
    bench_path_map map = new_path_map(g_strdup(KINDS[index].name), SIDE, SIDE);
    KINDS[index].draw(&map, dice);
    choose_routes(&map, dice, route_count);
    return map;
}

/* Moving AI's files. */

static GStrv read_lines(const char *path)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error)) must(false, error->message);
    return g_regex_split_simple("\r?\n", g_strchomp(text), 0, 0);
}

/* -1 unless the text is a number below `end`. */
static int number_below(const char *text, int end)
{
    gint64 number = -1;
    g_ascii_string_to_signed(text, 10, 0, end - 1, &number, NULL);
    return (int)number;
}

static void read_routes(bench_path_map *map, const char *map_path, int count)
{
    g_autofree char *path = g_strconcat(map_path, ".scen", NULL);
    g_autofree char *complaint = g_strconcat(path, " is no scenario file of that map", NULL);
    g_auto(GStrv) lines = read_lines(path);
    gint64 available = (gint64)g_strv_length(lines) - 1;
    must(available > 0, complaint);
    for (int i = 0; i < count; i++) {
        g_auto(GStrv) fields = g_strsplit_set(lines[1 + available * (2 * i + 1) / (2 * count)], "\t ", 0);
        must(g_strv_length(fields) == SCENARIO_FIELDS, complaint);
        bench_route route = {{number_below(fields[4], map->width), number_below(fields[5], map->height)},
                             {number_below(fields[6], map->width), number_below(fields[7], map->height)},
                             g_ascii_strtod(fields[8], NULL)};
        must(route.from.x >= 0 && route.from.y >= 0 && route.to.x >= 0 && route.to.y >= 0, complaint);
        g_array_append_val(map->routes, route);
    }
}

bench_path_map read_path_map(const char *path, int route_count)
{
    g_autofree char *complaint = g_strconcat(path, " is no map in Moving AI's format", NULL);
    g_auto(GStrv) lines = read_lines(path);
    must(g_strv_length(lines) > 4 && g_str_equal(lines[3], "map"), complaint);
    char **rows = lines + 4;
    size_t width = strlen(rows[0]), height = g_strv_length(rows);
    must(width && width <= LONGEST_SIDE && height <= LONGEST_SIDE, complaint);
    bench_path_map map = new_path_map(g_path_get_basename(path), (int)width, (int)height);
    for (size_t y = 0; y < height; y++) {
        must(strlen(rows[y]) == width, complaint);
        for (size_t x = 0; x < width; x++) map.walls[y * width + x] = !strchr(".GS", rows[y][x]);
    }
    read_routes(&map, path, route_count);
    return map;
}
