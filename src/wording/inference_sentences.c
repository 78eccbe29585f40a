/* What is known or likely of the hidden hands, and what showed it. */
#include "wording/sentence_tables.h"

const char *const inference_sentences[FINDING_IDS] = {
    [HOLDS_CARDS] = "{cards:and}",
    [HOLDS_ONE_OF] = "{cards:or}",
    [HOLDS_NONE_OF] = "no {cards:or}",
    [HOLDS_EXACTLY] = "{count:kind} left",
    [HOLDS_AT_LEAST] = "at least {count:kind} left",
    [HOLDS_AT_MOST] = "at most {count:kind} left",
    [KNOWN_AS_TURN_UP] = "{seat} still has {also}, the turn-up.",
    [KNOWN_AS_SHOWN_OUT] = "{seat} showed out of {suit:kinds} at trick {number}.",
    [KNOWN_AS_FACED] = "You can see that {seat} has {also}.",
    [MEANS_NO_SIGNALS] = "One player chooses the cards of dummy's side, so they carry no signals.",
    [KNOWN_BY_CLUES] = "{seat} must have {also}: {parts:and}.",
    [KNOWN_BY_COUNT] = "Count the hands, and {seat} must have {also}.",
    [KNOWN_BY_COUNT_AND_TURN_UP] =
        "{holder} turned up {key}, so by the count {seat} must have {also}.",
    [LIKELY_AS_MARKED] = "{seat} is marked with {also}, almost for certain: {parts:and}.",
    [LIKELY_PARTLY_BY_CLUES] =
        "{seat} probably has {also} ({total} in 10), partly because {parts:and}.",
    [LIKELY_BY_CLUES] = "{seat} probably has {also} ({total} in 10): {parts:and}.",
    [POSSIBLE_BY_CLUES] = "{seat} may have {also} ({total} in 10): {parts:and}.",
    [LIKELY_BY_ODDS] = "The chance that {seat} has {also} is about {total} in 10.",
    [ALSO_LIKELY] = "And {seat} probably has {also} ({total} in 10).",
    [CLUE_SHOWED_OUT] = "{seat} showed out at trick {number}",
    [CLUE_LED] = "{seat} led {card} at trick {number}",
    [CLUE_LED_FROM_LENGTH] = "{seat}'s lead of {card} at trick {number} looked like length",
    [CLUE_LED_FROM_SHORTNESS] =
        "{seat}'s lead of {card} at trick {number} looked like a short suit",
    [CLUE_LEAD_DENIES_IT] = "{seat} would hardly have led {card} from it at trick {number}",
    [CLUE_DID_NOT_BEAT] = "{seat} did not beat {best} at trick {number}",
    [CLUE_THIRD_HAND_BEST] = "{seat}, third in hand, put up only {card} at trick {number}",
    [CLUE_WON_DEARLY] = "{seat} used {card} to beat {best} at trick {number}",
    [CLUE_NOTHING_LOWER] = "{seat}'s {card} at trick {number} looked like the lowest held",
    [CLUE_SECOND_HAND_LOW] = "{seat} played no higher than {card} at trick {number}",
    [CLUE_SECOND_HAND_HIGH] =
        "{seat} played {card} second in hand at trick {number}, as from touching cards",
    [CLUE_LOWEST_OF_EQUALS] = "{seat}'s {card} at trick {number} looked like the lower of equals",
    [CLUE_HIGH_THEN_LOW] = "{seat} finished a high-low signal at trick {number}",
    [CLUE_DID_NOT_RUFF] = "{seat} did not ruff at trick {number}",
    [CLUE_RUFFED_WITH] = "{seat} ruffed with {card} at trick {number}",
    [CLUE_THREW] = "{seat} threw {card} at trick {number}",
    [HAND_NAMED] = "*{seat}.*",
    [LIST_OF_CERTAIN] = "Certain: {parts:;}.",
    [LIST_OF_LIKELY] = "Likely: {parts:;}.",
    [NOTHING_KNOWN] = "Nothing has been shown yet.",
    [ITEM_TURN_UP] = "{also} (the turn-up)",
    [ITEM_SHOWN] = "{also} (trick {number})",
    [ITEM_COUNTED] = "{also} (by counting)",
    [ITEM_LIKELY] = "{also} ({total} in 10, trick {number})",
    [ITEM_BY_ODDS] = "{also} ({total} in 10)",
    [KNOWN_OF_OPPONENT] =
        "*{seat}.* Certain: {cards:and}, which is every card that you have not seen.",
    [KNOWN_FROM_STOCK] = "*{seat}.* Certain: {cards:and}, taken from the stock. Any other card may "
                         "still be in the stock.",
    [NOTHING_KNOWN_OF_STOCK] =
        "*{seat}.* Nothing is certain: no card that you saw taken from the stock is still held.",
    [SEAT_LED_AT] = "{seat} led {card} at trick {number}.",
    [SEAT_PLAYED_AT] = "{seat} played {card} at trick {number}.",
    [MEANS_NO_CARD_YET] = "{seat} has not played a card yet.",
    [MEANS_NO_PARTNER] = "With no partner, there are no signals to read.",
    [MEANS_NOT_PLAYED] = "{card} has not been played by another player.",
    [MEANS_NOTHING] = "That fits many holdings, so by itself it tells you little.",
    [MEANS_SUIT_GONE] = "No {suit} are still out, so it has nothing more to tell.",
    [MEANS_CALL_ANSWERED] =
        "{partner} had called for trumps by playing high and then low, and this answers the call.",
    [MEANS_TRUMP_STRENGTH] =
        "The first lead of trumps usually shows five or more, and a wish to have them drawn.",
    [MEANS_SUIT_RETURNED] = "That returns the suit that {partner} opened, so it need not show any "
                            "length of {seat}'s own.",
    [MEANS_FOURTH_BEST] =
        "It is probably fourth best, from three higher {suit}. By the rule of eleven the other "
        "three hands had {total} higher, and you were dealt {count} of them.",
    [MEANS_VOID] = "So {seat} has no {led} left, for certain.",
    [MEANS_ECHO] = "After a higher card before, that is the echo: it shows four trumps or more.",
    [MEANS_CALL] =
        "After a higher card before, that is the call for trumps: it asks {partner} to lead one.",
    [ALMOST_SURE_BY_CLUES] = "{seat} almost surely has {also}: {parts:and}.",
    [SO_LIKELY] = "So {seat} probably has {also} ({total} in 10).",
    [SO_DENIED] = "So {seat} is unlikely to have {cards:or}.",
    [LIKELY_WITH_OTHER_CLUE] = "Add that {parts}, and {seat} probably has {also} ({total} in 10).",
    [HABIT_OF_HONOUR_LEAD] = "A queen, jack or ten is led from touching honours, often in a long "
                             "suit, or else as the top of a short one.",
    [HABIT_OF_LOW_LEAD] =
        "A low card is usually led from a long suit with no sequence at its head.",
    [HABIT_OF_SHORT_LEAD] = "By the cards that you have seen, that is no usual lead from length.",
    [HABIT_OF_BEATING] = "{seat} would have beaten {best} with a higher card.",
    [HABIT_OF_THIRD_HAND] = "Third hand plays high, with the lowest of touching cards.",
    [HABIT_OF_TAKING_MASTER] =
        "On a later round, second hand would probably have gone up with the best card of the suit.",
    [HABIT_OF_EQUALS] = "From touching cards, the lowest is played.",
    [HABIT_OF_RUFFING] = "With a trump to spare, {seat} would have ruffed.",
    [HABIT_OF_DISCARDING] = "A discard is usually the lowest card of a weak suit.",
    [HABIT_OF_THRIFT] = "A player uses the lowest card that will do.",
    [MEANS_LITTLE_SO_LATE] =
        "So late in the deal the table of leads does not apply, so by itself it tells you little.",
    [MEANS_LITTLE_IN_OLD_SUIT] =
        "The suit had been led before, and by itself a later lead tells you little.",
    [MEANS_VOID_KNOWN] =
        "You knew already that {seat} had no {led}, and the card adds little to that.",
    [MEANS_SECOND_LOW] =
        "Second hand plays low with or without high cards, so nothing can be inferred about them.",
    [MEANS_NO_CHOICE_TO_READ] = "No {suit:one} that was still out could beat {best}, so this says "
                                "nothing about {seat}'s higher cards.",
    [CLUE_MASTER_NOT_LED] = "{seat} led {card} and not the best card at trick {number}",
    [HABIT_OF_LEADING_MASTER] = "With the best card of the suit, {seat} would have led that.",
    [MEANS_SEQUENCE_OR_SHORT] = "So high a card is led either from a sequence or as the top of a "
                                "short suit, and you cannot yet tell which.",
    [MEANS_TRUMPS_RETURNED] =
        "{partner} had led trumps, and this returns them. It need not show any strength in them.",
    [MEANS_RUFF_OFFERED] = "{partner} had shown out of {suit}, so this offers {partner} a ruff.",
    [MEANS_ACE_OR_QUEEN] = "A king is led from ace and king or from king and queen, so expect one "
                           "of those with {seat}. See who takes it, to tell which.",
    [HABIT_OF_ACE_LEAD] = "An ace is usually led from five cards or more, or from ace, queen and "
                          "jack. From ace and king the king goes first.",
    [HABIT_OF_KING_LEAD] = "A king is led from ace and king, or from king and queen.",
    [SO_ELSEWHERE] =
        "So {holder} is unlikely to have {cards:or}, and {seat} probably has it ({total} in 10).",
    [MEANS_MASTER_CASHED] = "It was the best {suit:one} left, which is led whatever else is held, "
                            "so by itself it tells you little.",
    [MEANS_MASTER_PLAYED] = "It was the best {suit:one} left, and was played to win the trick, so "
                            "by itself it tells you little.",
    [MEANS_PARTNER_WAS_WINNING] =
        "{seat}'s partner was winning the trick, so a low card says nothing about higher ones.",
    [MEANS_NO_CHOICE_AFTER_RUFF] =
        "The trick had been ruffed, so a low card says nothing about higher ones.",
    [HABIT_OF_RUFFING_LOW] = "A player ruffs with the lowest trump that will do.",
    [MEANS_LONG_OR_CASHING] = "An ace is usually led from five cards or more, but it may only have "
                              "been cashed before it was ruffed.",
    [MEANS_TRUMPS_IN_DOUBT] = "A first lead of trumps usually shows five or more, but with five "
                              "{seat} would hardly have played like this, so expect fewer.",
    [MEANS_FOURTH_BEST_IN_DOUBT] =
        "A low first lead is usually the fourth best of a long suit. If this one is, by the rule "
        "of eleven the other three hands had {total} higher, and you were dealt {count} of them.",
    [MEANS_FIVE_CARDS] = "That is lower than the {other} that {seat} led. If that was fourth best, "
                         "{seat} began with five {suit} or more.",
    [CLUE_WENT_ON] = "{seat} went on with {card} at trick {number}",
    [HABIT_OF_SECOND_LEAD] =
        "After an honour, the table of leads says which card to go on with from each holding.",
    [HABIT_OF_PLAYING_LOW] = "A player who is not trying for the trick plays the lowest card held.",
    [SO_NOTHING_LOWER] = "So {seat} is unlikely to have a lower {suit:kind}.",
    [MEANS_LAST_CARD] = "It was {seat}'s last card, so there is nothing left to infer.",
    [MEANS_DID_NOT_BEAT] = "{seat} did not beat {best}, which suggests no higher {suit:kind}.",
    [MEANS_LONE_KING] = "A king is usually led with the ace or the queen, but {seat} had neither, "
                        "so the suit is probably short.",
    [MEANS_NOT_FOURTH_BEST] = "It cannot be fourth best, since {seat} cannot have had three higher "
                              "{suit}. So it is probably from a short suit.",
    [MEANS_HAND_IS_COUNTED] =
        "There is no need to read it: by the count, the rest of {seat}'s hand must be {cards:and}.",
};
