/* What the coach says with hidden hands, in a game and in its review. */
#include "wording/sentence_tables.h"

const char *const coach_sentences[FINDING_IDS] = {
    [FLAW_FOLLOWS] = "So {cause:flaw}.",
    [FLAW_IF_SO] = "If so, {cause:flaw}.",
    [FLAW_IN_SUCH_A_LAYOUT] = "In one such layout, {cause:flaw}.",
    [FLAW_IN_ONE_LAYOUT] = "In one way that the unseen cards can lie, {cause:flaw}.",
    [POINT_FOLLOWS] = "So {action} {other}: {cause:point}.",
    [POINT_OF_CARD] = "{cause:point}.",
    [POINT_IN_THAT_LAYOUT] = "There {other} does better: {cause:point}.",
    [BETTER_CARD] = "{action} {other} instead.",
    [BETTER_WITHOUT_CAUSE] =
        "{other} does better, though no one cause stands out: ask to be shown a layout.",
    [COSTS_A_TRICK] = "{card} costs about a trick.",
    [COSTS_TRICKS] = "{card} costs about {tricks} tricks.",
    [TELLS_PARTNER_LESS] =
        "{card} is about as good for tricks, but {other} is the card that partner expects.",
    [TOO_CLOSE_TO_CALL] = "On what you could know, {card} and {other} are too close to call.",
    [HINT_LITTLE_TO_CHOOSE] = "There is little to choose between your cards here. Try {card}.",
    [MISLEADS_AS_TRUMPS] = "Partner will read a trump lead as five trumps or more, and lead them "
                           "back. You were dealt {count}.",
    [MISLEADS_AS_LENGTH] = "Partner will take your first lead for your long suit, and lead it "
                           "back. You were dealt {count:one}.",
    [MISLEADS_AS_KING] =
        "Partner will read {card} as promising the ace or the queen, and you have neither.",
    [MISLEADS_AS_QUEEN] = "Partner will read {card} as promising the jack, which you do not have.",
    [MISLEADS_AS_CALL] = "After {other}, partner will read the lower {card} as a call for trumps. "
                         "You were dealt {count:trump}.",
    [MISLEADS_AS_LOWEST] = "{card} is needlessly high when you hold {other}: partner will take it "
                           "for your lowest {suit:one}, or else for a signal.",
    [USUAL_CARD_IS] = "{card} does about as well here, but the usual card is {other}.",
    [USUAL_CARD_COMES_LATER] = "The usual card is {other}, for a reason that a later lesson gives.",
    [FINER_POINT_COMES_LATER] =
        "Another card would tell partner more, by a custom that a later lesson gives.",
    [NO_REAL_CHOICE] = "There was no real choice.",
    [NOTHING_TURNED_ON_IT] = "On what could be known, little turned on it.",
    [RIVAL_IS_WORSE] = "It does better than {card}, though no one cause stands out.",
    [COST_NOTHING] = "As the cards lay, it cost nothing.",
    [HINDSIGHT] = "As the cards lay, {other} would have taken {count:more trick}.",
    [HINDSIGHT_UNKNOWABLE] = "As the cards lay, {other} would have taken {count:more trick}, but "
                             "that could not be known.",
    [LAYOUT_THAT_COSTS] =
        "*This is not the real deal,* but for all that you knew it could have been. Here {card} "
        "takes {count:trick} from this one on, and {other} takes {total}.",
    [SUPPOSED_LOSS] = "With best play your side takes {count:trick} from this one on. After "
                      "{other} it would take {total}.",
    [NO_LOSS_TO_SHOW] =
        "There is no lost trick to show: the fault is in what the card tells partner.",
    [STOCK_CARD_LET_GO] = "{card} lets {seat} have the faced {key}.",
    [STOCK_PAID_TOO_MUCH] = "{card} is a better card than you need spend on winning {key}.",
    [STOCK_LEAD_TOO_LOW] = "{card} is easy to beat, so {seat} is likely to get the faced {key}.",
    [STOCK_WON_FOR_LITTLE] = "{card} is spent on winning {key}, which is not worth it.",
    [STOCK_GOOD_CARD_SPENT] = "{card} is a better card than you need part with.",
    [BETTER_THAN_THE_RULE] =
        "In trial deals {card} does better than {other}, which the computer would have played.",
    [DOUBT_OF_TURN_UP] =
        "*The turn-up is not known,* and this verdict would change if {seat} had turned up {card}.",
    [DOUBT_OF_GUESSES] =
        "*Some small cards are guessed,* and this verdict could change if they lay otherwise.",
    [MISLEADS_AS_DENIAL] =
        "Partner will read {card} as denying {other}, because the lowest of equals is played.",
    [POINT_AS_CONTRAST] = "{other} does better: {cause:point}.",
    [HINT_ALL_EQUAL] =
        "The cards that you may play are equals here, so any of them will do. Try {card}.",
    [NEEDED_FOR_GAME] = "Your side needs {count:more trick} to make game by tricks.",
    [NEEDED_TO_SAVE_GAME] =
        "Your side needs {count:more trick} to stop them making game by tricks.",
    [NEEDED_FOR_ODD_TRICK] = "Your side needs {count:more trick} for the odd trick.",
    [CHANCES_OF_GAME] = "The chance of winning the game is about {number} in 100 after {other}, "
                        "and {total} after {card}.",
    [GAME_A_LITTLE_LIKELIER] = "{other} wins the game a little more often than {card}.",
    [GAME_BEFORE_TRICKS] = "{card} takes more tricks on average, but the chance of winning the "
                           "game is about {number} in 100 after {other}, and {total} after {card}.",
};
