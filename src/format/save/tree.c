#include "format/save/tree.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

kl_out_node *kl_out_create(kl_writer *writer, kl_node_kind kind, const char *name, const char *text)
{
    kl_out_node *node = kl_writer_allocate(writer, 1, sizeof *node);
    writer->text_bytes += strlen(name) + strlen(text);
    if (node) *node = (kl_out_node){.name = name, .text = text, .kind = kind};
    return node;
}

/* Tiled sorts the members of JSON objects by name. Gives the link that a new node takes over. */
static kl_out_node **find_place(const kl_writer *writer, kl_out_node *parent, const char *name)
{
    if (!parent->last) return &parent->first;
    bool sorted = writer->json && parent->kind == KL_NODE_ELEMENT && !parent->in_order;
    if (!sorted || strcmp(parent->last->name, name) <= 0) return &parent->last->next;
    kl_out_node **link = &parent->first;
    while (strcmp((*link)->name, name) <= 0) link = &(*link)->next;
    return link;
}

kl_out_node *kl_put(kl_writer *writer, kl_out_node *parent, kl_node_kind kind, const char *name, const char *text)
{
    kl_out_node *node = parent ? kl_out_create(writer, kind, parent->kind == KL_NODE_ARRAY ? "" : name, text) : NULL;
    if (!node) return NULL;
    const kl_out_node *last = parent->last;
    if (last && kl_out_is_container(last) && strcmp(last->name, node->name) == 0) node->ordinal = last->ordinal + 1;
    kl_out_node **link = find_place(writer, parent, name);
    node->next = *link;
    if (!node->next) parent->last = node;
    return *link = node;
}

kl_out_node *kl_put_element(kl_writer *writer, kl_out_node *parent, const char *name)
{
    return kl_put(writer, parent, KL_NODE_ELEMENT, name, "");
}

kl_out_node *kl_put_text(kl_writer *writer, kl_out_node *parent, const char *name, const char *text)
{
    return kl_put(writer, parent, KL_NODE_STRING, name, text);
}

kl_out_node *kl_put_integer(kl_writer *writer, kl_out_node *parent, const char *name, int64_t value)
{
    return kl_put(writer, parent, KL_NODE_NUMBER, name, kl_writer_format(writer, "%lld", (long long)value));
}

kl_out_node *kl_put_bool(kl_writer *writer, kl_out_node *parent, const char *name, bool value)
{
    return kl_put(writer, parent, KL_NODE_BOOL, name, kl_writer_bool(writer, value));
}

const char *kl_number_text(kl_writer *writer, const char *name, double value, double limit)
{
    char text[KL_NUMBER_SIZE];
    kl_format_double(value, text);
    if (!(fabs(value) <= limit))
        kl_writer_fail(writer, KILIM_ERROR_LIMIT, "%s is %s; the limit is %.0f either side of 0", name, text, limit);
    return kl_writer_format(writer, "%s", text);
}

kl_out_node *kl_put_number(kl_writer *writer, kl_out_node *parent, const char *name, double value, double limit)
{
    return kl_put(writer, parent, KL_NODE_NUMBER, name, kl_number_text(writer, name, value, limit));
}

kl_out_node *kl_put_color(kl_writer *writer, kl_out_node *parent, const char *name, kilim_color color, kilim_color none)
{
    if (memcmp(&color, &none, sizeof color) == 0) return kl_put_placeholder(writer, parent, KL_NODE_STRING, name);
    const char *alpha = color.a == 255 ? "" : kl_writer_format(writer, "%02x", color.a);
    return kl_put_text(writer, parent, name,
                       kl_writer_format(writer, "#%s%02x%02x%02x", alpha, color.r, color.g, color.b));
}

kl_out_node *kl_put_choice(kl_writer *writer, kl_out_node *parent, const char *name, unsigned choice,
                           const char *const *names)
{
    return kl_out_set_state(kl_put_text(writer, parent, name, names[choice]), KL_OUT_PLACEHOLDER, choice == 0);
}

kl_out_node *kl_put_path(kl_writer *writer, kl_out_node *parent, const char *name, const char *path)
{
    return kl_put_text(writer, parent, name, kl_writer_reference(writer, path));
}

kl_out_node *kl_put_placeholder(kl_writer *writer, kl_out_node *parent, kl_node_kind kind, const char *name)
{
    return kl_out_set_state(kl_put(writer, parent, kind, name, ""), KL_OUT_PLACEHOLDER, true);
}

kl_out_node *kl_put_list(kl_writer *writer, kl_out_node *parent, const char *name, bool wrapped)
{
    if (writer->json) return kl_put(writer, parent, KL_NODE_ARRAY, name, "");
    return wrapped ? kl_put_element(writer, parent, name) : parent;
}
