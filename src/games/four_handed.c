/* Whist, for two partnerships; and Dummy Whist, which is the same with one hand face up. */
#include <glib.h>

#include "cards/names.h"
#include "games/all_games.h"
#include "rules/deal.h"

static GameState deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                      const int points[SIDES]) {
    const Deal dealt = deal_pack(pack, dealer, HAND_SIZE);
    const PublicFacts known = {.pack = WHOLE_PACK,
                               .turn_up = dealt.turn_up,
                               .to_win_game = {score_tricks_for_game(rules.scoring.to, points[0]),
                                               score_tricks_for_game(rules.scoring.to, points[1])},
                               .scoring = rules.scoring,
                               .dummy = rules.dummy};
    return (GameState){.rules = rules, .play = deal_play(&dealt), .known = known};
}

static Findings announce(const GameState *state) {

    return findings_of(FINDING(DEALS_AND_TURNS_UP, .seat = play_dealer(&state->play),
                               .card = state->known.turn_up, .suit = state->play.trump),
                       tell_of_dummy(state->known.dummy));
}

static DealResult score(const GameState *state, int side, const int before[SIDES]) {
    const Tally by_seat = score_tally(&state->play);
    const Tally tally = {{by_seat.tricks[side], by_seat.tricks[!side]},
                         {by_seat.honours[side], by_seat.honours[!side]}};
    return deal_result(score_deal(state->rules.scoring, before, tally), tally.tricks,
                       (FindingId[]){WE_SCORE_OVER_SIX, THEY_SCORE_OVER_SIX});
}

static char *saved_name(GameRules rules) {
    return g_strdup_printf("%s%s to %d%s%s", rules.dummy ? "dummy " : "four",
                           seats_code(rules.dummy, "").text, rules.scoring.to,
                           rules.scoring.honours ? " honours" : "", rules.rubber ? " rubber" : "");
}

#define RULES_OF_WHIST                                                                             \
    .tricks = HAND_SIZE, .settings = {.to = "game", .honours = "honours", .rubber = "rubber"},     \
    .deal = deal, .announce = announce, .view = game_plain_view, .solvable_part = game_whole_play, \
    .advise = game_advice_from_view, .score = score, .saved_name = saved_name

const Game four_handed_whist = {
    .id = "four-handed", .title = "A game", .cuts_for_partners = true, RULES_OF_WHIST};
const Game dummy_whist = {.id = "dummy", .title = "Dummy Whist", RULES_OF_WHIST};
