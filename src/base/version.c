#include <kilim/base.h>

#define QUOTE(number) #number
#define DOTTED(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *kilim_version(void)
{
    return DOTTED(KILIM_VERSION_MAJOR, KILIM_VERSION_MINOR, KILIM_VERSION_PATCH);
}
