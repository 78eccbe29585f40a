/* Parsing XML safely, with faults in an author's words and not the parser's. */
#pragma once

#include "xml/element.h"

/* NULL, with a fault, if the text is not XML. Names are put into lower case. */
xmlDoc *xml_parse(Reader *reader, const char *bytes, size_t length);
