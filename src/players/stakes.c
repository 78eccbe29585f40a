#include "players/stakes.h"

#include <glib.h>
#include <math.h>

enum { NEAR_GAME = 3, CARDS_WITHOUT_SURPRISE = 4 };

/* Of 100,000 deals played by the book: what a trump honour adds to a side's tricks, and how far its
 * tricks still vary. */
static const double tricks_for_an_honour = 1.3;
static const double spread_of_tricks = 1.85;
static const double chances_of_honours[HONOURS + 1] = {0.055, 0.25, 0.39, 0.25, 0.055};

/* For each card held beyond the last few: the chance of a trick more than a layout promises, and of
 * a trick fewer. */
static const double surprise_for_a_card = 0.025;

typedef struct {
    Scoring scoring;
    double of_deal[HONOURS + 1][HAND_SIZE + 1];
    double of_game[LONG_GAME][LONG_GAME]; /* by the points, ours first */
} Chances;

static double chance_after(const Chances *chances, const int points[SIDES], int honours,
                           int tricks) {
    const DealScore score =
        score_deal(chances->scoring, points,
                   (Tally){{tricks, HAND_SIZE - tricks}, {honours, HONOURS - honours}});
    return score.winner != NO_SIDE ? score.winner == 0
                                   : chances->of_game[score.points[0]][score.points[1]];
}

static void fill_chances_of_deal(Chances *chances) {
    for (int honours = 0; honours <= HONOURS; honours++) {
        double *by_tricks = chances->of_deal[honours];
        const double mean = HAND_SIZE / 2.0 + tricks_for_an_honour * (honours - HONOURS / 2.0);
        double total = 0;
        for (int tricks = 0; tricks <= HAND_SIZE; tricks++) {
            total += by_tricks[tricks] = exp(-pow((tricks - mean) / spread_of_tricks, 2) / 2);
        }
        for (int tricks = 0; tricks <= HAND_SIZE; tricks++) {
            by_tricks[tricks] *= chances_of_honours[honours] / total;
        }
    }
}

/* Every deal raises a score, so the higher scores are worked out first. */
static Chances chances_from(Scoring scoring, const int least[SIDES]) {
    Chances chances = {.scoring = scoring};
    fill_chances_of_deal(&chances);
    for (int ours = scoring.to - 1; ours >= least[0]; ours--) {
        for (int theirs = scoring.to - 1; theirs >= least[1]; theirs--) {
            double sum = 0;
            for (int honours = 0; honours <= HONOURS; honours++) {
                for (int tricks = 0; tricks <= HAND_SIZE; tricks++) {
                    sum += chances.of_deal[honours][tricks] *
                           chance_after(&chances, (int[]){ours, theirs}, honours, tricks);
                }
            }
            chances.of_game[ours][theirs] = sum;
        }
    }
    return chances;
}

double chance_of_game(Scoring scoring, const int points[SIDES]) {
    return chances_from(scoring, points).of_game[points[0]][points[1]];
}

/* What the view's side must still take to make or to beat the contract, as the solver counts. */
static int tricks_lacking_for_contract(const View *view) {
    const bool calls = seats_have(view->contract.callers, view->seat);
    const int left = cards_count(view->hand);
    if (contract_is_misere(&view->contract)) {
        return calls ? left : 1;
    }
    return calls ? view->contract.tricks - view->won[0]
                 : left + 1 - (view->contract.tricks - view->won[1]);
}

static Stakes stakes_of_contract(const View *view) {
    const int lacking = tricks_lacking_for_contract(view);
    const int left = cards_count(view->hand);
    const double surprise = contract_is_misere(&view->contract)
                                ? 0
                                : surprise_for_a_card * MAX(left - CARDS_WITHOUT_SURPRISE, 0);
    Stakes stakes = {.matter = lacking > 0 && lacking <= left, .of_contract = true};
    for (int tricks = 0; tricks <= left; tricks++) {
        stakes.chances[HONOURS / 2][tricks] = (float)(tricks == lacking - 1 ? surprise
                                                      : tricks == lacking   ? 1 - surprise
                                                                            : tricks > lacking);
    }
    return stakes;
}

Stakes stakes_of(const View *view) {
    if (view_has_contract(view)) {
        return stakes_of_contract(view);
    }
    const int left = cards_count(view->hand);
    /* Without honours, only the points that are lacking matter. */
    const Scoring scoring = view->scoring.honours ? view->scoring : (Scoring){LONG_GAME, false};
    const int points[SIDES] = {BOOK + scoring.to - view->to_win_game,
                               BOOK + scoring.to - view->to_lose_game};
    const int most = MAX(points[0], points[1]);
    if (!view_has_partner(view) || view->won[0] + view->won[1] + left != HAND_SIZE ||
        MIN(points[0], points[1]) < 0 || most >= scoring.to || most < scoring.to - NEAR_GAME) {
        return (Stakes){0};
    }
    const Seat partner = seat_partner(view->seat);
    Stakes stakes = {
        .matter = true, .ours = view->dealt | view->played_by[partner], .partner = partner};
    if (scoring.honours && view->trump != NO_SUIT && cards_count(view->dealt) == HAND_SIZE) {
        stakes.honours = cards_above(WHOLE_PACK, card_of(view->trump, TEN));
    }
    const Chances chances = chances_from(scoring, points);
    const double surprise = surprise_for_a_card * MAX(left - CARDS_WITHOUT_SURPRISE, 0);
    for (int honours = 0; honours <= HONOURS; honours++) {
        for (int tricks = 0; tricks <= left; tricks++) {
            double chance = 0;
            for (int off = -1; off <= 1; off++) {
                const int total = view->won[0] + CLAMP(tricks + off, 0, left);
                chance += (off ? surprise : 1 - 2 * surprise) *
                          chance_after(&chances, points, honours, total);
            }
            stakes.chances[honours][tricks] = (float)chance;
        }
    }
    return stakes;
}

double stakes_chance(const Stakes *stakes, const CardSet hands[SEATS], int tricks) {
    const int honours = stakes->honours
                            ? cards_count((stakes->ours | hands[stakes->partner]) & stakes->honours)
                            : HONOURS / 2;
    return stakes->chances[honours][CLAMP(tricks, 0, HAND_SIZE)];
}
