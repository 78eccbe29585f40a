#include "solver/two_hand_search.h"

#include "solver/position.h"

typedef struct {
    TwoHandTable *memory;
    NodeBudget *budget;
    Suit trump;
} TwoHandSearch;

static bool lead(const TwoHandSearch *search, CardSet own, CardSet other, int need);

/* `other` has already led `led`. */
static bool reply(const TwoHandSearch *search, CardSet own, CardSet other, Card led, int need) {
    const int tricks = cards_count(own);
    const CardSet following = cards_in(own, card_suit(led));
    const CardSet moves = run_bottoms(following ? following : own, own | other | card_bit(led));
    const CardSet winning = cards_beating(moves, led, search->trump);
    for (CardSet rest = winning; rest; rest &= rest - 1) {
        if (lead(search, own ^ lowest_bit(rest), other, need - 1)) {
            return true;
        }
    }
    for (CardSet rest = moves ^ winning; rest; rest &= rest - 1) {
        if (!lead(search, other, own ^ lowest_bit(rest), tricks - need)) {
            return true;
        }
    }
    return false;
}

static uint64_t key_of(const TwoHandSearch *search, CardSet own, CardSet other) {
    uint64_t key = bits_gather(own, own | other);
    FOR_EACH_SUIT (suit) {
        key = key << 4 | (uint64_t)cards_count(cards_in(own | other, suit));
    }
    return key << 3 | search->trump;
}

static bool lead(const TwoHandSearch *search, CardSet own, CardSet other, int need) {
    const int tricks = cards_count(own);
    if (need <= 0 || need > tricks || !budget_spend(search->budget)) {
        return need <= 0;
    }
    const uint64_t key = key_of(search, own, other);
    uint64_t *entry =
        &search->memory->entries[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - TWO_HAND_TABLE_BITS)];
    const bool known = *entry >> 8 == key;
    const int least = known ? (int)(*entry >> 4 & 15) : 0;
    const int most = known ? (int)(*entry & 15) : tricks;
    if (need <= least || need > most) {
        return need <= least;
    }
    bool made = false;
    for (CardSet rest = run_bottoms(own, own | other); rest && !made && !search->budget->stopped;) {
        const Card card = cards_highest(rest);
        rest ^= card_bit(card);
        made = !reply(search, other, own ^ card_bit(card), card, tricks - need + 1);
    }
    if (!search->budget->stopped) {
        *entry = key << 8 | (uint64_t)(made ? need << 4 | most : least << 4 | (need - 1));
    }
    return made;
}

bool two_hand_search(TwoHandTable *memory, NodeBudget *budget, const Play *play, int need) {
    const TwoHandSearch search = {memory, budget, play->trump};
    const Seat seat = play_turn(play);
    const CardSet own = play->hands[seat];
    const CardSet other = play->hands[play_next_seat(play, seat)];
    return play->trick.count ? reply(&search, own, other, play->trick.best, need)
                             : lead(&search, own, other, need);
}
