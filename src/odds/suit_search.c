#include "odds/suit_search.h"

/* A front is a GArray of Splits, none of which contains another. */
struct SuitSearch {
    const Combination *combination;
    GHashTable *fronts;  /* by state */
    GHashTable *planned; /* the same while a plan is kept to, for the latest plan */
    uint64_t comparisons;
    Splits possible[MOST_SPLITS];
    Splits allowing[MOST_SPLITS][2][MOST_GROUPS + 1];
};

static void note_split(SuitSearch *search, int out, int split) {
    const Combination *combination = search->combination;
    for (int group = 0; group < combination->groups; group++) {
        if (west_holds(combination, split, group) > west_holds(combination, out, group)) {
            return;
        }
    }
    splits_add(&search->possible[out], split);
    for (int by_west = 0; by_west < 2; by_west++) {
        const int held = by_west ? split : out - split;
        for (int group = SHOWS_OUT; group < combination->groups; group++) {
            if (group == SHOWS_OUT ? held == 0 : west_holds(combination, held, group) > 0) {
                splits_add(&search->allowing[out][by_west][group + 1], split);
            }
        }
    }
}

static GHashTable *fronts_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                 (GDestroyNotify)g_array_unref);
}

SuitSearch *suit_search_new(const Combination *combination) {
    SuitSearch *search = g_new0(SuitSearch, 1);
    search->combination = combination;
    search->fronts = fronts_new();
    search->planned = fronts_new();
    for (int out = 0; out < combination->splits; out++) {
        for (int split = 0; split <= out; split++) {
            note_split(search, out, split);
        }
    }
    return search;
}

void suit_search_free(SuitSearch *search) {
    g_hash_table_unref(search->fronts);
    g_hash_table_unref(search->planned);
    g_free(search);
}

bool suit_search_gave_up(const SuitSearch *search) {
    return search->comparisons > UINT64_C(4000000000);
}

SuitState suit_start(const Combination *combination, int tricks) {
    return (SuitState){
        {combination->hands[0], combination->hands[1]}, combination->splits - 1, tricks};
}

Splits splits_allowing(const SuitSearch *search, int out, Follow follow) {
    return search->allowing[out][follow.by_west][follow.group + 1];
}

static int stride_of(const Combination *combination, Follow follow) {
    return follow.group == SHOWS_OUT ? 0 : combination->stride[follow.group];
}

Splits splits_after(const SuitSearch *search, int out, Follow follow, Splits splits) {
    return splits_shifted(splits_in_both(splits, splits_allowing(search, out, follow)),
                          -follow.by_west * stride_of(search->combination, follow));
}

int out_after(const Combination *combination, int out, Follow follow) {
    return out - stride_of(combination, follow);
}

bool is_small_card(const Combination *combination, Follow follow) {
    return follow.group == 0 ||
           (follow.group > 0 && card_rank(cards_lowest(combination->group[follow.group])) < TEN);
}

bool follow_beats(const Combination *combination, Follow follow, SuitStep step) {
    return follow.group != SHOWS_OUT &&
           cards_lowest(combination->group[follow.group]) > MAX(step.lead, step.third);
}

SuitState suit_after(const Combination *combination, SuitState state, SuitStep step, Follow second,
                     Follow fourth) {
    state.hands[step.leader] &= ~card_bit(step.lead);
    state.hands[!step.leader] &= ~card_bit(step.third);
    state.out = out_after(combination, out_after(combination, state.out, second), fourth);
    state.need -=
        !follow_beats(combination, second, step) && !follow_beats(combination, fourth, step);
    return state;
}

CardSet cards_out(const Combination *combination, int out) {
    CardSet cards = 0;
    for (int group = 0; group < combination->groups; group++) {
        CardSet left = combination->group[group];
        while (cards_count(left) > west_holds(combination, out, group)) {
            left &= left - 1;
        }
        cards |= left;
    }
    return cards;
}

CardSet distinct_in_suit(const Combination *combination, int out, CardSet hand) {
    const CardSet others = cards_out(combination, out);
    CardSet lowest = 0;
    for (CardSet rest = hand; rest; rest &= ~cards_touching(hand, others, cards_lowest(rest))) {
        lowest |= card_bit(cards_lowest(rest));
    }
    return lowest;
}

static GArray *front_of_one(Splits splits) {
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof splits), splits);
}

/* A set that contains another is moved forward, since it is likely to contain the next too. */
static void front_add(SuitSearch *search, GArray *front, Splits splits) {
    search->comparisons += front->len;
    if (suit_search_gave_up(search)) {
        return;
    }
    Splits *sets = &g_array_index(front, Splits, 0);
    for (guint i = 0; i < front->len; i++) {
        if (splits_contain(sets[i], splits)) {
            const Splits wider = sets[i];
            sets[i] = sets[i / 2];
            sets[i / 2] = wider;
            return;
        }
    }
    for (guint i = front->len; i-- > 0;) {
        if (splits_contain(splits, sets[i])) {
            g_array_remove_index_fast(front, i);
        }
    }
    g_array_append_val(front, splits);
}

/* A set that lies within one of `others` loses nothing to them, so it needs no pairing. */
static void move_contained(SuitSearch *search, GArray *front, const GArray *others, GArray *to) {
    for (guint i = front->len; i-- > 0;) {
        const Splits splits = g_array_index(front, Splits, i);
        guint j = 0;
        while (j < others->len && !splits_contain(g_array_index(others, Splits, j), splits)) {
            j++;
        }
        if (j < others->len) {
            front_add(search, to, splits);
            g_array_remove_index_fast(front, i);
        }
    }
}

/* Adds one more card of a defender's to `front`, which it frees. A split is won only if it is won
 * after each card that he could play in it. */
static GArray *withstand(SuitSearch *search, GArray *front, int out, Follow follow,
                         const GArray *after) {
    const Splits unaffected =
        splits_without(search->possible[out], splits_allowing(search, out, follow));
    const int stride = follow.by_west * stride_of(search->combination, follow);
    g_autoptr(GArray) replies = front_of_one(unaffected);
    for (guint i = 0; i < after->len; i++) {
        front_add(
            search, replies,
            splits_in_either(splits_shifted(g_array_index(after, Splits, i), stride), unaffected));
    }
    GArray *both = front_of_one((Splits){0});
    g_autoptr(GArray) before = g_array_copy(front);
    move_contained(search, front, replies, both);
    move_contained(search, replies, before, both);
    for (guint i = 0; i < front->len && !suit_search_gave_up(search); i++) {
        for (guint j = 0; j < replies->len; j++) {
            front_add(
                search, both,
                splits_in_both(g_array_index(front, Splits, i), g_array_index(replies, Splits, j)));
        }
    }
    g_array_unref(front);
    return both;
}

/* The steps still to be kept to. */
typedef struct {
    const SuitStep *next;
    int count;
} Bound;

static const GArray *front_of(SuitSearch *search, SuitState state, Bound bound);

static void take_in(SuitSearch *search, GArray *front, GArray *more) {
    for (guint i = 0; i < more->len; i++) {
        front_add(search, front, g_array_index(more, Splits, i));
    }
    g_array_unref(more);
}

static GArray *after_third(SuitSearch *search, SuitState state, SuitStep step, Follow second,
                           Bound later) {
    const Combination *combination = search->combination;
    const int out = out_after(combination, state.out, second);
    GArray *front = front_of_one(search->possible[out]);
    for (Follow fourth = {!second.by_west, SHOWS_OUT}; fourth.group < combination->groups;
         fourth.group++) {
        if (!splits_are_empty(splits_allowing(search, out, fourth))) {
            front = withstand(search, front, out, fourth,
                              front_of(search, suit_after(combination, state, step, second, fourth),
                                       is_small_card(combination, fourth) ? later : (Bound){0}));
        }
    }
    return front;
}

static GArray *after_second(SuitSearch *search, SuitState state, SuitStep step, Follow second,
                            Bound bound) {
    const Combination *combination = search->combination;
    const CardSet hand = state.hands[!step.leader];
    const bool keeps = bound.count && is_small_card(combination, second) &&
                       !(follow_beats(combination, second, step) && second.group > 0);
    if (keeps || !hand) {
        return after_third(search, state, step, second,
                           keeps ? (Bound){bound.next + 1, bound.count - 1} : (Bound){0});
    }
    GArray *front = front_of_one((Splits){0});
    FOR_EACH_CARD (card, distinct_in_suit(combination, state.out, hand)) {
        step.third = card;
        take_in(search, front, after_third(search, state, step, second, (Bound){0}));
    }
    return front;
}

static GArray *after_lead(SuitSearch *search, SuitState state, SuitStep step, Bound bound) {
    GArray *front = front_of_one(search->possible[state.out]);
    for (Follow second = {step.leader == 1, SHOWS_OUT}; second.group < search->combination->groups;
         second.group++) {
        if (!splits_are_empty(splits_allowing(search, state.out, second))) {
            g_autoptr(GArray) after = after_second(search, state, step, second, bound);
            front = withstand(search, front, state.out, second, after);
        }
    }
    return front;
}

static GArray *work_out(SuitSearch *search, SuitState state, Bound bound) {
    if (state.need <= 0 ||
        state.need > MAX(cards_count(state.hands[0]), cards_count(state.hands[1]))) {
        return front_of_one(state.need <= 0 ? search->possible[state.out] : (Splits){0});
    }
    if (bound.count) {
        return after_lead(search, state, *bound.next, bound);
    }
    GArray *front = front_of_one((Splits){0});
    for (int leader = 0; leader < 2; leader++) {
        FOR_EACH_CARD (card,
                       distinct_in_suit(search->combination, state.out, state.hands[leader])) {
            if (!splits_contain(g_array_index(front, Splits, 0), search->possible[state.out])) {
                take_in(search, front,
                        after_lead(search, state, (SuitStep){leader, card, NO_CARD}, bound));
            }
        }
    }
    return front;
}

static const GArray *front_of(SuitSearch *search, SuitState state, Bound bound) {
    GHashTable *known = bound.count ? search->planned : search->fronts;
    const uint64_t key = (state.hands[0] | state.hands[1] << 16 | (uint64_t)state.out << 32 |
                          (uint64_t)MAX(state.need, 0) << 40) *
                         UINT64_C(0x9e3779b97f4a7c15);
    GArray *front = g_hash_table_lookup(known, &key);
    if (!front) {
        front = work_out(search, state, bound);
        g_hash_table_insert(known, g_memdup2(&key, sizeof key), front);
    }
    return front;
}

Splits best_splits(SuitSearch *search, SuitState state, const SuitPlan *plan, Splits wanted) {
    g_hash_table_remove_all(search->planned);
    const GArray *front = front_of(search, state, (Bound){plan->steps, plan->count});
    Splits best = {0};
    double most = 0;
    for (guint i = 0; i < front->len; i++) {
        const Splits splits = splits_in_both(g_array_index(front, Splits, i), wanted);
        const double chance = chance_of_splits(search->combination, splits);
        best = chance > most ? splits : best;
        most = MAX(most, chance);
    }
    return best;
}
