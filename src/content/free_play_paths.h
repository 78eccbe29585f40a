/* Follows an expert line along every path that free play and its branches allow. */
#pragma once

#include "content/judge.h"

/* If there are more, so many are drawn at random. */
enum { MOST_PATHS = 300 };

typedef struct {
    GArray *turns; /* of Turn, all at the same item */
    bool sampled;  /* so a path that is not among them may do what none of them does */
    bool free;     /* there has been free play */
    bool lost;     /* a path has ended at this item because its cards would lose the goal */
} Paths;

/* Gets the paths on which `item` is due, which may be none. False ends its line. */
typedef bool PathsVisitor(const Paths *paths, const LineItem *item, void *data);

/* Visits each item, up to the last that is a card or a question, and after each its branches. */
void line_visit_paths(const Exercise *exercise, Solver *solver, PathsVisitor *visit, void *data);
