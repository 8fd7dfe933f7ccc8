/* Memory for yajl, which does not check what it allocates. A failure jumps out of it, and its blocks are then freed
 * from a list. */
#ifndef KL_FORMAT_PARSE_JSON_MEMORY_H
#define KL_FORMAT_PARSE_JSON_MEMORY_H

#include "base/memory.h"

#include <setjmp.h>
#include <yajl/yajl_common.h>

/* Set `allocator`, and `on_failure` with setjmp. */
typedef struct kl_json_memory {
    const kilim_allocator *allocator;
    jmp_buf on_failure;
    KL_ARRAY(void *) blocks; /* a parser has about ten */
} kl_json_memory;

yajl_alloc_funcs kl_json_memory_hooks(kl_json_memory *memory);

/* Frees every block. It takes the place of yajl_free, which cannot cope with a parser that is half made. */
void kl_json_memory_clear(kl_json_memory *memory);

#endif
