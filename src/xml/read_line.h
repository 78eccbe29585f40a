/* An expert line and its branches. */
#pragma once

#include "xml/element.h"

/* Appends the items in `parent` to an array of LineItem. */
void read_line(Reader *reader, const xmlNode *parent, GArray *line);

/* The `kind` of a <drill> or <recall>. */
DrillKind read_drill_kind(Reader *reader, const xmlNode *node);
