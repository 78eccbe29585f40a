/* Packing a course, and putting one on a pupil's shelf or taking it off. `source` is a course's
 * folder or its pack. Each adds to `faults` what stops it, and then has changed nothing. */
#pragma once

#include "author/check_files.h"

typedef struct {
    char *id; /* NULL if it failed */
    char *title;
    guint lessons;
    guint puzzles;
    bool replaced; /* an earlier one of that id */
} CourseSummary;

void course_summary_clear(CourseSummary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CourseSummary, course_summary_clear)

/* "Added "Monday": 2 lessons and 6 puzzles.", with that verb. The caller frees it. */
char *course_summary_text(const CourseSummary *summary, const char *verb);

/* With a NULL `output`, the pack is named after the course. */
CourseSummary course_pack(const Library *library, const char *source, const char *output,
                          CheckOptions options, GPtrArray *faults);

/* Into the library's own folder. The library itself is as it was until it is reloaded. */
CourseSummary course_add(const Library *library, const char *source, CheckOptions options,
                         GPtrArray *faults);
bool course_remove(const Course *course, GError **error);
