/* cmocka, with the headers that it needs first. */
#ifndef KL_SUPPORT_CHECK_H
#define KL_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#ifdef _WIN32
#include "windows/posix.h"
#endif

/* A test that has no use for cmocka's state. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

/* KILIM_ONLY and KILIM_SKIP are patterns, such as "a_huge*", of the cases to run and to leave out. */
__attribute__((constructor)) static void choose_as_asked(void)
{
    cmocka_set_test_filter(getenv("KILIM_ONLY"));
    cmocka_set_skip_filter(getenv("KILIM_SKIP"));
}

#endif
