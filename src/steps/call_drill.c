/* A question on what to call, in which the coach faults every choice but one. */
#include "steps/quiz_drill.h"

#include "games/all_games.h"
#include "rules/deal.h"
#include "wording/sentence.h"

/* A game's commonest calls come first. From these levels on, others have called already, and the
 * hand is one that misleads a novice. */
enum {
    COMMON_CALLS = 6,
    LEVEL_OF_RIVALS = 3,
    LEVEL_OF_TRAPS = 6,
    MOST_CHOICES = 4,
    MOST_DEALS_TRIED = 3000
};

/* False unless South comes to call, after nothing but passes if `is_opening`. */
static bool deal_to_south(GameState *state, Random *random, bool is_opening) {
    const Game *game = game_with_calls();
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    *state = game_deal(series_rules(game, 1, NULL), pack, (Seat)random_below(random, SEATS),
                       (int[]){0, 0}, &(ScoreSheet){0});
    bool all_passed = true;
    while (game->calling->turn(state) != SOUTH) {
        const Call call = game->calling->choose(state, LEVEL_BOOK, NULL);
        all_passed = all_passed && call == 0;
        game->calling->make(state, call);
    }
    return all_passed || !is_opening;
}

/* The right call and the lowest of the wrong ones; none if there are too few. */
static CallSet choices_in(const CallOpinion *opinion, CallSet legal) {
    CallSet choices = 1U << opinion->choice;
    for (Call call = 0; call < (Call)COMMON_CALLS; call++) {
        const bool is_wrong =
            calls_have(legal, call) && opinion->verdicts[call].grade == CALL_IS_MISTAKE;
        choices |= (unsigned)(is_wrong && __builtin_popcount(choices) < MOST_CHOICES) << call;
    }
    return __builtin_popcount(choices) >= MOST_CHOICES - 1 ? choices : 0;
}

/* The answer is drawn first, or nearly every hand would be a pass. */
static CallSet find_question(const Tutor *tutor, int level, GameState *state,
                             CallOpinion *opinion) {
    const Calling *calling = game_with_calls()->calling;
    for (;;) {
        const Call wanted = (Call)random_below(tutor->random, COMMON_CALLS);
        for (int i = 0; i < MOST_DEALS_TRIED; i++) {
            if (!deal_to_south(state, tutor->random, level < LEVEL_OF_RIVALS) ||
                calling->choose(state, LEVEL_BOOK, NULL) != wanted ||
                (level >= LEVEL_OF_TRAPS && calling->choose(state, LEVEL_NOVICE, NULL) == wanted)) {
                continue;
            }
            calling->weigh(opinion, state, &tutor->forecaster);
            const CallSet choices =
                opinion->choice == wanted ? choices_in(opinion, calling->legal(state)) : 0;
            if (choices) {
                return choices;
            }
            i += MOST_DEALS_TRIED / 10;
        }
    }
}

Quiz pose_call(const Tutor *tutor, int level, Document *made, GString *text) {
    const Calling *calling = game_with_calls()->calling;
    g_autofree CallOpinion *opinion = g_new(CallOpinion, 1);
    GameState state;
    const CallSet offered = find_question(tutor, level, &state, opinion);
    GArray *choices = document_array(made, sizeof(Choice));
    for (Call call = 0; call < (Call)MOST_KINDS_OF_CALL; call++) {
        g_autofree char *why =
            calls_have(offered, call) ? findings_prose(opinion->verdicts[call].reason) : NULL;
        if (why) {
            g_array_append_vals(
                choices,
                &(Choice){call == opinion->choice, calling->label(call), document_keep(made, why)},
                1);
        }
    }
    g_autofree char *so_far = findings_prose(game_calls_told(&state));
    g_string_append_printf(text, "%s Which of these is best?", so_far);
    return (Quiz){.choices = choices,
                  .layout = {{[SOUTH] = state.play.hands[SOUTH]}, 1U << SOUTH},
                  .has_trump = true,
                  .trump = state.play.trump};
}
