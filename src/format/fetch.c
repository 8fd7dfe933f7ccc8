#include "format/fetch.h"

#include "base/limits.h"
#include "base/meter.h"
#include "image/decode.h"

void kl_fetch_init(kl_fetch *fetch, const kilim_allocator *allocator, const kl_source *source, kl_budget budget)
{
    *fetch = (kl_fetch){*allocator, *source, budget, .paths.allocator = &fetch->allocator};
}

bool kl_fetch_add(kl_fetch *fetch, const char *path, kl_fetch_kind kind, kilim_color transparent)
{
    if (kl_table_get(&fetch->known, kl_text_key(path))) return true;
    char *copy = kl_arena_copy_string(&fetch->paths, path);
    return copy && kl_table_put(&fetch->known, &fetch->allocator, kl_text_key(path), copy) &&
           KL_APPEND(&fetch->allocator, fetch->files, (kl_fetched_file){copy, kind, .transparent = transparent});
}

static kilim_image *decode(kl_fetch *fetch, kl_input *input, kilim_color transparent, kilim_error *error)
{
    kl_bytes bytes = {0};
    bool whole = kl_input_read_all(input, KL_MAX_IMAGE_FILE_BYTES, &bytes, &fetch->allocator, error);
    kl_image_file file = {bytes.items, bytes.count, input->path, &fetch->budget, fetch->source.png_only};
    kilim_image *image = whole ? kl_image_decode(&fetch->allocator, &file, error) : NULL;
    kl_free(&fetch->allocator, bytes.items);
    if (image && transparent.a) kl_image_clear_color(image, transparent);
    return image;
}

void kl_fetch_step(kl_fetch *fetch)
{
    kl_fetched_file *file = &fetch->files.items[fetch->done++];
    kl_budget before = fetch->budget;
    kilim_error error = {0};
    kl_input input;
    if (!kl_budget_take(&fetch->budget, KL_LIMIT_FILES, 1) ||
        !kl_source_open(&fetch->source, file->path, &input, &error))
        return;
    input.budget = &fetch->budget;
    kl_meter meter;
    kl_meter_attach(&meter, &fetch->allocator, &fetch->budget);
    if (file->kind == KL_FETCH_IMAGE)
        file->image = decode(fetch, &input, file->transparent, &error);
    else
        file->document = kl_document_parse(&input, &fetch->allocator, &error);
    kl_meter_detach(&meter, &fetch->allocator);
    kl_input_close(&input);
    if (file->document) file->document->error = NULL;
    if (file->document || file->image) return;
    fetch->lacked_memory |= error.code == KILIM_ERROR_MEMORY && !meter.has_refused;

    /* The load will read the file again, and must not pay for it twice. It may even be a map that serves as an image.
     * Only the count of files stays, which bounds the work here. */
    before.used[KL_LIMIT_FILES]++;
    fetch->budget = before;
}

void kl_fetch_clear(kl_fetch *fetch)
{
    for (size_t i = 0; i < fetch->files.count; i++) {
        kl_document_destroy(fetch->files.items[i].document);
        kl_free(&fetch->allocator, fetch->files.items[i].image);
    }
    kl_free(&fetch->allocator, fetch->files.items);
    kl_table_clear(&fetch->known, &fetch->allocator);
    kl_arena_clear(&fetch->paths);
    *fetch = (kl_fetch){0};
}
