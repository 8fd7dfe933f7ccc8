/* What GLib asks of gettext. libintl.c translates nothing, since Kilim's own messages are in English too. */
#ifndef KL_WINDOWS_LIBINTL_H
#define KL_WINDOWS_LIBINTL_H

const char *gettext(const char *text);
const char *dgettext(const char *domain, const char *text);
const char *dcgettext(const char *domain, const char *text, int category);
const char *ngettext(const char *one, const char *many, unsigned long count);
const char *dngettext(const char *domain, const char *one, const char *many, unsigned long count);
const char *textdomain(const char *domain);
const char *bindtextdomain(const char *domain, const char *folder);

#define LC_MESSAGES 100 /* any number that is not one of the C library's categories */

#endif
