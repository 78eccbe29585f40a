#include "rules/score.h"
#include <assert.h>

enum { CALLING_SCORE = 8, RUBBER_BONUS = 2, REVOKE_PENALTY = 3 };

bool score_is_game_length(int to) {
    return to == SHORT_GAME || to == AMERICAN_GAME || to == NINE_POINT_GAME || to == LONG_GAME;
}

int score_tricks_for_game(int to, int points) {
    return BOOK + to - points;
}

Tally score_tally(const Play *play) {
    Tally tally = {.tricks = {play->won[0], play->won[1]}};
    FOR_EACH_SEAT (seat) {
        FOR_EACH_CARD (card, cards_in(play->dealt[seat], play->trump)) {
            tally.honours[play_side(play, seat)] += card_rank(card) >= JACK;
        }
    }
    return tally;
}

static int game_value(int to, int losers) {
    if (to == SHORT_GAME) {
        return losers == 0 ? 3 : losers <= 2 ? 2 : 1;
    }
    if (to == AMERICAN_GAME) {
        return to - losers;
    }
    return losers < 5 ? 2 : 1;
}

/* Nothing counts once the game is won, which is why the order of scoring matters. */
static void add_points(DealScore *score, int to, int side, int points, int entry[SIDES]) {
    if (score->winner != NO_SIDE || points <= 0) {
        return;
    }
    entry[side] = points;
    score->points[side] += points;
    if (score->points[side] >= to) {
        score->points[side] = to;
        score->winner = side;
        score->game_value = game_value(to, score->points[!side]);
    }
}

DealScore score_deal(Scoring scoring, const int before[SIDES], Tally tally) {
    DealScore score = {.points = {before[0], before[1]}, .winner = NO_SIDE};
    const int holders = tally.honours[1] > tally.honours[0];
    const int held = tally.honours[holders];
    const bool can_count = scoring.honours && held >= 3 && before[holders] != scoring.to - 1;
    const int for_honours = !can_count ? 0 : held == 4 ? 4 : 2;

    /* In Long Whist a side on eight calls its honours, and wins before a card is played. */
    if (scoring.to == LONG_GAME && before[holders] == CALLING_SCORE) {
        add_points(&score, scoring.to, holders, for_honours, score.by_honours);
    }
    for (int side = 0; side < SIDES; side++) {
        add_points(&score, scoring.to, side, tally.tricks[side] - BOOK, score.by_cards);
    }
    add_points(&score, scoring.to, holders, for_honours, score.by_honours);
    return score;
}

DealScore score_with_revokes(Scoring scoring, const int before[SIDES], Tally tally, int revokes,
                             Penalty penalty) {
    const int amount = REVOKE_PENALTY * revokes;
    const int taken = penalty != PENALTY_TAKE_TRICKS ? 0
                      : amount < tally.tricks[0]     ? amount
                                                     : tally.tricks[0];
    const int deducted = penalty != PENALTY_DEDUCT_POINTS ? 0
                         : amount < before[0]             ? amount
                                                          : before[0];
    DealScore score = {.points = {before[0] - deducted, before[1]}, .winner = NO_SIDE};
    add_points(&score, scoring.to, 1, penalty == PENALTY_ADD_POINTS ? amount : 0, (int[SIDES]){0});
    const int ours = tally.tricks[0] - taken - BOOK;
    const int room = revokes ? scoring.to - 1 - score.points[0] : ours;
    add_points(&score, scoring.to, 0, ours < room ? ours : room, score.by_cards);
    add_points(&score, scoring.to, 1, tally.tricks[1] + taken - BOOK, score.by_cards);
    return score;
}

Penalty harshest_penalty(Scoring scoring, const int before[SIDES], Tally tally, int revokes) {
    Penalty harshest = PENALTY_ADD_POINTS;
    int most = -2 * scoring.to;
    for (Penalty penalty = PENALTIES; penalty-- > 0;) {
        const DealScore score = score_with_revokes(scoring, before, tally, revokes, penalty);
        const int lead = score.winner == 1 ? 2 * scoring.to : score.points[1] - score.points[0];
        const bool harsher = lead > most || (lead == most && penalty == PENALTY_ADD_POINTS);
        harshest = harsher ? penalty : harshest;
        most = harsher ? lead : most;
    }
    return harshest;
}

DealScore score_points(int to, const int before[SIDES], const int gains[SIDES]) {
    DealScore score = {.points = {before[0], before[1]}, .winner = NO_SIDE};
    for (int side = 0; side < SIDES; side++) {
        add_points(&score, to, side, gains[side], score.by_cards);
    }
    return score;
}

void rubber_add_game(Rubber *rubber, int winner, int game_value) {
    rubber->games[winner]++;
    rubber->values[winner] += game_value;
}

int rubber_winner(const Rubber *rubber) {
    return rubber->games[0] >= 2 ? 0 : rubber->games[1] >= 2 ? 1 : NO_SIDE;
}

int rubber_value(const Rubber *rubber) {
    assert(rubber_winner(rubber) != NO_SIDE);
    const int winner = rubber->games[1] > rubber->games[0];
    return rubber->values[winner] + RUBBER_BONUS - rubber->values[!winner];
}
