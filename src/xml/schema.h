/* Checking a lesson or puzzles against the schema, with faults in an author's words. */
#pragma once

#include "xml/element.h"

typedef struct Schema Schema;

/* NULL if the file is not the schema that the program was installed with. */
Schema *schema_load(const char *path);
void schema_free(Schema *schema);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Schema, schema_free)

/* Reports each fault. False if the file is neither a lesson nor puzzles. */
bool xml_validate(Reader *reader, const Schema *schema, xmlDoc *tree);

/* Validation found a fault in this element or within it. */
bool xml_is_invalid(const xmlNode *node);
