/* Mistakes that do not keep a map from loading here. Unless the load asks for an audit, each function does nothing. */
#ifndef KL_FORMAT_AUDIT_H
#define KL_FORMAT_AUDIT_H

#include "base/table.h"
#include "format/parse/node.h"

struct kl_loader;

/* The ids of one map or project, and the references to them. */
typedef struct kl_ids {
    const kl_document *document; /* only its nodes count; NULL for any */
    kl_table owners;             /* by "kind id" */
    KL_ARRAY(struct kl_id_use *) references;
    struct kl_ids *outer; /* those of a map that this one serves as an image */
} kl_ids;

typedef struct kl_audit {
    bool enabled;
    kl_table listed_folders;
    kl_table files, files_by_folded_name; /* of the listed folders, by path */
    kl_ids *ids;
    const char *repository; /* the real path of the map's Git repository; "" for none, and NULL until it is needed */
} kl_audit;

void kl_audit_clear(kl_audit *audit, const kilim_allocator *allocator);

/* `path` is where `value` leads. Returns it in the case that the files have. */
const char *kl_audit_path(struct kl_loader *loader, const kl_node *value, const char *path);

/* The part of kl_audit_path that warns where `path` leaves the map's Git repository. */
void kl_audit_repository(struct kl_loader *loader, const kl_node *value, const char *path);

/* For a path that loading does not open. */
void kl_audit_file_exists(struct kl_loader *loader, const kl_node *value, const char *path);

/* The values may be NULL. */
void kl_audit_image_size(struct kl_loader *loader, const kilim_image *image, const kl_node *width,
                         const kl_node *height);

/* For each of a map's tilesets, once they are sorted. */
void kl_audit_gids(struct kl_loader *loader, const kl_node *entry, const kilim_map *map, uint32_t first_gid);

void kl_audit_frame(struct kl_loader *loader, const kl_node *frame, const kilim_tile *tile, uint32_t shown_id);

/* Ids and references count between these two. References are followed only if all ids have been seen. */
void kl_audit_begin_ids(struct kl_loader *loader, kl_ids *ids, const kl_document *document);
void kl_audit_end_ids(struct kl_loader *loader, bool seen_all);

/* `kind` is such as "layer" or "object". `id` may be NULL. */
void kl_audit_id(struct kl_loader *loader, const char *kind, const kl_node *id);
void kl_audit_reference(struct kl_loader *loader, const char *kind, const kl_node *id, const char *property);

#endif
