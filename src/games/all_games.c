#include "games/all_games.h"

#include <glib.h>

const ListedGame listed_games[LISTED_GAMES] = {
    {"whist", "Whist", &four_handed_whist, NULL, NULL},
    {"two", "Two-handed Whist", &two_handed_whist, NULL, NULL},
    {"dummy", "Dummy Whist", &dummy_whist, NULL, NULL},
    {"solo", "Solo Whist", &solo_whist,
     "Call for the right to play alone, or with whoever will join you.", "solo-calls"},
    {"drive", "A whist drive", &whist_drive,
     "Four tables, a new partner each deal, and every trick counts.", "drive-night"},
    {"crazy", "Crazy Whist", &crazy_whist, "A party game, with a different rule for each deal.",
     "crazy-whist"},
};

const ListedGame *game_named(const char *name) {
    for (const ListedGame *listed = listed_games; listed < listed_games + LISTED_GAMES; listed++) {
        if (g_ascii_strcasecmp(name, listed->name) == 0) {
            return listed;
        }
    }
    return NULL;
}

const Game *game_with_calls(void) {
    return &solo_whist;
}

const Game *game_with_sheet(void) {
    return &crazy_whist;
}

/* So many tricks that each side always wants another. */
static Contract contract_supposed(const Play *play) {
    return (Contract){.callers = seating_first_side(play->seating),
                      .tricks = play->misere ? 0 : HAND_SIZE + 1};
}

GameState game_state_of(const Play *play, PublicFacts known) {
    if (!seating_alternates(play->seating) && !known.contract.callers) {
        known.contract = contract_supposed(play);
    }
    const Game *game = play->seating == &one_against_one ? &two_handed_whist
                       : known.contract.callers          ? game_with_calls()
                       : play->low_wins                  ? game_with_sheet()
                       : known.dummy                     ? &dummy_whist
                                                         : &four_handed_whist;
    return (GameState){.rules = {.game = game, .dummy = known.dummy},
                       .play = *play,
                       .known = known,
                       .round.rule.low_wins = play->low_wins};
}

const Game *game_with_id(const char *id) {
    for (const ListedGame *listed = listed_games; listed < listed_games + LISTED_GAMES; listed++) {
        if (g_strcmp0(id, listed->game->id) == 0) {
            return listed->game;
        }
    }
    return NULL;
}
