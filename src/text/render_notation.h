/* Turns prose into spans of text, with its cards in the learner's notation. */
#pragma once

#include <glib.h>

#include "cards/names.h"

typedef enum { NOTATION_SYMBOLS, NOTATION_LETTERS, NOTATION_WORDS, NOTATIONS } Notation;

typedef enum { SPAN_TEXT, SPAN_EMPHASIS, SPAN_TERM, SPAN_CARD } SpanKind;

typedef struct {
    SpanKind kind;
    Suit suit; /* of a card */
    char *text;
} Span;

/* The one that is preferred or, for NOTATIONS, symbols if they can be shown. */
Notation notation_for(Notation preferred, bool has_symbols);

/* "♥10", "HT" or "ten of hearts". */
Name notation_card(Notation notation, Card card);

/* "♥" or "H", and "10" or "T", for hands that are drawn by suit. */
Name notation_suit(Notation notation, Suit suit);
Name notation_rank(Notation notation, Rank rank);

/* An array of Span. */
GArray *notation_spans(Notation notation, const char *prose);

/* The same as one string, for the caller to free. */
char *notation_text(Notation notation, const char *prose);
