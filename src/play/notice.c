/* Where a collider's solids have changed, read from the map's record of changes. */
#include "play/selection.h"

/* KL_NO_BOX for a change that leaves the solids alone. `since` is the last move that the reader knows of. */
static kl_box changed_box(const kilim_collider *collider, const kl_change *change, uint64_t since)
{
    const kilim_layer *layer = change->layer;
    const kilim_map *map = change->map;
    if (!kl_may_change_solids(change) || (map != collider->map && map->world != collider->map)) return KL_NO_BOX;
    kl_scope scope = kl_scope_of(collider, layer, since);
    kl_box box;
    if (change->kind == KL_CHANGE_CELLS || change->kind == KL_CHANGE_LAND) {
        if (change->kind == KL_CHANGE_LAND) scope.chosen = collider->desc.deep_water > 0;
        box = kl_cells_extent(collider, map, change->cells);
    } else if (change->kind == KL_CHANGE_SHAPE || change->kind == KL_CHANGE_TILE_OBJECT) {
        box = kl_box_grown(change->box, collider->overhang, collider->overhang);
    } else { /* of a layer's other values, only its offset matters */
        return layer->last_move > since ? kl_layer_extent(collider, layer, since) : KL_NO_BOX;
    }
    if (!scope.chosen) return KL_NO_BOX;
    box = kl_box_moved(box, scope.offset.x, scope.offset.y);
    return kl_box_union(box, kl_box_moved(box, -scope.shift.x, -scope.shift.y));
}

bool kilim_collider_next_change(kilim_collider *collider, kilim_change_cursor *cursor, kilim_rect *area)
{
    if (!collider || !cursor || !area) return false;
    kl_collider_refresh(collider);
    const kilim_map *top = kl_map_const_top(collider->map);
    kl_box box = KL_NO_BOX;
    uint64_t revision = 1 + top->revision + top->redefinitions; /* a zeroed cursor matches none */
    if (cursor->revision != revision || top->changes.count - cursor->changes > KL_CHANGES_KEPT) {
        *cursor = (kilim_change_cursor){.revision = revision, .changes = top->changes.count};
        box = kl_box_grown((kl_box){0}, KILIM_EVERYWHERE, KILIM_EVERYWHERE);
    }
    while (box.left > box.right && cursor->changes < top->changes.count)
        box = changed_box(collider, kl_change_at(&top->changes, cursor->changes++), cursor->moves);
    if (cursor->changes == top->changes.count) cursor->moves = top->move_count;
    if (box.left > box.right) return false;
    *area = (kilim_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
    return true;
}
