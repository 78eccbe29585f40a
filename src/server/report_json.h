/* The class report, for the teacher's page. */
#pragma once

#include <jansson.h>

#include "classroom/gradebook.h"

json_t *gradebook_json(const Gradebook *book);
