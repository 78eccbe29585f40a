#include "causes/telling.h"

static void tell(Findings *findings, FindingId id, Telling telling, bool supposed) {
    telling.facts.id = id;
    telling.facts.parts = 1;
    telling.facts.supposed = telling.clause.supposed = supposed;
    findings_add(findings, telling.facts);
    findings_add(findings, telling.clause);
}

static Findings told(FindingId id, Telling telling) {
    Findings findings = {0};
    tell(&findings, id, telling, false);
    return findings;
}

Action action_of(const Play *play, Card card) {
    const Suit suit = card_suit(card);
    if (play->trick.count == 0) {
        return ACTION_LEAD;
    }
    if (suit == trick_suit(&play->trick)) {
        return ACTION_PLAY;
    }
    return suit != play->trump                         ? ACTION_THROW
           : !card_beats(card, play->trick.best, suit) ? ACTION_PLAY
           : trick_is_ruffed(&play->trick)             ? ACTION_OVERTRUMP
                                                       : ACTION_RUFF;
}

static Telling point_of(const Explanation *explanation) {
    Telling point = explanation->point;
    point.facts.action = action_of(&explanation->play, explanation->right_card);
    point.facts.seat = play_turn(&explanation->play);
    return point;
}

static bool has_point(const Explanation *explanation) {
    return explanation->point.facts.cause != NO_CAUSE;
}

/* The finder knows no causes where the lowest card wins, so it does not say that there is none. */
static FindingId without_cause(const Explanation *explanation) {
    if (explanation->standing == CARD_WRONG) {
        return explanation->play.low_wins ? WRONG_AND_NO_CAUSE_SOUGHT : WRONG_WITHOUT_CAUSE;
    }
    return explanation->play.low_wins ? RIGHT_AND_NO_CAUSE_SOUGHT : RIGHT_WITHOUT_CAUSE;
}

Findings tell_verdict(const Explanation *explanation) {
    Findings findings = {0};
    if (explanation->standing == CARD_FORCED) {
        return findings;
    }
    if (explanation->cause == NO_CAUSE) {
        tell(&findings, without_cause(explanation), explanation->flaw,
             explanation->standing == CARD_RIGHT);
    } else if (explanation->standing == CARD_WRONG) {
        tell(&findings, CAUSE_FLAW, explanation->flaw, false);
        tell(&findings, CAUSE_INSTEAD, point_of(explanation), false);
    } else if (has_point(explanation)) {
        tell(&findings, CAUSE_POINT, explanation->point, false);
        tell(&findings, CAUSE_FLAW, explanation->flaw, true);
    } else {
        tell(&findings, CAUSE_FLAW, explanation->flaw, true);
        tell(&findings, THIS_WAY, explanation->point, false);
    }
    return findings;
}

Findings tell_tricks(const Explanation *explanation) {
    const int side = play_side(&explanation->play, play_turn(&explanation->play));
    const Seat lone = seating_lone_seat(explanation->play.seating);
    if (explanation->play.misere) {
        return ONLY(FINDING(play_turn(&explanation->play) == lone ? MISERE_WRONG_FOR_CALLER
                                                                  : MISERE_WRONG_FOR_OTHERS,
                            .card = explanation->wrong_card, .other = explanation->right_card,
                            .seat = lone));
    }
    const CardSet after_wrong = playout_winners(&explanation->wrong, side);
    return findings_of(FINDING(TRICKS_AFTER_RIGHT, .card = explanation->right_card,
                               .cards = playout_winners(&explanation->right, side)),
                       FINDING(after_wrong ? TRICKS_AFTER_WRONG : NO_TRICK_AFTER_WRONG,
                               .card = explanation->wrong_card, .cards = after_wrong));
}

Findings tell_harm(const Explanation *explanation) {
    Findings findings =
        told(explanation->flaw.striking ? HERE_IS_THE_HARM : HERE_IS_THE_FLAW, explanation->flaw);
    tell(&findings, CAUSE_INSTEAD, point_of(explanation), false);
    return findings;
}

static bool names_right_card(const Explanation *explanation, Finding clause) {
    const Card card = explanation->right_card;
    return clause.gain == card || clause.best == card || clause.key == card;
}

/* Where there is no more to say without naming the card. */
Finding way_to(const Play *play, Card card, CardSet right) {
    const CardSet legal = play_legal(play);
    return FINDING(legal & ~suit_cards(card_suit(card))     ? HINT_SUIT
                   : cards_have(right, cards_lowest(legal)) ? HINT_LOW
                                                            : HINT_NOT_LOWEST,
                   .suit = card_suit(card));
}

Findings tell_hint(const Explanation *explanation, CardSet right, int level) {
    if (level == 0) {
        return told(CAUSE_DANGER, explanation->flaw);
    }
    if (level == 1 && !has_point(explanation) &&
        names_right_card(explanation, explanation->point.clause)) {
        return ONLY(way_to(&explanation->play, explanation->right_card, right));
    }
    if (level == 1) {
        return told(CAUSE_RESOURCE, explanation->point);
    }
    Findings findings = ONLY(FINDING(HINT_CARD, .card = explanation->right_card));
    tell(&findings, CAUSE_POINT, explanation->point, false);
    return findings;
}

Findings tell_step(const Explanation *explanation, bool first) {
    if (has_point(explanation) || explanation->clear) {
        return told(first ? PLAN_FIRST : PLAN_NEXT, point_of(explanation));
    }
    Findings findings = {0};
    Telling flaw = explanation->flaw;
    flaw.facts.action = point_of(explanation).facts.action;
    tell(&findings, first ? PLAN_FIRST_AVOIDS : PLAN_NEXT_AVOIDS, flaw, true);
    return findings;
}
