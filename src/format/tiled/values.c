/* The small values that every part of Tiled's files has. */
#include "base/number.h"
#include "base/path.h"
#include "format/tiled/tiled.h"

#include <string.h>

/* Older JSON files have no "type", so their members must tell. */
static const char *kind_of(const kl_node *root)
{
    if (!root->document->json) return root->name;
    if (kl_node_find(root, "orientation")) return "map";
    if (kl_node_find(root, "maps") || kl_node_find(root, "patterns")) return "world";
    if (kl_node_find(root, "jsonVersion")) return "LDtk project";
    const char *type = kl_node_text(root, "type", "");
    if (*type) return type;
    if (kl_node_find(root, "object")) return "template";
    if (kl_node_find(root, "layers")) return "map";
    return kl_node_find(root, "tilewidth") ? "tileset" : "";
}

bool kl_is_kind(const kl_node *root, const char *kind)
{
    return strcmp(kind_of(root), kind) == 0;
}

bool kl_expect_kind(const kl_node *root, const char *kind)
{
    if (kl_is_kind(root, kind)) return true;
    if (!*kind_of(root)) return kl_node_fail(root, KILIM_ERROR_FORMAT, "not a Tiled %s", kind);
    return kl_node_fail(root, KILIM_ERROR_FORMAT, "not a Tiled %s: its kind is \"%.40s\"", kind, kind_of(root));
}

const char *kl_read_string(kl_loader *loader, const kl_node *node, const char *name)
{
    return kl_loader_keep_text(loader, kl_node_text(node, name, ""));
}

/* For tiles and objects, Tiled 1.9 alone writes "class". */
const char *kl_read_class_name(kl_loader *loader, const kl_node *node)
{
    const char *name = kl_node_text(node, "class", ""), *type = kl_node_text(node, "type", "");
    return kl_loader_keep_text(loader, *name ? name : type);
}

const char *kl_read_path(kl_loader *loader, const kl_node *value)
{
    if (!value || !*value->text) return NULL;
    const char *from = value->document->base ? value->document->base : value->document->path;
    const char *path = kl_loader_check_block(loader, kl_path_from_url(&loader->scratch, value->text));
    if (path) path = kl_audit_path(loader, value, kl_loader_resolve(loader, from, path));
    return kl_loader_ok(loader) ? path : NULL;
}

void kl_forgive_value(kl_loader *loader, const kl_node *value)
{
    if (kl_loader_ok(loader)) return;
    kilim_error fault = loader->error;
    loader->error.code = KILIM_OK;
    kl_loader_flag(loader, kl_node_mark(value, KL_NODE_MALFORMED), KILIM_WARNING_BAD_VALUE, "ignored a value: %s",
                   kl_error_cause(&fault));
}

int64_t kl_read_integer(kl_loader *loader, const kl_node *value, int64_t fallback, int64_t low, int64_t high)
{
    if (!kl_loader_ok(loader)) return fallback;
    int64_t integer = kl_value_integer(value, fallback, low, high);
    kl_forgive_value(loader, value);
    return integer;
}

double kl_read_double(kl_loader *loader, const kl_node *value, double fallback, double limit)
{
    if (!kl_loader_ok(loader)) return fallback;
    double number = kl_value_double(value, fallback, limit);
    kl_forgive_value(loader, value);
    return number;
}

bool kl_read_bool(kl_loader *loader, const kl_node *value, bool fallback)
{
    if (!kl_loader_ok(loader)) return fallback;
    bool truth = kl_value_bool(value, fallback);
    kl_forgive_value(loader, value);
    return truth;
}

static bool scan_indices(const char *text, int *indices, int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 0 && *text++ != ',') return false;
        int64_t index = -1;
        if (!kl_scan_integer(&text, &index)) text = kl_skip_space(text);
        if (index < -1 || index > INT_MAX) return false;
        indices[i] = (int)index;
    }
    return !*text;
}

bool kl_read_indices(const kl_node *list, int *indices, int count)
{
    const kl_node *item = kl_node_mark(list, KL_NODE_DONE)->first;
    int taken = 0;
    for (; item && taken < count; item = item->next) indices[taken++] = (int)kl_value_integer(item, -1, -1, INT_MAX);
    if (list->first ? taken == count && !item : scan_indices(list->text, indices, count)) return kl_node_ok(list);
    return kl_node_fail(list, KILIM_ERROR_FORMAT, "%s must be a list of %d indices", list->name, count);
}
