/* How a saved game names an image: by its size, and by the name of its file or else by its pixels. */
#include "base/path.h"
#include "image/image.h"
#include "saves/changes.h"

#include <zlib.h>

typedef struct image_name {
    const char *stem;  /* of its file; empty for one that has none */
    uint32_t checksum; /* of its pixels. Files may be painted over, so for them it only tells namesakes apart. */
    int width, height;
} image_name;

static uint32_t checksum_of(const kilim_image *image)
{
    size_t size = (size_t)image->info.width * (size_t)image->info.height * sizeof(kl_pixel);
    return (uint32_t)crc32_z(0, (const Bytef *)image->pixels, size);
}

typedef struct image_search {
    kl_arena *arena;
    const kilim_image *wanted; /* or NULL, to go by the name */
    image_name name;
    const kilim_image *found;
    bool is_exact, is_ambiguous, lacks_memory;
} image_search;

static bool try_image(void *user, void *value)
{
    image_search *search = user;
    const kilim_image *image = value;
    if (!image || image == search->found || search->is_exact) return true;
    if (image == search->wanted) search->found = image;
    if (search->wanted || image->info.width != search->name.width || image->info.height != search->name.height)
        return true;
    const char *stem = *image->info.path ? kl_path_stem(search->arena, image->info.path) : "";
    search->lacks_memory |= !stem;
    if (!stem || strcmp(stem, search->name.stem) != 0) return true;
    search->is_exact = checksum_of(image) == search->name.checksum;
    if (!search->is_exact && !*stem) return true;
    search->is_ambiguous |= search->found != NULL;
    search->found = image;
    return true;
}

static void search_tilesets(image_search *search, const kilim_map *map, bool only_baseline)
{
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        if (only_baseline && (!tileset->is_in_baseline || tileset->scenery)) continue;
        try_image(search, kl_unconst(tileset->info.image));
        for (size_t j = 0; !tileset->info.image && j < tileset->tile_count; j++)
            try_image(search, kl_unconst(tileset->tiles[j].image));
    }
}

static void search_kept(image_search *search, const kilim_map *map)
{
    if (map) kl_table_filter(kl_unconst(&map->images), &map->store->allocator, try_image, search);
}

static bool would_be_loaded(const kilim_map *map, const kilim_image *image)
{
    image_search search = {.wanted = image};
    search_tilesets(&search, map, true);
    search_kept(&search, map->world);
    if (!map->baseline.has_new_images) search_kept(&search, map);
    return search.found;
}

void kl_encode_image(kl_change_writer *writer, const kilim_image *image)
{
    if (!image) kl_encode_unsigned(writer->out, 0);
    if (!image || !kl_encode_number_of(writer, &writer->image_numbers, KL_KEY(image))) return;
    const char *stem = *image->info.path ? kl_path_stem(&writer->out->arena, image->info.path) : "";
    if (!kl_encoder_check(writer->out, stem != NULL)) return;
    kl_encode_text(writer->out, stem);
    kl_encode_unsigned(writer->out, (uint64_t)image->info.width);
    kl_encode_unsigned(writer->out, (uint64_t)image->info.height);
    kl_encode_unsigned(writer->out, checksum_of(image));
    writer->needs_new_assets |= !would_be_loaded(writer->map, image);
}

static const kilim_image *find_image(kl_change_reader *reader, image_name name)
{
    const kilim_map *map = reader->map;
    image_search search = {reader->in->arena, .name = name};
    search_tilesets(&search, map, false);
    search_kept(&search, map);
    search_kept(&search, map->world);
    kl_table_filter(&map->store->known_images, reader->allocator, try_image, &search);
    kl_decoder_check(reader->in, !search.lacks_memory);
    if (search.found && (search.is_exact || !search.is_ambiguous)) return search.found;
    KL_MISFIT(reader, "\"%s\" has %s %dx%d image \"%s\"; load or add what the game had first", map->info.name,
              search.found ? "more than one" : "no", name.width, name.height, *name.stem ? name.stem : "from pixels");
    return NULL;
}

const kilim_image *kl_decode_image(kl_change_reader *reader)
{
    size_t number = (size_t)kl_decode_unsigned(reader->in, reader->images.count + 1);
    if (number <= reader->images.count) return number ? reader->images.items[number - 1] : NULL;
    image_name name = {.stem = kl_decode_text(reader->in)};
    name.width = (int)kl_decode_unsigned(reader->in, KL_MAX_IMAGE_SIDE);
    name.height = (int)kl_decode_unsigned(reader->in, KL_MAX_IMAGE_SIDE);
    name.checksum = (uint32_t)kl_decode_unsigned(reader->in, UINT32_MAX);
    const kilim_image *image = kl_decoder_ok(reader->in) ? find_image(reader, name) : NULL;
    return image && kl_decoder_check(reader->in, KL_APPEND(reader->allocator, reader->images, image)) ? image : NULL;
}
