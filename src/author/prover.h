/* What the parts of the checker share. */
#pragma once

#include "author/prove.h"
#include "tutor/judge.h"

typedef struct {
    const Checker *checker;
    const Document *document;
    const Step *step;
    GPtrArray *faults;
} Prover;

typedef enum {
    WARN_LOW_GOAL,
    WARN_SURE_GOAL,
    WARN_WEAK_DEFENCE,
    WARN_GIVES_AWAY,
    WARN_ABSENT_CARD,
    WARN_WORSE_CARD,
    WARN_NO_TASK,
    WARN_ODD_DEAL,
    WARN_OFF_BOOK,
    WARN_UNKNOWN_LESSON,
    WARN_UNREACHED,
    WARN_SHIPPED_ID,
    WARNINGS,
} Warning;

extern const char *const warning_names[WARNINGS];

G_GNUC_PRINTF(3, 4) void prover_error(const Prover *prover, int line, const char *format, ...);

/* Says nothing if the step allows the warning. */
G_GNUC_PRINTF(4, 5)
void prover_warn(const Prover *prover, Warning warning, int line, const char *format, ...);

/* The names and words of a step, and what its cards do. */
void check_words(const Prover *prover);
void check_cards(const Prover *prover);
void check_line(const Prover *prover, const Turn *opening);

/* Warns if `prompt` names a right card and no wrong one. */
void check_prompt(const Prover *prover, const Turn *turn, CardSet right, const char *prompt,
                  int line);
