#include "edit/panels/ui.h"

#include "edit/panels/stage.h"
#include "edit/panels/walk.h"
#include "edit/tools/tools.h"

void ui_settle(app_ui *ui)
{
    if (ui->editor.pointer.held) tool_release(&ui->editor);
    walk_stop(ui);
    if (ui->picking) editor_say(&ui->editor, "%s", "");
    g_clear_weak_pointer(&ui->picking);
    stage_take_focus(ui);
}
