/* mine_contract_puzzles KIND COUNT TITLE
 *
 * Prints puzzles with a contract, shortest first. KIND is alone, against-one, side-by-side, misere
 * or against-misere. Each is an ending of a deal that the book has called and played, in which the
 * natural card fails and every card at every turn of the solution has a clear cause. */
#include <stdio.h>
#include <stdlib.h>

#include "causes/explanation.h"
#include "games/all_games.h"
#include "rules/deal.h"
#include "themes/puzzle_difficulty.h"
#include "xml/write_exercise.h"

typedef enum { ALONE, AGAINST_ONE, SIDE_BY_SIDE, MISERE, AGAINST_MISERE, KINDS } Kind;

static const char *const kind_names[KINDS] = {"alone", "against-one", "side-by-side", "misere",
                                              "against-misere"};

enum { FEWEST_CARDS = 3, MOST_CARDS = 6, MOST_CHOICES = 3, CAUSES_IN_A_LENGTH = 4 };

static bool is_of_kind(const Play *play, Kind kind) {
    const Seat lone = seating_lone_seat(play->seating);
    if (seating_alternates(play->seating) || play_turn(play) != SOUTH) {
        return false;
    }
    return kind == (lone == NO_SEAT ? SIDE_BY_SIDE
                    : play->misere  ? (lone == SOUTH ? MISERE : AGAINST_MISERE)
                    : lone == SOUTH ? ALONE
                                    : AGAINST_ONE);
}

/* False if the deal has no such ending. Misères are called as a novice does, to get close ones. */
static bool find_ending(Random *random, Kind kind, int cards, Play *ending) {
    const Game *game = game_with_calls();
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    GameState state = game_deal(series_rules(game, 1, NULL), pack,
                                (Seat)random_below(random, SEATS), (int[]){0, 0}, &(ScoreSheet){0});
    while (game_is_calling(&state)) {
        game->calling->make(&state, game->calling->choose(
                                        &state, kind >= MISERE ? LEVEL_NOVICE : LEVEL_BOOK, NULL));
    }
    while (!play_over(&state.play) && state.play.misere == (kind >= MISERE) &&
           play_tricks_left(&state.play) >= cards) {
        if (play_tricks_left(&state.play) == cards && is_of_kind(&state.play, kind)) {
            *ending = play_ending(&state.play);
            return true;
        }
        game_play_card(&state, game_advice(&state, LEVEL_BOOK, NULL).card);
    }
    return false;
}

/* With uneven sides these are often true but not the cause: a gain that only may come, a ruff
 * that is prepared, trumps that either card draws, a discard from a guard, a trick that cannot be
 * spared, and a misère's suit that is too long. */
static bool may_miss_the_point(const Explanation *explanation) {
    const Cause flaw = explanation->flaw.facts.cause;
    const Cause point = explanation->point.facts.cause;
    const bool leads_trumps = card_suit(explanation->wrong_card) == explanation->play.trump;
    return explanation->flaw.clause.hedged || explanation->point.clause.hedged ||
           point == SUIT_NOT_SHORTENED || (point == VOID_NOT_PREPARED && flaw != point) ||
           (point == TRUMPS_LEFT_OUT && leads_trumps) || flaw == SUIT_UNGUARDED ||
           flaw == TRICK_NOT_AFFORDED || flaw == MISERE_SUIT_TOO_LONG;
}

/* `first` gets the cause of the first card that has one. */
static bool every_card_is_explained(Solver *solver, const Play *play, Goal goal, Cause *first) {
    Explanation explanation;
    for (CardSet rest = play_legal(play); rest; rest &= ~play_equals(play, cards_lowest(rest))) {
        explain_card(&explanation, solver, play, cards_lowest(rest), goal);
        if (!explanation.clear || may_miss_the_point(&explanation)) {
            return false;
        }
        *first = *first ? *first : explanation.cause;
    }
    return true;
}

/* NO_CAUSE unless it is a good puzzle. */
static Cause point_of(Solver *solver, const Play *ending) {
    const Goal goal = goal_of_most_tricks(solver, ending);
    const CardSet right = cards_making_goal(solver, ending, goal);
    const CardSet legal = play_legal(ending);
    const bool is_own_misere = ending->misere && seating_lone_seat(ending->seating) == SOUTH;
    const bool is_natural = cards_have(right, natural_card(ending, legal));
    if (right == legal || right != cards_in(right, card_suit(cards_lowest(right))) ||
        2 * distinct_cards(ending, right) > distinct_cards(ending, legal) ||
        (is_natural && !(is_own_misere || play_tricks_left(ending) == FEWEST_CARDS))) {
        return NO_CAUSE;
    }
    const Seats side = seating_side_of(ending->seating, SOUTH);
    const Seats learner = seats_count(side) == 2 ? side : 1U << SOUTH;
    Cause cause = NO_CAUSE;
    int choices = 0;
    for (Play play = *ending; goal_still_needed(goal, &play) > 0;
         play_card(&play, perfect_card(solver, &play, goal))) {
        if (seats_have(learner, play_turn(&play)) &&
            cards_making_goal(solver, &play, goal) != play_legal(&play) &&
            (++choices > MOST_CHOICES || !every_card_is_explained(solver, &play, goal, &cause))) {
            return NO_CAUSE;
        }
    }
    return cause;
}

static void write_puzzle(GString *out, Solver *solver, const Play *ending, Kind kind) {
    static const char *const titles[KINDS] = {"Alone", "Against one", "Side by side", "Misère",
                                              "Against a misère"};
    const int goal = solver_value(solver, ending);
    const int cards = play_tricks_left(ending);
    g_autofree char *id = position_id(ending);
    g_autofree char *title = ending->misere
                                 ? g_strdup_printf("%s: %d cards", titles[kind], cards)
                                 : g_strdup_printf("%s: take %d of %d", titles[kind], goal, cards);
    id[0] = 'c';
    write_exercise(out, (ExerciseHead){.element = "puzzle", .id = id, .title = title, .goal = goal},
                   ending, NULL);
}

int main(int count, char **words) {
    Kind kind = ALONE;
    while (count == 4 && kind < KINDS && !g_str_equal(words[1], kind_names[kind])) {
        kind++;
    }
    if (count != 4 || kind == KINDS) {
        (void)fputs("usage: mine_contract_puzzles KIND COUNT TITLE\n", stderr);
        return 2;
    }
    const int each = (int)strtol(words[2], NULL, 10) / (MOST_CARDS - FEWEST_CARDS + 1);
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {kind};
    g_autoptr(GString) out = g_string_new(NULL);
    write_puzzles_start(out, words[3]);
    g_string_append(out, "  <!-- Found by scripts/mine-contract-puzzles. Goals are proved. -->\n");
    for (int cards = FEWEST_CARDS; cards <= MOST_CARDS; cards++) {
        int times[CAUSES] = {0};
        for (int found = 0; found < each;) {
            Play ending;
            const Cause cause =
                find_ending(&random, kind, cards, &ending) ? point_of(solver, &ending) : NO_CAUSE;
            /* No one cause has more than its share. */
            if (cause != NO_CAUSE &&
                times[cause]++ <= each / (ending.misere ? 2 : CAUSES_IN_A_LENGTH)) {
                write_puzzle(out, solver, &ending, kind);
                found++;
            }
        }
    }
    write_puzzles_end(out);
    solver_free(solver);
    return fputs(out->str, stdout) < 0;
}
