/* Sending a command on a thread of its own, so that the keys can stop a long search. */
#pragma once

#include "app/activity_stack.h"
#include "ui/screen/canvas.h"

/* Keys pressed meanwhile join `typed_ahead`, a queue of Input. False if the terminal closed. */
bool send_while_watching_keys(App *app, Command command, Canvas *canvas, GQueue *typed_ahead);
