/* Checks what a lesson or puzzle claims, with the solver where it can. */
#pragma once

#include "author/check_report.h"

/* Adds errors and warnings to `faults`. The first step also checks the document's attributes. */
void prove_step(const Checker *checker, const Document *document, const Step *step,
                GPtrArray *faults);
