/* How a saved game names tiles and tilesets. It holds no gids, since those move when a tileset grows. */
#include "image/image.h"
#include "saves/changes.h"

#include <limits.h>

enum {
    FLAG_SHIFT = 28,
    FLAG_BITS = 4
};

typedef enum tile_kind {
    TILE_OF_TILESET,
    TILE_OF_SCENERY,
    TILE_UNKNOWN /* a gid for which the map has no tile */
} tile_kind;

static bool is_named(const kilim_tileset *tileset, const char *name)
{
    return !tileset->scenery && strcmp(tileset->info.name, name) == 0;
}

/* A sheet's ids mean other tiles once it has other columns. A collection's columns are only for an editor. */
static int columns_of(const kilim_tileset *tileset)
{
    return tileset->info.image ? tileset->info.columns : 0;
}

void kl_encode_tileset(kl_change_writer *writer, const kilim_tileset *tileset)
{
    if (!tileset) kl_encode_unsigned(writer->out, 0);
    if (!tileset || !kl_encode_number_of(writer, &writer->tileset_numbers, KL_KEY(tileset))) return;
    size_t namesakes = 0;
    for (kilim_tileset *const *other = writer->map->tilesets.items; *other != tileset; other++)
        namesakes += is_named(*other, tileset->info.name);
    kl_encode_text(writer->out, tileset->info.name);
    kl_encode_unsigned(writer->out, namesakes);
    kl_encode_unsigned(writer->out, (uint64_t)columns_of(tileset));
    writer->needs_new_assets |= !tileset->is_in_baseline;
}

const kilim_tileset *kl_decode_tileset(kl_change_reader *reader)
{
    const kilim_map *map = reader->map;
    size_t number = (size_t)kl_decode_unsigned(reader->in, reader->tilesets.count + 1);
    if (number <= reader->tilesets.count) return number ? reader->tilesets.items[number - 1] : NULL;
    const char *name = kl_decode_text(reader->in);
    uint64_t namesakes = kl_decode_unsigned(reader->in, UINT32_MAX);
    int columns = (int)kl_decode_unsigned(reader->in, INT_MAX);
    const kilim_tileset *found = NULL;
    for (size_t i = 0; !found && i < map->tilesets.count; i++)
        if (is_named(map->tilesets.items[i], name) && !namesakes--) found = map->tilesets.items[i];
    if (!found)
        KL_MISFIT(reader, "\"%s\" has no tileset \"%s\"; load or add what the game had first", map->info.name, name);
    else if (columns_of(found) != columns)
        KL_MISFIT(reader, "the tileset \"%s\" had %d columns, and now has %d", name, columns, columns_of(found));
    return kl_decoder_check(reader->in, KL_APPEND(reader->allocator, reader->tilesets, found)) ? found : NULL;
}

static void describe_tile(kl_change_writer *writer, uint32_t gid)
{
    const kilim_tile *tile = kilim_map_find_tile(writer->map, gid);
    if (!tile || (tile->tileset->scenery && !tile->image)) {
        kl_encode_unsigned(writer->out, TILE_UNKNOWN);
        kl_encode_unsigned(writer->out, gid);
    } else if (tile->tileset->scenery) {
        kl_encode_unsigned(writer->out, TILE_OF_SCENERY);
        kl_encode_image(writer, tile->image);
        const int source[] = {tile->source.x, tile->source.y, tile->source.width, tile->source.height};
        for (size_t i = 0; i < KL_COUNT(source); i++) kl_encode_unsigned(writer->out, (uint64_t)source[i]);
    } else {
        kl_encode_unsigned(writer->out, TILE_OF_TILESET);
        kl_encode_tileset(writer, tile->tileset);
        kl_encode_unsigned(writer->out, tile->id);
    }
}

void kl_encode_cell(kl_change_writer *writer, kilim_cell cell)
{
    uint32_t gid = cell & KILIM_CELL_GID, *number = &writer->recent_tiles[gid % KL_RECENT_TILES].number;
    bool is_new = false;
    if (writer->recent_tiles[gid % KL_RECENT_TILES].gid != gid) {
        writer->recent_tiles[gid % KL_RECENT_TILES].gid = gid;
        *number = gid ? (uint32_t)kl_number_of(writer, &writer->tile_numbers, KL_KEY(gid), &is_new) : 0;
    }
    kl_encode_unsigned(writer->out, (uint64_t)*number << FLAG_BITS | cell >> FLAG_SHIFT);
    if (is_new) describe_tile(writer, gid);
}

typedef struct scenery_step {
    kl_step step;
    const kilim_tile *made;
} scenery_step;

static void finish_scenery(kl_step *step, bool keep)
{
    const scenery_step *self = (const scenery_step *)step;
    if (!keep && self->made) kl_scenery_take_back(step->map, self->made);
}

static const kilim_tile *read_scenery(kl_change_reader *reader)
{
    const kilim_image *image = kl_decode_image(reader);
    int numbers[4];
    for (int i = 0; i < 4; i++) numbers[i] = (int)kl_decode_unsigned(reader->in, KL_MAX_IMAGE_SIDE);
    kilim_area source = {numbers[0], numbers[1], numbers[2], numbers[3]};
    kl_expect(reader->in,
              image && !kl_area_is_empty(source) &&
                  kl_area_holds((kilim_area){0, 0, image->info.width, image->info.height}, source),
              "a part of an image");
    kl_spend(reader, KL_LIMIT_TILES, 1);
    scenery_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_scenery);
    if (!step) return NULL;
    uint64_t revision = reader->map->revision;
    const kilim_tile *tile = kl_map_scenery_tile(reader->map, image, source, reader->in->error);
    if (reader->map->revision != revision) step->made = tile;
    return tile;
}

static uint32_t read_tile(kl_change_reader *reader)
{
    tile_kind kind = (tile_kind)kl_decode_unsigned(reader->in, TILE_UNKNOWN);
    if (kind == TILE_UNKNOWN) return (uint32_t)kl_decode_unsigned(reader->in, KILIM_CELL_GID);
    if (kind == TILE_OF_SCENERY) return kilim_map_cell_of(reader->map, read_scenery(reader));
    const kilim_tileset *tileset = kl_decode_tileset(reader);
    uint32_t id = (uint32_t)kl_decode_unsigned(reader->in, KILIM_CELL_GID);
    if (!kl_expect(reader->in, tileset != NULL, "a tile")) return 0;
    kilim_cell cell = kilim_map_cell_of(reader->map, kilim_tileset_find_tile(tileset, id));
    if (!cell) KL_MISFIT(reader, "the tileset \"%s\" has no tile %u any more", tileset->info.name, id);
    return cell;
}

kilim_cell kl_decode_cell(kl_change_reader *reader)
{
    uint64_t code = kl_decode_unsigned(reader->in, (((uint64_t)reader->gids.count + 2) << FLAG_BITS) - 1);
    size_t number = (size_t)(code >> FLAG_BITS);
    if (number > reader->gids.count) {
        uint32_t gid = read_tile(reader);
        if (!kl_decoder_check(reader->in, KL_APPEND(reader->allocator, reader->gids, gid))) return 0;
    }
    return (number ? reader->gids.items[number - 1] : 0) | (kilim_cell)code << FLAG_SHIFT;
}
