#include "support/scripted_player.h"

#include "analysis/habit.h"
#include "book/book.h"
#include "book/book_helpers.h"
#include "rules/deal.h"

View view_of_scene(const Scene *scene) {
    const Event *first = scene_event(scene, 0);
    while (first->kind != EVENT_BOARD) {
        first++;
    }
    const Board *start = &first->board;
    const GameScore score = scene->score;
    const PublicFacts known = {.pack = WHOLE_PACK,
                               .turn_up = start->turn_up,
                               .to_win_game = {score_tricks_for_game(score.to, score.points[0]),
                                               score_tricks_for_game(score.to, score.points[1])},
                               .scoring = {score.to, score.honours}};
    View view = view_start(SOUTH, start->hands[SOUTH], start->trump, seat_after(start->dealer, 1),
                           &two_partnerships, known);
    FOR_EACH_ELEMENT (const Event, event, scene->events) {
        if (event->kind == EVENT_CARD || event->kind == EVENT_OWN_CARD) {
            view_add(&view, event->board.trick.cards[event->board.trick.count - 1]);
        }
    }
    return view;
}

static CardSet following_at(const View *view, int place) {
    return view->trick.count == place ? held(view, trick_suit(&view->trick)) : 0;
}

static Card second_hand_high(const View *view) {
    return cards_highest(following_at(view, 1));
}

static Card third_hand_low(const View *view) {
    return cards_lowest(following_at(view, 2));
}

static Card fourth_hand_high(const View *view) {
    return cards_highest(following_at(view, 3));
}

/* The book's card in the shortest or longest plain suit but `barred`. */
static Card lead_by_length(const View *view, Suit barred, int sign) {
    Suit best = NO_SUIT;
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && suit != barred && held(view, suit) &&
            (best == NO_SUIT || sign * length(view, suit) > sign * length(view, best))) {
            best = suit;
        }
    }
    return best == NO_SUIT ? NO_CARD : conventional_lead(view, best).card;
}

static Card opens_short_suit(const View *view) {
    const Advice book = book_advice(view);
    const bool opens =
        advice_rests_on(book, "lead-long-suit") || advice_rests_on(book, "avoid-singleton-lead");
    return opens ? lead_by_length(view, card_suit(book.card), -1) : NO_CARD;
}

static Card ignores_partners_suit(const View *view) {
    const Advice book = book_advice(view);
    return advice_rests_on(book, "return-partners-suit")
               ? lead_by_length(view, card_suit(book.card), 1)
               : NO_CARD;
}

static Card leads_trumps_from_few(const View *view) {
    const bool few = view->trick.count == 0 && view->trick_count < EARLY_TRICKS &&
                     trumps_dealt(view) < STRONG_TRUMPS;
    return few ? cards_lowest(held(view, view->trump)) : NO_CARD;
}

static CardSet discards(const View *view) {
    return view->trick.count && !held(view, trick_suit(&view->trick))
               ? view->hand & ~suit_cards(view->trump)
               : 0;
}

static Card never_ruffs(const View *view) {
    const bool ruffs = discards(view) && card_suit(book_advice(view).card) == view->trump;
    return ruffs ? cards_cheapest(discards(view), view->trump) : NO_CARD;
}

static Card throws_highest(const View *view) {
    Card highest = NO_CARD;
    FOR_EACH_CARD (card, card_suit(book_advice(view).card) == view->trump ? 0 : discards(view)) {
        highest = highest == NO_CARD || card_rank(card) > card_rank(highest) ? card : highest;
    }
    return highest;
}

const BadHabit bad_habits[] = {
    {"third-hand-high", third_hand_low},
    {HABIT_OF_RUFFING, never_ruffs},
    {"second-hand-low", second_hand_high},
    {"fourth-hand-cheaply", fourth_hand_high},
    {"discard-from-weakness", throws_highest},
    {"lead-trumps-from-five", leads_trumps_from_few},
    {"lead-long-suit", opens_short_suit},
    {"return-partners-suit", ignores_partners_suit},
    {NULL, NULL},
};

void play_deal_with_habit(App *app, const BadHabit *bad, Random *random) {
    enum { CARDS_PER_SLIP = 20 };
    while (app_scene(app)->prompt == PROMPT_CONTINUE) {
        app_send(app, (Command){.kind = COMMAND_CONTINUE});
    }
    while (app_scene(app)->prompt == PROMPT_CARD) {
        const View view = view_of_scene(app_scene(app));
        const Card planted = bad->card(&view);
        const Card card = planted != NO_CARD ? planted
                          : !random || random_below(random, CARDS_PER_SLIP)
                              ? book_advice(&view).card
                              : deal_draw(random, view_legal(&view));
        while (cards_have(app_scene(app)->board.hands[SOUTH], card)) {
            app_send(app, (Command){.kind = COMMAND_CARD, .card = card});
        }
    }
}
