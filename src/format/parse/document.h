/* Parsing a file into nodes. */
#ifndef KL_FORMAT_PARSE_DOCUMENT_H
#define KL_FORMAT_PARSE_DOCUMENT_H

#include "base/input.h"
#include "format/parse/node.h"

/* Whether these first bytes of a file begin XML or JSON. */
bool kl_is_document(const char *bytes, size_t size);

/* Streams XML or JSON, whichever it is. The document keeps the input's path and budget, which it must have,
 * `allocator`, and `error`, whose code must be KILIM_OK. */
kl_document *kl_document_parse(kl_input *input, const kilim_allocator *allocator, kilim_error *error);

/* NULL is fine. */
void kl_document_destroy(kl_document *document);

#endif
