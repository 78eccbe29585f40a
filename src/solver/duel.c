#include "solver/duel.h"

#include "solver/position.h"

typedef struct {
    DuelMemory *memory;
    Effort *effort;
    Suit trump;
} Duel;

static bool lead(const Duel *duel, CardSet own, CardSet other, int need);

/* `other` has already led `led`. */
static bool reply(const Duel *duel, CardSet own, CardSet other, Card led, int need) {
    const int tricks = cards_count(own);
    const CardSet following = cards_in(own, card_suit(led));
    const CardSet moves = run_bottoms(following ? following : own, own | other | card_bit(led));
    const CardSet winning = cards_beating(moves, led, duel->trump);
    for (CardSet rest = winning; rest; rest &= rest - 1) {
        if (lead(duel, own ^ lowest_bit(rest), other, need - 1)) {
            return true;
        }
    }
    for (CardSet rest = moves ^ winning; rest; rest &= rest - 1) {
        if (!lead(duel, other, own ^ lowest_bit(rest), tricks - need)) {
            return true;
        }
    }
    return false;
}

static uint64_t key_of(const Duel *duel, CardSet own, CardSet other) {
    uint64_t key = bits_gather(own, own | other);
    FOR_EACH_SUIT (suit) {
        key = key << 4 | (uint64_t)cards_count(cards_in(own | other, suit));
    }
    return key << 3 | duel->trump;
}

static bool lead(const Duel *duel, CardSet own, CardSet other, int need) {
    const int tricks = cards_count(own);
    if (need <= 0 || need > tricks || !effort_spend(duel->effort)) {
        return need <= 0;
    }
    const uint64_t key = key_of(duel, own, other);
    uint64_t *entry =
        &duel->memory->entries[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - DUEL_MEMORY_BITS)];
    const bool known = *entry >> 8 == key;
    const int least = known ? (int)(*entry >> 4 & 15) : 0;
    const int most = known ? (int)(*entry & 15) : tricks;
    if (need <= least || need > most) {
        return need <= least;
    }
    bool made = false;
    for (CardSet rest = run_bottoms(own, own | other); rest && !made && !duel->effort->stopped;) {
        const Card card = cards_highest(rest);
        rest ^= card_bit(card);
        made = !reply(duel, other, own ^ card_bit(card), card, tricks - need + 1);
    }
    if (!duel->effort->stopped) {
        *entry = key << 8 | (uint64_t)(made ? need << 4 | most : least << 4 | (need - 1));
    }
    return made;
}

bool duel_reaches(DuelMemory *memory, Effort *effort, const Play *play, int need) {
    const Duel duel = {memory, effort, play->trump};
    const Seat seat = play_turn(play);
    const CardSet own = play->hands[seat];
    const CardSet other = play->hands[play_next_seat(play, seat)];
    return play->trick.count ? reply(&duel, own, other, play->trick.best, need)
                             : lead(&duel, own, other, need);
}
