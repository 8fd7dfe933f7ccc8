/* References to images, and the PNG files of those that no file holds. */
#include "base/system.h"
#include "format/save.h"
#include "image/image.h"

#include <png.h>

/* Exact: premultiplying gives the same pixel again. */
static kl_pixel unpremultiply(kl_pixel pixel)
{
    uint32_t alpha = kl_alpha(pixel), straight = alpha << 24;
    for (int i = 0; i < 3 && alpha; i++) straight |= (kl_channel(pixel, i) * 255 + alpha / 2) / alpha << 8 * i;
    return straight;
}

static void write_file(kl_writer *writer, const char *path, const void *bytes, size_t size)
{
    kl_output *output = kl_writer_ok(writer) ? kl_output_open(path, writer->allocator, &writer->error) : NULL;
    if (output && kl_output_write(output, bytes, size, &writer->error))
        kl_output_commit(output, &writer->error);
    else
        kl_output_abort(output);
}

static void write_png(kl_writer *writer, const kilim_image *image, const char *path)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->info.width,
                     .height = (png_uint_32)image->info.height,
                     .format = PNG_FORMAT_RGBA};
    size_t count = (size_t)png.width * png.height;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    kl_pixel *straight = kl_allocate(writer->allocator, count, sizeof *straight);
    void *bytes = kl_allocate(writer->allocator, size, 1);
    for (size_t i = 0; straight && i < count; i++) straight[i] = unpremultiply(image->pixels[i]);
    if (kl_writer_check(writer,
                        straight && bytes && png_image_write_to_memory(&png, bytes, &size, 0, straight, 0, NULL)))
        write_file(writer, path, bytes, size);
    kl_free(writer->allocator, straight);
    kl_free(writer->allocator, bytes);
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

/* A file is named after its pixels. So it never replaces an image that the old map, or any other, still shows. */
static const char *export_image(kl_writer *writer, const kilim_image *image)
{
    const char *key = kl_writer_format(writer, "%p", (const void *)image);
    const char **known = kl_names_get(&writer->image_names, key);
    if (known) return *known;
    known = kl_writer_allocate(writer, 1, sizeof *known);
    if (!known) return "";
    *known = kl_writer_format(writer, "image-%016llx.png", (unsigned long long)hash_of(image));
    kl_writer_check(writer, kl_names_put(&writer->image_names, writer->allocator, key, known));
    if (writer->writes_images) write_png(writer, image, kl_writer_resolve(writer, writer->path, *known));
    return *known;
}

/* Why a file cannot say where the image came from; NULL where it can. */
static const char *find_obstacle(const kl_writer *writer, const kl_image_origin *use, bool keyed)
{
    if (use->image && use->image->info.version) return "it was changed";
    if (use->data) return writer->json ? "JSON cannot embed it" : NULL;
    if (!*use->path) return "it has no file";
    return use->transparent.a && !keyed ? "a tile cannot have a transparent colour" : NULL;
}

void kl_save_image(kl_writer *writer, kl_part *owner, const kilim_image *image, const kl_image_origin *origin,
                   bool keyed)
{
    kl_image_origin use = origin ? *origin
                                 : (kl_image_origin){.image = image,
                                                     .path = image->info.path,
                                                     .width = image->info.width,
                                                     .height = image->info.height,
                                                     .transparent = image->transparent};
    const char *obstacle = find_obstacle(writer, &use, keyed);
    if (obstacle && !use.image) {
        kl_writer_warn(writer, "left out a damaged image: %s", obstacle);
        return;
    }
    const char *source = obstacle ? export_image(writer, use.image) : kl_writer_reference(writer, use.path);
    if (obstacle && (*use.path || use.data))
        kl_writer_warn(writer, "%s takes the place of %s: %s", source, use.data ? "an embedded image" : use.path,
                       obstacle);
    bool json = writer->json, embedded = use.data && !obstacle;
    kilim_color key = obstacle ? KL_NO_COLOR : use.transparent;

    kl_part *part = json ? owner : kl_put_element(writer, owner, "image");
    if (embedded && *use.format) kl_put_text(writer, part, "format", use.format);
    if (!embedded) kl_put_text(writer, part, json ? "image" : "source", source);
    if (key.a)
        kl_put_text(writer, part, json ? "transparentcolor" : "trans",
                    kl_writer_format(writer, "%s%02x%02x%02x", json ? "#" : "", key.r, key.g, key.b));
    if (use.width) kl_put_integer(writer, part, json ? "imagewidth" : "width", use.width);
    if (use.height) kl_put_integer(writer, part, json ? "imageheight" : "height", use.height);
    if (embedded) kl_put_text(writer, kl_put(writer, part, KL_NODE_ELEMENT, "data", use.data), "encoding", "base64");
}
