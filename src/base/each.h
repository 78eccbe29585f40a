/* A loop over the elements of a GArray. */
#pragma once

#include <glib.h>

// NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be bracketed.
#define FOR_EACH_ELEMENT(Type, element, array)                                                     \
    for (Type *element = (Type *)(void *)(array)->data;                                            \
         (element) && (element) < &g_array_index(array, Type, (array)->len); (element)++)
// NOLINTEND(bugprone-macro-parentheses)
