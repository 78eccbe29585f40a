/* What a card does to a trick. */
#include "wording/sentence_tables.h"

const char *const card_sentences[FINDING_IDS] = {
    [ILLEGAL_PLAY_IS_OVER] = "Every card has been played.",
    [ILLEGAL_ALREADY_PLAYED] = "{card} has already been played.",
    [ILLEGAL_MUST_FOLLOW] =
        "{seat} must follow suit: a {led:one} was led, and {seat} holds {cards:and}.",
    [ILLEGAL_NOT_HELD] = "It is {seat}'s turn, and {seat} does not hold {card}.",
    [LED_LAST_OF_SUIT] = "Nobody else has a {suit:kind} to play on {card}.",
    [LED_MASTER] = "Nobody else has a {suit:kind} higher than {card}.",
    [LED_UNDER_HIGHER] = "{card} has {count:kind} still out above it.",
    [RUFFS_PARTNERS_TRICK] = "{card} ruffs the {led:one}.",
    [RUFFS] = "{card} ruffs {winner}'s {best}.",
    [RUFFS_LAST] = "{card} ruffs {winner}'s {best} and takes the trick.",
    [OVERTAKES] = "{card} overtakes {winner}'s {best}.",
    [OVERTAKES_LAST] = "{card} overtakes {winner}'s {best} and takes the trick.",
    [BEATS] = "{card} beats {winner}'s {best}.",
    [BEATS_LAST] = "{card} beats {winner}'s {best} and takes the trick.",
    [OVERTRUMPS] = "{card} overtrumps {winner}'s {best}.",
    [OVERTRUMPS_LAST] = "{card} overtrumps {winner}'s {best} and takes the trick.",
    [LOSES] = "{card} leaves {winner}'s {best} winning the trick so far.",
    [LOSES_LAST] = "{card} leaves {winner}'s {best} winning the trick.",
    [DISCARDS] = "{card} is a discard, and leaves {winner}'s {best} winning the trick so far.",
    [DISCARDS_LAST] = "{card} is a discard, and leaves {winner}'s {best} winning the trick.",
    [TRICK_WON] = "{winner} wins the trick with {best}.",
    [TRICK_RUFFED] = "{winner} wins the trick with {best}, a trump.",
    [SEAT_PLAYED] = "{seat} played {card}.",
};
