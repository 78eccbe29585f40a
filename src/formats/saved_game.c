#include "formats/saved_game.h"

#include <string.h>

#include "cards/names.h"
#include "formats/position_line.h"
#include "games/all_games.h"

static const char group[] = "game";
static const char with_honours[] = ",honours-to-";

static void set_cards(GKeyFile *file, const char *key, const CardList *list) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < list->count; i++) {
        g_string_append(text, card_code(list->cards[i]).text);
    }
    g_key_file_set_string(file, group, key, text->str);
}

static void set_pair(GKeyFile *file, const char *key, const int pair[SIDES]) {
    g_key_file_set_integer_list(file, group, key, (int[]){pair[0], pair[1]}, SIDES);
}

static void set_series(GKeyFile *file, const SavedGame *game) {
    int calls[MOST_CALLS];
    for (int i = 0; i < game->calls.count; i++) {
        calls[i] = game->calls.made[i];
    }
    if (game->calls.count) {
        g_key_file_set_integer_list(file, group, "calls", calls, (gsize)game->calls.count);
    }
    int figures[LONGEST_SERIES * SEATS];
    memcpy(figures, game->sheet.rows, sizeof figures);
    if (game->sheet.deals) {
        g_key_file_set_integer_list(file, group, "sheet", figures,
                                    (gsize)game->sheet.deals * SEATS);
    }
}

/* Each key may be missing. */
static bool get_series(GKeyFile *file, SavedGame *game) {
    enum { MOST_IN_A_DEAL = 999 };
    gsize count = 0;
    gsize cells = 0;
    g_autofree int *calls = g_key_file_get_integer_list(file, group, "calls", &count, NULL);
    g_autofree int *figures = g_key_file_get_integer_list(file, group, "sheet", &cells, NULL);
    if (count > MOST_CALLS || cells > (gsize)LONGEST_SERIES * SEATS || cells % SEATS ||
        (!figures && g_key_file_has_key(file, group, "sheet", NULL))) {
        return false;
    }
    game->calls.count = (int)count;
    for (gsize i = 0; i < count; i++) {
        game->calls.made[i] = (Call)CLAMP(calls[i], 0, MOST_KINDS_OF_CALL);
    }
    game->sheet.deals = (int)(cells / SEATS);
    for (gsize i = 0; figures && i < cells; i++) {
        game->sheet.rows[i / SEATS][i % SEATS] = CLAMP(figures[i], -MOST_IN_A_DEAL, MOST_IN_A_DEAL);
    }
    return true;
}

char *saved_game_text(const SavedGame *game) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    set_pair(file, "points", game->points);
    set_pair(file, "games", game->rubber.games);
    set_pair(file, "values", game->rubber.values);
    g_key_file_set_string(file, group, "dealer", seat_name(game->dealer));
    g_key_file_set_uint64(file, group, "shuffle", game->shuffle);
    g_key_file_set_boolean(file, group, "tracking", game->tracking);
    set_cards(file, "pack", &game->pack);
    set_cards(file, "played", &game->played);
    set_series(file, game);
    return g_key_file_to_data(file, NULL, NULL);
}

static bool get_cards(GKeyFile *file, const char *key, CardList *list) {
    g_autofree char *text = g_key_file_get_string(file, group, key, NULL);
    return text && typed_cards(text, list, NULL);
}

static bool get_pair(GKeyFile *file, const char *key, int pair[SIDES]) {
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(file, group, key, &count, NULL);
    for (gsize side = 0; count == SIDES && side < SIDES; side++) {
        pair[side] = CLAMP(numbers[side], 0, PACK_SIZE);
    }
    return count == SIDES;
}

bool saved_game_parse(const char *text, SavedGame *game) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL)) {
        return false;
    }
    g_autofree char *dealer = g_key_file_get_string(file, group, "dealer", NULL);
    game->shuffle = g_key_file_get_uint64(file, group, "shuffle", NULL);
    game->tracking = g_key_file_get_boolean(file, group, "tracking", NULL);
    return dealer && typed_seat(dealer, &game->dealer, NULL) &&
           get_pair(file, "points", game->points) && get_pair(file, "games", game->rubber.games) &&
           get_pair(file, "values", game->rubber.values) && get_cards(file, "pack", &game->pack) &&
           card_list_set(&game->pack) == WHOLE_PACK && get_cards(file, "played", &game->played) &&
           get_series(file, game);
}

GameState saved_game_state(const SavedGame *game, GameRules rules) {
    const Calling *calling = rules.game->calling;
    GameState state = game_deal(rules, game->pack.cards, game->dealer, game->points, &game->sheet);
    for (int i = 0; calling && i < game->calls.count &&
                    calls_have(calling->legal(&state), game->calls.made[i]);
         i++) {
        calling->make(&state, game->calls.made[i]);
    }
    for (int i = 0; i < game->played.count && !game_is_calling(&state) &&
                    play_legality(&state.play, game->played.cards[i]) == LEGAL;
         i++) {
        game_play_card(&state, game->played.cards[i]);
    }
    return state;
}

/* It is a saved game whose pack is stacked to give these hands, with the turn-up last. */
char *saved_called_deal_text(const GameState *state) {
    SavedGame game = {.dealer = state->calls.dealer,
                      .pack.count = PACK_SIZE,
                      .played.count = state->play.played,
                      .calls = state->calls};
    memcpy(game.played.cards, state->play.history, sizeof game.played.cards);
    game.pack.cards[PACK_SIZE - 1] = state->calls.turn_up;
    for (int first = 0; first < SEATS; first++) {
        int place = first;
        FOR_EACH_CARD (card, state->play.dealt[seat_after(game.dealer, first + 1)] &
                                 ~card_bit(state->calls.turn_up)) {
            game.pack.cards[place] = card;
            place += SEATS;
        }
    }
    return saved_game_text(&game);
}

bool saved_called_deal_parse(const char *text, GameState *state) {
    SavedGame game = {0};
    if (!saved_game_parse(text, &game) || game.sheet.deals) {
        return false;
    }
    *state = saved_game_state(&game, series_rules(game_with_calls(), 1, NULL));
    return state->play.played > 0 && play_over(&state->play);
}

/* These are comments, as far as the position line goes. */
static const char with_dummy[] = " # dummy ";
static const char with_stranger[] = " # unschooled ";

char *saved_deal_text(const Play *play, PublicFacts known) {
    g_autofree char *line = position_line_text(play);
    g_autofree char *honours =
        known.scoring.honours ? g_strdup_printf("%s%d", with_honours, known.scoring.to) : NULL;
    return g_strdup_printf(
        "%s %d-%d%s %s%s%s%s%s", known.turn_up == NO_CARD ? "-" : card_code(known.turn_up).text,
        known.to_win_game[0], known.to_win_game[1], honours ? honours : "", line,
        known.dummy ? with_dummy : "", seats_code(known.dummy, "").text,
        known.unschooled ? with_stranger : "", seats_code(known.unschooled, "").text);
}

static bool read_score(const char *text, PublicFacts *known) {
    g_auto(GStrv) parts = g_strsplit(text, with_honours, 2);
    if (g_strv_length(parts) == 2) {
        known->scoring = (Scoring){(int)g_ascii_strtoll(parts[1], NULL, 10), true};
    }
    return parts[0] && typed_pair(parts[0], PACK_SIZE, known->to_win_game) &&
           (!known->scoring.honours || score_is_game_length(known->scoring.to));
}

bool saved_deal_parse(const char *text, Play *play, PublicFacts *known) {
    g_auto(GStrv) parts = g_strsplit(text, " ", 3);
    const char *dummy = strstr(text, with_dummy);
    Seat seat = NORTH;
    *known = (PublicFacts){0};
    if (dummy && typed_seat(dummy + strlen(with_dummy), &seat, NULL)) {
        known->dummy = 1U << seat;
    }
    const char *stranger = strstr(text, with_stranger);
    if (stranger && typed_seat(stranger + strlen(with_stranger), &seat, NULL)) {
        known->unschooled = 1U << seat;
    }
    return g_strv_length(parts) == 3 && read_score(parts[1], known) &&
           position_line_parse(parts[2], play, NULL) &&
           (strcmp(parts[0], "-") == 0 || (typed_card(parts[0], &known->turn_up, NULL) &&
                                           play_owner(play, known->turn_up) == play_dealer(play)));
}

char *saved_stock_deal_text(const GameState *state) {
    const GameState start = game_state_after(state, 0);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *line = position_line_text(&start.play);
    CardList played = {.count = state->play.played};
    memcpy(played.cards, state->play.history, sizeof played.cards);
    g_key_file_set_string(file, group, "game", state->rules.game->id);
    g_key_file_set_boolean(file, group, "all-count", state->rules.counting == COUNT_ALL_TRICKS);
    g_key_file_set_string(file, group, "position", line);
    set_cards(file, "stock", &state->stock);
    set_cards(file, "played", &played);
    return g_key_file_to_data(file, NULL, NULL);
}

bool saved_stock_deal_parse(const char *text, GameState *state) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL)) {
        return false;
    }
    g_autofree char *id = g_key_file_get_string(file, group, "game", NULL);
    g_autofree char *line = g_key_file_get_string(file, group, "position", NULL);
    const bool all = g_key_file_get_boolean(file, group, "all-count", NULL);
    *state = (GameState){
        .rules = {.game = game_with_id(id), .counting = all ? COUNT_ALL_TRICKS : COUNT_LAST_TRICKS},
        .known.pack = WHOLE_PACK};
    CardList played = {0};
    bool sound = state->rules.game && line && position_line_parse(line, &state->play, NULL) &&
                 state->play.played == 0 &&
                 game_state_of(&state->play, state->known).rules.game == state->rules.game &&
                 get_cards(file, "stock", &state->stock) && get_cards(file, "played", &played) &&
                 state->stock.count == cards_count(play_dealt_cards(&state->play)) &&
                 card_list_set(&state->stock) == (WHOLE_PACK & ~play_dealt_cards(&state->play));
    for (int i = 0; sound && i < played.count; i++) {
        sound = play_legality(&state->play, played.cards[i]) == LEGAL;
        if (sound) {
            game_play_card(state, played.cards[i]);
        }
    }
    return sound;
}
