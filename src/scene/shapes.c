/* Shapes and text, which the scene places and the caller paints. */
#include "scene/projection.h"
#include "scene/scene.h"

bool kl_scene_add_shape(kl_scene *scene, const kl_owner *shape, kl_fixed_point repeat)
{
    const kl_frame_params *params = &scene->params;
    const kl_actor *actor = shape->actor;
    const kilim_object *object = (const kilim_object *)actor;
    const kilim_map *map = shape->pass->layer->map;
    double lift = kl_actor_lift(map, actor);
    kilim_point position = kl_project(map, params->plan->quarters, actor->feet, lift);
    kl_box bounds = kl_actor_box_seen(params->plan, map, actor->box, actor->feet, lift, false);
    kl_fixed_point shift = kl_pass_shift(shape->pass, params);
    double x = kl_from_fixed(shift.x + repeat.x - params->lens.x.origin),
           y = kl_from_fixed(shift.y + repeat.y - params->lens.y.origin);
    return kl_scene_add_command(scene, &(kl_command){KL_COMMAND_SHAPE, shape->pass->run,
                                                     .shape = {object,
                                                               {position.x + x, position.y + y},
                                                               kl_box_moved(bounds, x, y),
                                                               object->info.opacity * shape->pass->opacity}});
}

kilim_shape_paint kl_shape_paint_of(const kl_command *shape, const kl_frame_params *params, kl_window window,
                                    const kilim_pixels *pixels)
{
    const kilim_object *object = shape->shape.object;
    const kl_lens *lens = &params->lens;
    kilim_transform turn = kl_turn_transform(&object->info.layer->map->info.grid, params->plan->quarters);
    turn.x0 = turn.y0 = 0;
    kilim_transform to_frame = {.xx = lens->x.zoom,
                                .yy = lens->y.zoom,
                                .x0 = shape->shape.position.x * lens->x.zoom - (double)window.x,
                                .y0 = shape->shape.position.y * lens->y.zoom - (double)window.y};
    return (kilim_shape_paint){
        object, pixels, kl_transform_chain(kl_transform_chain(kl_object_transform(object, false), turn), to_frame),
        kl_transform_chain(kl_object_transform(object, true), to_frame), shape->shape.opacity};
}
