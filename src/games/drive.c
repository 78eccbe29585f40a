/* A whist drive: every trick counts, trumps go round, and the partner is always new. */
#include <glib.h>

#include "games/all_games.h"
#include "games/drive_room.h"
#include "players/ladder.h"
#include "rules/deal.h"

/* Players at the ladder's tables below this one know no conventions. */
enum { FIRST_SCHOOLED_STYLE = 3, PLACES_SHOWN = 5 };

static DealRule rule_of(const RuleSheet *sheet G_GNUC_UNUSED, int number) {
    static const Suit rotation[SUITS] = {HEARTS, CLUBS, DIAMONDS, SPADES};
    return (DealRule){.names_trump = true, .trump = rotation[number % SUITS] & 7U};
}

static GameState deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                      const int points[SIDES] G_GNUC_UNUSED) {
    const Deal dealt = deal_pack(pack, dealer, HAND_SIZE);
    return (GameState){.rules = rules, .play = deal_play(&dealt), .known.pack = WHOLE_PACK};
}

static int style_at(const GameState *state, Seat seat) {
    return style_of_player(state->round.players[seat], state->rules.level);
}

static void seat_table(GameState *state, const Room *room, int table) {
    state->round.table = table + 1;
    memcpy(state->round.players, room->seated[table], sizeof state->round.players);
}

static void prepare(GameState *state, const ScoreSheet *sheet) {
    const Room room = room_after(sheet, sheet->deals);
    state->round.rule = rule_of(NULL, sheet->deals);
    state->play.trump = (Suit)state->round.rule.trump;
    seat_table(state, &room, room_table_of(&room, LEARNERS_NUMBER));
    state->known.unschooled = style_at(state, NORTH) < FIRST_SCHOOLED_STYLE ? 1U << NORTH : 0;
}

static Findings announce(const GameState *state) {
    static const FindingId partners[] = {NO_FINDING, PARTNER_IS_CARELESS, PARTNER_IS_UNSCHOOLED,
                                         PARTNER_IS_SOUND, PARTNER_IS_KEEN};
    Findings told = ONLY(FINDING(SEATED_AT_TABLE, .count = state->round.table,
                                 .number = state->round.players[NORTH]));
    ADD_FINDING(&told, partners[style_at(state, NORTH)]);
    ADD_FINDING(&told, DEALS_WITH_SET_TRUMPS, .seat = play_dealer(&state->play),
                .suit = state->play.trump);
    return told;
}

/* Each player has a standard of his own. `level` is for the learner's seat. */
static Advice advise(const GameState *state, Level level, const Forecaster *forecaster) {
    const View view = game_view(state);
    const int style = style_at(state, view.seat);
    return style ? (Advice){.card = ladder_card(style, forecaster, &view)}
                 : player_advice(level, forecaster, &view);
}

static Findings title_of(const GameState *state) {
    return ONLY(FINDING(TITLE_OF_TABLE, .count = state->round.table, .suit = state->play.trump));
}

static int tricks_at_table(const GameState *played, const Room *room, int table,
                           const Forecaster *forecaster) {
    GameState state = game_state_after(played, 0);
    seat_table(&state, room, table);
    state.known.unschooled = 0;
    while (!play_over(&state.play)) {
        game_play_card(&state, advise(&state, LEVEL_BOOK, forecaster).card);
    }
    return state.play.won[0];
}

static Findings enter(ScoreSheet *sheet, const GameState *finished, const Forecaster *forecaster) {
    const Room room = room_after(sheet, sheet->deals);
    const int own = finished->round.table - 1;
    const int taken = finished->play.won[0];
    int *row = sheet->rows[sheet->deals++];
    Findings told = findings_of(FINDING(TRICKS_TAKEN, .count = taken, .total = HAND_SIZE - taken),
                                FINDING(OTHER_TABLES_TOOK, .parts = DRIVE_TABLES - 1));
    for (int table = 0; table < DRIVE_TABLES; table++) {
        row[table] = table == own ? taken : tricks_at_table(finished, &room, table, forecaster);
        ADD_FINDING(&told, table == own ? NO_FINDING : A_NUMBER, .count = row[table]);
    }
    if (sheet->deals < finished->rules.deals) {
        const Room next = room_after(sheet, sheet->deals);
        ADD_FINDING(&told, taken > BOOK ? WINNERS_MOVE : LOSERS_STAY,
                    .count = room_table_of(&next, LEARNERS_NUMBER) + 1);
    }
    return told;
}

static int own_score(const ScoreSheet *sheet, int number) {
    const Room room = room_after(sheet, number);
    return sheet->rows[number][room_table_of(&room, LEARNERS_NUMBER)];
}

static Findings standings(const ScoreSheet *sheet, bool final) {
    const Room room = room_after(sheet, sheet->deals);
    Findings told = {0};
    for (int place = 1; final && place <= DRIVE_PLAYERS; place++) {
        for (int player = 1; player <= DRIVE_PLAYERS; player++) {
            const bool is_learner = player == LEARNERS_NUMBER;
            const bool is_shown = room_place_by_tricks(&room, player) == place &&
                                  (is_learner || told.count < PLACES_SHOWN);
            ADD_FINDING(&told,
                        !is_shown    ? NO_FINDING
                        : is_learner ? PLACE_OF_LEARNER
                                     : PLACE_OF_PLAYER,
                        .total = place, .number = player, .count = room.tricks[player],
                        .tricks = room.skill[player]);
        }
    }
    ADD_FINDING(&told, PLACES_BY_TRICKS_AND_SKILL,
                .count = room_place_by_tricks(&room, LEARNERS_NUMBER), .total = DRIVE_PLAYERS,
                .number = room_place_by_skill(&room, LEARNERS_NUMBER),
                .tricks = room.skill[LEARNERS_NUMBER]);
    return told;
}

static int place(const ScoreSheet *sheet) {
    const Room room = room_after(sheet, sheet->deals);
    return room_place_by_tricks(&room, LEARNERS_NUMBER);
}

static char *saved_name(GameRules rules) {
    return g_strdup_printf("drive of %d", rules.deals);
}

static const Series series = {
    .lengths = {8, 12, 24},
    .columns =
        (const char *const[]){"Table", "Tricks", "Total so far", "Opponent's initials", NULL},
    .on_paper = PAPER_FOR_TABLES,
    .rule_of = rule_of,
    .prepare = prepare,
    .title = title_of,
    .enter = enter,
    .own_score = own_score,
    .standings = standings,
    .place = place,
};

const Game whist_drive = {
    .id = "drive",
    .title = "A whist drive",
    .tricks = HAND_SIZE,
    .deal = deal,
    .announce = announce,
    .view = game_plain_view,
    .solvable_part = game_whole_play,
    .advise = advise,
    .saved_name = saved_name,
    .series = &series,
};
