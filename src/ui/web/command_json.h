/* What the page sends. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "scene/command.h"

/* One of {"card": "SA"}, {"choice": 0} and {"typed": "hint"}, where an empty line goes on. A card
 * may have "unasked". The command's text belongs to `json`. */
bool command_from_json(json_t *json, Command *command);
