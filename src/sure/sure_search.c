#include "sure/sure_search.h"

#include "sure/sure_table.h"

struct SureSearch {
    const Cancel *cancel;
    SureTable table;
    uint64_t limit;
    uint64_t positions;
};

SureSearch *sure_search_new(const Cancel *cancel) {
    SureSearch *search = g_new0(SureSearch, 1);
    search->cancel = cancel;
    return search;
}

void sure_search_free(SureSearch *search) {
    if (search) {
        sure_table_clear(&search->table);
        g_free(search);
    }
}

void sure_search_limit(SureSearch *search, uint64_t positions) {
    search->limit = positions;
    search->positions = 0;
}

bool sure_search_stopped(const SureSearch *search) {
    return (search->limit && search->positions > search->limit) ||
           cancel_is_requested(search->cancel);
}

BlindPlay blind_play_of(const Play *play, const Unseen *unseen, int side) {
    g_assert(play->seating == &two_partnerships);
    return (BlindPlay){.unseen = *unseen,
                       .trump = play->trump,
                       .side = side,
                       .won = play->won[side],
                       .turn = play_turn(play),
                       .count = play->trick.count,
                       .led = trick_suit(&play->trick),
                       .best = play->trick.count ? play->trick.best : NO_CARD,
                       .winner = play->trick.winner};
}

static int side_of(Seat seat) {
    return (int)seat % SIDES;
}

CardSet blind_playable(const BlindPlay *play) {
    return unseen_playable(&play->unseen, play->turn, play->led);
}

BlindPlay blind_after(const BlindPlay *play, Card card) {
    BlindPlay next = *play;
    unseen_play(&next.unseen, play->turn, play->led, card);
    if (play->count == 0 || card_beats(card, play->best, play->trump)) {
        next.best = card;
        next.winner = play->turn;
    }
    next.led = play->count ? play->led : card_suit(card);
    next.turn = seat_after(play->turn, 1);
    if (++next.count == SEATS) {
        next.won += side_of(next.winner) == play->side;
        next.turn = next.winner;
        next.count = 0;
        next.led = NO_SUIT;
        next.best = NO_CARD;
    }
    return next;
}

static CardSet held_by_side(const Unseen *unseen, int side) {
    return unseen->placed[side] | unseen->placed[side + SIDES];
}

static CardSet live_cards(const Unseen *unseen) {
    return held_by_side(unseen, 0) | held_by_side(unseen, 1) | unseen->pool;
}

static CardSet run_of(const BlindPlay *play, Card card) {
    const Unseen *unseen = &play->unseen;
    const CardSet own = cards_have(unseen->pool, card) ? unseen->pool : unseen->placed[play->turn];
    return cards_touching(own, (live_cards(unseen) & ~own) | card_bit(play->best), card);
}

/* The hands that may yet play from the same run of the pool, over `card` or under it. */
static int rivals_for(const BlindPlay *play, Card card) {
    const bool leads_trick = play->count == 0 || card_beats(card, play->best, play->trump);
    int rivals = 0;
    for (int place = 1; leads_trick && place + play->count < SEATS; place++) {
        rivals += play->unseen.most[seat_after(play->turn, place)][card_suit(card)] > 0;
    }
    return cards_have(play->unseen.pool, card) ? rivals : 0;
}

CardSet blind_equals(const BlindPlay *play, Card card) {
    return rivals_for(play, card) ? card_bit(card) : run_of(play, card);
}

/* From a long run, a middle card leaves the later hidden hands every choice that any other does. */
static CardSet cards_worth_trying(const BlindPlay *play) {
    CardSet worthy = 0;
    for (CardSet rest = blind_playable(play); rest;) {
        CardSet run = run_of(play, cards_lowest(rest));
        const int rivals = rivals_for(play, cards_lowest(run));
        const bool is_long = cards_count(run) > 2 * rivals;
        rest &= ~run;
        for (int i = 0; is_long && i < rivals; i++) {
            run &= run - 1;
        }
        worthy |= is_long ? card_bit(cards_lowest(run)) : run;
    }
    return worthy;
}

static int tricks_left(const BlindPlay *play) {
    return cards_count(play->unseen.placed[play->turn]) + play->unseen.room[play->turn];
}

/* Each of a hand's trumps wins, unless one of the other side's higher ones is spent on it. */
static int sure_trumps(const BlindPlay *play, int side) {
    const Unseen *unseen = &play->unseen;
    const CardSet against = cards_in(held_by_side(unseen, !side) | unseen->pool, play->trump);
    int most = 0;
    for (Seat seat = (Seat)side; seat < NO_SEAT; seat += SIDES) {
        int count = 0;
        for (CardSet rest = cards_in(unseen->placed[seat], play->trump); rest;) {
            const Card card = cards_highest(rest);
            rest &= ~card_bit(card);
            count++;
            most = MAX(most, count - cards_count(cards_above(against, card)));
        }
    }
    return most;
}

static int least_length(const Unseen *unseen, Seat seat, Suit suit) {
    return cards_count(cards_in(unseen->placed[seat], suit)) + unseen->least[seat][suit];
}

/* What a leader who is seen can cash from the top of his own hand, if no other hand can ruff. */
static int top_tricks(const BlindPlay *play) {
    const Unseen *unseen = &play->unseen;
    const CardSet hand = unseen->placed[play->turn];
    const CardSet others = live_cards(unseen) & ~hand;
    int tops[SUITS + 1] = {0};
    FOR_EACH_SUIT (suit) {
        const CardSet top = cards_in(others, suit);
        tops[suit] =
            cards_count(top ? cards_above(hand, cards_highest(top)) : cards_in(hand, suit));
    }
    int total = tops[play->trump];
    FOR_EACH_SUIT (suit) {
        int safe = suit == play->trump ? 0 : tops[suit];
        for (int place = 1; place < SEATS && safe && play->trump != NO_SUIT; place++) {
            const Seat seat = seat_after(play->turn, place);
            const int trumps = cards_count(cards_in(unseen->placed[seat], play->trump)) +
                               unseen->most[seat][play->trump];
            safe = trumps > tops[play->trump] ? MIN(safe, least_length(unseen, seat, suit)) : safe;
        }
        total += safe;
    }
    return total;
}

static bool chooses(const BlindPlay *play) {
    return side_of(play->turn) == play->side && !seats_have(play->unseen.hidden, play->turn);
}

/* The cards that may yet be played against the seat to play, in this trick. */
static CardSet still_to_come(const BlindPlay *play) {
    const Unseen *unseen = &play->unseen;
    CardSet cards = 0;
    for (int place = 1; place + play->count < SEATS; place += 2) {
        cards |= unseen_possible(unseen, seat_after(play->turn, place));
    }
    return cards;
}

static int promise_of_lead(const BlindPlay *play, Card card, CardSet threats, bool helps) {
    const CardSet partners =
        cards_in(play->unseen.placed[seat_partner(play->turn)], card_suit(card));
    const bool to_master = partners && !cards_above(threats, cards_highest(partners));
    const bool master = !cards_above(threats, card);
    const int worth = !helps   ? -20 * master
                      : master ? 60 + 20 * (card_suit(card) == play->trump)
                               : 30 * to_master;
    return worth - (int)card_rank(card);
}

/* Greater for a card that is likelier to do what its player wants. A hidden partner wants harm. */
static int promise(const BlindPlay *play, Card card, CardSet threats) {
    const bool helps = chooses(play) || side_of(play->turn) != play->side;
    if (play->count == 0) {
        return promise_of_lead(play, card, threats, helps);
    }
    const Suit suit = card_suit(card);
    const int rank = (int)card_rank(card);
    const bool trump = suit == play->trump;
    const bool master = !cards_above(threats, card);
    const bool beats = card_beats(card, play->best, play->trump);
    const bool ours = side_of(play->winner) == side_of(play->turn);
    const bool is_won = ours && !cards_above(threats, play->best);
    if (!helps) {
        return beats && !is_won ? -40 - rank : rank;
    }
    if (beats && !is_won) {
        return (suit != play->led ? 100 : master ? 80 : play->count == 2 ? 40 : 0) - rank;
    }
    return (suit == play->led ? 30 : trump ? -20 : 10) - rank;
}

typedef struct {
    Card cards[PACK_SIZE];
    int promises[PACK_SIZE];
    int count;
} Moves;

static void list_moves(const BlindPlay *play, Moves *moves) {
    const CardSet threats = still_to_come(play);
    moves->count = 0;
    for (CardSet rest = cards_worth_trying(play); rest; rest &= rest - 1) {
        const Card card = cards_lowest(rest);
        const int worth = promise(play, card, threats);
        int place = moves->count++;
        for (; place > 0 && moves->promises[place - 1] < worth; place--) {
            moves->cards[place] = moves->cards[place - 1];
            moves->promises[place] = moves->promises[place - 1];
        }
        moves->cards[place] = card;
        moves->promises[place] = worth;
    }
}

static bool try_moves(SureSearch *search, const BlindPlay *play, int tricks) {
    const bool ours = chooses(play);
    Moves moves;
    search->positions++;
    list_moves(play, &moves);
    for (int i = 0; i < moves.count; i++) {
        const BlindPlay next = blind_after(play, moves.cards[i]);
        if (is_sure_of(search, &next, tricks) == ours) {
            return ours;
        }
        if (sure_search_stopped(search)) {
            return false;
        }
    }
    return !ours;
}

bool is_sure_of(SureSearch *search, const BlindPlay *play, int tricks) {
    const int need = tricks - play->won;
    const int left = tricks_left(play);
    if (need <= 0 || need > left) {
        return need <= 0;
    }
    if (play->count) {
        return try_moves(search, play, tricks);
    }
    const int cashed = chooses(play) ? top_tricks(play) : 0;
    const int trumps = sure_trumps(play, play->side);
    SureBounds bounds = {(int8_t)MAX(cashed, trumps),
                         (int8_t)(left - sure_trumps(play, !play->side))};
    if (need <= bounds.least || need > bounds.most) {
        return need <= bounds.least;
    }
    const SureKey key = sure_key(&play->unseen, play->trump, play->turn, play->side);
    sure_table_find(&search->table, &key, &bounds);
    if (need <= bounds.least || need > bounds.most) {
        return need <= bounds.least;
    }
    const bool sure = try_moves(search, play, tricks);
    *(sure ? &bounds.least : &bounds.most) = (int8_t)(need - !sure);
    if (!sure_search_stopped(search)) {
        sure_table_keep(&search->table, &key, bounds, left);
    }
    return sure;
}

int sure_total(SureSearch *search, const BlindPlay *play) {
    int tricks = play->won;
    while (is_sure_of(search, play, tricks + 1)) {
        tricks++;
    }
    return tricks;
}

CardSet cards_sure_of(SureSearch *search, const BlindPlay *play, int tricks) {
    CardSet sure = 0;
    for (CardSet rest = blind_playable(play); rest;) {
        const CardSet equals = blind_equals(play, cards_lowest(rest));
        const BlindPlay next = blind_after(play, cards_lowest(rest));
        sure |= is_sure_of(search, &next, tricks) ? equals : 0;
        rest &= ~equals;
    }
    return sure;
}

CardValues sure_values(SureSearch *search, const BlindPlay *play, bool every_card) {
    CardValues values = {.best = sure_total(search, play) - play->won};
    for (CardSet rest = every_card ? blind_playable(play) : 0; rest;) {
        const CardSet equals = blind_equals(play, cards_lowest(rest));
        const BlindPlay next = blind_after(play, cards_lowest(rest));
        int tricks = values.best;
        while (!is_sure_of(search, &next, play->won + tricks)) {
            tricks--;
        }
        FOR_EACH_CARD (card, equals) {
            values.tricks[card] = (int8_t)tricks;
        }
        values.legal |= equals;
        rest &= ~equals;
    }
    return values;
}
