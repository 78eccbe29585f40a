#include "book/book.h"

#include "book/book_helpers.h"

const char *const book_principles[] = {
    "lead-long-suit",
    "lead-conventional-card",
    "lead-top-of-sequence",
    "fourth-best",
    "avoid-singleton-lead",
    "singleton-for-ruff",
    "keep-to-your-suit",
    "return-partners-suit",
    "keep-the-command",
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

/* Partner knows of the turn-up, so the dealer keeps it unless the other side is drawing trumps. */
static Advice keeping_the_turn_up(const View *view, Advice advice) {
    const Card other = cards_lowest(cards_above(view_equals(view, advice.card), advice.card));
    const bool being_drawn =
        trick_suit(&view->trick) == view->trump && view->trick.leader != partner_of(view);
    return other != NO_CARD && view->trick.count && !being_drawn && !advice_rests_on(advice, "echo")
               ? about(advise(other, "play-true-cards", KEEP_THE_TURN_UP), advice.card, NO_SEAT)
               : advice;
}

Advice book_advice(const View *view) {
    Advice advice = SILENT;
    for (Rule *const *rule = rules_for(view); advice.card == NO_CARD; rule++) {
        advice = (*rule)(view);
    }
    return advice.card == view->turn_up ? keeping_the_turn_up(view, advice) : advice;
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
