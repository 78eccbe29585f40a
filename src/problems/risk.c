#include "problems/risk.h"

#include "base/each.h"

/* Two hidden hands of seven cards can lie in 3,432 ways. */
enum { MOST_LAYOUTS = 4096, WORDS = MOST_LAYOUTS / 64, LAYOUTS_FOR_A_SHARE = 126 };

/* A second condition must account for this many times as much as one alone. */
static const double worth_a_second = 1.6;

typedef struct {
    uint64_t words[WORDS];
} LayoutSet;

typedef struct {
    Holding holding;
    LayoutSet where;
} Condition;

typedef struct {
    const Problem *problem;
    Layouts layouts;
    LayoutSet failing;
    int failures;
    GArray *conditions; /* of Condition, the simplest first */
} Survey;

static const Hands *layout_at(const Survey *survey, guint index) {
    return &g_array_index(survey->layouts.each, Hands, index);
}

static bool is_marked(const LayoutSet *marks, guint index) {
    return marks->words[index / 64] >> index % 64 & 1;
}

static Survey survey_of(const Problem *problem, Card card, guint most) {
    Survey survey = {.problem = problem, .layouts = unseen_layouts(&problem->blind.unseen, most)};
    if (!survey.layouts.complete) {
        g_array_set_size(survey.layouts.each, MIN(most, MOST_LAYOUTS / 8));
    }
    const int need = goal_still_needed(problem->goal, &problem->play);
    for (guint i = 0; i < survey.layouts.each->len; i++) {
        const Play play = play_with_hands(&problem->play, layout_at(&survey, i));
        const bool fails = !solver_card_reaches(problem->solver, &play, card, need);
        survey.failing.words[i / 64] |= (uint64_t)fails << i % 64;
        survey.failures += fails;
    }
    return survey;
}

double share_failing(const Problem *problem, Card card) {
    Survey survey = survey_of(problem, card, LAYOUTS_FOR_A_SHARE);
    const double share = (double)survey.failures / survey.layouts.each->len;
    layouts_clear(&survey.layouts);
    return share;
}

static LayoutSet marks_of(const Survey *survey, Holding holding) {
    LayoutSet where = {0};
    for (guint i = 0; i < survey->layouts.each->len; i++) {
        where.words[i / 64] |= (uint64_t)holding_is_true(holding, layout_at(survey, i)) << i % 64;
    }
    return where;
}

static void consider(Survey *survey, Holding holding) {
    const Condition condition = {holding, marks_of(survey, holding)};
    g_array_append_val(survey->conditions, condition);
}

static void consider_cards(Survey *survey, Seat seat) {
    const Unseen *unseen = &survey->problem->blind.unseen;
    const CardSet others = play_live_cards(&survey->problem->play) & ~unseen->pool;
    for (CardSet rest = unseen_possible(unseen, seat) & unseen->pool; rest;) {
        const CardSet run = cards_touching(unseen->pool, others, cards_first(rest));
        const int size = cards_count(run);
        /* Where the run is all that is out of its suit, a length says it better. */
        if (size == 1 ||
            (size <= 3 && run != cards_in(unseen->pool, card_suit(cards_lowest(run))))) {
            consider(survey, (Holding){seat, run, size, size});
            consider(survey, (Holding){seat, run, 1, size});
        }
        rest &= ~run;
    }
}

/* The bounds that part `beyond` cards of the pool from one more. */
static void consider_lengths(Survey *survey, Seat seat, Suit suit, int beyond) {
    const Unseen *unseen = &survey->problem->blind.unseen;
    const int length = cards_count(cards_in(unseen->placed[seat], suit)) + beyond;
    if (beyond < unseen->least[seat][suit] || beyond >= unseen->most[seat][suit]) {
        return;
    }
    consider(survey, (Holding){seat, suit_cards(suit), length, length});
    consider(survey, holding_at_least(seat, suit_cards(suit), length + 1));
    if (beyond > unseen->least[seat][suit]) {
        consider(survey, (Holding){seat, suit_cards(suit), 0, length});
    }
}

static void list_conditions(Survey *survey) {
    FOR_EACH_SEAT (seat) {
        consider_cards(survey, seat);
    }
    for (int beyond = 0; beyond < MOST_SURE_CARDS; beyond++) {
        FOR_EACH_SEAT (seat) {
            FOR_EACH_SUIT (suit) {
                consider_lengths(survey, seat, suit, beyond);
            }
        }
    }
}

/* The layouts that meet both; 0 if the card works in any of them. */
static int fatal_count(const Survey *survey, const LayoutSet *a, const LayoutSet *b) {
    int count = 0;
    for (guint word = 0; 64 * word < survey->layouts.each->len; word++) {
        const uint64_t both = a->words[word] & b->words[word];
        if (both & ~survey->failing.words[word]) {
            return 0;
        }
        count += __builtin_popcountll(both);
    }
    return count;
}

/* The same condition in the other opponent's hand: the layouts that it adds, if it is as fatal. */
static int added_by_mirror(const Survey *survey, const Condition *condition) {
    Holding mirror = condition->holding;
    mirror.seat = seat_partner(mirror.seat);
    if (play_side(&survey->problem->play, mirror.seat) == survey->problem->goal.side ||
        !seats_have(survey->problem->concealment->hidden, mirror.seat)) {
        return 0;
    }
    LayoutSet where = marks_of(survey, mirror);
    for (int word = 0; word < WORDS; word++) {
        where.words[word] &= ~condition->where.words[word];
    }
    return fatal_count(survey, &where, &where);
}

static double worth_of(const Naming *naming) {
    return naming->layouts / (naming->count > 1 ? worth_a_second : 1);
}

static void keep_naming(Risk *risk, Naming naming) {
    int place = risk->naming_count;
    while (place > 0 && worth_of(&risk->namings[place - 1]) < worth_of(&naming)) {
        place--;
    }
    if (naming.layouts && place < MOST_NAMINGS) {
        risk->naming_count = MIN(risk->naming_count + 1, MOST_NAMINGS);
        memmove(&risk->namings[place + 1], &risk->namings[place],
                sizeof naming * (size_t)(risk->naming_count - 1 - place));
        risk->namings[place] = naming;
        risk->kind = RISK_WHENEVER;
    }
}

/* A condition that is fatal alone is never paired. */
static void name_failures(const Survey *survey, Risk *risk) {
    g_autoptr(GPtrArray) partial = g_ptr_array_new();
    FOR_EACH_ELEMENT (Condition, one, survey->conditions) {
        const int alone = fatal_count(survey, &one->where, &one->where);
        const int added = alone ? added_by_mirror(survey, one) : 0;
        keep_naming(risk, (Naming){{one->holding}, 1, added > 0, alone + added});
        for (guint i = 0; !alone && i < partial->len; i++) {
            const Condition *other = partial->pdata[i];
            keep_naming(risk, (Naming){{other->holding, one->holding},
                                       2,
                                       false,
                                       fatal_count(survey, &one->where, &other->where)});
        }
        if (!alone) {
            g_ptr_array_add(partial, one);
        }
    }
}

bool naming_fits(const Naming *naming, const Hands *layout) {
    bool fits = true;
    for (int i = 0; i < naming->count; i++) {
        Holding mirror = naming->conditions[i];
        mirror.seat = seat_partner(mirror.seat);
        fits = fits && (holding_is_true(naming->conditions[i], layout) ||
                        (naming->either && holding_is_true(mirror, layout)));
    }
    return fits;
}

/* Greater where the hidden hands are more lopsided. */
static int freakishness(const Survey *survey, const Hands *layout) {
    int sum = 0;
    FOR_EACH_SEAT (seat) {
        FOR_EACH_SUIT (suit) {
            const int length = cards_count(cards_in(layout->hands[seat], suit));
            sum += seats_have(survey->problem->concealment->hidden, seat) ? length * length : 0;
        }
    }
    return sum;
}

static gint ascending(gconstpointer a, gconstpointer b) {
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

/* They are spread over the more usual half, since neighbours in the list are much alike. */
static void choose_examples(const Survey *survey, Risk *risk) {
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < survey->layouts.each->len; i++) {
        const bool fits =
            is_marked(&survey->failing, i) && naming_fits(risk->namings, layout_at(survey, i));
        const guint rank = (guint)freakishness(survey, layout_at(survey, i)) * MOST_LAYOUTS + i;
        g_array_append_vals(ranked, &rank, fits);
    }
    g_array_sort(ranked, ascending);
    const guint stride = MAX(ranked->len / (2 * MOST_EXAMPLES), 1);
    for (guint i = 0; i < ranked->len && risk->example_count < MOST_EXAMPLES; i += stride) {
        risk->examples[risk->example_count++] =
            *layout_at(survey, g_array_index(ranked, guint, i) % MOST_LAYOUTS);
    }
}

Risk risk_of(const Problem *problem, Card card) {
    Survey survey = survey_of(problem, card, MOST_LAYOUTS);
    const int count = (int)survey.layouts.each->len;
    Risk risk = {.kind = survey.failures ? RISK_SOMETIMES : RISK_LATER};
    if (survey.layouts.complete && survey.failures == count) {
        risk.kind = RISK_ALWAYS;
    } else if (survey.layouts.complete && survey.failures) {
        survey.conditions = g_array_new(FALSE, FALSE, sizeof(Condition));
        list_conditions(&survey);
        name_failures(&survey, &risk);
        g_array_unref(survey.conditions);
    }
    risk.failures = survey.failures;
    risk.share = (double)survey.failures / count;
    choose_examples(&survey, &risk);
    layouts_clear(&survey.layouts);
    return risk;
}
