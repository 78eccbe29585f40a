/* Checks what a lesson or puzzle claims, with the solver where it can. */
#pragma once

#include "formats/document.h"

/* Adds a fault for each goal that cannot be made with open hands, expected card that loses its
 * goal, "mistake" that is right, and unknown principle, theme or term. */
void prove_document(Solver *solver, const GPtrArray *glossary, const Document *document,
                    GPtrArray *faults);
