/* The causes in a misère, and those for sides that do not take turns, in the form of
 * cause_sentences.c. In a misère {holder} is the caller. */
#include "wording/sentence_tables.h"

#include <stddef.h>

const CauseWords contract_cause_words[CAUSES] = {
    /* The caller of a misère, with open hands */
    [MISERE_TRICK_TAKEN] =
        {"trick-taken", "{card} [beat] {best}, and nobody has to beat it, so it [take] the trick",
         "it stays under {best}", "{seat} must not be left with this trick",
         "{best} is high enough to play under"},
    [MISERE_MUST_BE_BEATEN] = {"trick-taken", "nobody has to beat {card}, so it [take] the trick",
                               "{enemy} has no lower {second:one}, and has to beat it",
                               "they will play under {seat}'s card if they can",
                               "one opponent has only high cards in some suit"},
    [MISERE_LOW_CARD_SPENT] = {"low-card-spent",
                               "{card} [spend] a low {suit:one} too soon, and later {parts}",
                               "it loses this trick too, and keeps {card} to duck with",
                               "they will lead a low {suit:one} later",
                               "a higher card can lose this trick"},
    [MISERE_BEATEN_AND_LOW_CARD_KEPT] =
        {"low-card-spent", NULL,
         "{enemy} has no lower {second:one} and has to beat it, and {card} is kept to duck with",
         NULL, "{enemy} has only high {second}"},
    [MISERE_DANGER_KEPT] = {"danger-kept",
                            "{card} [leave] {seat} holding {other}, and later {parts}",
                            "it is the card that they can catch",
                            "{seat} has a {suit:one} that can be made to win",
                            "look at the lowest card that they can lead in each suit"},
    [MISERE_SUIT_TOO_LONG] =
        {"danger-kept",
         "{card} [leave] {seat} with more {suit} than can be got rid of, and later {parts}",
         "with that high card gone, the {suit} that are left can lose every round of the suit",
         "they will keep on leading {suit}", "count how many rounds of each suit {seat} can duck"},
    [MISERE_SUIT_CANNOT_BE_LED] = {"danger-kept", NULL,
                                   "it is the card that they can catch. {card} is safe, since "
                                   "nobody else has a {second:one} to lead",
                                   NULL, "a card is safe if nobody can lead its suit"},
    [MISERE_SUIT_IS_SAFE] = {"danger-kept", NULL,
                             "it is the card that they can catch. The {second} are safe, since "
                             "{seat} can duck every one that they lead",
                             NULL, "a high card is safe while there are enough low ones under it"},
    [MISERE_BEATEN_WHILE_IT_CAN_BE] =
        {"danger-kept", NULL,
         "it goes now, while {enemy} has only higher {second} and has to beat it", NULL,
         "{enemy} has only high {second} just now"},
    [MISERE_BLOCKER_THROWN] = {"discard-allowed",
                               "{card} [let] {enemy} throw {key}, which would have had to beat "
                               "{honour}, and later {parts}",
                               NULL, "{enemy} would like to throw {key}", NULL},
    [MISERE_WRONG_OPPONENT_IN] =
        {"wrong-opponent", "{card} [let] {winner} in, and then {parts}",
         "the lead goes to {enemy}, who cannot lead a {suit:one} below {honour}",
         "{winner} has a low {suit:one} to lead", "it is safe to let {enemy} have the lead"},

    /* Against a misère, with open hands */
    [MISERE_RESCUED] =
        {"caller-rescued",
         "{card} [beat] {holder}'s {honour}, and so [save] {holder} from taking the trick",
         "it stays under {honour}, which has to take the trick",
         "{holder} would like someone to beat {honour}", "{holder} is winning this trick so far"},
    [MISERE_ROOM_TO_DUCK] =
        {"caller-rescued", "{card} [be] high enough for {holder} to get rid of {key} under it",
         "{holder} has no {suit:one} below {honour}, and nobody has to beat that",
         "{holder} would like to play {key} under a higher card",
         "look at {holder}'s lowest card in each suit"},
    [MISERE_DISCARD_GIVEN] = {"discard-allowed",
                              "{holder} has no {second}, so {card} [let] {holder} throw {key}, the "
                              "card that could be caught",
                              NULL, "{holder} would like to throw {key}", NULL},
    [MISERE_COVER_GIVEN] = {"caller-rescued",
                            "{card} [let] {holder} get rid of {key}, since {winner} has no lower "
                            "{suit:one} and has to beat it",
                            NULL, "{winner} would have to beat {holder}'s {key}", NULL},
    [MISERE_LOW_CARD_WASTED] =
        {"low-card-spent",
         "{card} [spend] a low {suit:one} that is needed for playing under {holder}'s {honour}",
         "it keeps {card}, and later {parts}", "{seat} will need a low {suit:one} later",
         "{holder}'s {honour} can be caught"},
    [MISERE_BLOCKER_KEPT] =
        {"caller-rescued",
         "{card} [leave] {seat} holding {other}, which would have to beat {holder}'s {honour}",
         "with that out of the way, {parts}", "{seat} has a card that would save {holder}",
         "{holder}'s {honour} can be caught, if nobody has to beat it"},
    [MISERE_BLOCKERS_KEPT] =
        {"caller-rescued",
         "{card} [waste] a chance to get rid of {cards:and}, which would have to beat {holder}'s "
         "{honour}",
         "{seat} can then be rid of the higher {suit} in time, and later {parts}",
         "{seat} has cards that would save {holder}",
         "{holder}'s {honour} can be caught, if nobody has to beat it"},
    [MISERE_LEAD_MISPLACED] = {"wrong-hand",
                               "{card} [leave] the lead with {winner}, who cannot lead a "
                               "{suit:one} below {holder}'s {honour}",
                               "the lead goes to {winner}, and then {parts}",
                               "{winner} has no low {suit:one} to lead",
                               "{winner} has a low {suit:one} to lead"},
    [MISERE_PARTNER_UNBLOCKED] =
        {"caller-rescued", NULL,
         "it rids {partner} of {key}, which would have had to beat {honour}. Later {parts}", NULL,
         "{partner} has a card that would save {holder}"},
    [MISERE_UNBLOCKED_AND_KEPT] = {"low-card-spent", NULL,
                                   "it rids {partner} of {key}, which would have had to beat "
                                   "{honour}, and keeps {card}. Later {parts}",
                                   NULL, "{partner} has a card that would save {holder}"},
    [MISERE_GUARD_DRAWN] = {"guard-not-drawn", NULL,
                            "it uses up {holder}'s {key}, and later {parts}", NULL,
                            "{holder} has too few low {suit} to last"},

    /* A misère with hidden hands */
    [DUCKED_TOO_LOW] = {"low-card-spent",
                        "{card} [spend] a low {suit:one} that you may need to duck with later, and "
                        "[keep] the more dangerous {other}",
                        "it stays under {best} too, and keeps {card}", NULL, NULL},
    [NOT_DUCKED] =
        {"trick-taken",
         "{card} [beat] {best}, and [take] the trick unless someone after you has to beat it",
         "it stays under {best}", NULL, NULL},
    [NOT_DUCKED_LAST] = {"trick-taken", "{card} [beat] {best}, and so [take] the trick",
                         "it stays under {best}", NULL, NULL},
    [LESS_LIKELY_TO_BE_BEATEN] =
        {"trick-taken",
         "with {count:lower card} out in {suit}, the others are likelier to be able to play under "
         "{card}",
         "with {total:lower card} out in {second}, someone is likelier to have to beat it", NULL,
         NULL},
    [CANNOT_BE_BEATEN] = {"trick-taken", "nobody can beat {card}, so it [take] the trick", NULL,
                          NULL, NULL},
    [NO_LOWER_CARD_OUT] = {"trick-taken", NULL,
                           "no lower {second:one} is out, so anyone still to play who has one of "
                           "the suit must beat {other}",
                           NULL, NULL},
    [LOW_CARD_THROWN] = {"low-card-spent",
                         "{card} [part] with a low {suit:one} that you may need to duck with",
                         "it is higher, and so likelier to be made to win", NULL, NULL},
    [SAFER_SUIT_THROWN] =
        {"danger-kept",
         "{card} [leave] you {other}, with too few low {second} to be sure of ducking every round",
         "it does more to make your {second} safe than {card} would do for your {suit}", NULL,
         NULL},
    [CALLER_OVERTAKEN] =
        {"caller-rescued",
         "{card} [beat] {holder}'s {best}, and so [save] {holder} from taking the trick",
         "it stays under {best}", NULL, NULL},
    [ROOM_LEFT_TO_CALLER] = {"caller-rescued",
                             "{holder} has still to play, and {card} [let] {holder} get rid of any "
                             "lower {suit:one} in safety",
                             "it leaves less room to duck", NULL, NULL},
    [LOW_CARD_SPENT_FOR_NOTHING] =
        {"low-card-spent",
         "{holder} cannot be left with this trick, so {card} [spend] a low card for nothing",
         "it gets rid of a card that might have to beat {holder}'s, and keeps {card} to play under",
         NULL, NULL},
    [CALLER_GIVEN_A_DISCARD] = {"discard-allowed",
                                "{card} [let] {holder} throw away a dangerous card",
                                "it is low, so {holder} may have to beat it", NULL, NULL},
    [CALLER_MADE_TO_FOLLOW] =
        {"discard-allowed", NULL,
         "{holder} should have to follow suit to {other}, and so get no discard", NULL, NULL},
    [BLOCKER_CASHED] =
        {"caller-rescued", NULL,
         "it gets rid of a card that would have to beat {holder}'s when a partner leads {second}",
         NULL, NULL},

    /* With hidden hands, where the sides need not take turns */
    [NO_OPPONENT_LEFT_DUCKED] =
        {"trick-conceded", "{card} [leave] {winner}'s {best} winning, unless a partner can beat it",
         "no opponent is left to play, so your side is sure of the trick", NULL, NULL},
    [NO_OPPONENT_LEFT_TOO_HIGH] =
        {"card-wasted", "no opponent is left to play, so {card} [be] more than this trick needs",
         "it is enough to beat {best}, and keeps {card} for another trick", NULL, NULL},
    [BEST_CARD_HELD_BACK] =
        {"trick-conceded",
         "{card} [can] let an opponent win with {cards:or}, and {other} may be ruffed if it waits",
         "no opponent still to play can have a higher {suit:one}", NULL, NULL},
    [SURE_WINNER_HELD_BACK] = {"trick-conceded", "{card} [can] let an opponent win with {cards:or}",
                               "no opponent still to play can have a higher {suit:kind}", NULL,
                               NULL},
    [CAPTURED_BY_LATER_HAND] =
        {"card-wasted", "{card} [be] lost if an opponent who plays after you has {cards:or}",
         "it keeps {card}, which can win once the higher {suit:kinds} have gone", NULL, NULL},
    [ALLY_PLAYS_LAST] =
        {"card-wasted",
         "{card} [be] spent on a trick that {partner}, who plays last, may win for your side",
         "it keeps {card} to beat a high card of theirs later", NULL, NULL},
    [LAST_OF_SIDE_TOO_LOW] = {"trick-conceded",
                              "nobody of your side plays after you, and {card} [can] let the other "
                              "side win cheaply with {cards:or}",
                              "it wins, or makes them spend a higher card", NULL, NULL},
    [CALLERS_TRUMPS_LED] = {"trumps-too-late", NULL,
                            "your side probably has more trumps than they do, so leading them "
                            "wears theirs out before they can ruff",
                            NULL, NULL},
    [BARE_MASTER_CASHED] =
        {"void-not-made", NULL,
         "no higher {second:one} is out, and it is your last, so you can ruff the next round", NULL,
         NULL},
    [HONOUR_LED_TO_ITS_CAPTOR] = {"card-wasted",
                                  "{card} [be] lost to {enemy}'s {honour}, and has a better chance "
                                  "if someone else leads the suit",
                                  NULL, NULL, NULL},
    [LEAD_GIVEN_BEFORE_DRAWING] = {"trumps-too-late",
                                   "{card} can be beaten by {cards:or}, so they may get the lead "
                                   "while they still have trumps to ruff with",
                                   NULL, NULL, NULL},
    [RUFF_BEHIND_THEM] = {"ruff-missed", NULL,
                          "if {enemy} ruffs it, {partner} plays later and may be able to overtrump",
                          NULL, NULL},
    [SURE_TRUMP_NOT_USED] =
        {"winner-thrown", "throwing {card} [give] up a card that may yet win a trick",
         "no other trumps are out, so it costs nothing to use it now, and you keep {card}", NULL,
         NULL},
    [TRICK_NOT_RUFFED] =
        {"ruff-missed", "{card} [leave] the other side's {best} winning a trick that you can ruff",
         "it beats {best}", NULL, NULL},
    [ALLYS_TRICK_GUARDED] = {"card-wasted", "{card} [be] a higher trump than this trick needs",
                             "a low ruff is enough to stop an opponent from beating {winner}'s "
                             "{best} with {cards:or}, and {card} is kept",
                             NULL, NULL},
    [ALLYS_TRICK_RUFFED] = {"card-wasted",
                            "{winner}, who is on your side, is winning with {best}, so {card} "
                            "[spend] a trump that may not be needed",
                            "it keeps {card} for a trick of its own", NULL, NULL},
};
