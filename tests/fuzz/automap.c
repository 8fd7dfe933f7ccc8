/* For the target "automap", whose input is a map, its rule lists and their rule maps. */
#include "fuzz/automap.h"

#include "support/check.h"

/* The last run has no history, so that its output is then drawn and saved, after the rules have gone. */
void automap_and_undo(kilim_map *map)
{
    kilim_error error = {0};
    kilim_automap *rules = kilim_automap_load(map, NULL, &error);
    kilim_history *history = rules ? kilim_history_create(map, &error) : NULL;
    size_t layer_count = kilim_map_layer_count(map), tileset_count = kilim_map_tileset_count(map);
    bool done = history && kilim_edit_automap(history, rules, NULL, &error) &&
                kilim_edit_automap(history, rules, &(kilim_automap_options){.area = {1, 0, 2, 1}}, &error);
    while (kilim_history_undo(history, NULL)) continue;
    assert_int_equal(kilim_map_layer_count(map), layer_count);
    assert_int_equal(kilim_map_tileset_count(map), tileset_count);
    kilim_history_destroy(history);
    done = done && kilim_map_automap(map, rules, &(kilim_automap_options){.seed = 1}, &error);
    assert_true(done || (error.code != KILIM_OK && error.message[0]));
    kilim_automap_destroy(rules);
}
