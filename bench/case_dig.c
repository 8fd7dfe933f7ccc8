/* Digging in a cave whose art comes from LDtk's rules. The case makes its own project, over the sample art. */
#include "bench/cases.h"
#include "bench/must.h"

#include <math.h>

enum {
    SMALL_SIDE = 128,
    LARGE_SIDE = 1024,
    TILE_SIDE = 16,
    DIGS = 40
};

static void append_rule(GString *text, int uid, const int pattern[9], const char *more)
{
    g_string_append_printf(text, "{'uid':%d, 'size':3, 'tileRectsIds':[[%d],[%d]], %s 'pattern':[", uid, uid % 16,
                           (uid + 1) % 16, more);
    for (int i = 0; i < 9; i++) g_string_append_printf(text, "%d%s", pattern[i], i < 8 ? "," : "]},");
}

/* Plants off the grid, a rule for each of 31 kinds of edge, and a filling. */
static void append_rules(GString *text)
{
    append_rule(text, 100, (int[9]){0, 0, 0, 0, -1, 0, 0, 1, 0},
                "'chance':0.4, 'tileRandomXMin':-5, 'tileRandomXMax':5, 'flipX':true,");
    append_rule(text, 101, (int[9]){0, 0, 0, 0, 1, 0, 0, 0, 0}, "'chance':0.3, 'perlinActive':true,");
    static const int places[] = {1, 3, 5, 7, 0};
    for (int open = 31; open > 0; open--) {
        int pattern[9] = {[4] = 1};
        for (int i = 0; i < 5; i++) pattern[places[i]] = open >> i & 1 ? -1 : 1;
        append_rule(text, 101 + open, pattern, "'breakOnMatch':true, 'flipX':true, 'outOfBoundsValue':1,");
    }
    append_rule(text, 200, (int[9]){0, 0, 0, 0, 1, 0, 0, 0, 0}, "");
    g_string_truncate(text, text->len - 1);
}

/* The middles of all caves have the same shape. */
static kilim_map *make_cave(int side)
{
    g_autoptr(GString) text = g_string_new(
        "{'jsonVersion':'1.5.3', 'defs':{'tilesets':[{'uid':1, 'relPath':'tilesets/terrain.png', 'tileGridSize':16}],"
        "'layers':[{'uid':2, '__type':'IntGrid', 'intGridValues':[{'value':1}], 'autoRuleGroups':[{'rules':[");
    append_rules(text);
    g_string_append(text, "]}]}]}, 'levels':[{'__bgColor':'#201828', 'layerInstances':["
                          "{'__identifier':'Rock', '__type':'IntGrid', 'layerDefUid':2, '__tilesetDefUid':1}]}]}");
    g_strdelimit(text->str, "'", '"');

    g_autofree int *values = g_new(int, (size_t)side *(size_t)side);
    for (int i = 0; i < side * side; i++) {
        int x = i % side - side / 2, y = i / side - side / 2;
        values[i] = cos(x * 0.21) + cos(y * 0.33 + sin(x * 0.12)) > -0.5;
    }
    const kilim_load_options options = {.new_level =
                                            &(kilim_new_level){.width = side, .height = side, .values = values}};
    kilim_error error;
    kilim_map *cave = kilim_map_load_memory(text->str, text->len, KILIM_ASSETS "/cave.ldtk", &options, &error);
    must(cave, error.message);
    return cave;
}

/* Each frame digs the next cell of a tunnel, or fills it if an earlier round has dug it. */
static void dig(void *values, int frame)
{
    if (!frame) return;
    const kilim_layer *layer = values;
    int middle = kilim_layer_get_used_cells(layer).width / 2, x = middle - DIGS / 2 + frame;
    kilim_cell cell = kilim_layer_get_cell(layer, x, middle) ? 0 : kilim_layer_find_value_cell(layer, 1);
    kilim_error error;
    must(kilim_layer_set_cell(values, x, middle, cell, &error), error.message);
}

static void measure_side(const bench_job *job, int side)
{
    double start = now();
    kilim_map *cave = make_cave(side);
    double making = now() - start, middle = side * TILE_SIDE / 2.0;
    bench_take still = {.shot = {.map = cave, .middle = {middle, middle}, .zoom = 1, .frame = job->frames}};
    bench_take cold = still, digging = still;
    cold.shot.cold = true;
    digging.shot.pose = dig;
    digging.shot.user = kilim_map_find_layer(cave, "Rock.values");

    bench_runner runners[] = {kilim_runner("digging", &digging, DIGS), kilim_runner("still", &still, DIGS),
                              kilim_runner("cold", &cold, COLD_FRAMES)};
    race(runners, G_N_ELEMENTS(runners), job->rounds);
    add_row(job->table, (bench_row){.label = table_text(job->table, "%dx%d cells, one dug and a frame", side, side),
                                    .unit = "ms",
                                    .ours = runners[0].median,
                                    .slowest = runners[0].slowest,
                                    .against = "a still and a cold frame",
                                    .theirs = runners[1].median + runners[2].median,
                                    .goal = AS_MUCH,
                                    .target = 1});
    add_row(job->table, (bench_row){.label = table_text(job->table, "%dx%d cells, a new level", side, side),
                                    .unit = "ms",
                                    .ours = making});
    end_take(&digging);
    end_take(&still);
    end_take(&cold);
    kilim_map_destroy(cave);
}

void measure_dig(const bench_job *job)
{
    job->table->map = "cave";
    measure_side(job, SMALL_SIDE);
    measure_side(job, job->quick ? LARGE_SIDE / 4 : LARGE_SIDE);
}
