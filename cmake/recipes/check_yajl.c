/* Exits with 0 if yajl has the patch for CVE-2017-16516. Without it, yajl skips the byte after half a surrogate pair:
 * here that is a harmless letter, but it may be the string's end. */
#include <string.h>
#include <yajl/yajl_parse.h>

static int is_whole(void *context, const unsigned char *text, size_t length)
{
    (void)context;
    return length >= 2 && memcmp(text + length - 2, "ab", 2) == 0;
}

int main(void)
{
    static const unsigned char json[] = "[\"\\ud800ab\"]";
    static const yajl_callbacks callbacks = {.yajl_string = is_whole};
    yajl_handle parser = yajl_alloc(&callbacks, NULL, NULL);
    yajl_status status = yajl_parse(parser, json, sizeof json - 1);
    yajl_free(parser);
    return status != yajl_status_ok;
}
