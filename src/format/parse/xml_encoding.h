/* The encodings of XML files that expat does not know by itself. */
#ifndef KL_FORMAT_PARSE_XML_ENCODING_H
#define KL_FORMAT_PARSE_XML_ENCODING_H

#define XML_DTD /* makes expat declare its bound on entities */
#include <expat.h>

/* Expat's name for the encoding of a file that starts so and is in some form of Unicode, else NULL. The bytes decide
 * which form, since Python declares "utf8" or "utf-8-sig", and .NET often declares UTF-16 and writes UTF-8. */
const char *kl_xml_unicode_encoding(const char *bytes, size_t size);

/* Expat's handler for any other encoding. It serves those that the system knows. */
int XMLCALL kl_xml_describe_encoding(void *unused, const char *name, XML_Encoding *encoding);

#endif
