#include "edit/tools/tools.h"

#include "edit/tools/automapping.h"
#include "edit/tools/buildings.h"
#include "edit/tools/geometry.h"
#include <math.h>

enum {
    STROKE_REACH = 256, /* cells from a press, and from a preview, within which foundations follow their buildings */
    PREVIEW_REACH = 4,
    MOST_DABS = 20000 /* for one motion, which only a jump of the camera comes near */
};

const app_tool *const ALL_TOOLS[] = {
    &TOOL_BRUSH,  &TOOL_TERRAIN, &TOOL_FILL,    &TOOL_RECTANGLE, &TOOL_ERASER,  &TOOL_PICKER,  &TOOL_SELECT_CELLS,
    &TOOL_SELECT, &TOOL_PLACE,   &TOOL_SCATTER, &TOOL_BOX,       &TOOL_ELLIPSE, &TOOL_POLYGON, &TOOL_POINT,
    &TOOL_TEXT,   &TOOL_LIGHT,   &TOOL_RAISE,   &TOOL_LOWER,     &TOOL_LEVEL,   &TOOL_LAKE,    &TOOL_FOUNDATION,
    NULL,
};

void tool_choose_by_key(app_editor *editor, const app_tool *tool)
{
    app_tool_family suited = layer_is(editor->layer, KILIM_LAYER_OBJECTS) ? FOR_OBJECTS : FOR_TILES;
    for (const app_tool *const *other = ALL_TOOLS; *other; other++)
        if ((*other)->family == suited && g_str_equal((*other)->key, tool->key)) tool = *other;
    tool_choose(editor, tool);
}

static const char *obstacle(const app_editor *editor, const app_tool *tool)
{
    return tool->obstacle ? tool->obstacle(editor) : NULL;
}

static void run(app_editor *editor, bool (*function)(app_editor *))
{
    if (function) editor_check(editor, function(editor));
}

/* Dabs in steps of less than half a cell, so that a quick stroke has no holes. */
static void dab_from(app_editor *editor, kilim_point from)
{
    const kilim_grid *grid = editor_grid(editor);
    app_spot *at = &editor->pointer.at, end = *at;
    double length = hypot((end.ground.x - from.x) / grid->tile_width, (end.ground.y - from.y) / grid->tile_height);
    int count = (int)fmin(ceil(length * 3), MOST_DABS);
    for (int i = 1; i < count; i++) {
        double part = (double)i / count;
        at->ground = (kilim_point){from.x + (end.ground.x - from.x) * part, from.y + (end.ground.y - from.y) * part};
        at->cell = kilim_grid_cell_at(grid, at->ground);
        run(editor, editor->pointer.held->dab);
    }
    *at = end;
    run(editor, editor->pointer.held->dab);
    automap_painted(editor);
}

static app_survey *survey_around_pointer(const app_editor *editor, int reach)
{
    kilim_coord cell = editor->pointer.at.cell;
    return survey_buildings(editor, (kilim_area){cell.x - reach, cell.y - reach, 2 * reach + 1, 2 * reach + 1});
}

void tool_press(app_editor *editor, const app_tool *tool)
{
    app_pointer *pointer = &editor->pointer;
    const char *why_not = obstacle(editor, tool);
    if (why_not) {
        editor_complain(editor, "%s", why_not);
        return;
    }
    editor_say(editor, "%s", "");
    kilim_point line_start = pointer->shift && pointer->has_ended ? pointer->end : pointer->at.ground;
    pointer->held = tool;
    pointer->start = pointer->at;
    pointer->last_cell =
        pointer->shift && pointer->has_ended ? kilim_grid_cell_at(editor_grid(editor), line_start) : pointer->at.cell;
    pointer->has_left_cell = false;
    editor->painted = (kilim_area){0}; /* previews have left theirs */
    pointer->survey = survey_around_pointer(editor, STROKE_REACH);
    if (tool->dab || tool->press) kilim_history_begin(editor->document.history, tool->name);
    run(editor, tool->press);
    if (tool->dab) dab_from(editor, line_start);
}

void tool_move(app_editor *editor, kilim_point frame_point)
{
    app_pointer *pointer = &editor->pointer;
    kilim_point from = pointer->at.ground;
    pointer->at = editor_spot_at(editor, frame_point);
    if (pointer->held && pointer->held->dab) dab_from(editor, from);
    if (pointer->held) run(editor, pointer->held->drag);
}

void tool_release(app_editor *editor)
{
    app_pointer *pointer = &editor->pointer;
    const app_tool *tool = pointer->held;
    if (!tool->dab && !tool->press) {
        kilim_history_begin(editor->document.history, tool->name);
        editor->painted = (kilim_area){0};
    }
    run(editor, tool->release);
    automap_painted(editor);
    editor->strokes++;
    editor_check(editor, foundations_follow(editor, g_steal_pointer(&pointer->survey)));
    kilim_history_end(editor->document.history);
    pointer->held = NULL;
    pointer->end = pointer->at.ground;
    pointer->has_ended = tool->dab != NULL;
    editor_changed(editor);
}

void tool_abort(app_editor *editor)
{
    editor->pointer.held = NULL;
    survey_destroy(g_steal_pointer(&editor->pointer.survey));
    editor_check(editor, kilim_history_cancel(editor->document.history, &editor->error));
    editor_changed(editor);
}

bool tool_begin_preview(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    const app_tool *tool = pointer->held ? pointer->held : editor->tool;
    bool is_in_step = pointer->held && (tool->dab || tool->press);
    if (!tool->preview || is_in_step || !(pointer->inside || pointer->held) || pointer->is_panning ||
        obstacle(editor, tool))
        return false;
    kilim_history_begin(editor->document.history, tool->name);
    app_survey *survey = survey_around_pointer(editor, PREVIEW_REACH);
    tool->preview(editor);
    foundations_follow(editor, survey);
    return true;
}
