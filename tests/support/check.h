/* cmocka, with the headers that it needs first. */
#ifndef KL_SUPPORT_CHECK_H
#define KL_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test that has no use for cmocka's state. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

#endif
