/* The tree to XML, laid out as Tiled lays it out. */
#include "base/number.h"
#include "format/save/tree.h"

#include <string.h>

static const char *entity_for(uint32_t code, bool in_attribute)
{
    switch (code) {
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '&': return "&amp;";
    case '"': return "&quot;";
    case '\r': return "&#13;";
    case '\n': return in_attribute ? "&#10;" : NULL;
    case '\t': return in_attribute ? "&#9;" : NULL;
    case 0xFFFD: return "\xEF\xBF\xBD"; /* also where it stands for other bytes */
    default: return NULL;
    }
}

static void print_text(kl_writer *writer, const char *text, bool in_attribute)
{
    while (*text) {
        const char *start = text;
        uint32_t code = kl_writer_take_character(writer, &text);
        if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code == 0xFFFE || code == 0xFFFF) {
            kl_writer_warn(writer, "replaced the character U+%04X, which XML cannot hold", code);
            code = 0xFFFD;
        }
        const char *entity = entity_for(code, in_attribute);
        if (entity)
            kl_print(writer, entity);
        else if (code == '\n')
            kl_print_line_break(writer, 0);
        else
            kl_print_bytes(writer, start, (size_t)(text - start));
    }
}

/* The indent is for a comment that follows another. */
static void print_comments(kl_writer *writer, const char *text, int indent)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        kl_print_bytes(writer, text, (size_t)(end - text));
        kl_print_line_break(writer, strncmp(end + 1, "<!--", 4) == 0 && strncmp(end - 3, "-->", 3) == 0 ? indent : 0);
    }
    kl_print(writer, text);
}

/* Walks the printed children: the model's, and then the unknown ones. Start with NULL. */
static const kl_out_node *next_child(const kl_out_node *parent, const kl_out_node *child)
{
    do child = child == parent->last ? parent->unknown : child ? child->next : parent->first;
    while (child && child->state == KL_OUT_PLACEHOLDER);
    return child;
}

static const kl_out_node *find_child(const kl_out_node *parent, const char *name)
{
    const kl_out_node *child = parent->unknown;
    while (child && strcmp(child->name, name) != 0) child = child->next;
    return child;
}

static void print_attributes(kl_writer *writer, const kl_out_node *element)
{
    uint64_t start = writer->printed;
    for (const kl_out_node *child = NULL; (child = next_child(element, child));) {
        if (kl_out_is_container(child) || child->kind == KL_NODE_NULL) continue;
        kl_print(writer, " ");
        kl_print(writer, child->name);
        kl_print(writer, "=\"");
        print_text(writer, child->text, true);
        kl_print(writer, "\"");
    }
    kl_writer_check_length(writer, start);
}

/* Whatever the depth, Tiled indents base64 as in a top layer, and CSV not at all. */
static void print_cells(kl_writer *writer, const kl_out_cells *cells, int depth)
{
    if (cells->encoding == KILIM_ENCODING_XML) {
        kl_print_tile_elements(writer, cells, depth + 1);
        kl_print_line_break(writer, depth);
    } else if (cells->encoding == KILIM_ENCODING_CSV) {
        kl_print_line_break(writer, 0);
        kl_print_csv(writer, cells, ",", 0);
        kl_print_line_break(writer, 0);
    } else {
        kl_print_line_break(writer, 3);
        kl_print_base64(writer, cells);
        kl_print_line_break(writer, 2);
    }
}

static bool is_content(const kl_out_node *child)
{
    if (child->kind != KL_NODE_NULL) return kl_out_is_container(child);
    return strcmp(child->name, KL_COMMENT_WITHIN) == 0 || strcmp(child->name, KL_LOOSE_TEXT) == 0;
}

static const char *trim(kl_writer *writer, const char *text)
{
    text = kl_skip_space(text);
    int length = (int)strlen(text);
    while (length && kl_is_space(text[length - 1])) length--;
    return kl_writer_format(writer, "%.*s", length, text);
}

/* `indented` is false amid text, where white space would count. */
static void print_element(kl_writer *writer, const kl_out_node *element, int depth, bool indented)
{
    if (!kl_writer_check_depth(writer, depth)) return;
    const kl_out_node *comments = find_child(element, KL_COMMENT_BEFORE);
    if (comments) {
        print_comments(writer, comments->text, depth);
        if (indented) kl_print_line_break(writer, depth);
    }
    kl_print(writer, "<");
    kl_print(writer, element->name);
    print_attributes(writer, element);

    const kl_out_node *child = next_child(element, NULL);
    while (child && !is_content(child)) child = next_child(element, child);
    if (!child && !*element->text && !element->cells) {
        kl_print(writer, "/>");
        return;
    }
    kl_print(writer, ">");
    print_text(writer, element->text, false);
    if (element->cells) print_cells(writer, element->cells, depth);
    indented = indented && child && !*element->text && !(element->is_unknown && find_child(element, KL_LOOSE_TEXT));
    for (; child; child = next_child(element, child)) {
        if (!is_content(child)) continue;
        if (indented) kl_print_line_break(writer, depth + 1);
        if (kl_out_is_container(child))
            print_element(writer, child, depth + 1, indented);
        else if (strcmp(child->name, KL_LOOSE_TEXT) == 0)
            print_text(writer, indented ? trim(writer, child->text) : child->text, false);
        else
            print_comments(writer, child->text, depth + 1);
    }
    if (indented) kl_print_line_break(writer, depth);
    kl_print(writer, "</");
    kl_print(writer, element->name);
    kl_print(writer, ">");
}

void kl_print_xml(kl_writer *writer, const kl_out_node *root)
{
    kl_print(writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    kl_print_line_break(writer, 0);
    const kl_out_node *doctype = find_child(root, KL_DOCTYPE);
    if (doctype) {
        kl_print(writer, doctype->text);
        kl_print_line_break(writer, 0);
    }
    print_element(writer, root, 0, true);
    kl_print_line_break(writer, 0);
}
