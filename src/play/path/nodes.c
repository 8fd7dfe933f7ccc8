#include "play/path/nodes.h"

#include <math.h>

void kl_nodes_init(kl_nodes *nodes, const kilim_allocator *allocator)
{
    *nodes = (kl_nodes){.sectors = {.allocator = allocator, .sector_size = sizeof(kl_node_sector)}};
}

void kl_nodes_reset(kl_nodes *nodes)
{
    kl_sectors_reset(&nodes->sectors);
    nodes->failed = false;
}

kl_node_sector *kl_nodes_add_sector(kl_nodes *nodes, int x, int y)
{
    kl_node_sector *sector = kl_sectors_add(&nodes->sectors, x, y);
    if (!sector) {
        nodes->failed = true;
        sector = &nodes->spare;
    }
    sector->closed = 0;
    for (size_t i = 0; i < KL_COUNT(sector->costs); i++) sector->costs[i] = INFINITY;
    return sector;
}
