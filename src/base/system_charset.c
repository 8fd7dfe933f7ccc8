#include "base/system_charset.h"

#include <stdint.h>
#include <string.h>

#ifdef _WIN32
#include <stdlib.h>
#include <windows.h>

/* Windows knows them by number, and that number serves as the handle. */
kl_charset *kl_charset_open(const char *name)
{
    /* Digits after the start of a name are added to its page. */
    static const struct {
        const char *start;
        UINT page;
    } known[] = {{"windows-", 0},  {"cp", 0},          {"iso-8859-", 28590}, {"latin1", 28591},
                 {"ascii", 20127}, {"shift_jis", 932}, {"gb2312", 936},      {"gbk", 936},
                 {"euc-kr", 949},  {"big5", 950},      {"koi8-r", 20866}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        size_t length = strlen(known[i].start);
        if (_strnicmp(name, known[i].start, length) != 0) continue;
        UINT page = known[i].page + (UINT)strtoul(name + length, NULL, 10);
        return IsValidCodePage(page) ? (kl_charset *)(uintptr_t)page : NULL;
    }
    return NULL;
}

void kl_charset_close(kl_charset *charset)
{
    (void)charset;
}

int kl_charset_decode(kl_charset *charset, const char *bytes, int count)
{
    UINT page = (UINT)(uintptr_t)charset;
    wchar_t code;
    if (count == 1 && IsDBCSLeadByteEx(page, (BYTE)*bytes)) return KL_CHARSET_INCOMPLETE;
    return MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, count, &code, 1) == 1 ? code : KL_CHARSET_INVALID;
}
#elif defined(__EMSCRIPTEN__)
/* JavaScript knows these sets already, and the tables of Emscripten's iconv take 140 KB. */
#include <emscripten/em_js.h>
#include <stdlib.h>

/* clang-format off */
EM_JS_DEPS(kl_charset, "$UTF8ToString")
EM_JS(int, decode_in_script, (const char *name, const char *bytes, int count), {
    try {
        const decoder = new TextDecoder(UTF8ToString(name), {fatal: true});
        const text = decoder.decode(HEAPU8.slice(bytes, bytes + count), {stream: true});
        return text.length == 1 ? text.charCodeAt(0) : !text && count < 2 ? -2 : -1;
    } catch {
        return -1;
    }
})
/* clang-format on */
_Static_assert(KL_CHARSET_INVALID == -1 && KL_CHARSET_INCOMPLETE == -2, "the script returns these");

kl_charset *kl_charset_open(const char *name)
{
    size_t size = strlen(name) + 1;
    char *copy = decode_in_script(name, "", 0) == KL_CHARSET_INCOMPLETE ? malloc(size) : NULL;
    return copy ? memcpy(copy, name, size) : NULL;
}

void kl_charset_close(kl_charset *charset)
{
    free(charset);
}

int kl_charset_decode(kl_charset *charset, const char *bytes, int count)
{
    return decode_in_script((const char *)charset, bytes, count);
}
#else
#include <errno.h>
#include <iconv.h>

kl_charset *kl_charset_open(const char *name)
{
    iconv_t converter = iconv_open("UTF-16LE", name);
    return (intptr_t)converter == -1 ? NULL : (kl_charset *)converter;
}

void kl_charset_close(kl_charset *charset)
{
    iconv_close((iconv_t)charset);
}

int kl_charset_decode(kl_charset *charset, const char *bytes, int count)
{
    char input[2], output[2], *from = memcpy(input, bytes, (size_t)count), *to = output;
    size_t input_left = (size_t)count, output_left = sizeof output;
    if (iconv((iconv_t)charset, &from, &input_left, &to, &output_left) == (size_t)-1)
        return errno == EINVAL && count == 1 ? KL_CHARSET_INCOMPLETE : KL_CHARSET_INVALID;
    iconv((iconv_t)charset, NULL, NULL, &to,
          &output_left); /* some sets hold a letter back, in case an accent follows */
    return output_left ? KL_CHARSET_INVALID : (unsigned char)output[0] | (unsigned char)output[1] << 8;
}
#endif
