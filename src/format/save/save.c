/* The way into the writers. */
#include "format/save/save.h"

#include "base/path.h"
#include "map/build.h"
#include "map/sources.h"

static void choose_format(kl_writer *writer)
{
    const char *path = writer->path;
    kilim_file_format format = writer->options.format;
    const char *own_xml = writer->tileset ? ".tsx" : ".tmx", *own_json = writer->tileset ? ".tsj" : ".tmj";
    bool json = kl_path_has_extension(path, own_json) || kl_path_has_extension(path, ".json");
    bool xml = kl_path_has_extension(path, own_xml) || kl_path_has_extension(path, ".xml");
    writer->json = format == KILIM_FORMAT_BY_NAME ? json : format == KILIM_FORMAT_JSON;
    if (format != KILIM_FORMAT_BY_NAME) return;
    /* A tileset's file keeps its format whatever it is called, since other maps name it. */
    if (writer->tileset && kl_is_tileset_file(writer->map, writer->tileset, path))
        writer->json = writer->tileset->origin.json;
    else if (!json && !xml)
        kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, "the name tells no format: end it in %s, .xml, %s or .json",
                       own_xml, own_json);
}

static void check_options(kl_writer *writer)
{
    kilim_save_options *options = &writer->options;
    if ((unsigned)options->format > KILIM_FORMAT_JSON || (unsigned)options->encoding > KILIM_ENCODING_XML ||
        (unsigned)options->compression > KILIM_COMPRESSION_ZSTD)
        kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, "the format, encoding or compression is unknown");
    if (options->compression <= KILIM_COMPRESSION_NONE) return;
    if (options->encoding != KILIM_ENCODING_AS_LOADED && options->encoding != KILIM_ENCODING_BASE64)
        kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, "only base64 can be compressed");
    options->encoding = KILIM_ENCODING_BASE64;
}

/* `tileset` is NULL for the map itself. */
static void start(kl_writer *writer, const kilim_map *map, const kilim_tileset *tileset)
{
    static const kilim_allocator standard = {0};
    *writer = (kl_writer){.map = map, .tileset = tileset, .allocator = map ? &map->store->allocator : &standard};
    writer->arena.allocator = writer->allocator;
    if (!map) return;
    writer->budget = kl_budget_create(&map->store->limits);
    bool has_own_file = tileset && tileset->origin.is_file;
    writer->original = has_own_file ? tileset->info.path : map->info.path;
    writer->crlf = has_own_file ? tileset->origin.crlf : map->origin.crlf;
    writer->has_nul = tileset ? tileset->origin.has_nul : map->origin.has_nul;
}

static bool begin(kl_writer *writer, const kilim_map *map, const kilim_tileset *tileset, const char *path,
                  const kilim_save_options *options)
{
    start(writer, map, tileset);
    if (!map || !path || !*path) return KL_FAIL(&writer->error, KILIM_ERROR_ARGUMENT, "saving needs a map and a path");
    if (options) writer->options = *options;
    kl_writer_locate(writer, path);
    if (map->info.world) kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, "a world is no one map: save its members");
    check_options(writer);
    choose_format(writer);
    return kl_writer_ok(writer);
}

static void write_file(kl_writer *writer)
{
    if (!writer->tileset) kl_writer_count_contents(writer);
    const kl_out_node *root =
        kl_writer_ok(writer) ? (writer->tileset ? kl_save_tileset_file : kl_save_map)(writer) : NULL;
    if (!root || !kl_writer_ok(writer)) return;
    writer->needs_trial = !writer->tileset && kl_writer_is_near_limits(writer);
    (writer->json ? kl_print_json : kl_print_xml)(writer, root);
    kl_print_flush(writer);
    if (writer->needs_trial && kl_writer_ok(writer)) kl_writer_try_loading(writer);
}

static bool hand_over(const kilim_map *map, const kilim_tileset *tileset, const char *path,
                      const kilim_save_options *options, kilim_write_function *write, void *user, kilim_error *error)
{
    if (!write) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "writing needs a function to call");
    kl_writer writer;
    if (begin(&writer, map, tileset, path, options)) {
        writer.write = write;
        writer.user = user;
        write_file(&writer);
    }
    return kl_writer_end(&writer, error);
}

typedef struct file_sink {
    kl_output *output;
    kilim_error *error;
} file_sink;

static bool write_to_file(void *user, const void *bytes, size_t size)
{
    const file_sink *sink = user;
    return kl_output_write(sink->output, bytes, size, sink->error);
}

static kl_output *open_output(kl_writer *writer)
{
    if (!writer->tileset) return kl_open_map_output(writer->map, writer->path, &writer->error);
    return kl_open_tileset_output(writer->map, writer->tileset, writer->path, &writer->error);
}

static bool save(const kilim_map *map, const kilim_tileset *tileset, const char *path,
                 const kilim_save_options *options, kilim_error *error)
{
    kl_writer writer;
    file_sink sink = {.error = &writer.error};
    if (begin(&writer, map, tileset, path, options)) sink.output = open_output(&writer);
    if (sink.output) {
        writer.write = write_to_file;
        writer.user = &sink;
        writer.writes_images = true;
        write_file(&writer);
        if (kl_writer_ok(&writer))
            kl_output_commit(sink.output, sink.error);
        else
            kl_output_abort(sink.output);
    }
    return kl_writer_end(&writer, error);
}

bool kilim_map_write(const kilim_map *map, const char *path, const kilim_save_options *options,
                     kilim_write_function *write, void *user, kilim_error *error)
{
    return hand_over(map, NULL, path, options, write, user, error);
}

bool kilim_map_save(const kilim_map *map, const char *path, const kilim_save_options *options, kilim_error *error)
{
    return save(map, NULL, path, options, error);
}

static bool check_tileset(const kilim_map *map, const kilim_tileset *tileset, kilim_error *error)
{
    if (!kl_check_map(map, "saving a tileset", error) || !kl_check_tileset_listed(map, tileset, error)) return false;
    return !kl_tileset_is_unread(tileset) || KL_REFUSE(error, "the tileset %s is missing", tileset->info.path);
}

bool kilim_map_write_tileset(const kilim_map *map, const kilim_tileset *tileset, const char *path,
                             const kilim_save_options *options, kilim_write_function *write, void *user,
                             kilim_error *error)
{
    return check_tileset(map, tileset, error) && hand_over(map, tileset, path, options, write, user, error);
}

bool kilim_map_save_tileset(kilim_map *map, const kilim_tileset *tileset, const char *path,
                            const kilim_save_options *options, kilim_error *error)
{
    if (!check_tileset(map, tileset, error) || !save(map, tileset, path, options, error)) return false;
    if (kl_is_tileset_file(map, tileset, path)) kl_note_tileset_saved(map, tileset);
    return true;
}

typedef struct text_sink {
    kl_writer *writer;
    kl_bytes *text;
} text_sink;

static bool write_to_text(void *user, const void *bytes, size_t size)
{
    const text_sink *sink = user;
    return kl_writer_check(sink->writer, kl_bytes_append(sink->text, sink->writer->allocator, bytes, size));
}

bool kl_write_recut_tileset(const kilim_map *map, const kilim_tileset *tileset, const kl_recut *recut, kl_bytes *text,
                            kilim_error *error)
{
    kl_writer writer;
    text_sink sink = {&writer, text};
    start(&writer, map, tileset);
    writer.recut = recut;
    writer.path = writer.original = "";
    writer.json = tileset->origin.json;
    writer.write = write_to_text;
    writer.user = &sink;
    write_file(&writer);
    return kl_writer_end(&writer, error);
}
