/* A teacher's course: a folder of lessons and puzzles, which its course.xml names and orders. */
#pragma once

#include "xml/read_document.h"

#define COURSE_FILE "course.xml"

/* NULL if the folder has no such file, or with a fault if it is not a sound <course>. */
Document *course_load(const Schema *schema, const char *folder, GPtrArray *faults);

/* The course of the folder that holds `path`, or of the one above that. NULL if there is none. */
Document *course_around(const Schema *schema, const char *path);

/* Where the file at `path` comes in the course. Those that it does not name all come last. */
guint course_place(const Document *course, const char *path);

/* The lessons and puzzles in `folder`, in the order of its course. The caller frees the array. */
GPtrArray *course_paths(const Schema *schema, const char *folder, GPtrArray *faults);

/* Adds a fault for each file that it names and its folder lacks. */
void course_check_files(const Document *course, GPtrArray *faults);
