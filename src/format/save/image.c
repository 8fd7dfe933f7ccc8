/* References to images, and the PNG files of those that no file holds. */
#include "image/image.h"
#include "format/save/save.h"
#include "image/png_writer.h"

static void write_png(kl_writer *writer, const kilim_image *image, const char *path)
{
    const kilim_image_info *info = &image->info;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): they are only read */
    kilim_pixels pixels = {(void *)(uintptr_t)info->pixels, info->width, info->height, info->width * 4,
                           KILIM_PIXELS_RGBA};
    kl_output *output = kl_writer_ok(writer) ? kl_output_open(path, writer->allocator, &writer->error) : NULL;
    kl_png_write_pixels(&pixels, writer->allocator, output, path, &writer->error);
}

static uint64_t hash_of(const kilim_image *image)
{
    uint64_t hash = (uint64_t)image->info.width << 32 | (uint32_t)image->info.height;
    for (size_t i = 0; i < (size_t)image->info.width * (size_t)image->info.height; i++) {
        hash = (hash ^ image->pixels[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

/* A file is named after its pixels, so that it replaces no image that another map shows. A file of that name which
 * this map has read may have been painted over since, and is left alone. */
static const char *choose_name(kl_writer *writer, const kilim_image *image)
{
    unsigned long long hash = hash_of(image);
    const char *name = kl_writer_format(writer, "image-%016llx.png", hash);
    for (int n = 2;
         kl_writer_ok(writer) && kilim_map_find_file(writer->map, kl_writer_resolve(writer, writer->path, name)); n++)
        name = kl_writer_format(writer, "image-%016llx-%d.png", hash, n);
    return name;
}

static const char *export_image(kl_writer *writer, const kilim_image *image)
{
    uintptr_t key = (uintptr_t)image;
    const char **known = kl_table_get(&writer->image_names, KL_KEY(key));
    if (known) return *known;
    known = kl_writer_allocate(writer, 1, sizeof *known);
    if (!known) return "";
    kl_writer_spend(writer, KL_LIMIT_IMAGE_PIXELS, (uint64_t)image->info.width * (uint64_t)image->info.height);
    *known = choose_name(writer, image);
    kl_writer_check(writer, kl_table_put(&writer->image_names, writer->allocator, KL_KEY(key), known));
    const char *folder = writer->options.image_folder;
    if (folder)
        write_png(writer, image, kl_writer_format(writer, "%s/%s", folder, *known));
    else if (writer->writes_images)
        write_png(writer, image, kl_writer_resolve(writer, writer->path, *known));
    return *known;
}

/* Why a file cannot say where the image came from; NULL where it can. */
static const char *find_obstacle(const kl_writer *writer, const kl_image_origin *use, bool keyed)
{
    if (use->image && kl_image_was_changed(use->image)) return "it was changed";
    if (use->data) return writer->json ? "JSON cannot embed it" : NULL;
    if (!*use->path) return "it has no file";
    return use->transparent.a && !keyed ? "a tile cannot have a transparent colour" : NULL;
}

kl_image_origin kl_origin_of(const kilim_image *image)
{
    return (kl_image_origin){.image = image,
                             .path = image->info.path,
                             .width = image->info.width,
                             .height = image->info.height,
                             .transparent = image->transparent};
}

void kl_save_image(kl_writer *writer, kl_out_node *owner, const kilim_image *image, const kl_image_origin *origin,
                   bool keyed)
{
    kl_image_origin use = origin ? *origin : kl_origin_of(image);
    const char *obstacle = find_obstacle(writer, &use, keyed);
    if (obstacle && !use.image) {
        kl_writer_warn(writer, "left out a damaged image: %s", obstacle);
        return;
    }
    if (obstacle && writer->recut)
        kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, "an image cannot be read again: %s", obstacle);
    const char *source = obstacle ? export_image(writer, use.image) : kl_writer_reference(writer, use.path);
    if (obstacle && (*use.path || use.data))
        kl_writer_warn(writer, "%s takes the place of %s: %s", source, use.data ? "an embedded image" : use.path,
                       obstacle);
    bool json = writer->json, embedded = use.data && !obstacle;
    kilim_color key = obstacle ? KL_NO_COLOR : use.transparent;

    kl_out_node *node = json ? owner : kl_put_element(writer, owner, "image");
    if (embedded && *use.format) kl_put_text(writer, node, "format", use.format);
    if (!embedded) kl_put_text(writer, node, json ? "image" : "source", source);
    if (key.a)
        kl_put_text(writer, node, json ? "transparentcolor" : "trans",
                    kl_writer_format(writer, "%s%02x%02x%02x", json ? "#" : "", key.r, key.g, key.b));
    if (use.width) kl_put_integer(writer, node, json ? "imagewidth" : "width", use.width);
    if (use.height) kl_put_integer(writer, node, json ? "imageheight" : "height", use.height);
    if (embedded) kl_put_text(writer, kl_put(writer, node, KL_NODE_ELEMENT, "data", use.data), "encoding", "base64");
}
