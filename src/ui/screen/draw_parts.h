/* Drawing what lies within the frame. */
#pragma once

#include "ui/screen/display_state.h"

void draw_home(Canvas *canvas, Box box, const Scene *scene, const Display *display);
void draw_menu(Canvas *canvas, Box box, const Scene *scene, const Display *display);
void draw_gauges(Canvas *canvas, Box box, const Scene *scene);
void draw_step(Canvas *canvas, Box box, const Scene *scene, Display *display);
void draw_recap(Canvas *canvas, Box box, const Scene *scene);
void draw_chart(const Canvas *canvas, Box box, const Chart *chart);
