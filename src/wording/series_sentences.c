/* Games of a set number of deals: their rules, tables and standings. */
#include "wording/sentence_tables.h"

const char *const series_sentences[FINDING_IDS] = {
    [RULE_IN_BRIEF] = "{parts:,}",
    [RULE_PLAIN] = "plain Whist",
    [RULE_TRUMPS] = "{suit}",
    [RULE_NO_TRUMPS] = "no trumps",
    [RULE_LOW_WINS] = "lowest card wins",
    [RULE_FEWEST] = "fewest tricks",
    [RULE_DUMMY] = "dummy exposed",
    [RULE_PASSING] = "pass hands left",
    [DEALS_WITH_SET_TRUMPS] = "{seat} deals, and {suit} are trumps.",
    [DEALS_WITH_NO_TRUMPS] = "{seat} deals, and there are no trumps.",
    [LOWEST_CARD_WINS] =
        "*The lowest card of the suit led takes the trick.* The two is best, and the ace worst.",
    [LOWEST_TRUMP_WINS] = "*The lowest trump takes the trick, or else the lowest card of the suit "
                          "led.* The two is best, and the ace worst.",
    [TRICKS_ARE_TO_BE_LOST] = "*Take as few tricks as you can:* you score the ones that they take.",
    [HANDS_WILL_BE_PASSED] = "*After trick {count}, every hand is passed to the left.*",
    [HANDS_ARE_PASSED] = "The hands are passed: {left} now has your cards, and you have {right}'s.",
    [SCORED_FOR_LOSING] = "So you score {count}, and they score {total}.",
    [CANNOT_JUDGE_LOSING] = "The coach cannot judge your cards in this deal: it knows how to win "
                            "tricks with a partner, not how to lose them.",
    [CANNOT_JUDGE_PASSING] = "The coach cannot judge your cards in this deal: it cannot allow for "
                             "hands that change owners.",
    [CANNOT_JUDGE_LOW_CARDS] =
        "The coach cannot judge your cards in this deal: its reasons are about high cards winning.",
    [HINT_UNJUDGED] = "The computer would play {card}.",
    [LOSING_LEADS_WEAKEST] = "It is one of your cards that are least likely to take the trick.",
    [LOSING_TRICK_IS_OURS] =
        "Your side has to take this trick anyway, so be rid of a strong card on it.",
    [LOSING_STAYS_UNDER] = "It is the strongest card that you can play without beating {best}.",
    [LOSING_HOPES_TO_BE_BEATEN] =
        "Every card that you may play beats {best}, and this is the weakest.",
    [PASSING_SPENDS_STRENGTH] =
        "Whatever you keep goes to {left}, an opponent, so spend your strong cards first.",
    [PASSING_KEEPS_STRENGTH] = "Whatever you keep goes to {left}, who does not want strong cards, "
                               "so spend your weak ones.",
    [SEATED_AT_TABLE] = "You are at table {count}, and your partner is player {number}.",
    [PARTNER_IS_CARELESS] =
        "*Partner is a beginner,* who gives no signals and will not read yours.",
    [PARTNER_IS_UNSCHOOLED] =
        "*Partner plays by rules of thumb,* gives no signals and will not read yours.",
    [PARTNER_IS_SOUND] = "*Partner is sound,* and knows the conventions.",
    [PARTNER_IS_KEEN] = "*Partner is a strong player,* and knows the conventions.",
    [TITLE_OF_TABLE] = "table {count}, {suit}",
    [OTHER_TABLES_TOOK] = "With your side's cards, the other tables took {parts:and}.",
    [A_NUMBER] = "{count}",
    [WINNERS_MOVE] = "The winners move, so you go to table {count}.",
    [LOSERS_STAY] = "The losers stay, and your partner becomes an opponent.",
    [PLACES_BY_TRICKS_AND_SKILL] =
        "Of {total} players you are {count:place} by tricks, and {number:place} by skill, with "
        "{tricks:signed} tricks against the other tables on the same cards.",
    [PLACE_OF_PLAYER] = "{total}. Player {number}: {count:trick}, skill {tricks:signed}\r",
    [PLACE_OF_LEARNER] = "{total}. *You: {count:trick}, skill {tricks:signed}*\r",
    [TOTALS_OF_SEATS] = "In all: {parts:,}.",
    [TOTAL_OF_LEARNER] = "you {count:signed}",
    [TOTAL_OF_SEAT] = "{seat} {count:signed}",
    [TOTALS_OF_SIDES] = "In all: we {count}, they {total}.",
    [PAPER_FOR_PAYMENTS] = "Write each player's gain or loss, with six points to a unit. Every row "
                           "adds up to nothing.",
    [PAPER_FOR_TABLES] = "Write down every trick that your side takes, and have an opponent "
                         "initial it. Then one winner moves up a table and the other down, and the "
                         "losers stay as opponents. The highest total wins.",
    [PAPER_FOR_SIDES] = "Each side scores its tricks, and the higher total wins. Unless the rule "
                        "names trumps, the dealer turns up the last card.",
    [PAPER_FOR_LOW_CARDS] = "*Lowest card wins:* the lowest trump takes the trick, or else the "
                            "lowest card of the suit led. The ace is still the highest.",
    [PAPER_FOR_LOSING] = "*Fewest tricks:* each side scores the tricks that the other takes.",
    [PAPER_FOR_DUMMY] =
        "*Dummy exposed:* the dealer's hand lies face up, and the dealer's partner plays it.",
    [PAPER_FOR_PASSING] = "*Pass hands left:* after the fourth trick, everyone passes the "
                          "remaining cards to the left. The winner of that trick still leads.",
};
