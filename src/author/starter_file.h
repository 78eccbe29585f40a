/* A commented file for an author to start from. */
#pragma once

#include "library/library.h"

/* Its ids come from the name of `path`. NULL if the template is missing; the caller frees it. */
char *starter_text(const Library *library, const char *data_folder, DocumentKind kind,
                   const char *path);

/* "My Lesson.xml" gives "my-lesson". The caller frees it. */
char *id_from_name(const char *path);
