#include "players/ladder.h"

#include <glib.h>

#include "base/random.h"

typedef struct {
    Level level;
    int lapses;      /* in a hundred cards: any legal one is played */
    int expert_from; /* with so many cards left or fewer */
} Opponent;

static const Opponent opponents[LADDER_TABLES] = {
    {LEVEL_NOVICE, 40, 0}, {LEVEL_NOVICE, 0, 0}, {LEVEL_BOOK, 0, 0},
    {LEVEL_BOOK, 0, 7},    {LEVEL_EXPERT, 0, 0},
};

Card ladder_card(int table, const Forecaster *forecaster, const View *view) {
    g_assert(table >= 1 && table <= LADDER_TABLES);
    const Opponent opponent = opponents[table - 1];
    Random random = {view->dealt ^ view_played(view) << 1};
    if (random_below(&random, 100) < opponent.lapses) {
        CardSet rest = view_legal(view);
        for (int passed = random_below(&random, cards_count(rest)); passed > 0; passed--) {
            rest &= rest - 1;
        }
        return cards_lowest(rest);
    }
    const bool thinks = cards_count(view->hand) <= opponent.expert_from;
    return player_advice(thinks ? LEVEL_EXPERT : opponent.level, forecaster, view).card;
}
