#include "text/did_you_mean.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST_WORD = 63 };

/* Levenshtein's distance, ignoring case. */
static int edit_distance(const char *a, const char *b) {
    const int length = (int)strlen(b);
    int row[LONGEST_WORD + 1];
    for (int j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            const int changed = diagonal + (g_ascii_tolower(*a) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

Spelling spelling_of(const char *written) {
    return (Spelling){written, NULL, MAX((int)strlen(written) / 3, 2) + 1};
}

void spelling_consider(Spelling *spelling, const char *candidate) {
    if (strlen(spelling->written) > LONGEST_WORD || strlen(candidate) > LONGEST_WORD) {
        return;
    }
    const bool part = strlen(spelling->written) > 3 && strstr(candidate, spelling->written);
    const int distance = MIN(edit_distance(spelling->written, candidate), part ? 2 : G_MAXINT);
    if (distance < spelling->distance) {
        spelling->nearest = candidate;
        spelling->distance = distance;
    }
}

char *spelling_advice(const Spelling *spelling, const char *otherwise) {
    return spelling->nearest ? g_strdup_printf("did you mean '%s'?", spelling->nearest)
                             : g_strdup(otherwise);
}
