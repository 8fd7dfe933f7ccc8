#include <kilim/gl.h>
#include <stdio.h>

int main(void)
{
    kilim_error error;
    if (kilim_gl_create(NULL, NULL, &error)) return 1;
    puts(error.message);
    return 0;
}
