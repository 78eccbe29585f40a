#include "players/book.h"

#include "players/book_helpers.h"

const char *const book_principles[] = {
    "lead-long-suit",
    "lead-conventional-card",
    "lead-top-of-sequence",
    "fourth-best",
    "avoid-singleton-lead",
    "singleton-for-ruff",
    "keep-to-your-suit",
    "return-partners-suit",
    "lead-up-to-weakness",
    "second-hand-low",
    "lowest-of-sequence",
    "third-hand-high",
    "no-finesse-in-partners-suit",
    "finesse",
    "fourth-hand-cheaply",
    "lead-trumps-from-five",
    "return-trumps",
    "call-for-trumps",
    "echo",
    "doubtful-card",
    "force-the-strong-hand",
    "do-not-force-partner",
    "discard-from-weakness",
    "unblock",
    "draw-inferences",
    NULL,
};

static Rule *const *rules_for(const View *view) {
    if (view->trick.count == 0) {
        return lead_rules;
    }
    return held(view, trick_suit(&view->trick)) ? follow_rules : renounce_rules;
}

Advice book_advice(const View *view) {
    Advice advice = SILENT;
    for (Rule *const *rule = rules_for(view); advice.card == NO_CARD; rule++) {
        advice = (*rule)(view);
    }
    return advice;
}

Advice book_case_for(const View *view, Card card) {
    const CardSet equals = view_equals(view, card);
    /* Rules for following rely on those before them, so only the first that speaks is heard. */
    for (Rule *const *rule = rules_for(view); *rule; rule++) {
        const Advice advice = (*rule)(view);
        if (advice.card != NO_CARD && (cards_have(equals, advice.card) || view->trick.count)) {
            return cards_have(equals, advice.card) ? advice : SILENT;
        }
    }
    return SILENT;
}
