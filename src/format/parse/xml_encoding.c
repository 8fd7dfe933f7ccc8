#include "format/parse/xml_encoding.h"

#include "base/path.h"
#include "base/system_charset.h"

#include <stdio.h>
#include <string.h>

const char *kl_xml_unicode_encoding(const char *bytes, size_t size)
{
    if (bytes[0] != '<' || (size > 1 && !bytes[1])) return "UTF-16";
    char declaration[128];
    snprintf(declaration, sizeof declaration, "%.*s", size < sizeof declaration ? (int)size : (int)sizeof declaration,
             bytes);
    declaration[strcspn(declaration, ">")] = '\0';
    kl_path_fold_case(declaration);
    return strstr(declaration, "\"utf") || strstr(declaration, "'utf") ? "UTF-8" : NULL;
}

static int XMLCALL convert(void *charset, const char *bytes)
{
    return kl_charset_decode(charset, bytes, 2);
}

static void XMLCALL release(void *charset)
{
    kl_charset_close(charset);
}

int XMLCALL kl_xml_describe_encoding(void *unused, const char *name, XML_Encoding *encoding)
{
    (void)unused;
    char plain[32] = ""; /* Python's "latin-1" is known only as "latin1" */
    for (size_t i = 0, length = 0; name[i] && length + 1 < sizeof plain; i++)
        if (name[i] != '-' && name[i] != '_') plain[length++] = name[i];
    kl_charset *charset = kl_charset_open(name);
    if (!charset) charset = kl_charset_open(plain);
    if (!charset) return XML_STATUS_ERROR;
    /* To expat, -1 is a byte that has no meaning and -2 the first of two. It needs ASCII to stay as it is. */
    for (int byte = 0; byte < 256; byte++) {
        int code = byte < 128 ? byte : kl_charset_decode(charset, &(char){(char)byte}, 1);
        encoding->map[byte] = code == KL_CHARSET_INCOMPLETE ? -2 : code;
    }
    encoding->data = charset;
    encoding->convert = convert;
    encoding->release = release;
    return XML_STATUS_OK;
}
