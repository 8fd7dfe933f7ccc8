/* XML to nodes, through expat. A layer's size comes before its data, so cells are decoded as they arrive. */
#include "base/number.h"
#include "format/parse/builder.h"
#include "format/parse/cell_stream.h"
#include "format/parse/xml_encoding.h"

#include <limits.h>
#include <string.h>

typedef struct xml_parser {
    kl_builder *builder;
    XML_Parser expat;
    int64_t bytes_shown, lines_not_shown; /* to expat */
    bool amid_cells;                      /* all that expat was shown is parsed, and it ended in a layer's data */
    kl_bytes text;                        /* since the last tag */
    kl_bytes comments;                    /* and processing instructions: the same, a line each */
    kl_bytes doctype;
    bool has_declarations; /* in its DOCTYPE */
    bool in_leaf;          /* the last tag was a start tag */
    int skipped;           /* open elements that became no nodes */
    kl_node *layer;
    kl_cell_stream cells;
} xml_parser;

static int current_line(const xml_parser *xml)
{
    int64_t line = (int64_t)XML_GetCurrentLineNumber(xml->expat) + xml->lines_not_shown;
    return line < INT_MAX ? (int)line : INT_MAX;
}

static bool takes_cells(kl_role role)
{
    return role == KL_ROLE_DATA || role == KL_ROLE_CHUNK;
}

static kl_role role_of(const kl_open_node *parent, const char *name)
{
    if (!parent->node) return strcmp(name, "map") == 0 ? KL_ROLE_GROUP : KL_ROLE_OTHER;
    if (parent->role == KL_ROLE_GROUP && strcmp(name, "group") == 0) return KL_ROLE_GROUP;
    if (parent->role == KL_ROLE_GROUP && strcmp(name, "layer") == 0) return KL_ROLE_LAYER;
    if (parent->role == KL_ROLE_LAYER && strcmp(name, "data") == 0) return KL_ROLE_DATA;
    if (parent->role == KL_ROLE_DATA && strcmp(name, "chunk") == 0) return KL_ROLE_CHUNK;
    return KL_ROLE_OTHER;
}

static void put_tile(xml_parser *xml, const char **attributes)
{
    while (*attributes && strcmp(*attributes, "gid") != 0) attributes += 2;
    kl_node gid = {.name = "gid",
                   .text = *attributes ? attributes[1] : "",
                   .document = xml->builder->document,
                   .line = xml->builder->line};
    kl_cell_stream_put(&xml->cells, (kilim_cell)kl_value_integer(&gid, 0, 0, UINT32_MAX));
}

static void add_pending(xml_parser *xml, const char *name, kl_bytes *pending)
{
    if (pending->count) kl_builder_add(xml->builder, KL_NODE_NULL, name, pending->items, pending->count);
    pending->count = 0;
}

static void add_loose_text(xml_parser *xml)
{
    size_t blank = 0;
    while (blank < xml->text.count && kl_is_space(xml->text.items[blank])) blank++;
    if (blank < xml->text.count) add_pending(xml, KL_LOOSE_TEXT, &xml->text);
    xml->text.count = 0;
}

/* In ISO-8859-1 and UTF-16, expat takes three letters in a name that XML forbids, so that a saved copy would not load.
 */
static bool check_name(kl_builder *builder, const char *name)
{
    for (const char *lead = strchr(name, '\xC2'); lead; lead = strchr(lead + 1, '\xC2'))
        if (lead[1] != '\xB7')
            return kl_builder_fail(builder, KILIM_ERROR_FORMAT, "bad XML", XML_ErrorString(XML_ERROR_INVALID_TOKEN));
    return true;
}

static void open_element(xml_parser *xml, const char *name, const char **attributes)
{
    kl_builder *builder = xml->builder;
    const kl_open_node *parent = kl_builder_top(builder);
    kl_role role = role_of(parent, name);
    if (xml->skipped || (takes_cells(parent->role) && role != KL_ROLE_CHUNK)) {
        if (!xml->skipped && strcmp(name, "tile") == 0)
            put_tile(xml, attributes);
        else /* amid cells there is no place to save it, so it is only named in a warning then */
            kl_node_mark(kl_builder_add(builder, KL_NODE_ELEMENT, name, "", 0), KL_NODE_SUPERSEDED);
        xml->skipped++;
        if (xml->skipped > KL_MAX_NESTING)
            kl_builder_fail(builder, KILIM_ERROR_LIMIT, "the layer's data", "its nesting is past the limit");
        return;
    }
    add_loose_text(xml);
    kl_node *node = check_name(builder, name) ? kl_builder_open(builder, KL_NODE_ELEMENT, name, role) : NULL;
    for (; node && *attributes; attributes += 2)
        if (!check_name(builder, attributes[0]) ||
            !kl_builder_add(builder, KL_NODE_STRING, attributes[0], attributes[1], strlen(attributes[1])))
            return;
    if (!node) return;
    if (role == KL_ROLE_LAYER) xml->layer = node;
    if (role == KL_ROLE_DATA) kl_cell_stream_open_layer(&xml->cells, xml->layer, node, node);
    if (role == KL_ROLE_CHUNK && kl_cell_stream_finish(&xml->cells)) kl_cell_stream_open_chunk(&xml->cells, node);
    add_pending(xml, KL_COMMENT_BEFORE, &xml->comments);
    xml->in_leaf = true;
}

static void close_element(xml_parser *xml)
{
    kl_builder *builder = xml->builder;
    if (xml->skipped) {
        xml->skipped--;
        return;
    }
    const kl_open_node *top = kl_builder_top(builder);
    if (takes_cells(top->role)) {
        kl_cell_stream_finish(&xml->cells);
    } else if (xml->in_leaf && xml->text.count) {
        const char *text = kl_arena_copy(&builder->document->arena, xml->text.items, xml->text.count);
        if (text)
            top->node->text = text;
        else
            kl_node_fail_memory(top->node);
        xml->text.count = 0;
    }
    add_loose_text(xml);
    if (!takes_cells(top->role)) add_pending(xml, KL_COMMENT_WITHIN, &xml->comments);
    xml->in_leaf = false;
    builder->depth--;
}

static void add_text(xml_parser *xml, const char *text, size_t length)
{
    const kl_open_node *top = kl_builder_top(xml->builder);
    if (xml->skipped) return;
    if (takes_cells(top->role)) {
        kl_cell_stream_write(&xml->cells, text, length);
        /* Never true in UTF-16, where the text is shorter than its bytes. */
        xml->amid_cells = XML_GetCurrentByteIndex(xml->expat) + (int64_t)length == xml->bytes_shown &&
                          (size_t)XML_GetCurrentByteCount(xml->expat) == length;
    } else if (!kl_bytes_append(&xml->text, xml->builder->allocator, text, length)) {
        kl_node_fail_memory(top->node);
    }
}

/* Says whether to handle an event: after a fault, expat runs on to the end of the piece. */
static bool begin_event(xml_parser *xml)
{
    xml->builder->advanced = true;
    xml->amid_cells = false;
    if (!kl_builder_ok(xml->builder)) return false;
    xml->builder->line = xml->cells.line = current_line(xml);
    return true;
}

static void XMLCALL on_start(void *xml, const char *name, const char **attributes)
{
    if (begin_event(xml)) open_element(xml, name, attributes);
}

static void XMLCALL on_end(void *xml, const char *name)
{
    (void)name;
    if (begin_event(xml)) close_element(xml);
}

static void XMLCALL on_text(void *xml, const char *text, int length)
{
    if (begin_event(xml)) add_text(xml, text, (size_t)length);
}

/* The pieces end with NULL. */
static void append(xml_parser *xml, kl_bytes *bytes, const char *const *pieces)
{
    for (; *pieces && begin_event(xml); pieces++)
        if (!kl_bytes_append(bytes, xml->builder->allocator, *pieces, strlen(*pieces)))
            kl_fail_memory(xml->builder->document->error);
}

static void XMLCALL on_comment(void *context, const char *text)
{
    xml_parser *xml = context;
    append(xml, &xml->comments, (const char *[]){xml->comments.count ? "\n<!--" : "<!--", text, "-->", NULL});
}

static void XMLCALL on_instruction(void *context, const char *target, const char *text)
{
    xml_parser *xml = context;
    if (!check_name(xml->builder, target)) return;
    append(xml, &xml->comments,
           (const char *[]){xml->comments.count ? "\n<?" : "<?", target, *text ? " " : "", text, "?>", NULL});
}

static void XMLCALL on_doctype(void *context, const char *name, const char *system_id, const char *public_id,
                               int has_declarations)
{
    xml_parser *xml = context;
    if (!check_name(xml->builder, name)) return;
    const char *quote = system_id && strchr(system_id, '"') ? "'" : "\"";
    append(xml, &xml->doctype, (const char *[]){"<!DOCTYPE ", name, NULL});
    if (public_id) append(xml, &xml->doctype, (const char *[]){" PUBLIC \"", public_id, "\" ", NULL});
    if (system_id)
        append(xml, &xml->doctype, (const char *[]){public_id ? "" : " SYSTEM ", quote, system_id, quote, NULL});
    append(xml, &xml->doctype, (const char *[]){">", NULL});
    xml->has_declarations = has_declarations;
}

static bool report_syntax(xml_parser *xml)
{
    kl_builder *builder = xml->builder;
    enum XML_Error code = XML_GetErrorCode(xml->expat);
    if (code == XML_ERROR_NO_MEMORY) return kl_fail_memory(builder->document->error);
    builder->line = current_line(xml);
    if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
        return kl_builder_fail(builder, KILIM_ERROR_LIMIT, "bad XML",
                               "its entities expand past the limit of twice its size");
    if (code == XML_ERROR_UNKNOWN_ENCODING)
        return kl_builder_fail(builder, KILIM_ERROR_FORMAT, "bad XML", "its encoding is unknown; save it as UTF-8");
    bool cut_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    return kl_builder_fail(builder, KILIM_ERROR_FORMAT, "bad XML",
                           cut_short ? "the file is cut short" : XML_ErrorString(code));
}

/* Decodes the piece as far as its first markup, and returns how many bytes that is. A large map is nearly all
 * cells, and expat would take as long to pass them on as they take to decode. */
static size_t take_cells_directly(xml_parser *xml, const char *text, size_t length)
{
    for (const char *markup = "<&]"; *markup; markup++) {
        const char *found = memchr(text, *markup, length);
        if (found) length = (size_t)(found - text);
    }
    for (size_t done = 0, line_length; done < length; done += line_length) {
        const char *newline = memchr(text + done, '\n', length - done);
        line_length = newline ? (size_t)(newline + 1 - text) - done : length - done;
        begin_event(xml);
        kl_cell_stream_write(&xml->cells, text + done, line_length);
        xml->lines_not_shown += newline != NULL;
    }
    return length;
}

static bool parse_piece(xml_parser *xml, const char *text, size_t length)
{
    size_t taken = xml->amid_cells ? take_cells_directly(xml, text, length) : 0;
    xml->amid_cells = taken == length;
    if (length && taken == length) return kl_builder_ok(xml->builder);
    xml->bytes_shown += (int64_t)(length - taken);
    if (XML_Parse(xml->expat, text + taken, (int)(length - taken), !length) != XML_STATUS_OK) return report_syntax(xml);
    return kl_builder_ok(xml->builder);
}

static bool run(xml_parser *xml)
{
    const kl_bytes *piece = &xml->builder->piece;
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(xml->expat, KL_MAX_ENTITY_GROWTH);
    XML_SetUserData(xml->expat, xml);
    XML_SetElementHandler(xml->expat, on_start, on_end);
    XML_SetCharacterDataHandler(xml->expat, on_text);
    XML_SetCommentHandler(xml->expat, on_comment);
    XML_SetProcessingInstructionHandler(xml->expat, on_instruction);
    XML_SetStartDoctypeDeclHandler(xml->expat, on_doctype);
    XML_SetUnknownEncodingHandler(xml->expat, kl_xml_describe_encoding, NULL);
    while (piece->count)
        if (!parse_piece(xml, piece->items, piece->count) || !kl_builder_read(xml->builder)) return false;
    if (!parse_piece(xml, "", 0)) return false;
    xml->builder->depth = 1; /* what lies outside the root goes into it */
    add_pending(xml, KL_DOCTYPE, &xml->doctype);
    if (xml->has_declarations) kl_builder_add(xml->builder, KL_NODE_NULL, KL_DECLARATIONS, "", 0);
    add_pending(xml, KL_COMMENT_WITHIN, &xml->comments);
    return kl_builder_ok(xml->builder);
}

bool kl_parse_xml(kl_builder *builder)
{
    const char *encoding = kl_xml_unicode_encoding(builder->piece.items, builder->piece.count);
    /* expat's allocation hooks take no user pointer, so it is left with the C library's. */
    xml_parser xml = {.builder = builder, .expat = XML_ParserCreate(encoding), .lines_not_shown = builder->line - 1};
    if (!xml.expat) return kl_fail_memory(builder->document->error);
    bool parsed = run(&xml);
    XML_ParserFree(xml.expat);
    kl_cell_stream_clear(&xml.cells);
    kl_free(builder->allocator, xml.text.items);
    kl_free(builder->allocator, xml.doctype.items);
    kl_free(builder->allocator, xml.comments.items);
    return parsed;
}
