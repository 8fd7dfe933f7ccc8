#include "format/parse/document.h"

#include "base/number.h"
#include "format/parse/builder.h"

#include <string.h>

typedef enum syntax {
    SYNTAX_UNKNOWN,
    SYNTAX_XML,
    SYNTAX_JSON,
    SYNTAX_WIDE_JSON
} syntax;

static bool starts_with(const char *bytes, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

/* The length of the UTF-8 byte order mark and white space that come before the content. */
static size_t preamble_length(const char *bytes, size_t size)
{
    size_t length = starts_with(bytes, size, "\xEF\xBB\xBF") ? 3 : 0;
    while (length < size && kl_is_space(bytes[length])) length++;
    return length;
}

static syntax find_syntax(const char *bytes, size_t size)
{
    bool has_wide_mark = starts_with(bytes, size, "\xFF\xFE") || starts_with(bytes, size, "\xFE\xFF");
    bool is_wide = has_wide_mark || (size >= 2 && !bytes[0] != !bytes[1]);
    size_t start = has_wide_mark ? 2 : preamble_length(bytes, size);
    while (is_wide && start < size && (!bytes[start] || kl_is_space(bytes[start]))) start++;
    if (start == size) return SYNTAX_UNKNOWN;
    if (bytes[start] == '{') return is_wide ? SYNTAX_WIDE_JSON : SYNTAX_JSON;
    return bytes[start] == '<' ? SYNTAX_XML : SYNTAX_UNKNOWN;
}

bool kl_is_document(const char *bytes, size_t size)
{
    return find_syntax(bytes, size) != SYNTAX_UNKNOWN;
}

static bool parse(kl_builder *builder)
{
    if (!kl_builder_read(builder)) return false;
    kl_bytes *piece = &builder->piece;
    size_t preamble = preamble_length(piece->items, piece->count);
    if (preamble == piece->count)
        return KL_FAIL_AT(builder->document->error, KILIM_ERROR_FORMAT, builder->document->path, 0,
                          "the file is empty");
    for (size_t i = 0; i < preamble; i++) builder->line += piece->items[i] == '\n';
    const char *newline = memchr(piece->items, '\n', piece->count);
    builder->document->crlf = newline && newline > piece->items && newline[-1] == '\r';
    piece->count -= preamble;
    memmove(piece->items, piece->items + preamble, piece->count);

    switch (find_syntax(piece->items, piece->count)) {
    case SYNTAX_XML: return kl_parse_xml(builder);
    case SYNTAX_JSON: builder->document->json = true; return kl_parse_json(builder);
    case SYNTAX_WIDE_JSON:
        return kl_builder_fail(builder, KILIM_ERROR_FORMAT, "bad JSON", "it is UTF-16; save it as UTF-8");
    case SYNTAX_UNKNOWN: break;
    }
    return kl_builder_fail(builder, KILIM_ERROR_FORMAT, "not a file of Tiled's or LDtk's",
                           "it is neither XML nor a JSON object");
}

kl_document *kl_document_parse(kl_input *input, const kilim_allocator *allocator, kilim_error *error)
{
    kl_document *document = kl_allocate(allocator, 1, sizeof *document);
    if (!document) {
        kl_fail_memory(error);
        return NULL;
    }
    *document =
        (kl_document){.path = input->path, .error = error, .budget = input->budget, .arena.allocator = allocator};
    kl_builder builder = {.document = document, .allocator = allocator, .input = input, .line = 1};
    uint64_t read_before = input->budget->used[KL_LIMIT_FILE_BYTES];
    bool parsed = parse(&builder);
    document->size = input->budget->used[KL_LIMIT_FILE_BYTES] - read_before;
    kl_free(allocator, builder.piece.items);
    if (parsed) return document;
    kl_document_destroy(document);
    return NULL;
}

void kl_document_destroy(kl_document *document)
{
    if (!document) return;
    const kilim_allocator *allocator = document->arena.allocator;
    for (size_t i = 0; i < document->cells.count; i++) kl_cells_clear(document->cells.items[i], allocator);
    kl_free(allocator, document->cells.items);
    kl_arena_clear(&document->arena);
    kl_free(allocator, document);
}
