/* A sheet to print: the questions of lessons, puzzles and deals, and after them their answers. */
#pragma once

#include "formats/position_callbacks.h"
#include "library/library.h"

typedef struct {
    const Library *library;
    Solver *solver;
    bool with_answers;
    GString *questions;
    GString *answers;
    char *title; /* of the first part */
    int number;  /* of the latest question in this part */
} Sheet;

Sheet sheet_new(const Library *library, bool with_answers);
void sheet_clear(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

/* Each part begins a page. */
void sheet_begin_part(Sheet *sheet, const char *title, bool has_name_line);

/* Begin the next question, and its answer; each is closed with sheet_end. `title` may be NULL. */
void sheet_begin_question(Sheet *sheet, const char *title);
void sheet_begin_answer(Sheet *sheet, const char *title);
void sheet_end(GString *out);

void sheet_add_exercise(Sheet *sheet, const Step *step);
void sheet_add_document(Sheet *sheet, const Document *document);

/* Each is false or NULL if the files for printing are missing. The caller frees the page. */
bool sheet_add_first_card(Sheet *sheet);
char *sheet_page(const Sheet *sheet);
