/* The class report as a page to print. */
#pragma once

#include "classroom/gradebook.h"
#include "paper/html.h"

/* NULL if the files for printing are missing. The caller frees it. */
char *class_page(const Gradebook *book);
