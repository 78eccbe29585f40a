/* Writing HTML. All that a user wrote goes through html_prose or html_phrase, which escape it. */
#pragma once

#include <glib.h>

#include "cards/card.h"

#define STYLE_IS_MISSING "the files for printing are missing: build or install whist again"

/* Paragraphs and lists; and the same text within a line. `prose` may be NULL. */
void html_prose(GString *out, const char *prose);
void html_phrase(GString *out, const char *prose);

/* `prose` within an element, whose start tag may have attributes: "p class=note". */
void html_element(GString *out, const char *tag, const char *prose);

void html_suit(GString *out, Suit suit);

/* A file of the reference folder, or NULL. The caller frees it. */
char *html_part(const char *data_folder, const char *name);

/* A whole page with its style within it, or NULL if that is missing. The caller frees it. */
char *html_page(const char *data_folder, const char *title, const char *body);
