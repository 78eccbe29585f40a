/* Why a computer player chooses its card. */
#include "wording/sentence_tables.h"

const char *const advice_sentences[FINDING_IDS] = {
    [LEAD_BARE_ACE_KING] = "From ace and king alone, {card} goes first.",
    [LEAD_FOUR_TOP_TRUMPS] = "From the four top trumps, {card} tells partner of all of them.",
    [LEAD_THREE_TOP_TRUMPS] = "From ace, king and queen of trumps, {card} shows the two above it.",
    [LEAD_FROM_AKJ] = "From ace, king and jack, the lead is {card}.",
    [LEAD_FROM_AK] =
        "From ace and king the lead is {card}: when it wins, partner knows where the ace is.",
    [LEAD_LONG_AK_TRUMPS] = "With {count:kind} headed by ace and king, the lead is {card}.",
    [LEAD_FROM_AQJ] =
        "From ace, queen and jack, lead {card}; the others can then drive out the king.",
    [LEAD_FROM_KQJT] = "From king, queen, jack and ten, {card} invites partner to overtake with "
                       "the ace, if he has it.",
    [LEAD_FROM_LONG_KQJ] = "From king, queen and jack in a long suit, {card} invites partner to "
                           "overtake with the ace, if he has it.",
    [LEAD_FROM_KQJ] = "{card} heads a sequence, and either wins or drives out the ace.",
    [LEAD_FROM_KQT] = "{card} is backed by the queen and ten.",
    [LEAD_FROM_KQ] = "{card} either wins or makes your queen the best card.",
    [LEAD_LONG_KQ_TRUMPS] = "With {count:kind} headed by king and queen, the lead is {card}.",
    [LEAD_ACE_OF_LONG_SUIT] = "With {count:kind}, lead {card} first, before it can be ruffed.",
    [LEAD_ACE_OF_LONG_TRUMPS] = "With {count:kind}, the lead is {card}.",
    [LEAD_FROM_KJT9] = "From king, jack, ten and nine, the lead is {card}.",
    [LEAD_FROM_KJT] = "From king, jack and ten, {card} forces out a high honour.",
    [LEAD_TOP_OF_THREE] = "{card} heads a sequence of three, so partner need waste nothing on it.",
    [LEAD_BY_TABLE_AGAIN] = "After {other}, the table of leads goes on with {card}.",
    [LEAD_FOURTH_AFTER_ACE] = "After the ace, lead {card}, which was your fourth best.",
    [LEAD_FOURTH_BEST] = "{card} is your fourth best, and tells partner of three higher.",
    [LEAD_LOW_FROM_THREE] =
        "From three cards with a high honour but no sequence, lead low: {card}.",
    [LEAD_ONLY_ONE] = "{card} is your only one.",
    [LEAD_TOP_OF_SHORT] = "From a short suit, the lead is the top card: {card}.",
    [LEAD_MASTER] = "No card still out is higher than {card}.",
    [LEAD_LAST_OF_SUIT] = "{card} is your last.",
    [LEAD_TO_DRIVE_OUT] = "{card} will drive out the one higher card, and leave you with the best.",
    [LEAD_HIGHER_OF_TWO] = "With two left, lead the higher, {card}.",
    [LEAD_LOWEST_LEFT] = "With {count:kind} left, lead the lowest, {card}, and keep the others for "
                         "when the best cards have gone.",
    [LEAD_LAST_CARD] = "{card} is your last card.",
    [LEAD_FOR_GAME] = "One more trick wins the game, and nothing can beat {card}.",
    [LEAD_TO_ANSWER_CALL] =
        "{partner} played high and then low, calling for trumps. From {count:kind}, lead {card}.",
    [SUIT_RETURNS_TRUMPS] = "{partner} led trumps and wants them out, so lead them back.",
    [LEAD_TO_DRAW_LAST_TRUMP] = "Count the trumps: only one is still out, and {card} will draw it.",
    [LEAD_TO_DRAW_TWO_TRUMPS] =
        "Count the trumps: only two are still out, and {card} is above both.",
    [SUIT_OF_FIVE_TRUMPS] = "You were dealt five trumps or more: lead them, to draw the other "
                            "side's before they can ruff.",
    [SUIT_OF_PARTNER] = "{partner} opened {suit:kinds}, so lead them back and help to set them up.",
    [SUIT_COMMANDED] = "You command {suit:kinds}, so go on with them.",
    [LEAD_FOR_OVERTRUMP] = "Neither {left} nor {partner} has any {suit:kinds}. If {left} ruffs "
                           "{card}, partner plays later and may overtrump.",
    [LEAD_FOR_DISCARD] = "No higher {suit:one} is out than {card}, and {partner}, who has none, "
                         "may be able to discard on it.",
    [LEAD_FOR_RUFF] = "{partner} has no {suit:kinds} left and may have a trump to spare, so lead "
                      "{card} to be ruffed.",
    [LEAD_TO_FORCE] = "{seat} has shown strength in trumps and has no {suit:kinds}: {card} wins or "
                      "costs a trump.",
    [SUIT_TO_SHOW] = "Show partner your strength in {suit:kinds}.",
    [SUIT_OF_OWN] =
        "You opened {suit:kinds}, so keep to them: opening a new suit risks giving a trick away.",
    [SUIT_LONG_NOT_SINGLETON] =
        "Partner would take a singleton for length, so open your {count:kind}.",
    [SUIT_STRONGEST] =
        "Open your strongest new suit, where length can win tricks: you have {count:kind}.",
    [LEAD_SINGLETON] = "Lead your lone {card}: you can ruff the next round.",
    [SUIT_OF_THEIR_WEAKNESS] =
        "{right} threw {suit:kinds} first and should be weak in them, so partner may win cheaply.",
    [SUIT_SPARING_PARTNER] =
        "{partner} would have to spend a trump on {other}, so try {suit:kinds}.",
    [SUIT_ONLY_ONE_LEFT] = "You have only {suit:kinds} left.",
    [SUIT_LEAST_BAD] = "A lead of {suit:kinds} may be ruffed, but the others look worse.",
    [SUIT_SAFEST] = "A lead of {suit:kinds} looks the least likely to give a trick away.",
    [FOLLOW_ENDS_ECHO] = "{card} is lower than your card before in this suit, which partner will "
                         "read as the echo: you had four trumps or more.",
    [FOLLOW_ENDS_CALL] =
        "{card} is lower than your card before, and completes your call for trumps.",
    [FOLLOW_BEGINS_ECHO] = "{partner} wants trumps out and you were dealt four or more: echo with "
                           "{card} now and {other} next.",
    [FOLLOW_BEGINS_CALL] =
        "You are strong in trumps and want them led: call with {card} now and {other} next.",
    [FOLLOW_ONLY_CARD] = "{card} is the only card that follows suit.",
    [FOLLOW_TO_UNBLOCK] = "Partner's {best} may be from a long suit headed by king and queen. Play "
                          "{card}, or it will be in the way.",
    [FOLLOW_UNDER_PARTNER] = "Partner's {best} is winning, so play {card} and keep the rest.",
    [FOLLOW_CANNOT_WIN] = "You cannot beat {winner}'s {best}, so play {card} and keep the rest.",
    [FOLLOW_MUST_OVERTAKE] = "Any card of yours beats partner's {best}, so use the lowest, {card}.",
    [FOLLOW_PARTNER_AS_GOOD] =
        "Partner's {best} is as good as any card of yours here, so play {card}.",
    [FOLLOW_LAST_CHEAPLY] = "You play last, and {card} is enough to beat {winner}'s {best}.",
    [FOLLOW_FOR_GAME] = "One more trick wins the game, so take no risk: play {card}.",
    [FOLLOW_BEFORE_RUFF] = "{left} has no {led} and may ruff, so risk only {card}.",
    [FOLLOW_HIGH_ENOUGH] =
        "{left} can have no higher card in {suit:kinds}, so {card} is high enough.",
    [SECOND_SPLITS_HONOURS] =
        "Second hand plays low, but from touching cards one can be spared: {card} does the work of "
        "{other}, and keeps {left} from winning cheaply.",
    [SECOND_WINS_HONOUR] =
        "Second hand plays low, but not on an honour: {card} does most good by capturing {best}.",
    [SECOND_WINS_LATE] = "With so few tricks left, do not keep {card} back.",
    [SECOND_WINS_LATER_ROUND] =
        "Second hand plays low, but not with the best card on a suit's later rounds: play {card}.",
    [IDEA_SECOND_MAY_WIN] =
        "Second hand usually plays low. Is this the time to keep back the best card?",
    [SECOND_COVERS] = "Second hand plays low as a rule, but covering {best} with {card} may win it "
                      "or promote a lower card.",
    [IDEA_SECOND_MAY_COVER] =
        "Second hand usually plays low, but a high card is sometimes worth covering.",
    [SECOND_PLAYS_LOW] = "Partner plays last and may win the trick, so play {card}, and keep your "
                         "strength in {suit} for later.",
    [THIRD_LETS_IT_RUN] = "Let partner's {best} run, with {card}: it wins unless {left} can beat "
                          "it, and you keep your high card.",
    [THIRD_FINESSES] =
        "Finesse {card}: only {other} is out above it, and {right} has already played.",
    [THIRD_LOWEST_OF_EQUALS] =
        "Third hand plays high, but with the lowest of equals: {card} does the work of {other}.",
    [THIRD_DOES_NOT_FINESSE] =
        "In partner's suit play {card}, not the jack: it wins or drives out the ace.",
    [THIRD_PLAYS_MASTER] =
        "You are your side's last to play, so put up {card}: no higher {suit:kind} is out.",
    [THIRD_PLAYS_HIGH] = "You are your side's last to play, so put up your highest, {card}, to "
                         "keep {left} from winning with a lower one.",
    [THROW_LOWEST_TRUMP] = "You have only trumps left, so play the lowest, {card}.",
    [THROW_LEAST_NEEDED] = "Throw {card}, the card that you need least.",
    [IDEA_THROW_AGAINST_TRUMPS] =
        "The other side is strong in trumps, so ask which card you can best spare.",
    [NO_RUFF_PARTNER_WINS] = "Partner's {best} is winning, so save your trumps.",
    [NO_RUFF_WHEN_STRONG] =
        "Partner may beat {best}, and your trumps are too strong to spend on it.",
    [RUFF_WHEN_WEAK] =
        "Your trumps are too weak to save for drawing theirs, so ruff {best} with {card}.",
    [RUFF_HIGH] = "{left} has no {led} either, so ruff high with {card}.",
    [RUFF_TO_BE_SURE] = "{left} may still beat partner's {best}, so ruff with {card}.",
    [RUFF_CHEAPLY] =
        "You have no {led}, and {card} is the cheapest trump that beats {winner}'s {best}.",
    [NOVICE_LEADS] = "With {count:kind}, lead {card}.",
    [NOVICE_UNDER_PARTNER] = "Partner's {best} is winning, so play {card}.",
    [NOVICE_CANNOT_WIN] = "You cannot beat {best}, so play {card}.",
    [NOVICE_WINS_CHEAPLY] = "{card} is enough to beat {best}.",
    [NOVICE_SECOND_LOW] = "Partner has still to play, so play low with {card}.",
    [NOVICE_THIRD_HIGH] = "You are your side's last to play, so play high with {card}.",
    [EXPERT_COUNTED] = "Every card that you have not seen is opposite, and against them {card} "
                       "takes the most tricks.",
    [EXPERT_SAMPLED] = "The usual card is {other}. {card} does better in trial deals, though no "
                       "one cause stands out.",
    [STOCK_HIGHEST_PLAIN] = "{card} is your highest plain card.",
    [STOCK_WIN_TRUMP] = "{other} is a trump, and worth fighting for with {card}.",
    [STOCK_WORTH_WINNING] = "This trick and {other} are worth spending {card} on.",
    [STOCK_TOO_DEAR] = "You have no cheap way to win {other}, so play {card}.",
    [STOCK_NOT_WORTH_WINNING] =
        "The hidden card is likely to be as good as {other}, so part only with {card}.",
    [ALONE_DRAWS_TRUMPS] =
        "You have as many trumps as your opponent or more, so draw them with {card}.",
    [ALONE_CASHES] = "Your opponent can neither beat {card} nor ruff it.",
    [ALONE_LEADS_LOW] =
        "With no sure plain winner to cash, lead low with {card} and keep your higher cards.",
    [LEAD_FOR_THE_LAST_TRUMP] =
        "Neither {left} nor {partner} has any {suit:kinds}, and only one trump is out. If partner "
        "has it, partner can ruff {card} or discard.",
    [FOLLOW_PARTNER_HAS_WON] =
        "You play last, and partner's {best} has won the trick, so play {card}.",
    [SUIT_OF_CALLED_TRUMPS] =
        "{partner} played high and then low, calling for trumps, so lead them.",
    [LEAD_TO_SAVE_GAME] = "They are close to game, and your sure tricks will save it: take them, "
                          "beginning with {card}.",
    [LEAD_SURE_TRICKS_FOR_GAME] =
        "Your sure tricks are enough for game: take them, beginning with {card}.",
    [FOLLOW_TO_SAVE_GAME] =
        "They are close to game, so make sure of the tricks that save it: play {card}.",
    [FOLLOW_SURE_TRICKS_FOR_GAME] =
        "Your sure tricks are enough for game, so take no risk: play {card}.",
    [SUIT_OF_FOUR_TRUMPS] = "You have four trumps or more, and nothing is out above {other}: lead "
                            "trumps, so that it is less likely to be ruffed.",
    [LEAD_TO_STOP_CROSS_RUFF] = "Both opponents are ruffing. {card} wins, and draws trumps that "
                                "they would make one at a time.",
    [LEAD_FOR_CROSS_RUFF] = "{partner} has no {suit:kinds} left and may ruff {card}, and may then "
                            "lead a suit for you to ruff.",
    [LEAD_TO_UNDERPLAY] = "{left} opened {suit:kinds} and must play before partner, who may win "
                          "cheaply. Lead {card}, and keep {other}, which cannot be ruffed.",
    [FOLLOW_TO_UNBLOCK_KING] = "Ace and then jack shows the queen and a long suit. Play {card} "
                               "now, or it will be in partner's way.",
    [FOLLOW_TO_OVERTAKE] = "Your {suit:kinds} are all winners, and partner may have no other to "
                           "lead, so overtake with {card}.",
    [FOLLOW_WITH_BATH_COUP] = "Let {best} win, and play {card}: you keep the best card and {other} "
                              "as a tenace, and {winner} is left on lead.",
    [FOLLOW_TO_HOLD_UP] = "You must lose the lead once more to set up your own suit. Keep {other} "
                          "until {seat} has no {suit:kind} to lead back, and play {card}.",
    [FOLLOW_BY_ELEVEN] = "If {right}'s {other} was fourth best, the rule of eleven leaves {left} "
                         "nothing higher than that, so {card} is enough.",
    [LEAD_MASTER_TRUMP_FIRST] =
        "{card} is sure to win, and draws a round of the trumps that could ruff your {other}.",
    [SUIT_NO_LONGER_KEPT] =
        "They opened {suit:kinds}, but the best card may never win if you keep it back any longer.",
    [LEAD_TO_CLEAR_TRUMPS] =
        "Few trumps are out, so lead your highest, {card}, to win the trick or draw a high one.",
    [SECOND_WINS_FROM_LENGTH] = "Second hand plays low, but you have so many {suit:kinds} that the "
                                "next round may be ruffed: play {card}.",
    [NO_RUFF_PARTNER_MAY_WIN] =
        "Few cards are out that can beat partner's {best}, so let it try, and save your trumps.",
    [NO_RUFF_SUIT_IS_SPENT] =
        "Few {led} are out, so partner, who plays last, may beat {best} or ruff it.",
    [NO_RUFF_WITH_HIGH_TRUMP] =
        "Partner may beat {best}, and even your lowest trump is high enough to win a later trick.",
    [KEEP_THE_TURN_UP] =
        "{card} does the work of {other}. Keep the turn-up, since partner knows that you have it.",
    [SUIT_KEEPING_COMMAND] = "{seat} opened the suit of your {other}, which stops it only while "
                             "you keep it. So try {suit:kinds}.",
    [ALONE_EXITS] =
        "Lose a trick with {card}, and your opponent must then lead up to your other two cards.",
    [ALONE_KEEPS_THE_SUIT] =
        "Your opponent's last card is {other}, so keep the card that beats it, and throw {card}.",
    [NO_OVERTRUMP_FROM_TENACE] = "Your best trump will win a trick anyway, and while you keep it "
                                 "your next may win another, so do not overtrump {best}.",
    [SECOND_LOWEST_OF_EQUALS] = "{card} beats {best} as well as {other} would, and from touching "
                                "cards the lowest is played.",
    [SECOND_HAS_NO_HIGH_CARD] = "You have no {suit:kind} that is likely to win, and partner plays "
                                "last, so play your lowest, {card}.",

    /* With a dummy */
    [DUMMY_CANNOT_BEAT_PARTNER] = "Dummy plays last and cannot beat partner's {best}, so play low.",
    [DUMMY_CANNOT_BEAT_THIS] = "Dummy plays last and cannot beat {card}, so it is high enough.",
    [DUMMY_OTHER_HAND_CAN_WIN] = "{partner} plays last and can beat {best}, so spend nothing here.",
    [DUMMY_OTHER_HAND_MAY_NOT_WIN] = "{card} is the lowest card here that no {led:one} of {left}'s "
                                     "can beat, and {partner} has none as good.",
    [DUMMY_DRAWS_TRUMPS] =
        "Your two hands have most of the trumps that are left, so draw the other side's.",
};
