#include "coach/question.h"

#include "coach/prose.h"
#include "rules/deal.h"

static const Topic drill_list[] = {
    {"trumps", "Trumps still out",
     "Start from thirteen less your own, and take off each trump as another player plays it."},
    {"honours", "The turn-up and the trump honours",
     "Say the turn-up to yourself as it is shown, and tick off ace, king, queen and jack as they "
     "fall."},
    {"masters", "The master card",
     "Keep one card in mind for each suit, the best left, and change it only when it is played."},
    {"voids", "Who has shown out",
     "When someone fails to follow, say the seat and the suit together to yourself."},
    {"gone", "Cards that have gone", "Before a trick is turned, read its high cards over once."},
    {"who", "Who played a card",
     "Picture each high card at the edge of the table that it came from."},
    {"lengths", "Suit lengths and shapes",
     "Count a suit in rounds of four, and take one off for each player who failed to follow."},
    {"leads", "What a lead shows",
     "Take the card led from eleven, and then take off the higher cards that you were dealt."},
    {"last-cards", "The last unseen cards",
     "When a suit is down to a few cards, stop counting it and name what is left."},
    {"opponent", "The two-handed opponent's cards",
     "Take one suit at a time: all that is neither played nor in your hand is opposite."},
    {"winning-card", "Memory that wins a trick",
     "Before the last tricks, ask of each of your cards whether a higher one is still out."},
};

const Topics drills = {drill_list, G_N_ELEMENTS(drill_list)};

DrillKind drill_kind_named(const char *id) {
    const Topic *topic = topic_find(drills, id);
    return topic ? (DrillKind)(topic - drill_list) : DRILL_KINDS;
}

typedef struct {
    const View *view;
    int level;
    Suit suit;
    Seat seat; /* one of the others */
    Random *random;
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

#define SAY(field, ...) g_snprintf(asker->question->field, QUESTION_BYTES, __VA_ARGS__)

/* Higher levels ask about smaller cards. */
static CardSet cards_of_note(const Asker *asker) {
    return cards_above(WHOLE_PACK, card_of(asker->suit, (Rank)MAX(TEN + 1 - asker->level, 1)));
}

static const char *kind_of_card(const Asker *asker, Suit suit) {
    return suit == asker->view->trump ? "trump" : suit_singular(suit);
}

static bool ask_count(const Asker *asker, Suit suit) {
    const View *view = asker->view;
    if (suit == NO_SUIT) {
        return false;
    }
    pose(asker, ASK_COUNT_OUT, suit_cards(suit), ANSWER_NUMBER,
         (uint64_t)cards_count(cards_in(view->unseen, suit)));
    SAY(text, "How many %ss do the other players still hold?", kind_of_card(asker, suit));
    SAY(reason, "With %d played and %d in your hand, that leaves %d.",
        cards_count(asker->question->evidence), cards_count(cards_in(view->hand, suit)),
        (int)asker->question->answer);
    return true;
}

static void ask_cards_out(const Asker *asker, CardSet among) {
    pose(asker, ASK_CARDS_OUT, among, ANSWER_CARDS, among & asker->view->unseen);
    g_autoptr(GString) list = g_string_new(NULL);
    prose_append_cards(list, asker->question->answer, "and");
    SAY(reason, "Neither played nor in your hand: %s.", list->len ? list->str : "none");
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
        random_below(asker->random, 3) == 0) {
        pose(asker, ASK_TURN_UP, suit_cards(view->trump), ANSWER_CARDS, card_bit(view->turn_up));
        asker->question->evidence &= card_bit(view->turn_up);
        SAY(text, "Which card did %s turn up?", seat_name(view->dealer));
        SAY(reason, "%s turned up %s.", seat_name(view->dealer), CARD(view->turn_up));
        return true;
    }
    const Rank floor = (Rank)(TEN - MAX(asker->level - 4, 0) / 2);
    ask_cards_out(asker, cards_above(WHOLE_PACK, card_of(view->trump, floor)));
    SAY(text, "Which trumps above the %s do the other players still hold?", rank_name(floor));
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
    SAY(text, "Which is the highest %s that has not been played? It may be yours.",
        suit_singular(asker->suit));
    SAY(reason, "Every %s above %s has gone.", suit_singular(asker->suit), CARD(master));
    return true;
}

static bool ask_voids(const Asker *asker) {
    const View *view = asker->view;
    uint64_t seats = 0;
    CardSet evidence = 0;
    g_autoptr(GString) reason = g_string_new(NULL);
    for (int i = 0; i <= view->trick_count; i++) {
        const Trick *trick = i < view->trick_count ? &view->tricks[i] : &view->trick;
        for (int place = 0; place < trick->count && trick_suit(trick) == asker->suit; place++) {
            const Seat seat = trick->seats[place];
            if (seat != view->seat && card_suit(trick->cards[place]) != asker->suit &&
                !(seats >> seat & 1)) {
                seats |= 1U << seat;
                evidence |= card_bit(trick->cards[place]);
                g_string_append_printf(reason, "%s showed out at trick %d. ", seat_name(seat),
                                       i + 1);
            }
        }
    }
    pose(asker, ASK_SHOWN_OUT, suit_cards(asker->suit), ANSWER_SEATS, seats);
    asker->question->evidence = seats ? evidence : asker->question->evidence;
    SAY(text, "Which of the other players have failed to follow to %s?", suit_name(asker->suit));
    SAY(reason, "%s", seats ? g_strchomp(reason->str) : "They have all followed every time.");
    return view->rounds[asker->suit] > 0;
}

static bool ask_gone(const Asker *asker) {
    const View *view = asker->view;
    const bool gone = random_below(asker->random, 2);
    const Card card = deal_draw(asker->random, cards_of_note(asker) & ~view->dealt &
                                                   (gone ? view_played(view) : view->unseen));
    pose(asker, ASK_GONE, card_bit(card), ANSWER_YES_OR_NO, gone);
    asker->question->evidence = gone ? card_bit(card) : cards_in(view_played(view), asker->suit);
    SAY(text, "Has %s been played?", CARD(card));
    SAY(reason, gone ? "%s has gone." : "%s is still out.", CARD(card));
    return card != NO_CARD;
}

static bool ask_who(const Asker *asker) {
    const Card card =
        deal_draw(asker->random, cards_of_note(asker) & asker->view->played_by[asker->seat] &
                                     ~trick_cards(&asker->view->trick));
    pose(asker, ASK_WHO, card_bit(card), ANSWER_SEATS, 1U << asker->seat);
    SAY(text, "Who played %s?", CARD(card));
    SAY(reason, "%s played %s.", seat_name(asker->seat), CARD(card));
    return card != NO_CARD;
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
    SAY(text, "How many spades, hearts, diamonds and clubs was %s dealt?", seat_name(asker->seat));
    SAY(reason, "It was %d-%d-%d-%d: the cards played, and what is left can be of one suit only.",
        (int)(shape >> 12), (int)(shape >> 8 & 15), (int)(shape >> 4 & 15), (int)(shape & 15));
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
    SAY(text, "How many %s was %s dealt?", suit_name(asker->suit), seat_name(asker->seat));
    SAY(reason, "%s played %s, and then showed out.", seat_name(asker->seat),
        prose_count(cards_count(played), suit_singular(asker->suit)).text);
    return true;
}

static bool ask_lead(const Asker *asker) {
    const View *view = asker->view;
    const Card lead = view->signals[asker->seat].first_lead;
    const int own = cards_count(cards_above(view->dealt, lead));
    const int higher = 11 - (int)card_rank(lead) - own;
    if (lead == NO_CARD || card_rank(lead) >= TEN || higher < 0 || view->players != SEATS ||
        cards_count(view->dealt) != HAND_SIZE ||
        cards_count(cards_above(view_played(view) & ~view->dealt & ~view->played_by[asker->seat],
                                lead)) > higher) {
        return false;
    }
    pose(asker, ASK_HIGHER_THAN_LEAD, card_bit(lead), ANSWER_NUMBER, (uint64_t)higher);
    SAY(text,
        "Take %s's first lead%s%s%s as fourth best, as convention has it. How many higher cards of "
        "its suit were dealt to the two other hidden hands?",
        seat_name(asker->seat), asker->level <= 3 ? ", " : "", asker->level <= 3 ? CARD(lead) : "",
        asker->level <= 3 ? "," : "");
    SAY(reason, "The lead was %s. Eleven less %d is %d, and you were dealt %d of those.",
        CARD(lead), (int)card_rank(lead), 11 - (int)card_rank(lead), own);
    return true;
}

static bool ask_last_cards(const Asker *asker) {
    const View *view = asker->view;
    const bool all = asker->level >= 8 && cards_count(view->unseen) <= 6;
    ask_cards_out(asker, all ? WHOLE_PACK : suit_cards(asker->suit));
    const int count = cards_count(asker->question->answer);
    SAY(text, "The other players still hold %s. Which?",
        prose_count(count, all ? "card" : suit_singular(asker->suit)).text);
    return count >= 1 && (all || count <= 1 + asker->level / 3);
}

/* A quarter of the pack at first, and at the top level the whole hand. */
static bool ask_opponent(const Asker *asker) {
    const Suit second = (Suit)((asker->suit + 1) % SUITS);
    if (asker->level == MOST_LEVEL) {
        ask_cards_out(asker, WHOLE_PACK);
        SAY(text, "Name your opponent's whole hand.");
    } else if (asker->level >= 8) {
        ask_cards_out(asker, suit_cards(asker->suit) | suit_cards(second));
        SAY(text, "Which %s and %s does your opponent hold?", suit_name(asker->suit),
            suit_name(second));
    } else {
        const Rank floor = (Rank)MAX(TEN + 1 - asker->level * 3 / 2, 1);
        ask_cards_out(asker, cards_above(WHOLE_PACK, card_of(asker->suit, floor)));
        SAY(text, "Which %s%s%s does your opponent hold?", suit_name(asker->suit),
            floor < TWO ? "" : " above the ", floor < TWO ? "" : rank_name(floor));
    }
    return asker->view->players == 2;
}

bool question_about(DrillKind kind, const View *view, int level, CardSet suits, Random *random,
                    Question *question) {
    enum { TRIES = 24 };
    static bool (*const askers[])(const Asker *) = {
        ask_trumps, ask_honours, ask_master, ask_voids,      ask_gone,
        ask_who,    ask_lengths, ask_lead,   ask_last_cards, ask_opponent};
    for (int i = 0; i < TRIES && kind < G_N_ELEMENTS(askers); i++) {
        const Suit suit = card_suit(deal_draw(random, suits));
        const Seat seat =
            seat_after(view->seat, view->players == SEATS ? 1 + random_below(random, 3) : 2);
        question->kind = kind;
        if (askers[kind](&(Asker){view, level, suit, seat, random, question})) {
            return true;
        }
    }
    return false;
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
