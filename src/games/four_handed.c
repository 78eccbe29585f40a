/* Whist, for two partnerships; and Dummy Whist, which is the same with one hand face up. */
#include <glib.h>

#include "cards/names.h"
#include "games/all_games.h"
#include "rules/deal.h"

static GameState deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                      const int points[SIDES]) {
    const Deal dealt = deal_pack(pack, dealer, HAND_SIZE);
    const PublicFacts known = {WHOLE_PACK,
                               dealt.turn_up,
                               {score_tricks_for_game(rules.scoring.to, points[0]),
                                score_tricks_for_game(rules.scoring.to, points[1])},
                               rules.scoring,
                               rules.dummy};
    return (GameState){.rules = rules, .play = deal_play(&dealt), .known = known};
}

static Findings announce(const GameState *state) {
    const Seats dummy = state->known.dummy;
    const Seat seat = dummy ? (Seat)g_bit_nth_lsf(dummy, -1) : NORTH;
    return findings_of(FINDING(DEALS_AND_TURNS_UP, .seat = play_dealer(&state->play),
                               .card = state->known.turn_up, .suit = state->play.trump),
                       FINDING(!dummy                         ? NO_FINDING
                               : is_dummys_side(dummy, SOUTH) ? YOU_HOLD_DUMMY
                                                              : THEY_HOLD_DUMMY,
                               .seat = seat, .partner = seat_partner(seat)));
}

static View view(const GameState *state, Seat seat) {
    return view_from(&state->play, state->known, seat);
}

static bool solvable_part(const GameState *state, Play *play) {
    *play = state->play;
    return true;
}

static Advice advise(const GameState *state, Level level, const Forecaster *forecaster) {
    const View seen = game_view(state);
    return player_advice(level, forecaster, &seen);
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
    .deal = deal, .announce = announce, .view = view, .solvable_part = solvable_part,              \
    .advise = advise, .score = score, .saved_name = saved_name

const Game four_handed_whist = {
    .id = "four-handed", .title = TITLE_OF_WHIST, .cuts_for_partners = true, RULES_OF_WHIST};
const Game dummy_whist = {.id = "dummy", .title = TITLE_OF_DUMMY, RULES_OF_WHIST};
