/* What stands for shapes.c in a build without cairo and Pango. */
#include "common/report.h"
#include "common/shapes.h"

#include <glib.h>

void paint_shape(G_GNUC_UNUSED void *user, G_GNUC_UNUSED const kilim_shape_paint *paint)
{
    static gint warned; /* several threads may come here */
    if (g_atomic_int_compare_and_exchange(&warned, 0, 1))
        report("warning: shapes and text are left out, since this program was built without cairo and Pango");
}

bool parse_color_name(const char *text, G_GNUC_UNUSED kilim_color *color)
{
    report("the colour '%s' is not in hex digits, and this program was built without Pango, which knows names", text);
    return false;
}
