#include "libintl.h"

const char *gettext(const char *text)
{
    return text;
}

const char *dgettext(const char *domain, const char *text)
{
    (void)domain;
    return text;
}

const char *dcgettext(const char *domain, const char *text, int category)
{
    (void)domain, (void)category;
    return text;
}

const char *ngettext(const char *one, const char *many, unsigned long count)
{
    return count == 1 ? one : many;
}

const char *dngettext(const char *domain, const char *one, const char *many, unsigned long count)
{
    (void)domain;
    return ngettext(one, many, count);
}

const char *textdomain(const char *domain)
{
    return domain ? domain : "messages";
}

const char *bindtextdomain(const char *domain, const char *folder)
{
    (void)domain;
    return folder;
}
