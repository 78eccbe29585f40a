#include "analysis/habit.h"

#include <glib.h>

#include "book/book_helpers.h"

static bool is(const char *principle, const char *id) {
    return g_strcmp0(principle, id) == 0;
}

static const char *habit_of_suit(Advice book) {
    const char *habit = book.suit_reason ? book.suit_principle : book.principle;
    return is(habit, "avoid-singleton-lead") ? "lead-long-suit" : habit;
}

static const char *lapse_in_lead(const View *view, Advice book, Card card) {
    const Suit suit = card_suit(card);
    const char *habit = habit_of_suit(book);
    if (suit == card_suit(book.card)) {
        return book.principle;
    }
    if (view->trick_count >= EARLY_TRICKS || card_suit(book.card) == view->trump ||
        is(habit, "return-partners-suit")) {
        return habit;
    }
    if (suit == view->trump) {
        return trumps_dealt(view) < STRONG_TRUMPS ? "lead-trumps-from-five" : habit;
    }
    /* The book leaves a suit that its side has opened only for what the play has shown. */
    if (suit == own_suit(view, partner_of(view)) && is(habit, "lead-long-suit")) {
        return "draw-inferences";
    }
    if (view->rounds[suit] || length(view, suit) >= length(view, card_suit(book.card)) ||
        length(view, suit) >= 4) {
        return habit;
    }
    return advice_rests_on(book, "avoid-singleton-lead") && length(view, suit) == 1
               ? "avoid-singleton-lead"
               : "lead-long-suit";
}

/* A signal is made with a card that could be spared, so a higher one is plain waste. */
static Lapse lapse_in_playing_high(const View *view, Advice book, Card card) {
    const bool signals = is(book.principle, "call-for-trumps") || is(book.principle, "echo");
    if (book.principle && !signals) {
        return (Lapse){book.principle, NULL};
    }
    const bool is_waste = view->trick.count > 1 || !card_beats(card, view->trick.best, view->trump);
    return (Lapse){view->trick.count == 1       ? "second-hand-low"
                   : view_is_last_to_play(view) ? "fourth-hand-cheaply"
                                                : HABIT_OF_PLAYING_LOW,
                   is_waste ? HABIT_OF_PLAYING_LOW : NULL};
}

static Lapse lapse_in_following(const View *view, Advice book, Card card) {
    if (cards_have(view_equals(view, book.card), card)) {
        return (Lapse){advice_is_message(book) ? book.principle : "lowest-of-sequence", NULL};
    }
    if (card > book.card) {
        return lapse_in_playing_high(view, book, card);
    }
    if (book.exception && is(book.principle, "second-hand-low")) {
        return (Lapse){HABIT_OF_GOING_UP, NULL};
    }
    const bool ducks = view->trick.count == 2 && card_rank(card) < JACK &&
                       card_beats(book.card, view->trick.best, view->trump) &&
                       !is(book.principle, "unblock");
    return (Lapse){ducks ? "third-hand-high" : book.principle, NULL};
}

static Lapse lapse_in_renouncing(const View *view, Advice book, Card card) {
    const bool trumps = card_suit(card) == view->trump;
    const bool doubtful = is(book.principle, "doubtful-card");
    if (card_suit(book.card) == view->trump && !trumps) {
        return doubtful ? (Lapse){book.principle, NULL}
                        : (Lapse){HABIT_OF_RUFFING, HABIT_OF_RUFFING};
    }
    if (card_suit(card) == card_suit(book.card)) {
        return card < book.card ? (Lapse){book.principle, NULL}
                                : (Lapse){trumps ? HABIT_OF_PLAYING_LOW : "discard-from-weakness",
                                          HABIT_OF_PLAYING_LOW};
    }
    if (!trumps) {
        return (Lapse){"discard-from-weakness", NULL};
    }
    if (book.suit_reason == NO_RUFF_PARTNER_WINS || !book.suit_reason) {
        return (Lapse){HABIT_OF_PLAYING_LOW, HABIT_OF_PLAYING_LOW};
    }
    return (Lapse){is(book.principle, "refuse-overtrump") ? book.principle : "doubtful-card", NULL};
}

Lapse lapse_in(const View *view, Advice book, Card card) {
    if (view->trick.count == 0) {
        return (Lapse){lapse_in_lead(view, book, card), NULL};
    }
    return (held(view, trick_suit(&view->trick)) ? lapse_in_following
                                                 : lapse_in_renouncing)(view, book, card);
}

const char *habit_behind(const View *view, Advice book) {
    if (view->trick.count == 0) {
        return habit_of_suit(book);
    }
    return book.reason == RUFF_CHEAPLY || book.reason == RUFF_TO_BE_SURE ? HABIT_OF_RUFFING
           : book.suit_reason == NO_RUFF_PARTNER_WINS || !book.principle ? HABIT_OF_PLAYING_LOW
                                                                         : book.principle;
}
