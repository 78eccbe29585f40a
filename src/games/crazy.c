/* Crazy Whist: two partnerships, and a sheet with a different rule for each deal. */
#include <glib.h>

#include "games/all_games.h"
#include "games/crazy_player.h"
#include "rules/deal.h"

static const RuleSheet own_sheet = {6,
                                    {{0},
                                     {.low_wins = true},
                                     {.names_trump = true, .trump = NO_SUIT},
                                     {.fewest = true},
                                     {.dummy = true},
                                     {.passes_hands = true}}};

static DealRule rule_of(const RuleSheet *sheet, int number) {
    return (sheet->count ? sheet : &own_sheet)->rules[number];
}

static GameState deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                      const int points[SIDES] G_GNUC_UNUSED) {
    const Deal dealt = deal_pack(pack, dealer, HAND_SIZE);
    return (GameState){.rules = rules,
                       .play = deal_play(&dealt),
                       .known = {.pack = WHOLE_PACK, .turn_up = dealt.turn_up}};
}

/* The dealer is dummy, unless that would leave the learner nothing to do. */
static void prepare(GameState *state, const ScoreSheet *sheet) {
    const DealRule rule = state->round.rule = rule_of(&state->rules.sheet, sheet->deals);
    const Seat dealer = play_dealer(&state->play);
    state->play.low_wins = rule.low_wins;
    state->known.dummy = rule.dummy ? 1U << (dealer == SOUTH ? NORTH : dealer) : 0;
    if (rule.names_trump) {
        state->play.trump = (Suit)rule.trump;
        state->known.turn_up = NO_CARD;
    }
}

static Findings announce(const GameState *state) {
    const DealRule rule = state->round.rule;
    const FindingId dealing = !rule.names_trump       ? DEALS_AND_TURNS_UP
                              : rule.trump == NO_SUIT ? DEALS_WITH_NO_TRUMPS
                                                      : DEALS_WITH_SET_TRUMPS;
    Findings told = ONLY(FINDING(dealing, .seat = play_dealer(&state->play),
                                 .card = state->known.turn_up, .suit = state->play.trump));
    ADD_FINDING(&told, !rule.low_wins                 ? NO_FINDING
                       : state->play.trump == NO_SUIT ? LOWEST_CARD_WINS
                                                      : LOWEST_TRUMP_WINS);
    ADD_FINDING(&told, rule.fewest ? TRICKS_ARE_TO_BE_LOST : NO_FINDING);
    ADD_FINDING(&told, rule.passes_hands ? HANDS_WILL_BE_PASSED : NO_FINDING,
                .count = TRICKS_BEFORE_PASSING);
    findings_add(&told, tell_of_dummy(state->known.dummy));
    return told;
}

static Interlude after_trick(GameState *state, Seats told G_GNUC_UNUSED) {
    Play *play = &state->play;
    if (!state->round.rule.passes_hands || play_tricks_done(play) != TRICKS_BEFORE_PASSING) {
        return (Interlude){0};
    }
    const Play before = *play;
    FOR_EACH_SEAT (seat) {
        play->hands[seat_after(seat, 1)] = before.hands[seat];
    }
    return (Interlude){.news = FINDING(HANDS_ARE_PASSED, .left = WEST, .right = EAST)};
}

static Finding beyond_the_coach(const GameState *state) {
    const DealRule rule = state->round.rule;
    return FINDING(rule.fewest         ? CANNOT_JUDGE_LOSING
                   : rule.passes_hands ? CANNOT_JUDGE_PASSING
                   : rule.low_wins     ? CANNOT_JUDGE_LOW_CARDS
                                       : NO_FINDING);
}

static bool solvable_part(const GameState *state, Play *play) {
    *play = state->play;
    return beyond_the_coach(state).id == NO_FINDING;
}

static Findings title_of(const GameState *state) {
    return tell_deal_rule(state->round.rule, RULE_IN_BRIEF);
}

/* A row is the points of each side, North's first. */
static Findings enter(ScoreSheet *sheet, const GameState *finished,
                      const Forecaster *forecaster G_GNUC_UNUSED) {
    const int *won = finished->play.won;
    const bool fewest = finished->round.rule.fewest;
    int *row = sheet->rows[sheet->deals++];
    row[0] = won[fewest];
    row[1] = won[!fewest];
    return findings_of(
        FINDING(TRICKS_TAKEN, .count = won[0], .total = won[1]),
        FINDING(fewest ? SCORED_FOR_LOSING : NO_FINDING, .count = row[0], .total = row[1]));
}

static Findings standings(const ScoreSheet *sheet, bool final G_GNUC_UNUSED) {
    return ONLY(
        FINDING(TOTALS_OF_SIDES, .count = sheet_total(sheet, 0), .total = sheet_total(sheet, 1)));
}

static int place(const ScoreSheet *sheet) {
    return 1 + (sheet_total(sheet, 1) > sheet_total(sheet, 0));
}

/* The rules are in the name, so that a game is resumed only with its own sheet. */
static char *saved_name(GameRules rules) {
    GString *name = g_string_new("crazy");
    for (const DealRule *rule = rules.sheet.rules; rule < rules.sheet.rules + rules.sheet.count;
         rule++) {
        g_string_append_printf(name, " %c%s%s%s%s", rule->names_trump ? "SHDCN"[rule->trump] : 'T',
                               rule->low_wins ? "l" : "", rule->fewest ? "f" : "",
                               rule->dummy ? "d" : "", rule->passes_hands ? "p" : "");
    }
    return g_string_free(name, FALSE);
}

static const Series series = {
    .own_sheet = &own_sheet,
    .columns = (const char *const[]){"We", "They", NULL},
    .on_paper = PAPER_FOR_SIDES,
    .rule_of = rule_of,
    .prepare = prepare,
    .title = title_of,
    .enter = enter,
    .standings = standings,
    .place = place,
};

const Game crazy_whist = {
    .id = "crazy",
    .title = "Crazy Whist",
    .tricks = HAND_SIZE,
    .deal = deal,
    .announce = announce,
    .after_trick = after_trick,
    .view = crazy_view,
    .solvable_part = solvable_part,
    .advise = crazy_advice,
    .saved_name = saved_name,
    .series = &series,
    .beyond_the_coach = beyond_the_coach,
};
