/* What the page is sent. web/scene.d.ts describes it. */
#pragma once

#include <jansson.h>

#include "app/activity_stack.h"

/* The front scene, with the settings that bear on it. The scene is null once the learner has left.
 */
json_t *app_json(const App *app);
