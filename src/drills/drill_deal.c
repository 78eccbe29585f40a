#include "drills/drill_deal.h"

#include <glib.h>

#include "drills/card_by_counting.h"
#include "games/all_games.h"
#include "rules/deal.h"
#include <assert.h>

/* Several questions are made, and one of their different answers is drawn evenly, so that the
 * commonest answer is no good as a guess. */
enum { CANDIDATES = 12, MOST_CANDIDATES = 100 };

/* With three cards each, an ending whose card is certain takes seconds to find. */
enum { SHORTEST_SUIT = 5, ENDING_CARDS = 2 };

/* The tricks watched at level 1, and the most that the higher levels add. */
static const int trick_range[MEMORY_DRILLS][2] = {
    [DRILL_TRUMPS] = {3, 8},     [DRILL_HONOURS] = {3, 7}, [DRILL_MASTERS] = {2, 8},
    [DRILL_VOIDS] = {4, 6},      [DRILL_GONE] = {2, 8},    [DRILL_WHO] = {2, 8},
    [DRILL_LENGTHS] = {3, 9},    [DRILL_LEADS] = {1, 6},   [DRILL_LAST_CARDS] = {7, 5},
    [DRILL_INFERENCES] = {4, 6},
};

static void deal_from(CardSet pack, Random *random, DrillDeal *deal) {
    Card cards[PACK_SIZE] = {0};
    const int count = deal_shuffle(random, pack, cards);
    const Deal dealt = deal_pack(cards, (Seat)random_below(random, SEATS), count / SEATS);
    const Play play = deal_play(&dealt);
    deal->start = deal->end =
        game_state_of(&play, (PublicFacts){.pack = pack, .turn_up = dealt.turn_up});
}

static void play_by_the_book(DrillDeal *deal) {
    game_play_card(&deal->end, game_advice(&deal->end, LEVEL_BOOK, NULL).card);
}

static CardSet suits_to_watch(DrillKind kind, int level, Random *random) {
    const int first = random_below(random, SUITS);
    if (!drill_chooses_suit(kind) || level > 6) {
        return WHOLE_PACK;
    }
    return suit_cards((Suit)first) |
           (level > 3 ? suit_cards((Suit)((first + 1 + random_below(random, 3)) % SUITS)) : 0);
}

static bool try_after_tricks(DrillKind kind, int level, Random *random, DrillDeal *deal) {
    deal_from(WHOLE_PACK, random, deal);
    const int tricks = trick_range[kind][0] + trick_range[kind][1] * (level - 1) / (MOST_LEVEL - 1);
    while (deal->end.play.played < tricks * SEATS) {
        play_by_the_book(deal);
    }
    const View view = view_from(&deal->end.play, deal->end.known, SOUTH);
    const Question *question = &deal->question;
    if (!question_about(kind, &view, level, deal->suits, random, &deal->question)) {
        return false;
    }
    if (kind == DRILL_TRUMPS || kind == DRILL_GONE) {
        return cards_in(view_played(&view), kind == DRILL_TRUMPS
                                                ? view.trump
                                                : card_suit(cards_lowest(question->cards)));
    }
    if (question->ask == ASK_HOLDER) {
        return deal->start.play.dealt[question->seat] & question->cards;
    }
    /* A lead that is to be read as fourth best must be one. */
    return kind != DRILL_LEADS || cards_count(cards_above(deal->start.play.dealt[question->seat],
                                                          cards_lowest(question->cards))) == 3;
}

/* The question is of the other hand, once there are no more cards to draw. */
static bool try_opponent(int level, Random *random, DrillDeal *deal) {
    const Game *game = &two_handed_whist;
    Card pack[PACK_SIZE] = {0};
    deal_shuffle(random, WHOLE_PACK, pack);
    deal->start = deal->end = game->deal((GameRules){.game = game}, pack, NORTH, (int[SIDES]){0});
    while (!game_is_solvable(&deal->end, NULL)) {
        play_by_the_book(deal);
    }
    const View view = game->view(&deal->end, SOUTH);
    question_about(DRILL_OPPONENT, &view, level, deal->suits, random, &deal->question);
    deal->question.evidence = deal->question.cards & ~view.unseen & ~view.hand;
    return true;
}

/* The lower levels use a short pack, of the highest cards only. */
static bool try_winning_card(int level, Solver *solver, Random *random, DrillDeal *deal) {
    CardSet pack = 0;
    for (int i = 0;
         i < SHORTEST_SUIT + (HAND_SIZE - SHORTEST_SUIT) * (level - 1) / (MOST_LEVEL - 1); i++) {
        pack |= rank_cards((Rank)(ACE - i));
    }
    deal_from(pack, random, deal);
    const Play *play = &deal->end.play;
    while (play_turn(play) != SOUTH || play_tricks_left(play) > ENDING_CARDS) {
        play_by_the_book(deal);
    }
    const View view = game_view(&deal->end);
    return !has_no_choice(&view) && question_of_winning_card(solver, &view, &deal->question);
}

bool drill_deal(DrillKind kind, int level, Solver *solver, Random *random, DrillDeal *deal) {
    assert(kind < MEMORY_DRILLS && level >= 1 && level <= MOST_LEVEL);
    uint64_t answers[CANDIDATES];
    int different = 0;
    DrillDeal candidate = {
        .suits = kind == DRILL_WINNING_CARD ? WHOLE_PACK : suits_to_watch(kind, level, random)};
    /* These are slow to make, and their answers are spread evenly enough. */
    const bool takes_first = kind == DRILL_WINNING_CARD || kind == DRILL_INFERENCES;
    for (int made = 0; made < (takes_first     ? 1
                               : different < 2 ? MOST_CANDIDATES
                                               : CANDIDATES) &&
                       !solver_stopped(solver);) {
        if (!(kind == DRILL_WINNING_CARD ? try_winning_card(level, solver, random, &candidate)
              : kind == DRILL_OPPONENT   ? try_opponent(level, random, &candidate)
                                         : try_after_tricks(kind, level, random, &candidate))) {
            continue;
        }
        made++;
        int seen = 0;
        while (seen < different && answers[seen] != candidate.question.answer) {
            seen++;
        }
        if (seen == different) {
            answers[different++] = candidate.question.answer;
            if (random_below(random, different) == 0) {
                *deal = candidate;
            }
        }
    }
    return !solver_stopped(solver);
}
