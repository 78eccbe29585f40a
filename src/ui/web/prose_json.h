/* Text as JSON. It stays text: the page is never sent markup. */
#pragma once

#include <jansson.h>

#include "text/render_notation.h"

/* A string, made valid UTF-8; null for NULL. */
json_t *text_json(const char *text);

/* One line, as spans: {"text"}, with "kind" unless it is plain, and for a card "suit" and "words".
 */
json_t *phrase_json(Notation notation, const char *prose);

/* Paragraphs: {"lines"}, each a phrase, with "list" if they are its items. */
json_t *prose_json(Notation notation, const char *prose);

/* Adds a member only if it is so, which keeps a table of 52 cards small. */
void set_flag(json_t *object, const char *name, bool flag);
