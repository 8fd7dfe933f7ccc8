#ifndef APPS_CLI_UNCONST_H
#define APPS_CLI_UNCONST_H

/* GLib's containers hold no pointers to const. */
static inline void *unconst(const void *pointer)
{
    union {
        const void *from;
        void *to;
    } both = {pointer};
    return both.to;
}

#endif
