/* Most changes to bytes only break the syntax. These change numbers and whole lines, so the input still parses. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

typedef struct input {
    uint8_t *data;
    size_t size, most;
    uint64_t random;
} input;

typedef struct span {
    size_t start, end;
} span;

static size_t below(input *in, size_t bound)
{
    in->random = in->random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(in->random >> 33) % bound;
}

static void replace(input *in, span old, const void *text, size_t length)
{
    uint8_t copy[1024];
    size_t size = in->size - (old.end - old.start) + length;
    if (length > sizeof copy || size > in->most || !size) return;
    memcpy(copy, text, length);
    memmove(in->data + old.start + length, in->data + old.end, in->size - old.end);
    memcpy(in->data + old.start, copy, length);
    in->size = size;
}

static bool is_in_number(uint8_t byte)
{
    return (byte >= '0' && byte <= '9') || byte == '-' || byte == '.';
}

static void change_number(input *in)
{
    static const char *const numbers[] = {"0",
                                          "1",
                                          "2",
                                          "3",
                                          "5",
                                          "8",
                                          "15",
                                          "16",
                                          "17",
                                          "33",
                                          "90",
                                          "255",
                                          "256",
                                          "1000",
                                          "4095",
                                          "16384",
                                          "32767",
                                          "65536",
                                          "1000000",
                                          "4194303",
                                          "268435455",
                                          "268435456",
                                          "536870913",
                                          "2147483647",
                                          "2147483649",
                                          "3758096385",
                                          "4294967295",
                                          "-1",
                                          "-2",
                                          "-17",
                                          "-32767",
                                          "-1000000",
                                          "-268435456",
                                          "-2147483648",
                                          "0.5",
                                          "-0.5",
                                          "0.001",
                                          "1e-7",
                                          "1e-30",
                                          "1e-320",
                                          "1e10",
                                          "99999999999",
                                          "-99999999999",
                                          "1e38",
                                          "1e308",
                                          "-1e308",
                                          "9223372036854775807"};
    span at = {.start = below(in, in->size)};
    while (at.start < in->size && (in->data[at.start] < '0' || in->data[at.start] > '9')) at.start++;
    at.end = at.start;
    while (at.start && is_in_number(in->data[at.start - 1])) at.start--;
    while (at.end < in->size && is_in_number(in->data[at.end])) at.end++;
    const char *number = numbers[below(in, sizeof numbers / sizeof *numbers)];
    replace(in, at, number, strlen(number));
}

/* Any run of bytes between two marks, with the second. */
static span any_piece(input *in, uint8_t mark)
{
    span at = {.start = below(in, in->size)};
    at.end = at.start;
    while (at.start && in->data[at.start - 1] != mark) at.start--;
    while (at.end < in->size && in->data[at.end++] != mark) continue;
    return at;
}

/* Drops a line, an attribute or a member, or puts a copy of it before another. */
static void change_piece(input *in)
{
    static const uint8_t marks[] = "\n\n ,";
    uint8_t mark = marks[below(in, sizeof marks - 1)];
    span from = any_piece(in, mark), to = any_piece(in, mark);
    if (below(in, 2))
        replace(in, from, "", 0);
    else
        replace(in, (span){to.start, to.start}, in->data + from.start, from.end - from.start);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    input in = {data, size, most, seed};
    size_t choice = below(&in, 8);
    if (!size || choice < 2) return LLVMFuzzerMutate(data, size, most);
    (choice < 6 ? change_number : change_piece)(&in);
    return in.size;
}
