/* cmocka, with the headers that it needs first. */
#ifndef KL_SUPPORT_CHECK_H
#define KL_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* A test that has no use for cmocka's state. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

/* KILIM_SKIP is a pattern, such as "a_huge*", of cases to leave out of a build that would be slow at them. */
__attribute__((constructor)) static void skip_as_asked(void)
{
    cmocka_set_skip_filter(getenv("KILIM_SKIP"));
}

#endif
