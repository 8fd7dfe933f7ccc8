#include "cli/diff.h"

static void free_queue(void *queue)
{
    g_queue_free(queue);
}

/* `partners` holds for each item the address of its partner's slot in the other array. */
static void pair_once(app_diff *diff, GPtrArray *items[2], void ***partners[2], app_key_function *key_of, int round)
{
    g_autoptr(GHashTable) waiting = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_queue);
    for (guint i = 0; i < items[OLD]->len; i++) {
        g_autofree char *key = partners[OLD][i] ? NULL : key_of(diff, OLD, items[OLD]->pdata[i], round);
        if (!key) continue;
        GQueue *queue = g_hash_table_lookup(waiting, key);
        if (!queue) g_hash_table_insert(waiting, g_steal_pointer(&key), queue = g_queue_new());
        g_queue_push_tail(queue, &items[OLD]->pdata[i]);
    }
    for (guint i = 0; i < items[NEW]->len && g_hash_table_size(waiting); i++) {
        g_autofree char *key = partners[NEW][i] ? NULL : key_of(diff, NEW, items[NEW]->pdata[i], round);
        GQueue *queue = key ? g_hash_table_lookup(waiting, key) : NULL;
        void **slot = queue ? g_queue_pop_head(queue) : NULL;
        if (!slot) continue;
        partners[NEW][i] = slot;
        partners[OLD][slot - items[OLD]->pdata] = &items[NEW]->pdata[i];
    }
}

GArray *pair_up(app_diff *diff, GPtrArray *items[2], app_key_function *key_of, int round_count)
{
    void ***partners[] = {g_new0(void **, items[OLD]->len), g_new0(void **, items[NEW]->len)};
    for (int round = 0; round < round_count; round++) pair_once(diff, items, partners, key_of, round);

    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(app_pair));
    for (guint i = 0; i < items[OLD]->len; i++)
        if (!partners[OLD][i]) g_array_append_vals(pairs, &(app_pair){.of[OLD] = items[OLD]->pdata[i]}, 1);
    void **previous = NULL;
    for (guint i = 0; i < items[NEW]->len; i++) {
        void **slot = partners[NEW][i];
        app_pair pair = {{slot ? *slot : NULL, items[NEW]->pdata[i]},
                         slot ? (guint)(slot - items[OLD]->pdata) : 0,
                         slot && previous && slot < previous};
        g_array_append_val(pairs, pair);
        if (slot) previous = slot;
    }
    for (app_side side = OLD; side <= NEW; side++) {
        g_free(partners[side]);
        g_ptr_array_unref(items[side]);
    }
    return pairs;
}
