/* Solo Whist: four players, each for himself, who call for the right to play against the others. */
#include <glib.h>

#include "cards/names.h"
#include "games/all_games.h"
#include "games/solo_call_coach.h"
#include "games/solo_callers.h"
#include "rules/deal.h"

static GameState deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                      const int points[SIDES] G_GNUC_UNUSED) {
    const Deal dealt = deal_pack(pack, dealer, HAND_SIZE);
    return (GameState){.rules = rules,
                       .play = deal_play(&dealt),
                       .known = {.pack = WHOLE_PACK, .turn_up = dealt.turn_up},
                       .calls = {.dealer = dealer, .turn_up = dealt.turn_up}};
}

static Findings announce(const GameState *state) {
    const Calls *calls = &state->calls;
    return ONLY(FINDING(DEALS_BEFORE_CALLS, .seat = calls->dealer, .card = calls->turn_up));
}

/* A position that is studied by itself has no calls to make. */
static CallSet legal_calls(const GameState *state) {
    const Auction auction = auction_of(&state->calls);
    return state->calls.turn_up == NO_CARD ? 0 : auction_legal(&auction);
}

static Seat turn_to_call(const GameState *state) {
    return auction_of(&state->calls).turn;
}

static const char *label_of(Call call) {
    static const char *const suits[SUITS] = {"Spades", "Hearts", "Diamonds", "Clubs"};
    return call < SOLO_BIDS ? solo_bids[call].label : suits[call - CALL_NAMING_TRUMPS];
}

static Finding describe(const GameState *state, Call call) {
    static const FindingId offers[SOLO_BIDS] = {
        NO_FINDING,      OFFER_OF_PARTNERSHIP,  OFFER_TO_JOIN,
        OFFER_ALONE,     OFFER_OF_NONE,         OFFER_IN_OWN_SUIT,
        OFFER_OF_NUMBER, OFFER_OF_NONE_EXPOSED, OFFER_OF_NUMBER};
    const Auction auction = auction_of(&state->calls);
    if (call >= SOLO_BIDS) {
        return FINDING(OFFER_OF_SUIT,
                       .count = cards_count(cards_in(state->play.hands[auction.turn],
                                                     (Suit)(call - CALL_NAMING_TRUMPS))));
    }
    return FINDING(call == CALL_PASS && seats_have(auction.holders, auction.turn) ? OFFER_TO_DECLINE
                                                                                  : offers[call],
                   .count = solo_bids[call].tricks, .partner = seats_first(auction.holders));
}

static Finding about_callers(FindingId id, const Auction *auction) {
    const Seat first = seats_first(auction->holders);
    return FINDING(id, .seat = first, .partner = seats_first(auction->holders & ~(1U << first)),
                   .words = solo_bids[auction->highest].name);
}

static Findings begin_play(GameState *state, const Auction *auction) {
    if (!auction->holders) {
        state->play.stopped = true;
        return ONLY(FINDING(ALL_HAVE_PASSED));
    }
    const Undertaking undertaking =
        undertaking_of(&state->calls, auction->highest, auction->holders, auction->named);
    const Contract *contract = &undertaking.contract;
    state->play = play_start(state->play.dealt, undertaking.trump, undertaking.leader);
    state->play.seating = seating_for(contract->callers);
    state->play.misere = contract_is_misere(contract);
    state->known.contract = *contract;
    state->known.turn_up = undertaking.turn_up;
    Finding task = about_callers(auction->highest == CALL_ACCEPT ? PAIR_MUST_TAKE
                                 : state->play.misere            ? CALLER_MUST_TAKE_NONE
                                 : contract->tricks == HAND_SIZE ? CALLER_MUST_TAKE_ALL
                                                                 : CALLER_MUST_TAKE,
                                 auction);
    task.count = contract->tricks;
    task.suit = undertaking.trump;
    return findings_of(
        task, about_callers(contract->is_exposed ? CALLER_WILL_BE_EXPOSED : NO_FINDING, auction));
}

static Findings make_call(GameState *state, Call call) {
    static const FindingId first_calls[] = {SEAT_PASSES, SEAT_PROPOSES, SEAT_ACCEPTS};
    g_assert(calls_have(legal_calls(state), call) && state->calls.count < MOST_CALLS);
    Findings told = ONLY(call >= SOLO_BIDS
                             ? FINDING(SEAT_NAMES_TRUMPS, .seat = turn_to_call(state),
                                       .suit = (Suit)(call - CALL_NAMING_TRUMPS))
                             : FINDING(call < CALL_SOLO ? first_calls[call] : SEAT_CALLS,
                                       .seat = turn_to_call(state), .words = solo_bids[call].name));
    state->calls.made[state->calls.count++] = call;
    const Auction auction = auction_of(&state->calls);
    if (auction.turn == NO_SEAT) {
        findings_append(&told, begin_play(state, &auction));
    }
    return told;
}

static Caller caller_in(const GameState *state) {
    const Auction auction = auction_of(&state->calls);
    return (Caller){auction.turn, state->play.hands[auction.turn], state->calls, auction};
}

static Call choose_call(const GameState *state, Level level, const Forecaster *forecaster) {
    const Caller caller = caller_in(state);
    return solo_call_at(level, &caller, forecaster);
}

static void weigh_calls(CallOpinion *opinion, const GameState *state,
                        const Forecaster *forecaster) {
    const Caller caller = caller_in(state);
    weigh_solo_calls(opinion, &caller, forecaster);
}

/* One trick settles a call for all of them or for none. */
static Interlude after_trick(GameState *state, Seats told G_GNUC_UNUSED) {
    const Contract *contract = &state->known.contract;
    Play *play = &state->play;
    const bool is_callers = seats_have(contract->callers, play->last_trick.winner);
    play->stopped =
        state->calls.count && (is_callers ? play->misere : contract->tricks == HAND_SIZE);
    const bool exposes = contract->is_exposed && play_tricks_done(play) == 1 && !play->stopped;
    return (Interlude){.news = FINDING(exposes ? CALLER_IS_EXPOSED : NO_FINDING,
                                       .seat = seats_first(contract->callers))};
}

static Findings title_of(const GameState *state) {
    const Auction auction = auction_of(&state->calls);
    return ONLY(about_callers(!state->known.contract.callers   ? NO_FINDING
                              : auction.highest == CALL_ACCEPT ? TITLE_OF_SHARED_CALL
                                                               : TITLE_OF_CALL,
                              &auction));
}

/* A row is what each seat gained. */
static Findings enter(ScoreSheet *sheet, const GameState *finished,
                      const Forecaster *forecaster G_GNUC_UNUSED) {
    const Auction auction = auction_of(&finished->calls);
    const Play *play = &finished->play;
    const int wanted = solo_bids[auction.highest].tricks;
    const int taken = auction.holders
                          ? play_tricks_taken(play, play_side(play, seats_first(auction.holders)))
                          : 0;
    solo_settle(auction.highest, auction.holders, taken, sheet->rows[sheet->deals++]);
    if (!auction.holders) {
        return (Findings){0};
    }
    const int stake = solo_stake(auction.highest, taken);
    const FindingId failure = wanted == 0           ? CALL_OF_NONE_FAILS
                              : wanted == HAND_SIZE ? CALL_OF_ALL_FAILS
                                                    : CALL_FAILS;
    Finding result = about_callers(stake < 0 ? failure
                                   : wanted  ? CALL_IS_MADE
                                             : CALL_OF_NONE_IS_MADE,
                                   &auction);
    Finding payment =
        about_callers(auction.highest == CALL_ACCEPT ? (stake > 0 ? PAIR_IS_PAID : PAIR_PAYS)
                      : stake > 0                    ? EACH_PAYS_CALLER
                                                     : CALLER_PAYS_EACH,
                      &auction);
    result.count = taken;
    result.total = wanted;
    payment.count = ABS(stake);
    return findings_of(result, payment);
}

static Findings standings(const ScoreSheet *sheet, bool final G_GNUC_UNUSED) {
    Findings told = ONLY(FINDING(TOTALS_OF_SEATS, .parts = SEATS));
    for (int places = 0; places < SEATS; places++) {
        const Seat seat = seat_after(SOUTH, places);
        ADD_FINDING(&told, places ? TOTAL_OF_SEAT : TOTAL_OF_LEARNER, .seat = seat,
                    .count = sheet_total(sheet, (int)seat));
    }
    return told;
}

static int place(const ScoreSheet *sheet) {
    int ahead = 0;
    FOR_EACH_SEAT (seat) {
        ahead += sheet_total(sheet, (int)seat) > sheet_total(sheet, SOUTH);
    }
    return ahead + 1;
}

static char *saved_name(GameRules rules) {
    return g_strdup_printf("solo of %d", rules.deals);
}

static const Calling calling = {legal_calls, turn_to_call, label_of,   describe,
                                make_call,   choose_call,  weigh_calls};

static const Series series = {
    .lengths = {8},
    .columns = (const char *const[]){"Call", "North", "East", "South", "West", NULL},
    .on_paper = PAPER_FOR_PAYMENTS,
    .title = title_of,
    .enter = enter,
    .standings = standings,
    .place = place,
};

const Game solo_whist = {
    .id = "solo",
    .title = "Solo Whist",
    .tricks = HAND_SIZE,
    .deal = deal,
    .announce = announce,
    .after_trick = after_trick,
    .view = game_plain_view,
    .solvable_part = game_whole_play,
    .advise = game_advice_from_view,
    .saved_name = saved_name,
    .calling = &calling,
    .series = &series,
};
