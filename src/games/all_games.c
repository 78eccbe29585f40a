#include "games/all_games.h"

GameState game_state_of(const Play *play, PublicFacts known) {
    const Game *game = play->seating == &one_against_one ? &two_handed_whist : &four_handed_whist;
    return (GameState){.rules.game = game, .play = *play, .known = known};
}
