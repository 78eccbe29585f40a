#include "games/all_games.h"
#include <glib.h>

GameState game_state_of(const Play *play, PublicFacts known) {
    const Game *game = play->seating == &one_against_one ? &two_handed_whist
                       : known.dummy                     ? &dummy_whist
                                                         : &four_handed_whist;
    return (GameState){
        .rules = {.game = game, .dummy = known.dummy}, .play = *play, .known = known};
}

const Game *game_with_id(const char *id) {
    return g_strcmp0(id, two_handed_whist.id) == 0    ? &two_handed_whist
           : g_strcmp0(id, four_handed_whist.id) == 0 ? &four_handed_whist
                                                      : NULL;
}
