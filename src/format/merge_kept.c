/* Puts what was kept from a file back among the parts, as far as the new format can hold it. */
#include "base/number.h"
#include "format/part_finder.h"

#include <float.h>
#include <string.h>

typedef struct merger {
    kl_writer *writer;
    const char *owner, *name;
} merger;

static void leave_out(const merger *m, const kl_kept *kept)
{
    if (kept->is_shell) {
        for (const kl_kept *inner = kept->first; inner; inner = inner->next) leave_out(m, inner);
        return;
    }
    if (kept->json && kept->kind == KL_NODE_NULL) return;
    const char *what = kept->kind == KL_NODE_NULL ? (strcmp(kept->name, KL_LOOSE_TEXT) ? "a comment" : "loose text")
                       : *kept->name              ? kl_writer_format(m->writer, "\"%s\"", kept->name)
                       : kept->is_superseded      ? "an item"
                                                  : "an item of an unknown type";
    const char *reason = kept->is_superseded ? "another was read in its place"
                         : m->writer->json   ? "it has no place in this JSON"
                                             : "it has no place in this TMX";
    kl_writer_warn(m->writer, "left out %s in %s%s%s%s: %s", what, m->owner, *m->name ? " \"" : "", m->name,
                   *m->name ? "\"" : "", reason);
}

/* A value from the other format, as the kind that belongs there. NULL where it is none such. */
static const char *convert(kl_writer *writer, const char *text, kl_node_kind kind)
{
    if (kind == KL_NODE_STRING) return text;
    if (kind == KL_NODE_BOOL && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return kl_writer_bool(writer, *text == 't');
    double number;
    if (!kl_scan_double(&text, &number) || *text) return NULL;
    return kind == KL_NODE_BOOL ? kl_writer_bool(writer, number != 0) : kl_number_text(writer, "", number, DBL_MAX);
}

static void fill(const merger *m, kl_part *part, const kl_kept *kept)
{
    kl_writer *writer = m->writer;
    bool crosses = kept->json != writer->json;
    const char *text = crosses ? convert(writer, kept->text, part->kind) : kept->text;
    if (!text || kl_part_is_container(part) || kl_kept_is_container(kept) || kept->kind == KL_NODE_NULL) {
        leave_out(m, kept);
        return;
    }
    /* To Tiled, "." means no file. */
    if (part->is_path && *text && strcmp(text, ".") != 0)
        text = kl_writer_reference(writer, kl_writer_resolve(writer, writer->map->info.path, text));
    part->text = text;
    if (!crosses) part->kind = kept->kind;
    part->state = KL_PART_STATED;
}

/* An unknown value can go into the other format, unless its name is no name in XML, or means something there. */
static bool can_cross(const kl_kept *kept)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_:0123456789.-";
    static const char *const meaningful[] = {"animation",
                                             "capsule",
                                             "chunks",
                                             "class",
                                             "colors",
                                             "columns",
                                             "compression",
                                             "cornercolors",
                                             "data",
                                             "edgecolors",
                                             "ellipse",
                                             "encoding",
                                             "gid",
                                             "height",
                                             "image",
                                             "imageheight",
                                             "imagewidth",
                                             "jsonVersion",
                                             "layers",
                                             "maps",
                                             "objectgroup",
                                             "objects",
                                             "patterns",
                                             "point",
                                             "points",
                                             "polygon",
                                             "polyline",
                                             "properties",
                                             "propertytypes",
                                             "source",
                                             "startx",
                                             "starty",
                                             "terrains",
                                             "text",
                                             "tileoffset",
                                             "tileproperties",
                                             "tiles",
                                             "tilesets",
                                             "transparentcolor",
                                             "type",
                                             "value",
                                             "wangsets",
                                             "wangtiles",
                                             "width",
                                             "x",
                                             "y"};
    const char *name = kept->name;
    if (kl_kept_is_container(kept) || kept->kind == KL_NODE_NULL || !*name) return false;
    if (kept->json && (name[strspn(name, letters)] || strchr("0123456789.-", *name))) return false;
    for (size_t i = 0; i < KL_COUNT(meaningful); i++)
        if (strcmp(name, meaningful[i]) == 0) return false;
    return true;
}

static kl_part *copy(kl_writer *writer, const kl_kept *kept)
{
    kl_part *part = kl_part_create(writer, kept->kind, kept->name, kept->text);
    if (!part) return NULL;
    part->is_unknown = true;
    kl_part **end = &part->unknown;
    for (const kl_kept *inner = kept->first; inner && end; inner = inner->next)
        end = (*end = copy(writer, inner)) ? &(*end)->next : NULL;
    return part;
}

/* JSON may name a member twice, and a tileset may share an attribute with its entry. XML allows neither. */
static bool is_new(kl_writer *writer, kl_names *names, kl_part *part)
{
    if (kl_part_is_container(part) || part->kind == KL_NODE_NULL || !*part->name) return true;
    return !kl_names_get(names, part->name) &&
           kl_writer_check(writer, kl_names_put(names, writer->allocator, part->name, part));
}

static void merge(const merger *m, kl_part *parent, const kl_kept *first)
{
    kl_writer *writer = m->writer;
    kl_part_finder finder = {.writer = writer, .parent = parent};
    kl_part **end = &parent->unknown;
    kl_names values = {0};
    for (; *end; end = &(*end)->next) is_new(writer, &values, *end);
    for (const kl_kept *kept = first; kept && kl_writer_ok(writer); kept = kept->next) {
        bool crosses = kept->json != writer->json;
        kl_part *part = kept->is_superseded ? NULL : kl_find_part(&finder, kept);
        if (part && kl_kept_is_container(kept) && kl_part_is_container(part) &&
            (kept->is_shell || part->state == KL_PART_VACANT)) {
            part->state = KL_PART_STATED;
            part->has_shell = kept->is_shell;
            merge(m, part, kept->first);
        } else if (part) {
            if (part->state != KL_PART_STATED) fill(m, part, kept); /* else the map has been given a new value */
        } else if (kept->is_shell || kept->is_superseded ||
                   (crosses && (!can_cross(kept) || parent->kind == KL_NODE_ARRAY))) {
            leave_out(m, kept);
        } else if ((part = copy(writer, kept)) && is_new(writer, &values, part)) {
            *end = part;
            end = &part->next;
        }
    }
    kl_names_clear(&finder.index, writer->allocator);
    kl_names_clear(&values, writer->allocator);
}

void kl_merge_kept(kl_writer *writer, kl_part *part, const kl_kept *kept, const char *owner, const char *name)
{
    if (part && kept) merge(&(merger){writer, owner, name}, part, kept);
}
