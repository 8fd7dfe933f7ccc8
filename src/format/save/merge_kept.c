/* Puts what was kept from a file back among the nodes, as far as the new format can hold it. */
#include "base/number.h"
#include "format/save/node_finder.h"

#include <float.h>
#include <string.h>

typedef struct merger {
    kl_writer *writer;
    const char *owner, *name;
} merger;

static const char *describe(kl_writer *writer, const kl_kept *kept)
{
    if (!*kept->name) return kept->is_superseded ? "an item" : "an item of an unknown type";
    if (kept->kind != KL_NODE_NULL) return kl_writer_format(writer, "\"%s\"", kept->name);
    if (strcmp(kept->name, KL_LOOSE_TEXT) == 0) return "loose text";
    if (strcmp(kept->name, KL_DOCTYPE) == 0) return "the DOCTYPE";
    if (strcmp(kept->name, KL_DECLARATIONS) == 0) return "the DOCTYPE's declarations";
    return strstr(kept->text, "<?") ? "a processing instruction" : "a comment";
}

/* The entities that a DOCTYPE declares have been replaced by their values. */
static bool is_declarations(const kl_kept *kept)
{
    return !kept->json && strcmp(kept->name, KL_DECLARATIONS) == 0;
}

static void leave_out(const merger *m, const kl_kept *kept)
{
    if (kept->is_partial) {
        for (const kl_kept *inner = kept->first; inner; inner = inner->next) leave_out(m, inner);
        return;
    }
    if (kept->json && kept->kind == KL_NODE_NULL) return;
    const char *reason = kept->is_superseded ? "another was read in its place"
                         : m->writer->json   ? "it has no place in this JSON"
                                             : "it has no place in this TMX";
    kl_writer_warn(m->writer, "left out %s in %s%s%s%s: %s", describe(m->writer, kept), m->owner, *m->name ? " \"" : "",
                   m->name, *m->name ? "\"" : "", reason);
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

static void fill(const merger *m, kl_out_node *node, const kl_kept *kept)
{
    kl_writer *writer = m->writer;
    bool crosses = kept->json != writer->json;
    const char *text = crosses ? convert(writer, kept->text, node->kind) : kept->text;
    if (crosses && !text && kept->is_malformed) {
        text = kept->text;
        node->kind = KL_NODE_STRING;
    }
    if ((crosses && !text) || kl_out_is_container(node) || kl_kept_is_container(kept) || kept->kind == KL_NODE_NULL) {
        leave_out(m, kept);
        return;
    }
    /* To Tiled, "." means no file. */
    if (node->is_path && *text && strcmp(text, ".") != 0)
        text = kl_writer_reference(writer, kl_writer_resolve(writer, writer->original, text));
    node->text = text;
    if (!crosses) node->kind = kept->kind;
    node->state = KL_OUT_STATED;
}

/* An unknown value can go into the other format, unless its name is no name in XML, or means something there. */
static bool can_cross(kl_writer *writer, const kl_kept *kept)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_:0123456789.-";
    static const char meaningful[] =
        " animation capsule chunks class colors columns compression cornercolors data edgecolors ellipse encoding "
        "gid height image imageheight imagewidth jsonVersion layers maps objectgroup objects patterns point points "
        "polygon polyline properties propertytypes source startx starty terrains text tileoffset tileproperties "
        "tiles tilesets transparentcolor type value wangsets wangtiles width x y ";
    const char *name = kept->name;
    if (kl_kept_is_container(kept) || kept->kind == KL_NODE_NULL || !*name) return false;
    if (kept->json && (name[strspn(name, letters)] || strchr("0123456789.-", *name))) return false;
    return kept->is_malformed || !strstr(meaningful, kl_writer_format(writer, " %s ", name));
}

static kl_out_node *copy(kl_writer *writer, const kl_kept *kept)
{
    kl_out_node *node = kl_out_create(writer, kept->kind, kept->name, kept->text);
    if (!node) return NULL;
    node->is_unknown = true;
    kl_out_node **end = &node->unknown;
    for (const kl_kept *inner = kept->first; inner && end; inner = inner->next)
        end = (*end = copy(writer, inner)) ? &(*end)->next : NULL;
    return node;
}

/* JSON may name a member twice, and a tileset may share an attribute with its entry. XML allows neither. */
static bool is_new(kl_writer *writer, kl_table *names, kl_out_node *node)
{
    if (kl_out_is_container(node) || node->kind == KL_NODE_NULL || !*node->name) return true;
    return !kl_table_get(names, kl_text_key(node->name)) &&
           kl_writer_check(writer, kl_table_put(names, writer->allocator, kl_text_key(node->name), node));
}

static void merge(const merger *m, kl_out_node *parent, const kl_kept *first)
{
    kl_writer *writer = m->writer;
    kl_node_finder finder = {.writer = writer, .parent = parent};
    kl_out_node **end = &parent->unknown;
    kl_table values = {0};
    for (; *end; end = &(*end)->next) is_new(writer, &values, *end);
    for (const kl_kept *kept = first; kept && kl_writer_ok(writer); kept = kept->next) {
        bool crosses = kept->json != writer->json;
        kl_out_node *node = kept->is_superseded ? NULL : kl_find_out_node(&finder, kept);
        if (node && kl_kept_is_container(kept) && kl_out_is_container(node) &&
            (kept->is_partial || node->state == KL_OUT_PLACEHOLDER)) {
            node->state = KL_OUT_STATED;
            node->is_matched = kept->is_partial;
            merge(m, node, kept->first);
        } else if (node) {
            if (node->state != KL_OUT_STATED) fill(m, node, kept); /* else the map has been given a new value */
        } else if (kept->is_partial || kept->is_superseded || is_declarations(kept) ||
                   (crosses && (!can_cross(writer, kept) || parent->kind == KL_NODE_ARRAY))) {
            leave_out(m, kept);
        } else if ((node = copy(writer, kept)) && is_new(writer, &values, node)) {
            *end = node;
            end = &node->next;
        }
    }
    kl_node_finder_clear(&finder);
    kl_table_clear(&values, writer->allocator);
}

void kl_merge_kept(kl_writer *writer, kl_out_node *node, const kl_kept *kept, const char *owner, const char *name)
{
    if (node && kept) merge(&(merger){writer, owner, name}, node, kept);
}
