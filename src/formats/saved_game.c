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
           card_list_set(&game->pack) == WHOLE_PACK && get_cards(file, "played", &game->played);
}

/* It is a comment, as far as the position line goes. */
static const char with_dummy[] = " # dummy ";

char *saved_deal_text(const Play *play, PublicFacts known) {
    g_autofree char *line = position_line_text(play);
    g_autofree char *honours =
        known.scoring.honours ? g_strdup_printf("%s%d", with_honours, known.scoring.to) : NULL;
    return g_strdup_printf("%s %d-%d%s %s%s%s",
                           known.turn_up == NO_CARD ? "-" : card_code(known.turn_up).text,
                           known.to_win_game[0], known.to_win_game[1], honours ? honours : "", line,
                           known.dummy ? with_dummy : "", seats_code(known.dummy, "").text);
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
