#include "drills/memory_question.h"

#include <glib.h>

#include "drills/inference_question.h"
#include "rules/deal.h"

typedef struct {
    const View *view;
    int level;
    Suit suit;
    Seat seat;      /* one of the others */
    Random *random; /* NULL for a question that is set */
    Question *question;
} Asker;

static void pose(const Asker *asker, Ask ask, CardSet cards, AnswerForm form, uint64_t answer) {
    Question *question = asker->question;
    question->ask = ask;
    question->cards = cards;
    question->seat = asker->seat;
    question->form = form;
    question->answer = answer;
    question->evidence = cards & view_played(asker->view);
}

#define ASK(...) (asker->question->text = FINDING(__VA_ARGS__))
#define BECAUSE(...) (asker->question->reason = ONLY(FINDING(__VA_ARGS__)))

/* Higher levels ask about smaller cards. */
static CardSet cards_of_note(const Asker *asker) {
    return cards_above(WHOLE_PACK, card_of(asker->suit, (Rank)MAX(TEN + 1 - asker->level, 1)));
}

static bool ask_count(const Asker *asker, Suit suit) {
    const View *view = asker->view;
    if (suit == NO_SUIT) {
        return false;
    }
    pose(asker, ASK_COUNT_OUT, suit_cards(suit), ANSWER_NUMBER,
         (uint64_t)cards_count(cards_in(view->unseen, suit)));
    ASK(ASK_HOW_MANY_OUT, .suit = suit, .trump = view->trump);
    BECAUSE(SO_MANY_OUT, .number = cards_count(asker->question->evidence),
            .count = cards_count(cards_in(view->hand, suit)),
            .total = (int)asker->question->answer);
    return true;
}

static void ask_cards_out(const Asker *asker, CardSet among) {
    pose(asker, ASK_CARDS_OUT, among, ANSWER_CARDS, among & asker->view->unseen);
    BECAUSE(asker->question->answer ? THESE_ARE_OUT : NONE_IS_OUT,
            .cards = asker->question->answer);
}

static bool ask_trumps(const Asker *asker) {
    return ask_count(asker, asker->view->trump);
}

static bool ask_honours(const Asker *asker) {
    const View *view = asker->view;
    if (view->trump == NO_SUIT) {
        return false;
    }
    if (view->turn_up != NO_CARD && view->dealer != view->seat && view->played_by[view->dealer] &&
        asker->random && random_below(asker->random, 3) == 0) {
        pose(asker, ASK_TURN_UP, suit_cards(view->trump), ANSWER_CARDS, card_bit(view->turn_up));
        asker->question->evidence &= card_bit(view->turn_up);
        ASK(ASK_WHICH_TURN_UP, .seat = view->dealer);
        BECAUSE(TURNED_UP, .seat = view->dealer, .card = view->turn_up);
        return true;
    }
    const Rank floor = (Rank)(TEN - MAX(asker->level - 4, 0) / 2);
    ask_cards_out(asker, cards_above(WHOLE_PACK, card_of(view->trump, floor)));
    ASK(ASK_WHICH_TRUMPS, .card = card_of(view->trump, floor));
    return true;
}

static bool ask_master(const Asker *asker) {
    const View *view = asker->view;
    const Card master = cards_highest(cards_in(view->unseen | view->hand, asker->suit));
    if (master == NO_CARD || !cards_above(view_played(view), master)) {
        return false;
    }
    pose(asker, ASK_MASTER, suit_cards(asker->suit), ANSWER_CARDS, card_bit(master));
    asker->question->evidence = cards_above(view_played(view), master);
    ASK(ASK_WHICH_MASTER, .suit = asker->suit);
    BECAUSE(ALL_ABOVE_HAVE_GONE, .suit = asker->suit, .card = master);
    return true;
}

static bool ask_voids(const Asker *asker) {
    const View *view = asker->view;
    uint64_t seats = 0;
    CardSet evidence = 0;
    Findings reason = {0};
    for (int i = 0; i <= view->trick_count; i++) {
        const Trick *trick = i < view->trick_count ? &view->tricks[i] : &view->trick;
        for (int place = 0; place < trick->count && trick_suit(trick) == asker->suit; place++) {
            const Seat seat = trick->seats[place];
            if (seat != view->seat && card_suit(trick->cards[place]) != asker->suit &&
                !(seats >> seat & 1)) {
                seats |= 1U << seat;
                evidence |= card_bit(trick->cards[place]);
                ADD_FINDING(&reason, SHOWED_OUT, .seat = seat,
                            .number = view_trick_number(view, trick->cards[place]));
            }
        }
    }
    pose(asker, ASK_SHOWN_OUT, suit_cards(asker->suit), ANSWER_SEATS, seats);
    asker->question->evidence = seats ? evidence : asker->question->evidence;
    ASK(ASK_WHO_SHOWED_OUT, .suit = asker->suit);
    asker->question->reason = seats ? reason : ONLY(FINDING(ALL_FOLLOWED));
    return view->rounds[asker->suit] > 0;
}

static bool ask_if_gone(const Asker *asker, Card card) {
    const View *view = asker->view;
    const bool gone = cards_have(view_played(view), card);
    pose(asker, ASK_GONE, card_bit(card), ANSWER_YES_OR_NO, gone);
    asker->question->evidence = gone ? card_bit(card) : cards_in(view_played(view), asker->suit);
    ASK(ASK_IF_GONE, .card = card);
    BECAUSE(gone ? HAS_GONE : IS_STILL_OUT, .card = card);
    return card != NO_CARD;
}

static bool ask_gone(const Asker *asker) {
    const View *view = asker->view;
    const CardSet among = random_below(asker->random, 2) ? view_played(view) : view->unseen;
    return ask_if_gone(asker,
                       deal_draw(asker->random, cards_of_note(asker) & ~view->dealt & among));
}

static bool ask_who_played(const Asker *asker, Card card) {
    pose(asker, ASK_WHO, card_bit(card), ANSWER_SEATS, 1U << asker->seat);
    ASK(ASK_WHO_PLAYED, .card = card);
    BECAUSE(SEAT_PLAYED, .seat = asker->seat, .card = card);
    return card != NO_CARD;
}

static bool ask_who(const Asker *asker) {
    const CardSet played = asker->view->played_by[asker->seat] & ~trick_cards(&asker->view->trick);
    return ask_who_played(asker, deal_draw(asker->random, cards_of_note(asker) & played));
}

/* Once a player has shown out of three suits, the cards left can only be of the fourth. */
static bool ask_shape(const Asker *asker) {
    const View *view = asker->view;
    const CardSet played = view->played_by[asker->seat];
    uint64_t shape = 0;
    int open_suits = 0;
    FOR_EACH_SUIT (suit) {
        const bool open = cards_in(view_possible(view, asker->seat), suit);
        open_suits += open;
        shape = shape << 4 | (uint64_t)(cards_count(cards_in(played, suit)) +
                                        open * view_length(view, asker->seat));
    }
    pose(asker, ASK_SHAPE, played, ANSWER_SHAPE, shape);
    ASK(ASK_WHAT_SHAPE, .seat = asker->seat);
    BECAUSE(SHAPE_WAS, .number = (int)shape);
    return open_suits == 1;
}

static bool ask_lengths(const Asker *asker) {
    const View *view = asker->view;
    if (asker->level >= 8 && ask_shape(asker)) {
        return true;
    }
    if (asker->level < 4 || !cards_in(view->voids[asker->seat], asker->suit)) {
        return view->rounds[asker->suit] && ask_count(asker, asker->suit);
    }
    const CardSet played = cards_in(view->played_by[asker->seat], asker->suit);
    pose(asker, ASK_LENGTH_DEALT, suit_cards(asker->suit), ANSWER_NUMBER,
         (uint64_t)cards_count(played));
    asker->question->evidence = played;
    ASK(ASK_HOW_MANY_DEALT, .suit = asker->suit, .seat = asker->seat);
    BECAUSE(PLAYED_THEN_SHOWED_OUT, .seat = asker->seat, .count = cards_count(played),
            .suit = asker->suit);
    return true;
}

static bool ask_lead(const Asker *asker) {
    const View *view = asker->view;
    const Card lead = view->signals[asker->seat].first_lead;
    const int own = cards_count(cards_above(view->dealt, lead));
    const int higher = 11 - (int)card_rank(lead) - own;
    if (lead == NO_CARD || card_rank(lead) >= TEN || higher < 0 || !view_has_partner(view) ||
        cards_count(view->dealt) != HAND_SIZE ||
        cards_count(cards_above(view_played(view) & ~view->dealt & ~view->played_by[asker->seat],
                                lead)) > higher) {
        return false;
    }
    pose(asker, ASK_HIGHER_THAN_LEAD, card_bit(lead), ANSWER_NUMBER, (uint64_t)higher);
    ASK(asker->level <= 3 ? ASK_ABOVE_NAMED_LEAD : ASK_ABOVE_LEAD, .seat = asker->seat,
        .card = lead);
    BECAUSE(BY_RULE_OF_ELEVEN, .card = lead, .number = (int)card_rank(lead),
            .total = 11 - (int)card_rank(lead), .count = own);
    return true;
}

static bool ask_last_cards(const Asker *asker) {
    const View *view = asker->view;
    const bool all = asker->level >= 8 && cards_count(view->unseen) <= 6;
    ask_cards_out(asker, all ? WHOLE_PACK : suit_cards(asker->suit));
    const int count = cards_count(asker->question->answer);
    ASK(all ? ASK_LAST_OF_ALL : ASK_LAST_OF_SUIT, .count = count, .suit = asker->suit);
    return count >= 1 && (all || count <= 1 + asker->level / 3);
}

/* A quarter of the pack at first, and at the top level the whole hand. */
static bool ask_opponent(const Asker *asker) {
    const Suit second = (Suit)((asker->suit + 1) % SUITS);
    if (asker->level == MOST_LEVEL) {
        ask_cards_out(asker, WHOLE_PACK);
        ASK(ASK_WHOLE_HAND);
    } else if (asker->level >= 8) {
        ask_cards_out(asker, suit_cards(asker->suit) | suit_cards(second));
        ASK(ASK_TWO_SUITS, .suit = asker->suit, .second = second);
    } else {
        const Rank floor = (Rank)MAX(TEN + 1 - asker->level * 3 / 2, 1);
        ask_cards_out(asker, cards_above(WHOLE_PACK, card_of(asker->suit, floor)));
        ASK(floor < TWO ? ASK_ONE_SUIT : ASK_TOP_OF_SUIT, .suit = asker->suit,
            .card = card_of(asker->suit, floor));
    }
    return view_has_one_layout(asker->view);
}

bool question_about(DrillKind kind, const View *view, int level, CardSet suits, Random *random,
                    Question *question) {
    enum { TRIES = 24 };
    static bool (*const askers[])(const Asker *) = {
        ask_trumps, ask_honours, ask_master, ask_voids,      ask_gone,
        ask_who,    ask_lengths, ask_lead,   ask_last_cards, ask_opponent};
    if (kind == DRILL_INFERENCES) {
        return question_of_inference(view, level, random, question);
    }
    for (int i = 0; i < TRIES && kind < G_N_ELEMENTS(askers); i++) {
        const Suit suit = card_suit(deal_draw(random, suits));
        const Seat seat =
            seat_after(view->seat, view_has_one_layout(view) ? 2 : 1 + random_below(random, 3));
        question->kind = kind;
        if (askers[kind](&(Asker){view, level, suit, seat, random, question})) {
            return true;
        }
    }
    return false;
}

bool question_as_set(DrillKind kind, const View *view, Suit suit, Card card, Question *question) {
    Asker asker = {view, 1, card == NO_CARD ? suit : card_suit(card), view->seat, NULL, question};
    while (kind == DRILL_WHO && !cards_have(view->played_by[asker.seat], card)) {
        asker.seat = seat_after(asker.seat, 1);
        if (asker.seat == view->seat) {
            return false;
        }
    }
    question->kind = kind;
    switch (kind) {
    case DRILL_TRUMPS:
        return ask_trumps(&asker);
    case DRILL_HONOURS:
        return ask_honours(&asker);
    case DRILL_MASTERS:
        return ask_master(&asker);
    case DRILL_VOIDS:
        return ask_voids(&asker);
    case DRILL_LENGTHS:
        return ask_count(&asker, suit);
    case DRILL_GONE:
        return cards_have(view_played(view) | view->unseen, card) && ask_if_gone(&asker, card);
    default:
        return kind == DRILL_WHO && ask_who_played(&asker, card);
    }
}

/* The second attempts use fixed seeds, so whether any succeeds depends on the cards alone. */
bool question_near_level(DrillKind kind, const View *view, int level, CardSet suits, Random *random,
                         Question *question) {
    if (random && question_about(kind, view, level, suits, random, question)) {
        return true;
    }
    for (int i = 0; i < 2 * MOST_LEVEL; i++) {
        const int other = level + (i % 2 ? (i + 1) / 2 : -i / 2);
        FOR_EACH_SUIT (suit) {
            if (other >= 1 && other <= MOST_LEVEL && cards_in(suits, suit) &&
                question_about(kind, view, other, suit_cards(suit), &(Random){0}, question)) {
                return true;
            }
        }
    }
    return false;
}
