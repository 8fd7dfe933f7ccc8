#include "format/part.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

kl_part *kl_part_create(kl_writer *writer, kl_node_kind kind, const char *name, const char *text)
{
    kl_part *part = kl_writer_allocate(writer, 1, sizeof *part);
    if (part) *part = (kl_part){.name = name, .text = text, .kind = kind};
    return part;
}

/* Tiled sorts the members of JSON objects by name. Gives the link that a new part takes over. */
static kl_part **find_place(const kl_writer *writer, kl_part *parent, const char *name)
{
    if (!parent->last) return &parent->first;
    bool sorted = writer->json && parent->kind == KL_NODE_ELEMENT && !parent->in_order;
    if (!sorted || strcmp(parent->last->name, name) <= 0) return &parent->last->next;
    kl_part **link = &parent->first;
    while (strcmp((*link)->name, name) <= 0) link = &(*link)->next;
    return link;
}

kl_part *kl_put(kl_writer *writer, kl_part *parent, kl_node_kind kind, const char *name, const char *text)
{
    kl_part *part = parent ? kl_part_create(writer, kind, parent->kind == KL_NODE_ARRAY ? "" : name, text) : NULL;
    if (!part) return NULL;
    const kl_part *last = parent->last;
    if (last && kl_part_is_container(last) && strcmp(last->name, part->name) == 0) part->ordinal = last->ordinal + 1;
    kl_part **link = find_place(writer, parent, name);
    part->next = *link;
    if (!part->next) parent->last = part;
    return *link = part;
}

kl_part *kl_put_element(kl_writer *writer, kl_part *parent, const char *name)
{
    return kl_put(writer, parent, KL_NODE_ELEMENT, name, "");
}

kl_part *kl_put_text(kl_writer *writer, kl_part *parent, const char *name, const char *text)
{
    return kl_put(writer, parent, KL_NODE_STRING, name, text);
}

kl_part *kl_put_integer(kl_writer *writer, kl_part *parent, const char *name, int64_t value)
{
    return kl_put(writer, parent, KL_NODE_NUMBER, name, kl_writer_format(writer, "%lld", (long long)value));
}

kl_part *kl_put_bool(kl_writer *writer, kl_part *parent, const char *name, bool value)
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

kl_part *kl_put_number(kl_writer *writer, kl_part *parent, const char *name, double value, double limit)
{
    return kl_put(writer, parent, KL_NODE_NUMBER, name, kl_number_text(writer, name, value, limit));
}

kl_part *kl_put_color(kl_writer *writer, kl_part *parent, const char *name, kilim_color color, kilim_color none)
{
    if (memcmp(&color, &none, sizeof color) == 0) return kl_put_vacancy(writer, parent, KL_NODE_STRING, name);
    const char *alpha = color.a == 255 ? "" : kl_writer_format(writer, "%02x", color.a);
    return kl_put_text(writer, parent, name,
                       kl_writer_format(writer, "#%s%02x%02x%02x", alpha, color.r, color.g, color.b));
}

kl_part *kl_put_choice(kl_writer *writer, kl_part *parent, const char *name, unsigned choice, const char *const *names)
{
    return kl_part_set(kl_put_text(writer, parent, name, names[choice]), KL_PART_VACANT, choice == 0);
}

kl_part *kl_put_path(kl_writer *writer, kl_part *parent, const char *name, const char *path)
{
    return kl_put_text(writer, parent, name, kl_writer_reference(writer, path));
}

kl_part *kl_put_vacancy(kl_writer *writer, kl_part *parent, kl_node_kind kind, const char *name)
{
    return kl_part_set(kl_put(writer, parent, kind, name, ""), KL_PART_VACANT, true);
}

kl_part *kl_put_list(kl_writer *writer, kl_part *parent, const char *name, bool wrapped)
{
    if (writer->json) return kl_put(writer, parent, KL_NODE_ARRAY, name, "");
    return wrapped ? kl_put_element(writer, parent, name) : parent;
}
