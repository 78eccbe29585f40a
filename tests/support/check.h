/* cmocka, and shorthand for writing cards in tests. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "cards/names.h"
#include "findings/finding.h"
#include "formats/position_line.h"
#include "knowledge/view.h"

#define TEST(name) static void name(void **state G_GNUC_UNUSED)

/* Prose as plain mode prints it, with letters for suits. It lasts until the next call. */
const char *in_letters(const char *prose);

#define assert_has(text, part) check_text(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, false, __FILE__, __LINE__)
void check_text(const char *text, const char *part, bool wanted, const char *file, int line);

int count_in(const char *text, const char *part);

Card card(const char *text);
CardSet cards(const char *text);
Play position(const char *line);
View view_line(const char *line);

/* The prose lasts until the next call. */
const char *told(Findings findings);
bool has_finding(Findings findings, FindingId id);

/* The path of a file of the project's. */
const char *source_file(const char *name);

/* An empty folder that is removed when the test program ends. */
const char *scratch_folder(void);

/* Writes a file, and its folders, under `folder`. The path lasts until the program ends. */
const char *write_file(const char *folder, const char *name, const char *text);
