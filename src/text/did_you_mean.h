/* Finding the word that was meant. */
#pragma once

typedef struct {
    const char *written;
    const char *nearest; /* NULL while none is near enough */
    int distance;
} Spelling;

Spelling spelling_of(const char *written);
void spelling_consider(Spelling *spelling, const char *candidate);

/* "did you mean 'x'?", or else `otherwise`. The caller frees it. */
char *spelling_advice(const Spelling *spelling, const char *otherwise);
