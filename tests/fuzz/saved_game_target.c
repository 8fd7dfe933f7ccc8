/* A libFuzzer target for saved games. The first byte picks a map, and the rest are the sections, which get a sound
 * header and checksum so that the fuzzer reaches what lies behind those. The input is also tried as a whole file. */
#include "support/same_map.h"
#include "support/saved_games.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds, const char *cause)
{
    if (holds) return;
    fprintf(stderr, "%s\n", cause);
    abort();
}

static void draw(kilim_map *map)
{
    static uint32_t pixels[32 * 32];
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 32, .height = 32}, NULL);
    kilim_view_set_fog(view, kilim_map_open_fog(map, "red", NULL), NULL, NULL);
    kilim_view_draw(view, &(kilim_pixels){pixels, 32, 32, 32 * 4, KILIM_PIXELS_RGBA}, NULL);
    kilim_view_destroy(view);
}

/* A refusal changes nothing, and what was accepted can be saved and applied again. */
static void try_on(loading *test, playground which, const kilim_saved_game *game)
{
    static kilim_map *fresh[PLAYGROUND_COUNT], *unchanged[PLAYGROUND_COUNT];
    if (!fresh[which]) fresh[which] = load_playground(test, which);
    kilim_map *map = unchanged[which] ? unchanged[which] : load_playground(test, which);
    kilim_error error = {0};
    unchanged[which] = kilim_saved_game_apply(game, map, &error) ? NULL : map;
    if (unchanged[which]) {
        require(error.code != KILIM_OK && error.code != KILIM_ERROR_ARGUMENT, error.message);
        map_difference difference = compare_maps(fresh[which], map);
        require(!*difference.text, difference.text);
        return;
    }
    draw(map);
    kilim_saved_game *again = kilim_saved_game_create(map, NULL, 0, &error);
    kilim_map *second = load_playground(test, which);
    require(kilim_saved_game_apply(again, second, &error) || error.code == KILIM_ERROR_LIMIT, error.message);
    kilim_saved_game_destroy(again);
    kilim_map_destroy(second);
    kilim_map_destroy(map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void *state;
    if (!state && loading_set_up(&state) == 0) add_playgrounds(state, 1);
    loading *test = state;
    test->options.limits = (kilim_limits){.cells = 1 << 16, .memory = 64 << 20};
    kilim_saved_game_destroy(kilim_saved_game_load_memory(data, size, &test->options, NULL));
    if (!size) return 0;

    size_t file_size;
    uint8_t *file = pack_sections(data + 1, size - 1, &file_size);
    kilim_saved_game *game = kilim_saved_game_load_memory(file, file_size, &test->options, NULL);
    if (game) try_on(test, (playground)(data[0] % PLAYGROUND_COUNT), game);
    kilim_saved_game_destroy(game);
    free(file);
    return 0;
}
