#include "author/check_step.h"

#include "author/check_step_internal.h"

void prove_step(const Checker *checker, const Document *document, const Step *step,
                GPtrArray *faults) {
    const StepCheck check = {checker, document, step, faults, false};
    check_words(&check);
    if (step->kind == STEP_PLAY && !step->broken) {
        check_cards(&check);
    }
}
