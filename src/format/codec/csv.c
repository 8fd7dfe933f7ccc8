/* Going byte by byte, each digit has to wait for the one before it. So most of the text is decoded in blocks: first all
 * commas of a block are found, and then each number is read whole, independently of the others. */
#include "format/codec/csv.h"

#include "base/bits.h"

#include <string.h>

enum {
    BLOCK = 64,
    OVERREAD = 4 /* a short number is read as a word, which may end beyond its block */
};

/* A bit for each of a block's commas, or 0 if it holds anything but digits and commas. Compilers vectorise the loop. */
static uint64_t find_commas(const char *text)
{
    uint8_t is_comma[BLOCK], has_other = 0;
    for (int i = 0; i < BLOCK; i++) {
        is_comma[i] = text[i] == ',';
        has_other |= (uint8_t)((text[i] != ',') & ((uint8_t)(text[i] - '0') > 9));
    }
    uint64_t bits = 0;
    for (int i = 0; i < BLOCK; i += 8) {
        uint64_t flags;
        memcpy(&flags, is_comma + i, sizeof flags);
        bits |= flags * 0x0102040810204080U >> 56 << i; /* the product has the 8 flags side by side in its top byte */
    }
    return has_other ? 0 : bits;
}

/* Up to four digits. They are moved to the word's end, and then joined in pairs, and the pairs with each other. */
static uint32_t read_short(const char *text, int length)
{
    uint32_t word;
    memcpy(&word, text, sizeof word);
    word = (uint32_t)((uint64_t)word << (32 - 8 * length)) & 0x0F0F0F0F;
    word = word * (10 << 8 | 1) >> 8 & 0x00FF00FF;
    return word * (100 << 16 | 1) >> 16;
}

/* Stops as soon as the number is too large. */
static uint64_t read_long(const char *text, int length)
{
    uint64_t number = 0;
    for (int i = 0; i < length && number <= UINT32_MAX; i++) number = number * 10 + (uint64_t)(text[i] - '0');
    return number;
}

/* Starts at the beginning of a field, and leaves the last few fields, and any that is too large. */
static void decode_blocks(kl_csv_job *job)
{
    const char *text = job->text;
    uint32_t *fields = job->fields;
    uint64_t commas = 0;
    while (!commas && job->text_end - text >= BLOCK + OVERREAD && job->fields_end - fields >= BLOCK &&
           (commas = find_commas(text))) {
        int start = 0;
        for (; commas; commas &= commas - 1) {
            int end = kl_first_bit(commas), length = end - start;
            uint64_t number = length <= 4 ? read_short(text + start, length) : read_long(text + start, length);
            if (number > UINT32_MAX) break;
            *fields++ = (uint32_t)number;
            start = end + 1;
        }
        text += start;
    }
    job->text = text;
    job->fields = fields;
}

/* No branch tells a digit from a comma, since numbers of mixed length would make it miss at nearly every field. */
static void decode_bytes(kl_csv_job *job, const char *end)
{
    const char *text = job->text;
    uint32_t *fields = job->fields;
    uint64_t number = job->number;
    for (; text < end && fields < job->fields_end && number <= UINT32_MAX && kl_csv_takes(*text); text++) {
        uint64_t comma = *text == ',';
        *fields = (uint32_t)number;
        fields += comma;
        number = (number * 10 + (uint64_t)(*text - '0')) & (comma - 1);
    }
    job->text = text;
    job->fields = fields;
    job->number = number;
}

void kl_csv_decode(kl_csv_job *job)
{
    if (job->number) { /* the last piece ended within a field */
        const char *end = job->text;
        while (end < job->text_end && kl_csv_takes(*end) && *end++ != ',') continue;
        decode_bytes(job, end);
    }
    if (!job->number) decode_blocks(job);
    decode_bytes(job, job->text_end);
}
