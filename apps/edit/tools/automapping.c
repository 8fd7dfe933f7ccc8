#include "edit/tools/automapping.h"

static const kilim_automap *need_rules(app_editor *editor)
{
    const kilim_automap *rules = document_get_rules(&editor->document, &editor->error);
    if (!rules)
        editor_complain(editor, "There are no rules to run; Map > Choose Rules names them. %s", editor->error.message);
    return rules;
}

void automap_now(app_editor *editor)
{
    const kilim_automap *rules = need_rules(editor);
    kilim_history *history = editor->document.history;
    uint64_t before = kilim_history_get_state(history);
    kilim_automap_options options = {.area = editor->cells};
    if (rules && editor_check(editor, kilim_edit_automap(history, rules, &options, &editor->error)))
        editor_say(editor, "%s",
                   kilim_history_get_state(history) != before ? "Ran the rules" : "The rules change nothing");
}

void automap_toggle(app_editor *editor)
{
    editor->automaps = !editor->automaps && need_rules(editor);
}

void automap_painted(app_editor *editor)
{
    kilim_automap_options options = {.area = editor->painted, .layer = editor->layer};
    editor->painted = (kilim_area){0};
    if (!editor->automaps || !options.area.width) return;
    const kilim_automap *rules = need_rules(editor);
    /* Rules that fail would otherwise be read again for every dab. */
    editor->automaps =
        rules && editor_check(editor, kilim_edit_automap(editor->document.history, rules, &options, &editor->error));
}
