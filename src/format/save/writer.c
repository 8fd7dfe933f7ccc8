#include "format/save/writer.h"

#include "base/limits.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    PIECE_SIZE = 1 << 16,
    NUL_STAND_IN = 0xFDD0, /* the code of KL_NUL_STAND_IN */
    REPLACEMENT_CHARACTER = 0xFFFD
};

void kl_writer_fail(kl_writer *writer, kilim_error_code code, const char *format, ...)
{
    if (!kl_writer_ok(writer)) return;
    char cause[sizeof writer->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    kl_error_set(&writer->error, code, writer->path, 0, "%s", cause);
}

bool kl_writer_check(kl_writer *writer, bool succeeded)
{
    if (!succeeded && kl_writer_ok(writer)) kl_fail_memory(&writer->error);
    return succeeded;
}

void kl_writer_spend(kl_writer *writer, kl_limit limit, uint64_t amount)
{
    if (kl_writer_ok(writer)) kl_budget_spend(&writer->budget, limit, amount, writer->path, 0, &writer->error);
}

void kl_writer_spend_cells(kl_writer *writer, int width, int height)
{
    kl_writer_spend(writer, KL_LIMIT_CELLS, (uint64_t)width * (uint64_t)height);
}

void kl_writer_warn(kl_writer *writer, const char *format, ...)
{
    if (!kl_writer_ok(writer) || !writer->options.warn) return;
    kilim_error text;
    char cause[sizeof text.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (kl_table_get(&writer->warnings, kl_text_key(cause))) return;
    if (!kl_writer_check(writer, kl_table_put(&writer->warnings, writer->allocator, kl_text_key(cause), writer)))
        return;
    kl_error_set(&text, KILIM_ERROR_FORMAT, writer->path, 0, "%s", cause);
    kilim_warning warning = {
        .code = text.code, .file = text.file, .cause = kl_error_cause(&text), .message = text.message};
    writer->options.warn(writer->options.user, &warning);
}

void *kl_writer_allocate(kl_writer *writer, size_t count, size_t size)
{
    void *block = kl_writer_ok(writer) ? kl_arena_allocate(&writer->arena, count, size) : NULL;
    kl_writer_check(writer, block != NULL);
    return block;
}

const char *kl_writer_format(kl_writer *writer, const char *format, ...)
{
    char start[64];
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(start, sizeof start, format, arguments) + 1;
    va_end(arguments);
    char *text = kl_writer_allocate(writer, size, 1);
    if (!text) return "";
    if (size <= sizeof start) return memcpy(text, start, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void kl_print_flush(kl_writer *writer)
{
    size_t count = writer->pending.count;
    writer->pending.count = 0;
    kl_writer_spend(writer, KL_LIMIT_FILE_BYTES, count);
    if (writer->needs_trial)
        kl_writer_check(writer, kl_bytes_append(&writer->copy, writer->allocator, writer->pending.items, count));
    if (count && kl_writer_ok(writer) && !writer->write(writer->user, writer->pending.items, count))
        kl_writer_fail(writer, KILIM_ERROR_CANCELLED, "cancelled");
}

void kl_print_bytes(kl_writer *writer, const char *bytes, size_t count)
{
    if (!count || !kl_writer_ok(writer)) return;
    kl_writer_check(writer, kl_bytes_append(&writer->pending, writer->allocator, bytes, count));
    writer->printed += count;
    if (writer->pending.count >= PIECE_SIZE) kl_print_flush(writer);
}

void kl_print(kl_writer *writer, const char *text)
{
    kl_print_bytes(writer, text, strlen(text));
}

void kl_print_line_break(kl_writer *writer, int indent)
{
    static const char spaces[] = "                                ";
    kl_print(writer, writer->crlf ? "\r\n" : "\n");
    for (size_t left = (size_t)indent, count; left; left -= count) {
        count = left < sizeof spaces ? left : sizeof spaces - 1;
        kl_print_bytes(writer, spaces, count);
    }
}

bool kl_writer_check_depth(kl_writer *writer, int depth)
{
    int most = (int)writer->budget.most[KL_LIMIT_NESTING];
    if (depth >= most)
        kl_writer_fail(writer, KILIM_ERROR_LIMIT, "the nesting would be past the limit of %d levels", most);
    return kl_writer_ok(writer);
}

void kl_writer_check_length(kl_writer *writer, uint64_t start)
{
    if (writer->printed - start > KL_MAX_TOKEN_BYTES - 4 * PIECE_SIZE) /* a load reads whole pieces */
        kl_writer_fail(writer, KILIM_ERROR_LIMIT, "one value would be past the limit of %d bytes; cells fit as CSV",
                       KL_MAX_TOKEN_BYTES);
}

uint32_t kl_writer_take_character(kl_writer *writer, const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000}; /* by the number of bytes after the first */
    uint32_t first = (unsigned char)*(*text)++;
    if (first < 0x80) return first;
    int wanted = first >= 0xF8 ? 0 : first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : first >= 0xC0, taken = 0;
    uint32_t code = first & (0x3FU >> wanted);
    for (; taken < wanted && ((unsigned char)**text & 0xC0) == 0x80; taken++)
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    bool is_surrogate = code >= 0xD800 && code < 0xE000;
    if (code == NUL_STAND_IN && taken == 2 && writer->has_nul) return 0;
    if (wanted && taken == wanted && code >= least[wanted] && code <= 0x10FFFF && !is_surrogate) return code;
    kl_writer_warn(writer, "replaced bytes that are not UTF-8");
    return REPLACEMENT_CHARACTER;
}

bool kl_writer_end(kl_writer *writer, kilim_error *error)
{
    kl_free(writer->allocator, writer->pending.items);
    kl_table_clear(&writer->image_names, writer->allocator);
    kl_free(writer->allocator, writer->copy.items);
    kl_table_clear(&writer->references, writer->allocator);
    kl_table_clear(&writer->warnings, writer->allocator);
    kl_arena_clear(&writer->arena);
    if (error && !kl_writer_ok(writer)) *error = writer->error;
    return kl_writer_ok(writer);
}
