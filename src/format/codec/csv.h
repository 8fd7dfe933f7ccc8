/* Unsigned numbers that are separated by commas, which is nearly all of a large map's file. */
#ifndef KL_FORMAT_CODEC_CSV_H
#define KL_FORMAT_CODEC_CSV_H

#include <stdbool.h>
#include <stdint.h>

typedef struct kl_csv_job {
    const char *text, *text_end;
    uint32_t *fields, *fields_end;
    uint64_t number; /* the value of the digits since the last comma */
} kl_csv_job;

static inline bool kl_csv_takes(char c)
{
    unsigned from_comma = (unsigned)(c - ',');
    return from_comma <= '9' - ',' && (0x3FF1U >> from_comma & 1); /* a bit for each of ",-./0123456789" */
}

/* Writes a field for each comma, and moves `text` and `fields` on. An empty field is 0. It stops at the end of either,
 * before a byte that is no digit or comma, and once `number` is too large for a field. */
void kl_csv_decode(kl_csv_job *job);

#endif
