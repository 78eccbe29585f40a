/* Telling what a file is from its first bytes. */
#pragma once

#include <stddef.h>

typedef enum { FILE_XML, FILE_PBN, FILE_LINES } FileKind;

/* From the first byte that is not blank, or EOF, and from the name. */
FileKind file_kind(int first_mark, const char *path);

/* For a format that whist does not read: what it is, and what to do. Otherwise NULL. */
const char *foreign_format(const char *bytes, size_t length);

/* The same where only XML will do, so PBN and position lines are named too. */
const char *other_than_xml(const char *bytes, size_t length);
