/* The way into the writers. */
#include "format/save/save.h"

#include "base/path.h"
#include "map/sources.h"

static void choose_format(kl_writer *writer)
{
    const char *path = writer->path;
    kilim_file_format format = writer->options.format;
    bool json = kl_path_has_extension(path, ".tmj") || kl_path_has_extension(path, ".json");
    bool xml = kl_path_has_extension(path, ".tmx") || kl_path_has_extension(path, ".xml");
    writer->json = format == KILIM_FORMAT_BY_NAME ? json : format == KILIM_FORMAT_JSON;
    if (format == KILIM_FORMAT_BY_NAME && !json && !xml)
        kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, "the name tells no format: end it in .tmx, .xml, .tmj or .json");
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

static bool begin(kl_writer *writer, const kilim_map *map, const char *path, const kilim_save_options *options)
{
    static const kilim_allocator standard = {0};
    *writer = (kl_writer){.map = map, .allocator = map ? &map->store->allocator : &standard};
    writer->arena.allocator = writer->allocator;
    if (!map || !path || !*path) return KL_FAIL(&writer->error, KILIM_ERROR_ARGUMENT, "saving needs a map and a path");
    writer->budget = kl_budget_create(&map->store->limits);
    if (options) writer->options = *options;
    kl_writer_locate(writer, path);
    if (map->info.world) kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, "a world is no one map: save its members");
    check_options(writer);
    choose_format(writer);
    return kl_writer_ok(writer);
}

static void write_map(kl_writer *writer)
{
    kl_writer_count_contents(writer);
    const kl_out_node *root = kl_writer_ok(writer) ? kl_save_map(writer) : NULL;
    if (!root || !kl_writer_ok(writer)) return;
    writer->needs_trial = kl_writer_is_near_limits(writer);
    (writer->json ? kl_print_json : kl_print_xml)(writer, root);
    kl_print_flush(writer);
    if (writer->needs_trial && kl_writer_ok(writer)) kl_writer_try_loading(writer);
}

bool kilim_map_write(const kilim_map *map, const char *path, const kilim_save_options *options,
                     kilim_write_function *write, void *user, kilim_error *error)
{
    if (!write) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "writing needs a function to call");
    kl_writer writer;
    if (begin(&writer, map, path, options)) {
        writer.write = write;
        writer.user = user;
        write_map(&writer);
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

bool kilim_map_save(const kilim_map *map, const char *path, const kilim_save_options *options, kilim_error *error)
{
    kl_writer writer;
    file_sink sink = {.error = &writer.error};
    if (begin(&writer, map, path, options)) sink.output = kl_open_map_output(map, writer.path, sink.error);
    if (sink.output) {
        writer.write = write_to_file;
        writer.user = &sink;
        writer.writes_images = true;
        write_map(&writer);
        if (kl_writer_ok(&writer))
            kl_output_commit(sink.output, sink.error);
        else
            kl_output_abort(sink.output);
    }
    return kl_writer_end(&writer, error);
}
