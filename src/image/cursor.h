/* Reading a binary file with little-endian numbers. A read past the end gives zero or NULL and sets `overrun`, so a
 * reader takes a whole header and then checks once. */
#ifndef KL_IMAGE_CURSOR_H
#define KL_IMAGE_CURSOR_H

#include <kilim/base.h>

typedef struct kl_cursor {
    const uint8_t *next;
    size_t left;
    bool overrun;
} kl_cursor;

/* Moves past `count` bytes and returns them. */
static inline const uint8_t *kl_take_bytes(kl_cursor *cursor, uint64_t count)
{
    if (cursor->overrun || count > cursor->left) {
        *cursor = (kl_cursor){.overrun = true};
        return NULL;
    }
    const uint8_t *bytes = cursor->next;
    cursor->next += count;
    cursor->left -= (size_t)count;
    return bytes;
}

/* The same, as a cursor that cannot leave those bytes. */
static inline kl_cursor kl_take_part(kl_cursor *cursor, uint64_t count)
{
    const uint8_t *bytes = kl_take_bytes(cursor, count);
    return (kl_cursor){bytes, bytes ? (size_t)count : 0, !bytes};
}

/* An unsigned number of 1 to 4 bytes. */
static inline uint32_t kl_take_number(kl_cursor *cursor, int size)
{
    const uint8_t *bytes = kl_take_bytes(cursor, (uint64_t)size);
    uint32_t value = 0;
    for (int i = 0; bytes && i < size; i++) value |= (uint32_t)bytes[i] << 8 * i;
    return value;
}

static inline uint8_t kl_take_u8(kl_cursor *cursor)
{
    return (uint8_t)kl_take_number(cursor, 1);
}

static inline uint16_t kl_take_u16(kl_cursor *cursor)
{
    return (uint16_t)kl_take_number(cursor, 2);
}

static inline uint32_t kl_take_u32(kl_cursor *cursor)
{
    return kl_take_number(cursor, 4);
}

#endif
