/* Filling in a kilim_error. */
#ifndef KL_BASE_ERROR_H
#define KL_BASE_ERROR_H

#include <kilim/base.h>

#if defined(__MINGW32__) && !defined(__clang__) /* there, "printf" means Microsoft's, which lacks %zu */
#define KL_PRINTF(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#elif defined(__GNUC__)
#define KL_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define KL_PRINTF(format_index)
#endif

/* `error` and `file` may be NULL, and `line` 0. The message is made safe to print, whatever text goes into it. */
KL_PRINTF(5)
void kl_error_set(kilim_error *error, kilim_error_code code, const char *file, int line, const char *format, ...);

/* The message without its "file:line: ". */
const char *kl_error_cause(const kilim_error *error);

/* These evaluate to false, so that a failing function can end in one line. */
#define KL_FAIL_AT(error, code, file, line, ...) (kl_error_set(error, code, file, line, __VA_ARGS__), false)
#define KL_FAIL(error, code, ...) KL_FAIL_AT(error, code, NULL, 0, __VA_ARGS__)

static inline bool kl_fail_memory(kilim_error *error)
{
    return KL_FAIL(error, KILIM_ERROR_MEMORY, "out of memory");
}

#endif
