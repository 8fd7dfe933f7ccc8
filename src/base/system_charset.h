/* The character sets from before Unicode, such as windows-1252 and Shift_JIS, as far as the system knows them. */
#ifndef KL_BASE_SYSTEM_CHARSET_H
#define KL_BASE_SYSTEM_CHARSET_H

enum {
    KL_CHARSET_INVALID = -1,
    KL_CHARSET_INCOMPLETE = -2
};

typedef struct kl_charset kl_charset;

/* NULL for a name that the system does not know. */
kl_charset *kl_charset_open(const char *name);
void kl_charset_close(kl_charset *charset);

/* The code point, below 0x10000, of the character that one or two bytes make; else one of the constants above. */
int kl_charset_decode(kl_charset *charset, const char *bytes, int count);

#endif
