#include "base/input.h"

#include "base/error.h"
#include "base/system.h"

#include <string.h>

enum {
    FIRST_READ = 4096
};

bool kl_input_open(kl_input *input, const kilim_file_reader *reader, const char *path, kilim_error *error)
{
    *input = (kl_input){.path = path, .reader = reader->open ? *reader : kl_system_reader()};
    if (!input->reader.read || !input->reader.close)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a file reader needs open, read and close");
    input->file = input->reader.open(input->reader.user, path);
    if (input->file) return true;
    if (!reader->open) return kl_system_fail(error, path, "open");
    return KL_FAIL_AT(error, KILIM_ERROR_FILE, path, 0, "cannot open it: the file reader has no such file");
}

void kl_input_close(kl_input *input)
{
    if (input->file) input->reader.close(input->reader.user, input->file);
    input->file = NULL;
}

bool kl_bytes_append(kl_bytes *bytes, const kilim_allocator *allocator, const void *more, size_t count)
{
    if (!count) return true;
    if (!KL_RESERVE(allocator, *bytes, bytes->count + count)) return false;
    memcpy(bytes->items + bytes->count, more, count);
    bytes->count += count;
    return true;
}

static bool read_more(kl_input *input, size_t count, kl_bytes *bytes, const kilim_allocator *allocator,
                      kilim_error *error)
{
    if (!input->file) {
        if (count > input->left) count = input->left;
        if (!kl_bytes_append(bytes, allocator, input->memory, count)) return kl_fail_memory(error);
        input->memory += count;
        input->left -= count;
        return true;
    }
    if (!KL_RESERVE(allocator, *bytes, bytes->count + count)) return kl_fail_memory(error);
    while (count) {
        ptrdiff_t got = input->reader.read(input->reader.user, input->file, bytes->items + bytes->count, count);
        if (got == 0) break;
        if (got < 0 || (size_t)got > count)
            return KL_FAIL_AT(error, KILIM_ERROR_FILE, input->path, 0, "cannot read it");
        bytes->count += (size_t)got;
        count -= (size_t)got;
    }
    return true;
}

bool kl_input_read(kl_input *input, size_t count, kl_bytes *bytes, const kilim_allocator *allocator, kilim_error *error)
{
    size_t before = bytes->count;
    return read_more(input, count, bytes, allocator, error) &&
           (!input->budget ||
            kl_budget_spend(input->budget, KL_LIMIT_FILE_BYTES, bytes->count - before, input->path, 0, error));
}

bool kl_input_read_all(kl_input *input, size_t limit, kl_bytes *bytes, const kilim_allocator *allocator,
                       kilim_error *error)
{
    while (bytes->count < limit) {
        size_t wanted = bytes->count ? bytes->count * 2 : FIRST_READ;
        if (wanted > limit) wanted = limit;
        if (!kl_input_read(input, wanted - bytes->count, bytes, allocator, error)) return false;
        if (bytes->count < wanted) return true;
    }
    return KL_FAIL_AT(error, KILIM_ERROR_LIMIT, input->path, 0, "the file reaches the limit of %zu bytes", limit);
}
