/* Memory questions, and the reasons for their answers. */
#include "wording/sentence_tables.h"

const char *const memory_sentences[FINDING_IDS] = {
    [ASK_HOW_MANY_OUT] = "How many {suit:kinds} do the other players still hold?",
    [SO_MANY_OUT] = "With {number} played and {count} in your hand, that leaves {total}.",
    [THESE_ARE_OUT] = "Neither played nor in your hand: {cards:and}.",
    [NONE_IS_OUT] = "Neither played nor in your hand: none.",
    [ASK_WHICH_TURN_UP] = "Which card did {seat} turn up?",
    [TURNED_UP] = "{seat} turned up {card}.",
    [ASK_WHICH_TRUMPS] = "Which trumps above the {card:rank} do the other players still hold?",
    [ASK_WHICH_MASTER] =
        "Which is the highest {suit:one} that has not been played? It may be yours.",
    [ALL_ABOVE_HAVE_GONE] = "Every {suit:one} above {card} has gone.",
    [ASK_WHO_SHOWED_OUT] = "Which of the other players have failed to follow to {suit}?",
    [SHOWED_OUT] = "{seat} showed out at trick {number}.",
    [ALL_FOLLOWED] = "They have all followed every time.",
    [ASK_IF_GONE] = "Has {card} been played?",
    [HAS_GONE] = "{card} has gone.",
    [IS_STILL_OUT] = "{card} is still out.",
    [ASK_WHO_PLAYED] = "Who played {card}?",
    [ASK_WHAT_SHAPE] = "How many spades, hearts, diamonds and clubs was {seat} dealt?",
    [SHAPE_WAS] =
        "It was {number:shape}: the cards played, and what is left can be of one suit only.",
    [ASK_HOW_MANY_DEALT] = "How many {suit} was {seat} dealt?",
    [PLAYED_THEN_SHOWED_OUT] = "{seat} played {count:one}, and then showed out.",
    [ASK_ABOVE_NAMED_LEAD] =
        "Take {seat}'s first lead, {card}, as fourth best, as convention has it. How many higher "
        "cards of its suit were dealt to the two other hidden hands?",
    [ASK_ABOVE_LEAD] = "Take {seat}'s first lead as fourth best, as convention has it. How many "
                       "higher cards of its suit were dealt to the two other hidden hands?",
    [BY_RULE_OF_ELEVEN] = "The lead was {card}. Eleven less {number} is {total}, and you were "
                          "dealt {count} of those.",
    [ASK_LAST_OF_ALL] = "The other players still hold {count:card}. Which?",
    [ASK_LAST_OF_SUIT] = "The other players still hold {count:one}. Which?",
    [ASK_WHOLE_HAND] = "Name your opponent's whole hand.",
    [ASK_TWO_SUITS] = "Which {suit} and {second} does your opponent hold?",
    [ASK_ONE_SUIT] = "Which {suit} does your opponent hold?",
    [ASK_TOP_OF_SUIT] = "Which {suit} above the {card:rank} does your opponent hold?",
    [ASK_FOR_CERTAIN_CARD] = "One card is best however the unseen cards lie. Play it.",
    [CERTAIN_BY_COUNTING] =
        "{honour} went at trick {number} and {best} is still out, so {card} is best in every "
        "layout that fits the play. Had it been the other way round, the card would be {other}.",
    [ASK_WHO_MUST_HOLD] = "Who must hold {card}?",
    [ASK_WHO_IS_MARKED] = "If everyone plays by the book, who holds {card}?",
    [ASK_HOW_MANY_LEFT] = "How many {suit} must {seat} still hold?",
};
