#include "base/sequence.h"

/* No link has a higher priority than its parent. A hash of the address is random enough, and needs no state. */
static uint64_t priority_of(const kl_link *link)
{
    uint64_t hash = (uint64_t)(uintptr_t)link * 0x9E3779B97F4A7C15U;
    return (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
}

static bool is_right_child(const kl_link *link)
{
    return link->parent->child[1] == link;
}

/* Gives `replacement`, which may be NULL, the place that `link` has under its parent. */
static void replace(kl_sequence *sequence, const kl_link *link, kl_link *replacement)
{
    *(link->parent ? &link->parent->child[is_right_child(link)] : &sequence->root) = replacement;
    if (replacement) replacement->parent = link->parent;
}

/* Makes a link the parent of its parent, and keeps the order. */
static void rotate_up(kl_sequence *sequence, kl_link *link)
{
    kl_link *parent = link->parent;
    bool side = is_right_child(link);
    if (side)
        link->left_count += parent->left_count + 1;
    else
        parent->left_count -= link->left_count + 1;
    replace(sequence, parent, link);
    parent->child[side] = link->child[!side];
    if (parent->child[side]) parent->child[side]->parent = parent;
    link->child[!side] = parent;
    parent->parent = link;
}

kl_link *kl_sequence_at(const kl_sequence *sequence, size_t index)
{
    kl_link *link = sequence->root;
    while (link && index != link->left_count) {
        bool side = index > link->left_count;
        if (side) index -= link->left_count + 1;
        link = link->child[side];
    }
    return link;
}

kl_link *kl_link_next(const kl_link *link)
{
    kl_link *next = link->child[1];
    while (next && next->child[0]) next = next->child[0];
    if (next) return next;
    while (link->parent && is_right_child(link)) link = link->parent;
    return link->parent;
}

size_t kl_link_index(const kl_link *link)
{
    size_t index = link->left_count;
    for (; link->parent; link = link->parent)
        if (is_right_child(link)) index += link->parent->left_count + 1;
    return index;
}

void kl_sequence_insert(kl_sequence *sequence, size_t index, kl_link *link)
{
    kl_link *parent = NULL, **place = &sequence->root;
    while (*place) {
        parent = *place;
        bool side = index > parent->left_count;
        if (side)
            index -= parent->left_count + 1;
        else
            parent->left_count++;
        place = &parent->child[side];
    }
    *link = (kl_link){.parent = parent};
    *place = link;
    sequence->count++;
    while (link->parent && priority_of(link) > priority_of(link->parent)) rotate_up(sequence, link);
}

void kl_sequence_remove(kl_sequence *sequence, kl_link *link)
{
    while (link->child[0] && link->child[1])
        rotate_up(sequence, link->child[priority_of(link->child[1]) > priority_of(link->child[0])]);
    for (const kl_link *below = link; below->parent; below = below->parent)
        if (!is_right_child(below)) below->parent->left_count--;
    replace(sequence, link, link->child[!link->child[0]]);
    sequence->count--;
}

static void release_tree(kl_link *link, void (*release)(void *user, kl_link *link), void *user)
{
    for (kl_link *right; link; link = right) {
        right = link->child[1];
        release_tree(link->child[0], release, user);
        release(user, link);
    }
}

void kl_sequence_clear(kl_sequence *sequence, void (*release)(void *user, kl_link *link), void *user)
{
    kl_link *root = sequence->root;
    *sequence = (kl_sequence){0};
    release_tree(root, release, user);
}
