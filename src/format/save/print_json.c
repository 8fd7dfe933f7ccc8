/* The tree to JSON, laid out as Tiled lays it out. */
#include "format/save/tree.h"

#include <stdio.h>
#include <string.h>

enum {
    INDENT = 4
};

static void print_value(kl_writer *writer, const kl_out_node *node, int depth);

static void print_code_unit(kl_writer *writer, uint32_t unit)
{
    char escape[16];
    snprintf(escape, sizeof escape, "\\u%04x", unit);
    kl_print(writer, escape);
}

static void print_string(kl_writer *writer, const char *text)
{
    static const char special[] = "\"\\/\b\f\n\r\t", letters[] = "\"\\/bfnrt";
    uint64_t start = writer->printed;
    kl_print(writer, "\"");
    while (*text) {
        const char *found = strchr(special, *text);
        uint32_t code = kl_writer_take_character(writer, &text);
        if (found) {
            kl_print_bytes(writer, (char[]){'\\', letters[found - special]}, 2);
        } else if (code > 0xFFFF) {
            print_code_unit(writer, 0xD800 + ((code - 0x10000) >> 10));
            print_code_unit(writer, 0xDC00 + (code & 0x3FF));
        } else if (code < ' ' || code > 0x7F) {
            print_code_unit(writer, code);
        } else {
            kl_print_bytes(writer, text - 1, 1);
        }
    }
    kl_print(writer, "\"");
    kl_writer_check_length(writer, start);
}

static void print_cells(kl_writer *writer, const kl_out_cells *cells, int depth)
{
    bool base64 = cells->encoding == KILIM_ENCODING_BASE64;
    uint64_t start = writer->printed;
    kl_print(writer, base64 ? "\"" : "[");
    if (base64)
        kl_print_base64(writer, cells);
    else
        kl_print_csv(writer, cells, ", ", depth * INDENT);
    kl_print(writer, base64 ? "\"" : "]");
    if (base64) kl_writer_check_length(writer, start);
}

/* Takes the next printed child from two lists, by name. Items have none, so there the unknown ones come last. */
static const kl_out_node *take_child(const kl_out_node **known, const kl_out_node **unknown)
{
    while (*known && (*known)->state == KL_OUT_PLACEHOLDER) *known = (*known)->next;
    const kl_out_node **list = !*unknown || (*known && strcmp((*known)->name, (*unknown)->name) <= 0) ? known : unknown;
    const kl_out_node *child = *list;
    if (child) *list = child->next;
    return child;
}

static void print_array(kl_writer *writer, const kl_out_node *array, int depth)
{
    const kl_out_node *known = array->first, *unknown = array->unknown;
    kl_print(writer, "[");
    const char *separator = "";
    for (const kl_out_node *item; (item = take_child(&known, &unknown)); separator = ", ") {
        kl_print(writer, separator);
        print_value(writer, item, depth + 1);
    }
    kl_print(writer, "]");
}

static void print_object(kl_writer *writer, const kl_out_node *object, int depth)
{
    const kl_out_node *known = object->first, *unknown = object->unknown;
    if (depth) kl_print_line_break(writer, depth * INDENT);
    kl_print(writer, depth ? "{" : "{ ");
    const kl_out_node *member = take_child(&known, &unknown);
    if (depth) kl_print_line_break(writer, member ? depth * INDENT + 1 : 0);
    while (member) {
        print_string(writer, member->name);
        kl_print(writer, ":");
        print_value(writer, member, depth + 1);
        member = take_child(&known, &unknown);
        if (!member) break;
        kl_print(writer, ",");
        kl_print_line_break(writer, depth * INDENT + 1);
    }
    kl_print_line_break(writer, depth * INDENT);
    kl_print(writer, "}");
}

static void print_value(kl_writer *writer, const kl_out_node *node, int depth)
{
    if (kl_out_is_container(node) && !kl_writer_check_depth(writer, depth)) return;
    if (node->cells) {
        print_cells(writer, node->cells, depth);
        return;
    }
    switch (node->kind) {
    case KL_NODE_ELEMENT: print_object(writer, node, depth); break;
    case KL_NODE_ARRAY: print_array(writer, node, depth); break;
    case KL_NODE_STRING: print_string(writer, node->text); break;
    case KL_NODE_NUMBER:
    case KL_NODE_BOOL: kl_print(writer, node->text); break;
    case KL_NODE_NULL: kl_print(writer, "null"); break;
    }
}

void kl_print_json(kl_writer *writer, const kl_out_node *root)
{
    print_value(writer, root, 0);
}
