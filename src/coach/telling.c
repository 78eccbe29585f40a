#include "coach/telling.h"

#include <math.h>
#include <string.h>

#include "causes/telling.h"
#include "coach/comparison.h"

/* From this chance on, what follows is told with "so" and not with "if so". */
static const double taken_as_read = 0.9;

enum { WORTH_TELLING = 5, STRONG_WARNING = 8, LATE_CARDS = 4 };

/* These say only that the book likes the card best. */
static bool is_bare(FindingId reason) {
    static const FindingId bare[] = {SUIT_SAFEST,        SUIT_LEAST_BAD,     SUIT_COMMANDED,
                                     SUIT_ONLY_ONE_LEFT, LEAD_MASTER,        LEAD_LAST_OF_SUIT,
                                     LEAD_ONLY_ONE,      THROW_LEAST_NEEDED, EXPERT_SAMPLED,
                                     EXPERT_COUNTED,     ALONE_LEADS_LOW};
    for (size_t i = 0; i < G_N_ELEMENTS(bare); i++) {
        if (bare[i] == reason) {
            return true;
        }
    }
    return false;
}

/* What the play has shown outranks what convention says of a suit. */
static bool is_outranked(const Reading *reading, Advice advice) {
    const View *view = &reading->view;
    const Suit suit = card_suit(advice.card);
    const Card master = cards_highest(cards_in(view->unseen, suit));
    const double partner_is_out =
        reading_chance(reading, holding_none(partner_of(view), suit_cards(suit)));
    switch (advice.suit_reason) {
    case SUIT_OF_THEIR_WEAKNESS:
        return partner_is_out > 0.3 ||
               reading_chance(reading, holding_card(right_of(view), master)) > 0.3;
    case SUIT_OF_FIVE_TRUMPS:
        return view->rounds[suit] >= 2 || view->trick_count >= EARLY_TRICKS;
    case SUIT_OF_OWN:
        return length(view, suit) < 3;
    case SUIT_OF_PARTNER:
        return partner_is_out > 0.5;
    default:
        return false;
    }
}

/* The advice without the words that would teach nothing here. */
static Advice worth_saying(const Reading *reading, Advice advice) {
    const View *view = &reading->view;
    const bool late_lead =
        view->trick.count == 0 && advice.suit_reason &&
        (cards_count(view->hand) <= LATE_CARDS ||
         (advice.reason == LEAD_FOURTH_BEST && view->trick_count >= EARLY_TRICKS));
    advice.suit_reason = is_bare(advice.suit_reason) || late_lead || is_outranked(reading, advice)
                             ? NO_FINDING
                             : advice.suit_reason;
    advice.reason = is_bare(advice.reason) || late_lead ? NO_FINDING : advice.reason;
    return advice;
}

/* States what has not been stated yet. Returns the least chance, or 0 if there is no evidence. */
static double add_evidence(Remarks *remarks, const View *view, const Argument *argument) {
    double least = argument->evidence_count > 0;
    for (const Inference *each = argument->evidence;
         each < argument->evidence + argument->evidence_count; each++) {
        bool stated = false;
        for (int i = 0; i < remarks->used_count; i++) {
            const Holding used = remarks->used[i].holding;
            stated =
                stated || (used.seat == each->holding.seat && used.among == each->holding.among);
        }
        if (!stated) {
            remarks->used[remarks->used_count++] = *each;
            findings_append(&remarks->findings, tell_inference(view, each));
        }
        least = fmin(least, each->chance);
    }
    return least;
}

static void add_half(Remarks *remarks, FindingId id, Telling telling, bool supposed) {
    telling.facts.id = id;
    telling.facts.parts = telling.clause.id != NO_FINDING;
    telling.facts.supposed = telling.clause.supposed = supposed;
    findings_add(&remarks->findings, telling.facts);
    findings_add(&remarks->findings, telling.clause);
}

static void add_flaw(Remarks *remarks, const View *view, const Reason *reason, bool supposed) {
    const int stated = remarks->used_count;
    const double chance = add_evidence(remarks, view, &reason->flaw);
    const bool follows = remarks->used_count > stated;
    const FindingId id = reason->supposes ? (view_has_one_layout(view) ? CAUSE_FLAW
                                             : follows && chance < 1   ? FLAW_IN_SUCH_A_LAYOUT
                                                                       : FLAW_IN_ONE_LAYOUT)
                         : chance > 0 && chance < taken_as_read ? FLAW_IF_SO
                         : follows                              ? FLAW_FOLLOWS
                                                                : CAUSE_FLAW;
    add_half(remarks, id, reason->flaw.telling, supposed);
}

static Action action_in(const View *view, Card card) {
    const Play play = {.trick = view->trick, .trump = view->trump};
    return action_of(&play, card);
}

static void add_point(Remarks *remarks, const View *view, const Reason *reason, FindingId plain) {
    const int stated = remarks->used_count;
    add_evidence(remarks, view, &reason->point);
    const bool follows = remarks->used_count > stated;
    Telling point = reason->point.telling;
    point.facts.action = action_in(view, reason->better);
    const FindingId id = reason->supposes && !view_has_one_layout(view) ? POINT_IN_THAT_LAYOUT
                         : follows                                      ? POINT_FOLLOWS
                                                                        : plain;
    add_half(remarks, id, point, false);
}

static double tricks_lost_in_play(const Forecast *forecast, Card better, Card worse) {
    Forecast for_tricks = *forecast;
    for_tricks.stakes.matter = false;
    return forecast_gain_in_play(&for_tricks, better, worse).tricks;
}

static void tell_mistake(Remarks *remarks, const Outlook *outlook, const Judgement *judgement) {
    const Reading *reading = outlook->reading;
    const View *view = &reading->view;
    const Reason *reason = &judgement->reason;
    const Grade *grade = &judgement->grade;
    const Findings book = advice_reason(view, worth_saying(reading, grade->advice));
    if (reason->flaw.weight) {
        add_flaw(remarks, view, reason, false);
    }
    if (reason->point.weight >= (book.count ? WORTH_TELLING : 1) || reason->supposes) {
        add_point(remarks, view, reason, CAUSE_INSTEAD);
    } else {
        ADD_FINDING(&remarks->findings,
                    book.count || reason->flaw.weight ? BETTER_CARD : BETTER_WITHOUT_CAUSE,
                    .other = reason->better, .action = action_in(view, reason->better));
        findings_append(&remarks->findings, book);
    }
    findings_add(&remarks->findings, judgement->misleads);
    if (is_for_the_game(&outlook->forecast, reason->better, judgement->card)) {
        findings_append(&remarks->findings, tell_game_at_stake(view, &outlook->forecast,
                                                               reason->better, judgement->card));
        return;
    }
    if (contract_is_misere(&view->contract)) {
        return;
    }
    const double loss =
        view_has_contract(view)
            ? tricks_lost_in_play(&outlook->forecast, reason->better, judgement->card)
            : grade->loss.tricks;
    const bool exact = view_has_one_layout(view);
    ADD_FINDING(&remarks->findings,
                exact                   ? LOSES_TRICKS
                : fabs(loss - 1) < 0.05 ? COSTS_A_TRICK
                : loss < 0.05           ? NO_FINDING
                                        : COSTS_TRICKS,
                .card = judgement->card, .tricks = loss, .count = (int)lround(loss));
}

static bool is_shown_by_the_play(const Argument *argument) {
    return argument->evidence_count &&
           (argument->evidence->certain || argument->evidence->clues[0].id);
}

/* The book's words serve unless they are bare, or the play has shown something that matters more.
 */
static void tell_good_card(Remarks *remarks, const Reading *reading, const Judgement *judgement) {
    const View *view = &reading->view;
    const Reason *reason = &judgement->reason;
    Advice advice = judgement->grade.advice;
    /* These words are as true of a lower equal, or of any equal that is thrown. */
    if (view->trick.count &&
        (judgement->card < advice.card || (card_suit(advice.card) != trick_suit(&view->trick) &&
                                           card_suit(advice.card) != view->trump)) &&
        !advice_is_message(advice) && advice.reason != FOLLOW_MUST_OVERTAKE &&
        advice.reason != THROW_LOWEST_TRUMP) {
        advice.card = judgement->card;
    }
    const Advice said = worth_saying(reading, advice);
    const Findings book = advice_reason(view, said);
    const bool book_is_whole = said.reason == advice.reason &&
                               said.suit_reason == advice.suit_reason && !view_has_contract(view);
    const bool flaw_is_shown = is_shown_by_the_play(&reason->flaw);
    const bool one_cause = reason->flaw.weight &&
                           reason->flaw.telling.facts.cause == reason->point.telling.facts.cause;
    if (reason->supposes ? !book_is_whole : one_cause && (flaw_is_shown || !book_is_whole)) {
        add_flaw(remarks, view, reason, true);
        add_point(remarks, view, reason, POINT_AS_CONTRAST);
        return;
    }
    /* The least of points only completes a flaw, and in a contract there is no maxim beside it. */
    const int least = view_has_contract(view) && !reason->flaw.weight ? 2 : 1;
    if (reason->point.weight >= (book.count ? WORTH_TELLING : least) && !reason->supposes &&
        (!book_is_whole || is_shown_by_the_play(&reason->point))) {
        add_point(remarks, view, reason, POINT_OF_CARD);
    } else {
        ADD_FINDING(&remarks->findings,
                    book.count && advice.card != judgement->card ? RIGHT_AS_EQUAL : NO_FINDING,
                    .card = judgement->card, .other = advice.card);
        findings_append(&remarks->findings, book);
    }
    if (reason->flaw.weight && !reason->supposes && (flaw_is_shown || !book_is_whole)) {
        add_flaw(remarks, view, reason, true);
    }
}

Remarks tell_judgement(const Outlook *outlook, const Judgement *judgement) {
    const View *view = &outlook->view;
    Advice advice = judgement->grade.advice;
    Remarks remarks = {0};
    if (judgement->grade.kind == GRADE_MISTAKE) {
        tell_mistake(&remarks, outlook, judgement);
    } else if (judgement->grade.kind == GRADE_GOOD) {
        tell_good_card(&remarks, outlook->reading, judgement);
        const Reason *reason = &judgement->reason;
        if (reason->worse != NO_CARD && !view_has_contract(view) &&
            score_decides(&outlook->forecast, reason->better, reason->worse)) {
            findings_append(&remarks.findings, tell_game_at_stake(view, &outlook->forecast,
                                                                  reason->better, reason->worse));
        }
    } else if (judgement->misleads.id) {
        findings_add(&remarks.findings, judgement->misleads);
    } else if (judgement->grade.kind == GRADE_CONVENTION) {
        const bool denies = view->trick.count && judgement->card > advice.card &&
                            cards_have(view_equals(view, advice.card), judgement->card) &&
                            g_strcmp0(advice.principle, "lowest-of-sequence") == 0;
        const Card below = cards_highest(cards_below(view->hand, judgement->card));
        ADD_FINDING(&remarks.findings, denies ? MISLEADS_AS_DENIAL : TELLS_PARTNER_LESS,
                    .card = judgement->card, .other = denies ? below : advice.card);
        advice.suit_reason = NO_FINDING;
        findings_append(&remarks.findings, denies ? (Findings){0} : advice_reason(view, advice));
    } else if (!cards_have(view_equals(view, advice.card), judgement->card)) {
        ADD_FINDING(&remarks.findings,
                    judgement->is_unexplained ? BETTER_IN_TRIALS : TOO_CLOSE_TO_CALL,
                    .card = judgement->card, .other = advice.card);
    }
    return remarks;
}

Findings tell_coachs_hint(const Outlook *outlook, const Judgement *choice, int level) {
    const View *view = &outlook->view;
    const Reason *reason = &choice->reason;
    const Advice advice = choice->grade.advice;
    Remarks remarks = {0};
    const bool is_guesswork =
        reason->supposes && !reason->flaw.evidence_count && cards_count(view->hand) > LATE_CARDS;
    /* A warning against one lead of many is little help, unless the play has shown it. */
    const bool one_of_many =
        view->trick.count == 0 && card_suit(reason->worse) != card_suit(choice->card) &&
        !is_shown_by_the_play(&reason->flaw) && reason->flaw.weight < STRONG_WARNING;
    if (level == 0 && reason->flaw.weight >= WORTH_TELLING && !is_guesswork && !one_of_many) {
        add_flaw(&remarks, view, reason, true);
        return remarks.findings;
    }
    if (level == 0 && worth_saying(outlook->reading, advice).suit_reason) {
        return advice_reason(view, (Advice){.card = advice.card,
                                            .other = advice.other,
                                            .suit_reason = advice.suit_reason});
    }
    Findings hint = ONLY(FINDING(HINT_TRY, .card = choice->card));
    findings_append(&hint, tell_judgement(outlook, choice).findings);
    if (hint.count == 1) {
        Finding idle = why_it_can_be_thrown(view, choice->card, true);
        idle.id = idle.cause && advice.reason == THROW_LEAST_NEEDED ? POINT_OF_CARD : NO_FINDING;
        hint.items[0].id = reason->example < 0 ? HINT_LITTLE_TO_CHOOSE : HINT_TRY;
        findings_add(&hint, idle);
    }
    return hint;
}

Findings tell_danger(const Outlook *outlook, const Judgement *mistake) {
    Remarks remarks = {0};
    if (mistake->grade.kind == GRADE_MISTAKE && mistake->reason.flaw.weight >= WORTH_TELLING &&
        !mistake->reason.supposes) {
        add_flaw(&remarks, &outlook->view, &mistake->reason, true);
    }
    return remarks.findings;
}
