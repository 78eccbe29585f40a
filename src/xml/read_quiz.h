/* A <quiz>, as a step or within a line. */
#pragma once

#include "xml/element.h"

/* Fills in the choices, the hints and the principle, and returns what is asked. */
const char *read_question(Reader *reader, const xmlNode *node, Quiz *quiz);
