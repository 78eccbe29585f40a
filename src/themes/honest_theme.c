#include "themes/honest_theme.h"

#include <glib.h>

#include "causes/explanation.h"

enum { MOST_SIGNS = 12, AS_TEMPTING = 2 };

/* The causes that are each theme at work, and the gains that a first card may prepare for. */
static const struct {
    Cause causes[MOST_SIGNS];
    FindingId gains[MOST_SIGNS];
} signs[THEMES] = {
    [THEME_FINESSE] = {.causes = {FINESSE_MISSED, FINESSE_REFUSED, HONOUR_NOT_TRAPPED,
                                  NOT_LED_TOWARDS},
                       .gains = {GAIN_FINESSE, GAIN_CAPTURES}},
    [THEME_LONG_SUIT] = {.causes = {SUIT_NOT_SET_UP, LONG_SUIT_NOT_SET_UP,
                                    LONG_SUIT_NOT_RUFFED_GOOD}},
    [THEME_DRAW_TRUMPS] = {.causes = {TRUMP_LEFT_OUT, TRUMPS_LEFT_OUT}},
    [THEME_RUFF] = {.causes = {RUFF_MISSED}},
    [THEME_CROSS_RUFF] = {.causes = {CROSS_RUFF_MISSED}},
    [THEME_UNBLOCK] = {.causes = {SUIT_BLOCKED, PARTNER_NOT_UNBLOCKED}},
    [THEME_ENTRY] = {.causes = {ENTRY_SPENT, PARTNERS_ENTRY_SPENT, LINK_SPENT, PARTNER_NOT_PUT_IN,
                                PARTNER_NOT_RUFFED_IN, LEAD_NOT_TAKEN, WRONG_HAND_ON_LEAD}},
    [THEME_HOLD_UP] = {.causes = {HOLD_UP_MISSED, TAKEN_TOO_SOON, EARLY_WIN_PROMOTES, DUCK_MISSED}},
    [THEME_DISCARD] = {.causes = {GUARD_BARED, SUIT_UNGUARDED, WINNER_THROWN, SAFE_WINNER_THROWN,
                                  FUTURE_WINNER_THROWN, LINK_SPENT, RUFFING_LEAD_SPENT, EXIT_SPENT,
                                  VOID_NOT_MADE, LOSER_KEPT, RUFF_GAINS_NOTHING,
                                  TRUMP_AND_LOSER_LOST}},
    [THEME_FORCE] = {.causes = {FORCE_MISSED, FORCE_FREES_RUFFS, RUFFER_NOT_FORCED}},
    [THEME_PROMOTION] = {.causes = {PROMOTION_MISSED, OVERTRUMP_MISSED, LOW_RUFF_NOT_STOPPED,
                                    PARTNERS_UPPERCUT_MISSED, OVERTRUMP_NOT_FORCED}},
    [THEME_REFUSE_OVERTRUMP] = {.causes = {OVERTRUMP_PROMOTES}},
    [THEME_THROW_IN] = {.causes = {THROW_IN_MISSED, EXIT_LEFT}},
    [THEME_SQUEEZE] = {.causes = {SQUEEZE_MISSED},
                       .gains = {GAIN_SQUEEZES, GAIN_SQUEEZES_IN_THREE}},
    [THEME_GRAND_COUP] = {.causes = {TRUMP_TOO_MANY}},
};

static bool shows(const Explanation *explanation, Theme theme) {
    for (int i = 0; i < MOST_SIGNS; i++) {
        const Cause cause = signs[theme].causes[i];
        const bool prepares = explanation->point.facts.cause == NO_CAUSE ||
                              explanation->point.facts.cause == PARTNER_NOT_PUT_IN ||
                              explanation->point.facts.cause == LEAD_NOT_KEPT;
        if ((cause != NO_CAUSE &&
             (cause == explanation->point.facts.cause || cause == explanation->flaw.facts.cause)) ||
            (prepares && signs[theme].gains[i] == explanation->point.clause.id)) {
            return true;
        }
    }
    return false;
}

bool theme_is_the_reason(const Solution *solution, Theme theme) {
    const Play *play = &solution->before[solution->first];
    const CardSet wrong = play_legal(play) & ~solution->right[solution->first];
    int least = G_MAXINT;
    FOR_EACH_CARD (card, wrong) {
        least = MIN(least, card_oddness(play, card));
    }
    FOR_EACH_CARD (card, play_legal(play)) {
        Explanation explanation;
        if (card == usual_equal(play, card) &&
            (!cards_have(wrong, card) || card_oddness(play, card) <= least + AS_TEMPTING)) {
            explain_card(&explanation, solution->solver, play, card, solution->goal);
            if (!shows(&explanation, theme)) {
                return false;
            }
        }
    }
    return true;
}

bool every_turn_has_a_cause(const Solution *solution) {
    for (int at = solution->first; at < solution->end; at++) {
        const Play *play = &solution->before[at];
        FOR_EACH_CARD (card, solution_has_choice(solution, at) ? play_legal(play) : 0) {
            Explanation explanation;
            if (card == usual_equal(play, card)) {
                explain_card(&explanation, solution->solver, play, card, solution->goal);
                if (explanation.cause == NO_CAUSE || !explanation.clear) {
                    return false;
                }
            }
        }
    }
    return true;
}
