#include "sure/sure_table.h"

struct SureEntry {
    uint64_t suits[SUITS];
    uint16_t setting;
    SureBounds bounds;
    int8_t tricks_left;
};

enum { FIRST_SIZE = 1 << 11, GROWTH = 8, LAST_SIZE = 1 << 20, BUCKET = 4 };

void sure_table_clear(SureTable *table) {
    g_free(table->entries);
    *table = (SureTable){0};
}

/* Three bits for the place of each card, and eight for each hidden hand's share of the pool. */
static uint64_t suit_key(const Unseen *unseen, Suit suit) {
    const CardSet *placed = unseen->placed;
    const CardSet odd = placed[EAST] | placed[WEST];
    const CardSet later = placed[SOUTH] | placed[WEST];
    uint64_t key = 1;
    for (CardSet rest = cards_in(placed[NORTH] | odd | later | unseen->pool, suit); rest;
         rest &= rest - 1) {
        const Card card = cards_lowest(rest);
        key = key << 3 | (unseen->pool >> card & 1) << 2 | (later >> card & 1) << 1 |
              (odd >> card & 1);
    }
    FOR_EACH_SEAT (seat) {
        if (seats_have(unseen->hidden, seat)) {
            key = key << 8 | (uint64_t)(unseen->least[seat][suit] << 4 | unseen->most[seat][suit]);
        }
    }
    return key;
}

/* The plain suits are sorted, since their names do not matter. */
SureKey sure_key(const Unseen *unseen, Suit trump, Seat leader, int side) {
    SureKey key = {.setting = (uint16_t)(unseen->hidden << 4 | leader << 2 | (unsigned)side << 1 |
                                         (trump != NO_SUIT))};
    FOR_EACH_SUIT (suit) {
        key.suits[suit] = suit_key(unseen, (Suit)((suit + trump) % SUITS));
    }
    const int first = trump != NO_SUIT;
    for (int i = first + 1; i < SUITS; i++) {
        for (int j = i; j > first && key.suits[j] < key.suits[j - 1]; j--) {
            const uint64_t lower = key.suits[j];
            key.suits[j] = key.suits[j - 1];
            key.suits[j - 1] = lower;
        }
    }
    return key;
}

static SureEntry *bucket_of(const SureTable *table, const SureKey *key) {
    uint64_t hash = key->setting;
    FOR_EACH_SUIT (suit) {
        hash = (hash ^ key->suits[suit]) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 29;
    }
    return &table->entries[hash >> 8 & (table->size - BUCKET)];
}

static bool is_entry_for(const SureEntry *entry, const SureKey *key) {
    return entry->setting == key->setting &&
           memcmp(entry->suits, key->suits, sizeof key->suits) == 0;
}

void sure_table_find(const SureTable *table, const SureKey *key, SureBounds *bounds) {
    const SureEntry *bucket = table->size ? bucket_of(table, key) : NULL;
    for (int i = 0; bucket && i < BUCKET; i++) {
        if (is_entry_for(&bucket[i], key)) {
            *bounds = bucket[i].bounds;
            return;
        }
    }
}

static void put_entry(SureTable *table, const SureKey *key, SureBounds bounds, int tricks_left) {
    SureEntry *bucket = bucket_of(table, key);
    SureEntry *chosen = bucket;
    for (SureEntry *entry = bucket + 1; entry < bucket + BUCKET && !is_entry_for(chosen, key);
         entry++) {
        chosen =
            is_entry_for(entry, key) || entry->tricks_left < chosen->tricks_left ? entry : chosen;
    }
    table->used += !chosen->setting;
    *chosen =
        (SureEntry){.setting = key->setting, .bounds = bounds, .tricks_left = (int8_t)tricks_left};
    memcpy(chosen->suits, key->suits, sizeof key->suits);
}

static void grow(SureTable *table) {
    SureTable old = *table;
    table->size = old.size ? old.size * GROWTH : FIRST_SIZE;
    table->entries = g_new0(SureEntry, table->size);
    table->used = 0;
    for (const SureEntry *entry = old.entries; old.size && entry < old.entries + old.size;
         entry++) {
        SureKey key = {.setting = entry->setting};
        memcpy(key.suits, entry->suits, sizeof key.suits);
        if (key.setting) {
            put_entry(table, &key, entry->bounds, entry->tricks_left);
        }
    }
    sure_table_clear(&old);
}

void sure_table_keep(SureTable *table, const SureKey *key, SureBounds bounds, int tricks_left) {
    if (table->size < LAST_SIZE && 2 * table->used >= table->size) {
        grow(table);
    }
    put_entry(table, key, bounds, tricks_left);
}
