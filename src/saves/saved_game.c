/* The public functions, and the file around the sections: a header, the sections compressed, and a checksum. */
#include <kilim/saved_game.h>

#include "base/system.h"
#include "format/codec/deflater.h"
#include "saves/members.h"

static const char signature[8] = {'K', 'I', 'L', 'I', 'M', 'S', 'A', 'V'};

enum {
    VERSION = 1,
    HEADER_SIZE = sizeof signature + 8, /* with the version, and the size of the sections */
    CHECKSUM_SIZE = 4,
    LARGEST_RATIO = 1032 /* that deflate can reach */
};

struct kilim_saved_game {
    kilim_saved_game_info info;
    kilim_allocator allocator;
    kl_bytes file, sections;
    char *path; /* for messages; NULL unless it was loaded from a file */
};

static kilim_saved_game *create(const kilim_allocator *allocator, kilim_error *error)
{
    kilim_saved_game *game = kl_allocate_zeroed(allocator, 1, sizeof *game);
    if (game)
        game->allocator = *allocator;
    else
        kl_fail_memory(error);
    return game;
}

void kilim_saved_game_destroy(kilim_saved_game *game)
{
    if (!game) return;
    kilim_allocator allocator = game->allocator;
    KL_FREE_ALL(&allocator, game->file.items, game->sections.items, game->path, game);
}

const kilim_saved_game_info *kilim_saved_game_get_info(const kilim_saved_game *game)
{
    return game ? &game->info : NULL;
}

static kl_cursor cursor_on(const kl_bytes *bytes)
{
    return (kl_cursor){(const uint8_t *)bytes->items, bytes->count, false};
}

/* Fills in the info, and checks the outermost sections. */
static bool survey(kilim_saved_game *game, kilim_error *error)
{
    kilim_error failure = {0};
    kl_decoder in = {.file = game->path, .error = &failure};
    kilim_saved_game_info *info = &game->info;
    *info = (kilim_saved_game_info){game->file.items, game->file.count, .data = ""};
    char tag[5];
    for (kl_cursor rest = cursor_on(&game->sections); kl_next_section(&in, &rest, tag);) {
        if (strcmp(tag, "ROOT") == 0) {
            if (kl_expect(&in, !info->map_name, "the list of maps")) info->map_name = kl_decode_text(&in);
        } else if (strcmp(tag, "game") == 0) {
            if (!kl_expect(&in, in.cursor.left && !in.cursor.next[in.cursor.left - 1], "the game's data")) break;
            info->data = in.cursor.next;
            info->data_size = in.cursor.left - 1;
        } else if (strcmp(tag, "MEMB") != 0 && strcmp(tag, "FOGS") != 0) {
            kl_skip_section(&in, tag);
        }
    }
    if (kl_expect(&in, info->map_name != NULL, "the list of maps")) return true;
    if (error) *error = failure;
    return false;
}

static kilim_saved_game *finish(kilim_saved_game *game, bool succeeded, kilim_error *error)
{
    if (succeeded && survey(game, error)) return game;
    kilim_saved_game_destroy(game);
    return NULL;
}

static bool check_savable(const kilim_map *map, kilim_error *error)
{
    for (size_t i = 0; i < map->members.count; i++)
        if (!kl_check_savable(map->members.items[i], error)) return false;
    return kl_check_savable(map, error);
}

/* Gives whether the map or a member is played. */
static bool write_maps(kl_encoder *out, const kilim_map *map)
{
    size_t start = kl_begin_section(out, "ROOT");
    kl_encode_text(out, map->info.name);
    bool is_played = kl_write_changes(out, map).is_played;
    kl_end_section(out, start);
    return kl_write_members(out, map) || is_played;
}

static void take_compressed(void *out, const unsigned char *bytes, size_t count)
{
    kl_encode_bytes(out, bytes, count);
}

static uint32_t checksum_of(const kl_bytes *bytes, size_t count)
{
    return (uint32_t)crc32_z(0, (const Bytef *)bytes->items, count);
}

static bool pack(kilim_saved_game *game)
{
    kl_encoder out = {.arena.allocator = &game->allocator};
    const uint32_t numbers[] = {VERSION, (uint32_t)game->sections.count};
    kl_encode_bytes(&out, signature, sizeof signature);
    kl_encode_bytes(&out, numbers, sizeof numbers);
    kl_deflater deflater = {KL_ZLIB, &game->allocator, take_compressed, .context = &out};
    kl_encoder_check(&out, kl_deflater_start(&deflater, -1, game->sections.count) &&
                               kl_deflate(&deflater, game->sections.items, game->sections.count, true));
    kl_deflater_clear(&deflater);
    kl_encode_bytes(&out, &(uint32_t){checksum_of(&out.bytes, out.bytes.count)}, CHECKSUM_SIZE);
    game->file = out.bytes;
    return !out.lacks_memory;
}

kilim_saved_game *kilim_saved_game_create(const kilim_map *map, const void *data, size_t data_size, kilim_error *error)
{
    bool is_valid = (map && (data || !data_size)) || KL_REFUSE(error, "the map or the game's data is NULL");
    kilim_saved_game *game = is_valid && check_savable(map, error) ? create(&map->store->allocator, error) : NULL;
    if (!game) return NULL;
    kl_encoder out = {.arena.allocator = &game->allocator};
    write_maps(&out, map);
    kl_write_fogs(&out, map);
    size_t start = kl_begin_section(&out, "game");
    kl_encode_bytes(&out, data, data_size);
    if (data_size) kl_encode_text(&out, "");
    kl_end_section(&out, start);
    kl_arena_clear(&out.arena);
    game->sections = out.bytes;
    return finish(game, (!out.lacks_memory && pack(game)) || kl_fail_memory(error), error);
}

bool kilim_saved_game_save(const kilim_saved_game *game, const char *path, kilim_error *error)
{
    if (!game || !path || !*path) return KL_REFUSE(error, "saving needs a saved game and a path");
    kl_output *output = kl_output_open(path, &game->allocator, error);
    if (output && kl_output_write(output, game->file.items, game->file.count, error))
        return kl_output_commit(output, error);
    kl_output_abort(output);
    return false;
}

static bool refuse(const kilim_saved_game *game, const char *cause, kilim_error *error)
{
    return KL_FAIL_AT(error, KILIM_ERROR_FORMAT, game->path, 0, "%s", cause);
}

static bool inflate_sections(kilim_saved_game *game, kl_cursor packed, size_t size, kilim_error *error)
{
    kl_inflater inflater = {0};
    kilim_error_code code = KILIM_ERROR_MEMORY;
    kl_inflation job = {packed.next, packed.left, NULL, size + 1};
    if (KL_RESERVE(&game->allocator, game->sections, size + 1) &&
        kl_inflater_start(&inflater, KL_ZLIB, &game->allocator)) {
        job.output = (unsigned char *)game->sections.items;
        code = kl_inflate(&inflater, &job);
    }
    bool is_complete = code == KILIM_OK && inflater.complete && job.output_left == 1;
    kl_inflater_clear(&inflater);
    game->sections.count = is_complete ? size : 0;
    if (code == KILIM_ERROR_MEMORY) return kl_fail_memory(error);
    return is_complete || refuse(game, "the saved game is damaged: it cannot be decompressed", error);
}

static bool unpack(kilim_saved_game *game, kl_budget *budget, kilim_error *error)
{
    kl_cursor file = cursor_on(&game->file);
    const uint8_t *start = kl_take_bytes(&file, sizeof signature);
    if (!start || memcmp(start, signature, sizeof signature) != 0) return refuse(game, "it is no saved game", error);
    uint32_t version = kl_take_u32(&file), size = kl_take_u32(&file);
    kl_cursor packed = kl_take_part(&file, file.left - (file.left < CHECKSUM_SIZE ? 0 : CHECKSUM_SIZE));
    uint32_t checksum = kl_take_u32(&file);
    if (file.overrun || checksum != checksum_of(&game->file, game->file.count - CHECKSUM_SIZE))
        return refuse(game, "the saved game is damaged or cut short: its checksum is wrong", error);
    if (version != VERSION)
        return KL_FAIL_AT(error, KILIM_ERROR_FORMAT, game->path, 0,
                          "the saved game needs a later release of Kilim, for version %u of the format", version);
    if (size / LARGEST_RATIO > packed.left || size >= INT32_MAX)
        return refuse(game, "the saved game is damaged: its size makes no sense", error);
    return kl_budget_spend(budget, KL_LIMIT_MEMORY, size, game->path, 0, error) &&
           inflate_sections(game, packed, size, error);
}

static const kilim_load_options default_options;

kilim_saved_game *kilim_saved_game_load(const char *path, const kilim_load_options *options, kilim_error *error)
{
    if (!options) options = &default_options;
    bool has_path = (path && *path) || KL_REFUSE(error, "there is no path to load a saved game from");
    kilim_saved_game *game = has_path ? create(&options->allocator, error) : NULL;
    if (!game) return NULL;
    game->path = kl_allocate(&game->allocator, strlen(path) + 1, 1);
    if (!game->path) return finish(game, kl_fail_memory(error), error);
    memcpy(game->path, path, strlen(path) + 1);
    kl_input input;
    if (!kl_input_open(&input, &options->reader, path, error)) return finish(game, false, error);
    kl_budget budget = kl_budget_create(&options->limits);
    input.budget = &budget;
    bool was_read = kl_input_read_all(&input, INT32_MAX, &game->file, &game->allocator, error);
    kl_input_close(&input);
    return finish(game, was_read && unpack(game, &budget, error), error);
}

kilim_saved_game *kilim_saved_game_load_memory(const void *bytes, size_t size, const kilim_load_options *options,
                                               kilim_error *error)
{
    if (!options) options = &default_options;
    bool has_bytes = bytes || !size || KL_REFUSE(error, "the bytes of the saved game are NULL");
    kilim_saved_game *game = has_bytes ? create(&options->allocator, error) : NULL;
    if (!game) return NULL;
    kl_budget budget = kl_budget_create(&options->limits);
    bool is_copied = kl_budget_spend(&budget, KL_LIMIT_FILE_BYTES, size, NULL, 0, error) &&
                     (!size || kl_bytes_append(&game->file, &game->allocator, bytes, size) || kl_fail_memory(error));
    return finish(game, is_copied && unpack(game, &budget, error), error);
}

/* Changes that were made twice would add their objects twice, and leave cells as neither game had them. */
static bool check_fresh(const kilim_map *map, kilim_error *error)
{
    kl_encoder out = {.arena.allocator = &map->store->allocator};
    bool is_played = write_maps(&out, map);
    kl_encoder_clear(&out);
    if (out.lacks_memory) return kl_fail_memory(error);
    return !is_played ||
           KL_REFUSE(error, "the map has changed since it was loaded: apply a saved game to a fresh load, "
                            "or call kilim_map_set_baseline after setting the map up");
}

bool kilim_saved_game_apply(const kilim_saved_game *game, kilim_map *map, kilim_error *error)
{
    if (!game || !map) return KL_REFUSE(error, "applying needs a saved game and a map");
    if (!check_savable(map, error) || !check_fresh(map, error)) return false;
    kilim_error failure;
    kl_application all;
    kl_application_begin(&all, map, game->path, &failure);
    kl_member_finder finder = {0};
    char tag[5];
    for (kl_cursor rest = cursor_on(&game->sections); kl_next_section(&all.in, &rest, tag);) {
        if (strcmp(tag, "ROOT") == 0) kl_apply_changes(&all, map, strcmp(kl_decode_text(&all.in), map->info.name) == 0);
        if (strcmp(tag, "MEMB") == 0) kl_apply_member(&all, map, &finder);
        if (strcmp(tag, "FOGS") == 0) kl_apply_fog(&all, map);
    }
    kl_member_finder_clear(&finder, all.arena.allocator);
    bool done = kl_application_end(&all);
    if (!done && error) *error = failure;
    return done;
}

bool kilim_map_set_baseline(kilim_map *map, kilim_error *error)
{
    if (!map) return KL_REFUSE(error, "the map is NULL");
    /* What a history could bring back has the marks of the old baseline. */
    for (size_t i = 0; i <= map->members.count; i++) {
        kilim_map *each = i < map->members.count ? map->members.items[i] : map;
        each->numbering = ++each->last_numbering;
    }
    return kl_map_set_baseline(map) || kl_fail_memory(error);
}
