/* Where no rule gives a strong reason: the fact that best parts the layouts in which the better
 * card gains from the rest, and the cause that the open-hand finder gives most often in those. */
#include "coach/comparison.h"

static const double least_link = 0.35;
static const double least_chance = 0.25;

/* In a long ending the finder is slower, and its cause depends more on the one layout. */
enum { SHORT_ENDING = 5, MIDDLE_GAME = 8, CARDS_OF_NOTE = 2, MOST_LAYOUTS = 6 };
enum { POINT_THAT_SUFFICES = 7 };

typedef struct {
    Holding holding;
    double link;
} Separator;

static void try_holding(const Comparison *comparison, Holding holding, Separator *best) {
    const double link = gain_goes_with(comparison, holding);
    if (link > best->link && chance_of(comparison, holding) >= least_chance) {
        *best = (Separator){holding, link};
    }
}

/* A simpler fact comes first, and so is kept where the link is as close. */
static Holding separating_fact(const Comparison *comparison) {
    const View *view = comparison->view;
    Separator best = {.link = least_link};
    for (int place = 1; place < SEATS && !view_has_one_layout(view); place++) {
        const Seat seat = seat_after(view->seat, place);
        FOR_EACH_CARD (card, comparison->reading->possible[seat]) {
            if (out_above(view, card) < CARDS_OF_NOTE) {
                try_holding(comparison, holding_card(seat, card), &best);
            }
        }
        FOR_EACH_SUIT (suit) {
            try_holding(comparison, void_in(seat, suit), &best);
            for (int least = 1; least <= comparison->reading->lengths[seat][suit].most; least++) {
                try_holding(comparison, holding_at_least(seat, suit_cards(suit), least), &best);
            }
        }
    }
    return best.holding;
}

typedef struct {
    Telling flaw;
    Telling point;
    int layout;
    int worth;
    bool is_clear;
} Account;

static int gather_accounts(const Comparison *comparison, Holding fact,
                           Account accounts[MOST_LAYOUTS]) {
    const Forecast *forecast = &comparison->outlook->forecast;
    const int wanted = cards_count(comparison->view->hand) > MIDDLE_GAME ? 2 : MOST_LAYOUTS;
    g_autofree Explanation *explanation = g_new(Explanation, 1);
    int count = 0;
    for (int i = 0, tried = 0; i < forecast->count && tried < (count ? wanted : 2 * MOST_LAYOUTS);
         i++) {
        if (gain_in_layout(comparison, i) > 0 &&
            (!fact.among || holding_is_true(fact, &forecast->layouts[i]))) {
            tried++;
            explain_in_layout(explanation, comparison->outlook, i, comparison->card,
                              comparison->better);
            /* In a game there is no goal that needs every trick. */
            Cause *flaw = &explanation->flaw.facts.cause;
            *flaw = *flaw == TRICK_NOT_AFFORDED ? CHEAP_TRICK_GIVEN : *flaw;
            if (explanation->cause != NO_CAUSE) {
                accounts[count++] = (Account){explanation->flaw, explanation->point, i,
                                              explanation->clear ? 4 : 0, explanation->clear};
            }
        }
    }
    return count;
}

/* The words say something of the suit that the fact is about. */
static bool bears_on(const Account *account, Holding fact) {
    CardSet cards = card_bit(account->flaw.facts.card) | card_bit(account->flaw.facts.other);
    const Finding *const told[] = {&account->flaw.facts, &account->flaw.clause,
                                   &account->point.facts, &account->point.clause};
    for (size_t i = 0; i < G_N_ELEMENTS(told); i++) {
        cards |= card_bit(told[i]->honour) | card_bit(told[i]->gain) | card_bit(told[i]->best) |
                 card_bit(told[i]->key);
    }
    return cards & (holding_is_length(fact) ? suit_cards(holding_suit(fact)) : fact.among);
}

/* The void that lets `seat` ruff the lead of `card`, if it has been shown. */
static void add_known_void(const Comparison *comparison, Argument *argument, Seat seat, Card card) {
    const View *view = comparison->view;
    const Suit suit = card_suit(card);
    if (!view_has_one_layout(view) && view->trick.count == 0 && seat != NO_SEAT &&
        seat != view->seat && cards_in(view->unseen, suit) && view_may_ruff(view, seat, suit)) {
        argument->evidence[argument->evidence_count++] =
            infer(comparison->reading, void_in(seat, suit));
    }
}

/* In a contract the layouts differ more, so one is told only if it is clear and most agree. */
static bool is_typical(const Account *told, const Account *accounts, int count) {
    int agreeing = 0;
    for (const Account *other = accounts; other < accounts + count; other++) {
        agreeing += other->is_clear && other->flaw.facts.cause == told->flaw.facts.cause &&
                    other->point.facts.cause == told->point.facts.cause;
    }
    return told->is_clear && 3 * agreeing >= 2 * count;
}

void suppose_a_layout(Comparison *comparison) {
    Reason *reason = &comparison->reason;
    const int cards = cards_count(comparison->view->hand);
    const int weight = cards <= SHORT_ENDING ? 7 : cards <= MIDDLE_GAME ? 5 : 3;
    const bool is_too_early = view_has_contract(comparison->view) && cards > SHORT_ENDING;
    if (is_too_early || reason->flaw.weight >= weight ||
        reason->point.weight >= MIN(weight + 1, POINT_THAT_SUFFICES)) {
        return;
    }
    const Holding fact = separating_fact(comparison);
    if (view_has_contract(comparison->view) && fact.among && chance_of(comparison, fact) < 0.5) {
        return;
    }
    Account accounts[MOST_LAYOUTS];
    const int count = gather_accounts(comparison, fact, accounts);
    const Account *best = NULL;
    for (Account *account = accounts; account < accounts + count; account++) {
        for (const Account *other = accounts; other < accounts + count; other++) {
            account->worth += (other->flaw.facts.cause == account->flaw.facts.cause) +
                              (other->point.facts.cause == account->point.facts.cause);
        }
        account->worth += fact.among && bears_on(account, fact) ? 3 : 0;
        best = !best || account->worth > best->worth ? account : best;
    }
    if (!best || (reason->flaw.weight > 2 && best->worth < count + 4) ||
        (view_has_contract(comparison->view) && !is_typical(best, accounts, count))) {
        return;
    }
    reason->flaw = (Argument){.telling = best->flaw, .weight = weight};
    reason->point = (Argument){.telling = best->point, .weight = weight};
    reason->supposes = true;
    reason->example = best->layout;
    if (fact.among && bears_on(best, fact)) {
        reason->flaw.evidence[reason->flaw.evidence_count++] = infer(comparison->reading, fact);
    } else {
        add_known_void(comparison, &reason->flaw, best->flaw.facts.enemy, comparison->card);
        add_known_void(comparison, &reason->point,
                       comparison->view->seating->partner[comparison->view->seat],
                       comparison->better);
    }
}
