#include <kilim/sdl.h>
#include <stdio.h>

int main(void)
{
    kilim_error error;
    if (kilim_sdl_create(NULL, NULL, NULL, &error)) return 1;
    puts(error.message);
    return 0;
}
