/* Runs the rules of the LDtk project on standard input afresh, and prints the tiles that they give, in drawing order.
 * The argument is the path that the project's references start from. */
#include "rules/ldtk_level.h"

#include <kilim/load.h>
#include <stdio.h>
#include <stdlib.h>

static int compare_orders(const void *a, const void *b)
{
    uint64_t first = ((const kl_stacked_tile *)a)->order, second = ((const kl_stacked_tile *)b)->order;
    return (first > second) - (first < second);
}

static void print_layer(const kilim_map *level, const kl_tile_stack *stack)
{
    size_t count = stack->tiles.count ? stack->tiles.count - 1 : 0;
    kl_stacked_tile *tiles = calloc(count + 1, sizeof *tiles);
    if (!tiles) abort();
    for (size_t i = 0; i < count; i++) tiles[i] = stack->tiles.items[i + 1];
    qsort(tiles, count, sizeof *tiles, compare_orders);
    for (const kl_stacked_tile *tile = tiles; tile < tiles + count; tile++) {
        if (!tile->is_inserted) continue;
        kilim_area source = tile->tile ? tile->tile->source : (kilim_area){-1, -1, 0, 0};
        int flips = (tile->flips & KILIM_CELL_FLIP_X ? 1 : 0) + (tile->flips & KILIM_CELL_FLIP_Y ? 2 : 0);
        printf("%s %s %d %d %d %d %d %.17g %d %d\n", level->info.name, stack->group->info.name, tile->at.x, tile->at.y,
               source.x, source.y, flips, tile->opacity, tile->rule, tile->cell);
    }
    free(tiles);
}

int main(int argc, char **argv)
{
    static char text[1 << 25];
    if (argc != 2) return 2;
    size_t size = fread(text, 1, sizeof text, stdin);
    kilim_error error;
    kilim_map *world = kilim_map_load_memory(text, size, argv[1], &(kilim_load_options){.rerun_rules = true}, &error);
    if (!world) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (size_t i = 0; i < kilim_map_member_count(world); i++) {
        const kilim_map *level = kilim_map_member_at(world, i);
        const kl_level_rules *rules = (const kl_level_rules *)level->origin.rules;
        for (const kl_auto_layer *layer = rules ? rules->layers : NULL; layer; layer = layer->next)
            print_layer(level, &layer->stack);
    }
    kilim_map_destroy(world);
    return 0;
}
