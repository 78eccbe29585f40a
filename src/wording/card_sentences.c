/* What a card does to a trick, and what it tells partner. */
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
    [SEAT_LED] = "{seat} led {card}.",
    [SEAT_PLAYED] = "{seat} played {card}.",
    [MEANS_NO_CARD_YET] = "Partner has not played a card yet.",
    [MEANS_NO_PARTNER] = "With no partner, there are no signals to read.",
    [MEANS_LITTLE_SO_LATE] = "So late in the deal, a lead says little about length or strength.",
    [MEANS_MORE_TRUMPS] = "Trumps had been led before, so partner wants more of them out.",
    [MEANS_CALL_ANSWERED] = "That answers your wish to have trumps out.",
    [MEANS_TRUMP_STRENGTH] =
        "A trump lead usually shows strength in trumps, and asks you to lead them back.",
    [MEANS_SUIT_RETURNED] = "That returns your suit: by convention with the best card, the higher "
                            "of two, or the lowest of three.",
    [MEANS_LITTLE_IN_OLD_SUIT] =
        "The suit had been played before, so this says little about its length.",
    [MEANS_FIVE_OR_QUEEN_JACK] = "By the table of leads, from a strong suit that shows five cards "
                                 "or more, or the queen and jack.",
    [MEANS_FIVE] = "By the table of leads, from a strong suit that shows five cards or more.",
    [MEANS_ACE_OR_QUEEN] =
        "By the table of leads, from a strong suit that shows the ace or the queen.",
    [MEANS_ACE] = "By the table of leads, from a strong suit that shows the ace.",
    [MEANS_QUEEN] = "By the table of leads, from a strong suit that shows the queen.",
    [MEANS_JACK] =
        "By the table of leads, from a strong suit that shows the jack, and denies the king.",
    [MEANS_KING_QUEEN] = "By the table of leads, from a strong suit that shows the king and queen, "
                         "or else a suit headed by the jack.",
    [MEANS_TEN] =
        "By the table of leads, from a strong suit that shows the ten, and nothing higher.",
    [MEANS_KING_JACK] = "By the table of leads, from a strong suit that shows the king and jack.",
    [MEANS_FOURTH_BEST] =
        "If it is the usual fourth best, {seat} has three higher {suit}. By the rule of eleven the "
        "other three hands had {total}, and you were dealt {count} of them.",
    [MEANS_SHORT_SUIT] = "By the cards that you have seen it is not a usual lead from length, so "
                         "the suit may be short.",
    [MEANS_VOID] = "So {seat} has no {led} left, for certain.",
    [MEANS_WEAK_SUIT] = "A first discard usually comes from the weakest suit: here, {suit}.",
    [MEANS_ECHO] = "After a higher card before, that is the echo: it shows four trumps or more.",
    [MEANS_CALL] =
        "After a higher card before, that is the call for trumps: it asks you to lead one.",
    [MEANS_THIRD_HIGH] = "Third hand plays high, with the lowest of equals.",
    [MEANS_FOURTH_CHEAPLY] = "Fourth hand wins as cheaply as it can.",
    [MEANS_NOT_HELD] = "So {seat} should not have {card}.",
    [MEANS_SECOND_LOW] = "Second hand plays low, so higher cards may well be held.",
    [MEANS_SECOND_HIGH] =
        "Second hand plays high from touching cards, to cover, or with nothing lower.",
    [MEANS_LOWEST_HELD] = "Your card was winning, so this is probably the lowest held.",
    [MEANS_COULD_NOT_BEAT] = "That did not beat the best card, so probably nothing held could.",
};
