#include "problems/sure_telling.h"

#include "causes/telling.h"
#include "inference/inference.h"

enum { MOST_CLUES_TOLD = 4 };

static Finding on_holding(FindingId id, Holding holding, const Unseen *unseen, Suit trump) {
    CardSet out = unseen->pool;
    FOR_EACH_SEAT (seat) {
        out |= seats_have(unseen->hidden, seat) ? unseen->placed[seat] : 0;
    }
    Finding finding = finding_on_holding(id, &(View){.trump = trump}, holding, 1);
    const bool is_all = finding.count == cards_count(out & holding.among);
    if (finding.also == HOLDS_AT_LEAST) {
        finding.also = finding.count == 1   ? HOLDS_A_CARD_OF
                       : !is_all            ? HOLDS_AT_LEAST
                       : finding.count == 2 ? HOLDS_BOTH
                                            : HOLDS_ALL;
    } else if (finding.also == HOLDS_EXACTLY && finding.count) {
        finding.also = HOLDS_ONLY;
    }
    return finding;
}

/* The layout is the only one in which the wrong card fails in this way. */
static bool is_one_layout(const SureExplanation *explanation) {
    return (explanation->naming.count ? explanation->naming.layouts : explanation->risk.failures) ==
               1 &&
           explanation->risk.kind <= RISK_WHENEVER;
}

/* As a clause; NO_FINDING if it says nothing once its seat has played the cards `gone`. */
static Finding what_is_held(HandFact fact, CardSet gone, Suit trump) {
    fact.length -= cards_count(cards_in(gone, fact.suit));
    if (fact.kind == HOLDS ? cards_have(gone, fact.card)
                           : fact.kind == LENGTH_AT_LEAST && fact.length <= 0) {
        return FINDING(NO_FINDING);
    }
    const Holding holding = fact.kind == HOLDS
                                ? holding_card(fact.seat, fact.card)
                                : (Holding){fact.seat, suit_cards(fact.suit),
                                            fact.kind == LENGTH_AT_MOST ? 0 : fact.length,
                                            fact.kind == LENGTH_AT_LEAST ? HAND_SIZE : fact.length};
    Finding clause = finding_on_holding(NO_FINDING, &(View){.trump = trump}, holding, 1);
    clause.id = clause.also;
    return clause;
}

Findings tell_facts(const HandFact *facts, int count, Seat seat, CardSet gone, Suit trump) {
    Findings told = ONLY(FINDING(FACT_IS_KNOWN, .seat = seat));
    for (int i = 0; i < count && told.count < MOST_FINDINGS - 1; i++) {
        findings_add(&told, facts[i].seat == seat ? what_is_held(facts[i], gone, trump)
                                                  : FINDING(NO_FINDING));
    }
    told.items[0].parts = told.count - 1;
    return told.count > 1 ? told : (Findings){0};
}

/* A sentence whose parts are the conditions of the risk. */
static void add_conditions(Findings *findings, const SureExplanation *explanation,
                           const Naming *naming, FindingId id) {
    ADD_FINDING(findings, id, .card = explanation->in_layout.wrong_card,
                .other = explanation->in_layout.right_card, .parts = naming->count);
    for (int i = 0; i < naming->count; i++) {
        /* Two lists of cards would run together. */
        const bool same_seat = i > 0 &&
                               (holding_is_length(naming->conditions[0]) ||
                                holding_is_length(naming->conditions[i])) &&
                               naming->conditions[i].seat == naming->conditions[0].seat;
        Finding part = on_holding(naming->either ? EITHER_HAS : SEAT_HAS, naming->conditions[i],
                                  &explanation->unseen, explanation->in_layout.play.trump);
        part.id = same_seat ? part.also : part.id;
        findings_add(findings, part);
    }
}

static Seats possible_holders(const Unseen *unseen, Suit suit) {
    Seats holders = 0;
    FOR_EACH_SEAT (seat) {
        holders |= cards_in(unseen_possible(unseen, seat), suit) ? 1U << seat : 0;
    }
    return holders & unseen->hidden;
}

static CardSet cards_out(const Unseen *unseen, Suit suit) {
    CardSet out = 0;
    FOR_EACH_SEAT (seat) {
        out |= seats_have(unseen->hidden, seat) ? unseen_possible(unseen, seat) : 0;
    }
    return cards_in(out, suit);
}

/* What it means that `holder` has all that is out of `suit`. */
static FindingId marking(const SureExplanation *explanation, Seat holder, Suit suit) {
    const Play *play = &explanation->in_layout.play;
    const CardSet marked = cards_in(explanation->unseen.placed[holder], suit);
    const Seat seat = play_turn(play);
    return marked == play->hands[holder] && holder != seat_partner(seat) ? VOIDS_FILL_A_HAND
           : holder == seat_partner(seat) && cards_in(play->hands[seat], suit) &&
                   suit != play->trump && cards_out(&explanation->unseen, play->trump)
               ? VOIDS_MARK_PARTNER
               : VOIDS_MARK;
}

/* What has been shown of one suit, and whose cards that marks. */
static void add_voids(Findings *findings, const SureExplanation *explanation, Suit suit) {
    const Clues *clues = &explanation->clues;
    Findings shown = {0};
    for (const Clue *clue = clues->each; clue < clues->each + clues->count; clue++) {
        ADD_FINDING(&shown,
                    !clue->trick || clue->fact.suit != suit ? NO_FINDING
                    : shown.count                           ? SHOWED_OUT_TOO
                                                            : SHOWED_OUT_OF,
                    .seat = clue->fact.seat, .suit = suit, .number = clue->trick,
                    .trump = explanation->in_layout.play.trump);
    }
    const int voids = shown.count;
    if (voids == 2 && shown.items[0].number == shown.items[1].number) {
        shown.items[0].id = SHOWED_OUT_TOGETHER;
        shown.items[0].partner = shown.items[--shown.count].seat;
    }
    const Unseen *unseen = &explanation->unseen;
    const Seats holders = possible_holders(unseen, suit);
    const int count = __builtin_popcount(holders);
    if (shown.count) {
        const bool follows = count && voids + count == __builtin_popcount(unseen->hidden);
        const Seat first = follows ? seats_first(holders) : NORTH;
        const Seat last = follows ? (Seat)g_bit_nth_msf(holders, -1) : NORTH;
        ADD_FINDING(findings,
                    !follows     ? VOIDS_SHOWN
                    : count == 1 ? marking(explanation, first, suit)
                                 : VOIDS_NARROW,
                    .parts = shown.count, .holder = first, .seat = last, .suit = suit,
                    .cards = cards_in(
                        unseen_possible(unseen, first) | unseen_possible(unseen, last), suit));
        findings_append(findings, shown);
    }
}

/* A fact that was given stays on the screen, so it is repeated only where the cards bear on it. */
static bool bears_on(const SureExplanation *explanation, HandFact fact) {
    const Explanation *account = &explanation->in_layout;
    CardSet cards = card_bit(account->right_card) | card_bit(account->wrong_card) |
                    card_bit(account->point.facts.honour) | card_bit(account->point.facts.gain);
    for (int i = 0; i < explanation->naming.count; i++) {
        cards |= explanation->naming.conditions[i].among;
    }
    return cards_in(cards, fact.suit) || explanation->ruled_out.count;
}

static void add_clues(Findings *findings, const SureExplanation *explanation) {
    const Clues *clues = &explanation->clues;
    const Play *play = &explanation->in_layout.play;
    if (clues->count > MOST_CLUES_TOLD) {
        return;
    }
    HandFact given[MOST_CLUES_TOLD];
    int count = 0;
    for (int i = 0; i < clues->count; i++) {
        given[count] = clues->each[i].fact;
        count += !clues->each[i].trick && bears_on(explanation, given[count]);
    }
    FOR_EACH_SEAT (seat) {
        const CardSet gone = card_bit(trick_card_of(&play->trick, seat)) & WHOLE_PACK;
        findings_append(findings, tell_facts(given, count, seat, gone, play->trump));
    }
    const int before = findings->count;
    bool of_trumps = false;
    FOR_EACH_SUIT (suit) {
        const int told = findings->count;
        add_voids(findings, explanation, suit);
        of_trumps = of_trumps || (suit == play->trump && findings->count > told);
    }
    /* The count of a plain suit matters for the room that it leaves for trumps. */
    const CardSet trumps = cards_out(&explanation->unseen, play->trump);
    if (findings->count > before && !of_trumps && trumps) {
        ADD_FINDING(findings, cards_count(trumps) == 1 ? ONE_TRUMP_TO_PLACE : TRUMPS_TO_PLACE,
                    .cards = trumps);
    }
}

static void add_half(Findings *findings, const SureExplanation *explanation, FindingId id,
                     Telling telling) {
    const Explanation *account = &explanation->in_layout;
    telling.facts.id = id;
    telling.facts.parts = telling.clause.id != NO_FINDING;
    telling.facts.card = account->wrong_card;
    telling.facts.other = account->right_card;
    telling.facts.action = action_of(&account->play, account->right_card);
    findings_add(findings, telling.facts);
    findings_add(findings, telling.clause);
}

/* A right card needs no account that is in doubt. */
static bool has_account(const SureExplanation *explanation) {
    const Explanation *account = &explanation->in_layout;
    return account->cause != NO_CAUSE &&
           (account->standing == CARD_WRONG || (account->clear && !account->flaw.clause.hedged));
}

static void add_guess(Findings *findings, const SureExplanation *explanation) {
    const Guess *guess = &explanation->guess;
    const Suit trump = explanation->in_layout.play.trump;
    ADD_FINDING(findings,
                cards_count(guess->about.among) == 1 ? FAILS_ON_GUESS_OF_CARD
                                                     : FAILS_ON_GUESS_OF_SUIT,
                .card = explanation->in_layout.wrong_card, .key = cards_lowest(guess->about.among),
                .suit = holding_suit(guess->about), .trump = trump);
    if (guess->tries[1] != NO_CARD) {
        ADD_FINDING(findings, GUESS_BETWEEN, .card = guess->tries[0], .other = guess->tries[1]);
        for (int i = 0; i < 2; i++) {
            Finding part = on_holding(GUESS_FAILS_IF, guess->beaten_by[i], &guess->unseen, trump);
            part.card = guess->tries[i];
            findings_add(findings, part);
        }
    }
}

/* The words of these say what is spent or kept, and not which trick that loses. */
static bool leaves_out_the_cost(Cause cause) {
    return cause == WON_PARTNERS_TRICK || cause == WASTED_UNDER_PARTNER || cause == HONOUR_WASTED ||
           cause == SUIT_NOT_SHORTENED || cause == SMALL_WINNER_LOST || cause == WINNERS_CRASHED ||
           cause == ONLY_TRUMP_DRAWN || cause == TRUMPS_DRAWN_TOO_SOON ||
           cause == RUFFING_TRUMP_LED;
}

static void add_cost(Findings *findings, const SureExplanation *explanation) {
    const Telling *flaw = &explanation->in_layout.flaw;
    if (leaves_out_the_cost(flaw->facts.cause) && flaw->trick > 0 && flaw->clause.id &&
        explanation->is_timely && !explanation->lead_would_cost) {
        ADD_FINDING(findings, WHAT_IT_COSTS, .parts = 1);
        findings_add(findings, flaw->clause);
    }
}

static void add_risk(Findings *findings, const SureExplanation *explanation) {
    static const FindingId ids[] = {[RISK_ALWAYS] = FAILS_ALWAYS,
                                    [RISK_WHENEVER] = FAILS_WHENEVER,
                                    [RISK_SOMETIMES] = FAILS_SOMETIMES,
                                    [RISK_LATER] = FAILS_ON_A_GUESS};
    const Risk *risk = &explanation->risk;
    if (explanation->guess.about.among && !explanation->needs_partner) {
        add_guess(findings, explanation);
        return;
    }
    add_conditions(findings, explanation, &explanation->naming,
                   risk->kind == RISK_LATER && explanation->needs_partner    ? FAILS_WITHOUT_HELP
                   : risk->kind == RISK_ALWAYS && is_one_layout(explanation) ? NO_FINDING
                                                                             : ids[risk->kind]);
    if (has_account(explanation)) {
        add_half(findings, explanation,
                 !is_one_layout(explanation)
                     ? (risk->kind == RISK_WHENEVER ? FLAW_IN_SUCH_A_LAYOUT : FLAW_IN_ONE_CASE)
                 : risk->kind == RISK_ALWAYS ? CAUSE_FLAW
                                             : FLAW_THEN,
                 explanation->in_layout.flaw);
        add_cost(findings, explanation);
    }
}

static bool has_point(const SureExplanation *explanation) {
    const Telling *point = &explanation->in_layout.point;
    return explanation->is_faithful && has_account(explanation) && !point->clause.hedged &&
           (point->facts.cause != NO_CAUSE || point->striking);
}

/* Leaving a trick to partner often matters more for the lead than for the card that is saved. */
static void add_what_the_point_leaves_out(Findings *findings, const SureExplanation *explanation) {
    const Explanation *account = &explanation->in_layout;
    const Cause cause = account->point.facts.cause;
    const bool leaves_it = cause == WON_PARTNERS_TRICK || cause == PARTNERS_WINNER_TAKEN;
    const bool wins_cheaply =
        cause == WON_TOO_DEARLY || cause == SMALL_WINNER_LOST || cause == DEAR_WIN_PROMOTES;
    if (leaves_it && explanation->lead_matters) {
        ADD_FINDING(findings,
                    explanation->lead_would_cost ? LEAD_STAYS_FOR_A_TRICK : LEAD_STAYS_WITH_PARTNER,
                    .honour = explanation->lead_would_cost,
                    .enemy = seat_after(play_turn(&account->play), SEATS - 1),
                    .partner = seat_partner(play_turn(&account->play)),
                    .seat = play_turn(&account->play));
    } else if (wins_cheaply && account->play.trick.count == SEATS - 1) {
        ADD_FINDING(findings, NOBODY_PLAYS_AFTER);
    }
}

static void add_point(Findings *findings, const SureExplanation *explanation, bool instead) {
    const Risk *risk = &explanation->risk;
    const bool is_known = risk->kind == RISK_ALWAYS && is_one_layout(explanation);
    const bool is_clause = explanation->in_layout.point.facts.cause == NO_CAUSE;
    if (!instead && !has_point(explanation)) {
        return;
    }
    const FindingId id = !has_point(explanation) ? SURE_INSTEAD_BARE
                         : is_known              ? (instead ? CAUSE_INSTEAD : POINT_AS_CONTRAST)
                         : is_clause             ? (instead ? SURE_INSTEAD_BY_GAIN : SURE_BY_GAIN)
                                                 : (instead ? SURE_INSTEAD : SURE_THIS_WAY);
    add_half(findings, explanation, id,
             has_point(explanation) ? explanation->in_layout.point : (Telling){0});
    if (has_point(explanation)) {
        add_what_the_point_leaves_out(findings, explanation);
    }
}

static bool rests_on_one_clue(const SureExplanation *explanation) {
    return explanation->ruled_out.count && explanation->clues.count == 1;
}

/* What the void that was shown keeps an opponent from doing; NO_FINDING if that is not plain. */
static Finding what_the_void_prevents(const SureExplanation *explanation) {
    const Play *play = &explanation->in_layout.play;
    const Card card = explanation->in_layout.right_card;
    const Clue clue = explanation->clues.each[0];
    const Seat seat = clue.fact.seat;
    Trick trick = play->trick;
    trick_add(&trick, play_turn(play), card, play->trump);
    const int side = play_side(play, play_turn(play));
    const bool is_over_us =
        trick_card_of(&trick, seat) == NO_CARD && play_side(play, trick.winner) == side;
    const bool of_best = clue.fact.suit == card_suit(trick.best);
    const bool may_ruff = clue.fact.suit != play->trump &&
                          cards_in(unseen_possible(&explanation->unseen, seat), play->trump);
    if (!clue.trick || may_ruff || play_side(play, seat) == side ||
        explanation->ruled_out.conditions[0].seat != seat) {
        return FINDING(NO_FINDING);
    }
    return FINDING(is_over_us && of_best
                       ? (trick_is_ruffed(&trick) ? SURE_WITH_NO_OVERTRUMP : SURE_WITH_NONE_HIGHER)
                   : clue.fact.suit == play->trump && !of_best ? SURE_WITH_NO_RUFF
                                                               : NO_FINDING,
                   .seat = seat, .other = card, .best = trick.best, .suit = clue.fact.suit,
                   .trump = play->trump);
}

static void add_why_it_is_safe(Findings *findings, const SureExplanation *explanation) {
    const Finding prevented = what_the_void_prevents(explanation);
    const Play *play = &explanation->in_layout.play;
    const Card card = explanation->in_layout.right_card;
    const Holding danger = explanation->ruled_out.conditions[0];
    const bool is_plain =
        danger.seat != seat_partner(play_turn(play)) &&
        cards_in(card_bit(card) | trick_cards(&play->trick), holding_suit(danger));
    if (prevented.id) {
        findings_add(findings, prevented);
    } else if (is_plain) {
        add_conditions(findings, explanation, &explanation->ruled_out, SURE_BY_THE_CLUES);
    } else {
        ADD_FINDING(findings, SURE_BARE, .other = card);
    }
}

/* The wrong card was not played, so what it does is told as what it would do. */
static void add_contrast(Findings *findings, const SureExplanation *explanation) {
    const int first = findings->count;
    add_risk(findings, explanation);
    for (Finding *each = findings->items + first; each < findings->items + findings->count;
         each++) {
        each->id = each->id == FAILS_WHENEVER ? WOULD_FAIL_WHENEVER : each->id;
        each->supposed = true;
    }
    add_point(findings, explanation, false);
}

/* There is nothing to say of a right card but that another would fail. */
static bool is_obvious(const SureExplanation *explanation) {
    return explanation->in_layout.standing == CARD_RIGHT && !has_account(explanation) &&
           !(explanation->naming.count && explanation->naming_is_apt) &&
           !explanation->guess.about.among;
}

Findings tell_sure_verdict(const SureExplanation *explanation) {
    Findings findings = {0};
    if (explanation->in_layout.standing == CARD_FORCED || is_obvious(explanation)) {
        return findings;
    }
    add_clues(&findings, explanation);
    if (explanation->in_layout.standing == CARD_RIGHT) {
        if (rests_on_one_clue(explanation)) {
            add_why_it_is_safe(&findings, explanation);
        } else {
            ADD_FINDING(&findings, SURE_BARE, .other = explanation->in_layout.right_card);
        }
        add_contrast(&findings, explanation);
    } else {
        add_risk(&findings, explanation);
        add_point(&findings, explanation, true);
    }
    return findings;
}

Findings tell_sure_harm(const SureExplanation *explanation) {
    Findings findings = {0};
    if (explanation->in_layout.cause != NO_CAUSE) {
        findings = tell_harm(&explanation->in_layout);
        /* Its second half is advice, which open hands may make look safer than it is. */
        findings.count = explanation->is_faithful ? findings.count : 1 + findings.items[0].parts;
    }
    return findings;
}

Findings tell_sure_hint(const SureExplanation *explanation, CardSet sure, int level) {
    const Card card = explanation->in_layout.right_card;
    Findings findings = {0};
    add_clues(&findings, explanation);
    const int step = level - (findings.count > 0);
    if (step < 0) {
        return findings;
    }
    findings.count = 0;
    if (step == 0 && explanation->risk.kind == RISK_WHENEVER) {
        add_conditions(&findings, explanation, &explanation->naming, HINT_SUPPOSE);
    } else if (level <= 1) {
        findings_add(&findings, way_to(&explanation->in_layout.play, card, sure));
    } else {
        ADD_FINDING(&findings, rests_on_one_clue(explanation) ? HINT_CARD : HINT_SURE_CARD,
                    .card = card);
        if (rests_on_one_clue(explanation)) {
            add_clues(&findings, explanation);
            add_why_it_is_safe(&findings, explanation);
        }
        add_contrast(&findings, explanation);
    }
    return findings;
}
