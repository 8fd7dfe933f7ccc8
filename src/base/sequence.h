/* An ordered list in which finding, inserting and removing at any index take O(log n), and never allocate.
 * Its items embed a kl_link. It is a treap: a binary tree in list order, kept shallow by pseudo-random priorities. */
#ifndef KL_BASE_SEQUENCE_H
#define KL_BASE_SEQUENCE_H

#include <kilim/base.h>

typedef struct kl_link {
    struct kl_link *parent, *child[2]; /* left, right */
    size_t left_count;                 /* of all links under child[0] */
} kl_link;

/* Zeroed is empty. */
typedef struct kl_sequence {
    kl_link *root;
    size_t count;
} kl_sequence;

/* The struct of that type whose member `link` is at this address, or NULL for NULL. */
#define KL_ITEM(type, address) ((type *)kl_link_item(address, offsetof(type, link)))

static inline void *kl_link_item(kl_link *link, size_t offset)
{
    return link ? (char *)link - offset : NULL;
}

/* Both give NULL past the end. Walking a whole sequence with kl_link_next takes O(n). */
kl_link *kl_sequence_at(const kl_sequence *sequence, size_t index);
kl_link *kl_link_next(const kl_link *link);

size_t kl_link_index(const kl_link *link);

/* Any index past the end means last. */
void kl_sequence_insert(kl_sequence *sequence, size_t index, kl_link *link);
void kl_sequence_remove(kl_sequence *sequence, kl_link *link);

/* Empties a sequence in O(n), and passes each link to `release`, which may free it. */
void kl_sequence_clear(kl_sequence *sequence, void (*release)(void *user, kl_link *link), void *user);

#endif
