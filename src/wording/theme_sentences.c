/* For each theme: its hint, what its key card does, and what follows. */
#include "wording/sentence_tables.h"

const char *const theme_sentences[FINDING_IDS] = {
    [LOOK_AHEAD] = "Look past this trick.",
    [OTHER_LINE] = "It can also go another way, if {seat} plays {card} to trick {number}.",
    [THEME_NAMED] = "*The theme: {theme}.*",
    [STARTS_WITH_AND_THEN] = "It starts with {card}. Then {parts}",
    [STARTS_WITH_AND_LATER] = "It starts with {card}. Later {parts}",
    [FINESSE_HINT] = "{left}'s {honour} can be trapped, if {left} has to play before {partner}.",
    [FINESSE_POINT] = "{seat} leads {card} through {left}'s {honour}, with {partner}'s {other} "
                      "waiting behind it.",
    [FINESSE_THIRD_HAND_HINT] = "{left} has played already, and {honour} has not appeared.",
    [FINESSE_THIRD_HAND_POINT] =
        "{left} has played without putting up {honour}, so {partner} need not spend {other}.",
    [FINESSE_WINS_NOW] = "{gain} wins the trick, although it is below {honour}.",
    [FINESSE_WINS_LATER] = "{gain} wins later, once you have caught {honour}.",
    [FINESSE_NEEDS_THE_HONOUR] =
        "If {right} held {honour} in place of {other}, the goal could not be made from there.",
    [FINESSE_NEEDS_THE_SEATS] =
        "If the two opponents changed hands, the goal could not be made from there.",
    [LONG_SUIT_HINT] =
        "{holder} has a card that will win once the other side has run out of its suit.",
    [LONG_SUIT_POINT] = "{seat} leads {card} to wear out their {suit}, of which {holder} has more "
                        "than either opponent.",
    [LONG_SUIT_ROUND_LOST] = "{winner} wins that round with {best}.",
    [LONG_SUIT_ROUND_RUFFED] = "{winner} ruffs that round with {best}.",
    [LONG_SUIT_RUNS] =
        "Later the opponents have no {suit} left, and {holder}'s {gain} wins by length.",
    [ENTRY_HINT] = "{seat} will need the lead, to cash {gain}. Plan how {seat} is to get it.",
    [ENTRY_BY_CROSSING] =
        "{partner} has no {suit:one} to lead to {seat}'s {gain}, so {card} is the way across.",
    [ENTRY_BY_WINNING] = "{partner} has no {suit:one} to lead to {seat}'s {gain}, so {card} is "
                         "used to take the lead.",
    [ENTRY_REASON] = "{seat} wins with {best} and cashes {gain}, on which {partner} plays {other}. "
                     "With {partner} on lead instead, you would fall short.",
    [MADE_ENTRY_HINT] = "{partner} has {gain} to cash, and no sure way to get the lead yet.",
    [MADE_ENTRY_POINT] = "{seat} offers {card}, so as to make an entry for {partner}.",
    [MADE_ENTRY_REASON] = "It drives out {best}. Later {partner} gets in with {honour}, and cashes "
                          "{gain}. Leading {other} would leave you {count:a trick} short.",
    [DRAW_TRUMPS_HINT] = "An opponent is waiting to ruff one of your winners.",
    [DRAW_TRUMPS_POINT] =
        "{seat} leads {card} to draw their trumps before they can be used for ruffing.",
    [DRAW_TRUMPS_REASON] = "When {gain} is played, {enemy} has no {suit:one}, and no trump left to "
                           "ruff it with. No plain lead would have made the goal.",
    [RUFF_HINT] = "One of {partner}'s trumps can take a trick without a trump being led.",
    [RUFF_POINT] = "{seat} leads {card}, a loser, because {partner} has no {suit} and can ruff it.",
    [RUFF_IS_SEPARATE] = "{partner} makes {gain} on its own, and {seat}'s trumps are left for "
                         "other tricks. No other suit would have made the goal.",
    [RUFF_BEATS_THE_DRAW] = "{partner} makes {gain} while {enemy}'s {honour} is still out. No "
                            "other suit would have made the goal.",
    [CROSS_RUFF_HINT] = "Your two hands' trumps will take more tricks apart than together.",
    [CROSS_RUFF_POINT] = "{seat} leads {card} for {partner} to ruff, and keeps the trumps apart.",
    [CROSS_RUFF_REASON] =
        "{parts:,}. Leading {other} instead of {card} would leave you {count:a trick} short.",
    [CROSS_RUFF_THERE] = "{seat} ruffs with {best} and leads {card}",
    [CROSS_OVERTRUMP_THERE] = "{seat} overtrumps with {best} and leads {card}",
    [CROSS_RUFF_BACK] = "and {seat} ruffs with {best}",
    [CROSS_OVERTRUMP_BACK] = "and {seat} overtrumps with {best}",
    [FORCE_HINT] = "{enemy}'s trumps are in your way. Can you make {enemy} spend one?",
    [FORCE_POINT] =
        "{seat} leads {card}, and {enemy}, who has no {suit}, must spend a trump to win the trick.",
    [FORCE_REASON] = "{enemy} ruffs with {best}, and is left with {count:trump}. If {enemy} still "
                     "had that one, in place of {other}, you would fall short.",
    [PROMOTION_HINT] = "On lead, {enemy} could draw all of {holder}'s trumps. One of them can "
                       "still be made to win.",
    [PROMOTION_POINT] = "{seat} leads {card}, which neither {enemy} nor {partner} can follow, and "
                        "{enemy} has to play first.",
    [UPPERCUT_POINT] = "{seat} leads {card}, which neither {enemy} nor {partner} can follow, and "
                       "{partner} has to play first.",
    [PROMOTION_WINS_NOW] = "{enemy} loses either way, by spending a high trump or by letting "
                           "{gain} win. Here {enemy} plays {other}, and {gain} takes the trick.",
    [PROMOTION_WINS_LATER] = "{enemy} spends {best} on this trick, and can then no longer draw all "
                             "of {holder}'s trumps: {gain} wins later.",
    [HOLD_UP_HINT] = "{theme:maxim}",
    [HOLD_UP_POINT] = "{seat} could win with {other}, but keeps it back and plays {card}.",
    [HOLD_UP_WINS_LATER] = "{winner}'s {best} has that trick, and {gain} takes a later one.",
    [HOLD_UP_CUTS_THEM_OFF] = "By then {enemy} has no {suit:one} left to lead to {winner}.",
    [HOLD_UP_IS_NEEDED] = "Winning at once would leave you {count:a trick} short.",
    [DISCARD_HINT] =
        "When {seat} cannot follow suit, work out which cards will be needed at the end.",
    [DISCARD_POINT] = "{seat} throws {card}, and keeps {other}.",
    [KEPT_CARD_WINS] = "{other} takes a trick later.",
    [KEPT_CARD_CROSSES] = "{other} is led later to reach {partner}'s {best}.",
    [KEPT_CARD_GUARDS] = "{other} goes under {best}, and so guards {gain}.",
    [THROWING_IT_FAILS] = "Throwing it here would leave you {count:a trick} short.",
    [RUFFING_FAILS] = "Ruffing with it here would leave you {count:a trick} short.",
    [RUFFING_IS_OVERTRUMPED] = "Ruffing with it here, where it could be overtrumped, would leave "
                               "you {count:a trick} short.",
    [UNBLOCK_HINT] = "One of {seat}'s high cards is in {partner}'s way.",
    [UNBLOCK_POINT] =
        "{seat} parts with {card}, not {other}, to get it out of the way of {partner}'s {suit}.",
    [UNBLOCK_REASON] = "With {card} gone, {partner} can win a later trick with {gain}, and have "
                       "the lead. Playing {other} would leave you {count:a trick} short.",
    [REFUSAL_HINT] =
        "A trump that {seat} keeps can be worth more than the trick that it would win.",
    [REFUSAL_POINT] = "{seat} could overtrump {right}'s {best} with {other}, but throws {card}.",
    [REFUSAL_ONE_WINS] = "{seat}'s trumps stay whole, and {cards:and} wins later.",
    [REFUSAL_ONE_CAPTURES] =
        "{seat}'s trumps stay whole, and {cards:and} wins later, capturing {honour}.",
    [REFUSAL_SOME_WIN] = "{seat}'s trumps stay whole, and {cards:and} win later.",
    [REFUSAL_SOME_CAPTURE] =
        "{seat}'s trumps stay whole, and {cards:and} win later, capturing {honour}.",
    [REFUSAL_IS_NEEDED] = "Overtrumping would leave you {count:a trick} short.",
    [GRAND_COUP_HINT] = "{seat} has a trump too many, and will not want to lead one.",
    [GRAND_COUP_TRUMPS] =
        "{partner}'s {best} has the trick, yet {seat} trumps it with {card}, to be rid of a trump.",
    [GRAND_COUP_UNDERTRUMPS] = "{partner}'s {best} has the trick, yet {seat} undertrumps with "
                               "{card}, to be rid of a trump.",
    [GRAND_COUP_REASON] = "So {seat} makes {gain} later, in spite of {enemy}'s {honour}. Throwing "
                          "{other} instead would leave you {count:a trick} short.",
    [THROW_IN_HINT] = "Having the lead can be a burden. Who would you like to have it?",
    [THROW_IN_POINT] = "{seat} leads {card} in order to lose the lead.",
    [THROW_IN_GIVES] = "{winner} wins with {best}, and has no safe card to lead. After {other} you "
                       "make {cards:and}.",
    [THROW_IN_GIVES_MANY] = "{winner} wins with {best}, and has no safe card to lead. After "
                            "{other} you make {gain} and the rest that you need.",
    [THROW_IN_IS_NEEDED] = "With {seat} on lead instead, you would fall short.",
    [SQUEEZE_HINT] = "{enemy} is guarding more than one suit, and cannot do so for ever.",
    [SQUEEZE_POINT] = "{seat} leads {card}, and {enemy} must discard with no card to spare.",
    [SQUEEZE_REASON] = "Throwing {parts:; throwing}.",
    [SQUEEZE_CHOICE] = "{other} lets {gain} win",
};
