/* Drawing a whole scene. */
#pragma once

#include "ui/screen/display_state.h"

void draw_scene(Canvas *canvas, const Scene *scene, Display *display);

/* The bottom line while a search runs, when the scene may not be read. */
void draw_thinking(Canvas *canvas, int frame);
