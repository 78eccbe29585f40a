/* What has been recorded, as XML with a reason for each card and a reply to each that loses. */
#pragma once

#include "author/record_expert_line.h"
#include "content/document.h"

/* Appends a whole <puzzle> or <play>. */
void write_recording(GString *out, Solver *solver, const char *element, const Recorded *recorded,
                     Card turn_up);

/* Appends only the branches that `exercise` lacks, each with where it belongs. */
void write_new_branches(GString *out, Solver *solver, const Exercise *exercise,
                        const Recorded *recorded);
