/* What is said of the play of a contract, on either side. */
#include "wording/sentence_tables.h"

const char *const contract_sentences[FINDING_IDS] = {
    [CONTRACT_RUFFS] =
        "You have no {led}, and {card} is the least trump that beats {winner}'s {best}.",
    [CONTRACT_RUFFS_HIGH] =
        "An opponent who plays after you has no {led} either, but cannot overtrump {card}.",
    [CONTRACT_CANNOT_WIN] =
        "You cannot beat {best}, so keep your higher {suit:kinds} for later tricks.",
    [CONTRACT_TRICK_IS_OURS] =
        "No opponent is left to beat partner's {best}, so your lowest {suit:kind} will do.",
    [CONTRACT_WINS_CHEAPLY] =
        "No opponent is left to play, so {card}, the least card that beats {best}, is enough.",
    [CONTRACT_WINS_NOW] = "No opponent still to play has a higher {suit:one} than {card}, and a "
                          "later round is likelier to be ruffed.",
    [CONTRACT_ALLY_PLAYS_LAST] =
        "A partner plays last and may win this trick, so keep your higher {suit:kinds}.",
    [CONTRACT_LAST_OF_SIDE] = "You are the last of your side to play, so {card} wins or makes "
                              "{left} spend a higher card.",
    [CONTRACT_DRAWS_TRUMPS] =
        "No higher trump is out, so {card} wins, and draws trumps that could otherwise ruff.",
    [CONTRACT_CASHES] = "No higher {suit:one} is out, so {card} wins unless it is ruffed, which is "
                        "likelier with each later round.",
    [CONTRACT_LEADS_SEQUENCE] = "{card} heads a sequence that is long enough to drive out the "
                                "higher {suit}, and leave you a winner.",
    [CONTRACT_LEADS_SINGLETON] = "{card} is your only {suit:one}, so you can ruff the next round.",
    [MISERE_JUST_UNDER] = "{card} is your highest card that stays under {best}, so it keeps the "
                          "lower ones for later.",
    [MISERE_ONLY_ONE_UNDER] = "{card} is your only card that stays under {best}.",
    [MISERE_HOPES_TO_BE_BEATEN] =
        "You cannot stay under {best}, and {card}, your lowest, is the likeliest to be beaten.",
    [MISERE_STAYS_UNDER] = "{seat}'s {best} is winning, and {card} stays under it.",
    [MISERE_KEEPS_IT_LOW] =
        "{seat} has still to play, and {card}, your lowest, leaves the least room to duck.",
    [MISERE_SHEDS_HIGH_CARD] = "{seat} cannot be left with this trick, so get rid of {card}, and "
                               "keep your lower cards to play under {seat}'s.",
    [MISERE_CAUGHT] = "a {suit:one} lead [force] {seat} to win with {honour}",
    [MISERE_CAUGHT_AT_ONCE] = "{seat} [have] to win this trick with {honour}",
    [MISERE_CAUGHT_ANYHOW] = "{seat} [can] be made to take a trick",
    [MISERE_ESCAPES] = "{seat} [can] lose every trick",
    [MISERE_WRONG_FOR_CALLER] =
        "After {card} they can make you take a trick, and after {other} they cannot.",
    [MISERE_WRONG_FOR_OTHERS] =
        "After {other}, {seat} can be made to take a trick. After {card}, {seat} cannot.",
    [MISERE_MADE] = "You took no trick, so the misère is made.",
    [MISERE_BEATEN] = "{seat} had to take a trick, so the misère is beaten.",
    [MISERE_LOST] = "You have taken a trick, so the misère is lost.",
    [MISERE_NOT_BEATEN] = "{seat} has taken no trick, so the misère is made.",
    [TASK_MISERE] = "You are playing a misère against the other three: take no trick.",
    [TASK_AGAINST_MISERE] = "{seat} is playing a misère. Make {seat} take a trick.",
    [TASK_ALONE] = "You play alone against the other three.",
    [TASK_AGAINST_ONE] = "{seat} plays alone, and the other two are on your side.",
    [TASK_BESIDE_PARTNER] = "Your partner is {partner}, who sits next to you.",
    [TASK_LOW_WINS] = "The lowest card takes the trick.",

    [CHANCES_OF_CALL] = "In trial deals the call is made about {number} times in 100 after "
                        "{other}, and {total} after {card}.",
    [CHANCES_AGAINST_CALL] = "In trial deals the call is beaten about {number} times in 100 after "
                             "{other}, and {total} after {card}.",
    [HINDSIGHT_IN_MISERE] =
        "As the cards lay, {other} would have succeeded against any play, and {card} would not.",
    [LAYOUT_THAT_DECIDES] = "*This is not the real deal,* but for all that you knew it could have "
                            "been. Here {other} succeeds against any play, and {card} does not.",
    [SUPPOSED_FAILURE] =
        "In that layout your side fails against the best play, and would succeed after {other}.",
    [MISERE_STILL_MADE] = "{seat} can lose every trick after {cards:or}.",
    [MISERE_THEN_BEATEN] = "{seat} can be made to take a trick after {cards:or}.",
    [MISERE_CHANCE] =
        "The chance in 100 that {seat}'s side succeeds, in trial deals.  With open hands:",
    [BETTER_IN_TRIALS] =
        "{other} does better than {card} in trial deals, but no one cause stands out.",
    [TERMS_MISERE] = "Misère",
    [TERMS_OF_CALL] = "Call: {count:trick}",
    [TERMS_ALONE] = "Played alone",
    [TERMS_PAIR] = "Played as a pair",
    [TERMS_FEWEST] = "Lose the tricks",
    [TERMS_LOW_WINS] = "Lowest card wins",
    [MEANS_NO_CUSTOMS] =
        "Partners change from deal to deal here, so the coach reads no signals in the cards.",
    [MEANS_UNSCHOOLED] =
        "{seat} does not know the conventions, so the coach reads no message in {card}.",
};
