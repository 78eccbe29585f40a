/* What happens in a game, apart from the play of each card. */
#include "wording/sentence_tables.h"

const char *const game_sentences[FINDING_IDS] = {
    [SEAT_PLAYS] = "{seat} plays {card}.",
    [DEALS_AND_TURNS_UP] = "{seat} deals and turns up {card}, so {suit} are trumps.",
    [DEALS_AND_FACES] = "{seat} deals and faces {card}, so {suit} are trumps. The winner of each "
                        "trick takes the faced card, and the loser the next.",
    [ALL_TRICKS_COUNT] = "All 26 tricks count.",
    [LAST_TRICKS_COUNT] = "Only the last 13 tricks count.",
    [YOU_TAKE_FACED_CARD] = "You take {card}.",
    [OTHER_TAKES_FACED_CARD] = "{winner} takes {card}, and you draw {other}.",
    [STOCK_IS_GONE] =
        "The stock is gone. Every card that you have not seen is now in the other hand.",
    [TRICKS_TAKEN] = "You took {count:trick} and they took {total}.",
    [WE_SCORE_OVER_SIX] = "You score {count} for tricks over six.",
    [THEY_SCORE_OVER_SIX] = "They score {count} for tricks over six.",
    [WE_SCORE_OVER_THIRTEEN] = "You score {count} for tricks over thirteen.",
    [THEY_SCORE_OVER_THIRTEEN] = "They score {count} for tricks over thirteen.",
    [WE_SCORE_HONOURS] = "You score {count} for honours.",
    [THEY_SCORE_HONOURS] = "They score {count} for honours.",
    [WE_WIN_THE_GAME] = "You win the game.",
    [THEY_WIN_THE_GAME] = "They win the game.",

    [YOU_HOLD_DUMMY] = "{seat} is dummy: you play both hands, and the other side sees {seat}'s.",
    [THEY_HOLD_DUMMY] = "{seat} is dummy, face up for all to see, and {partner} plays both hands.",

};
