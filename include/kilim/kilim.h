/* Kilim, a 2D tile-map engine. base.h has the rules that hold for the whole API. */
#ifndef KILIM_H
#define KILIM_H

#include <kilim/animation.h>
#include <kilim/automap.h>
#include <kilim/base.h>
#include <kilim/build.h>
#include <kilim/camera.h>
#include <kilim/commands.h>
#include <kilim/draw_list.h>
#include <kilim/edit.h>
#include <kilim/fog.h>
#include <kilim/grid.h>
#include <kilim/image.h>
#include <kilim/layer.h>
#include <kilim/light.h>
#include <kilim/load.h>
#include <kilim/map.h>
#include <kilim/motion.h>
#include <kilim/object.h>
#include <kilim/path.h>
#include <kilim/pick.h>
#include <kilim/property.h>
#include <kilim/query.h>
#include <kilim/roof.h>
#include <kilim/save.h>
#include <kilim/saved_game.h>
#include <kilim/sight.h>
#include <kilim/site.h>
#include <kilim/sprite.h>
#include <kilim/stream.h>
#include <kilim/terrain.h>
#include <kilim/tileset.h>
#include <kilim/view.h>
#include <kilim/wang.h>
#include <kilim/warp.h>
#include <kilim/world.h>
#include <kilim/wrap.h>

#endif
