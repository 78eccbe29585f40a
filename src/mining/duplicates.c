#include "mining/duplicates.h"

#include <stdlib.h>
#include <string.h>

#include "cards/names.h"

typedef enum {
    SMALL_BY_PLACE, /* too far down its suit to win a round by rank */
    SMALL_BY_RANK,  /* below the ten */
    SMALLNESSES
} Smallness;

/* Who holds each card from the top, counted from the leader, and then how many small cards each
 * has. A card that has been played is marked. */
static Name describe_suit(const Play *ending, Suit suit, Smallness smallness) {
    const CardSet played = trick_cards(&ending->trick);
    int rounds = 0;
    FOR_EACH_SEAT (seat) {
        rounds = MAX(rounds, cards_count(cards_in(ending->dealt[seat], suit)));
    }
    Name name = {{suit == ending->trump ? 'T' : 'P', '0', '0', '0', '0'}};
    char *end = name.text + 1 + SEATS;
    FOR_EACH_CARD (card, cards_in(play_dealt_cards(ending), suit)) {
        const int place = (int)(play_owner(ending, card) + SEATS - ending->first_leader) % SEATS;
        const bool small = smallness == SMALL_BY_RANK ? card_rank(card) < TEN : rounds-- < 0;
        if (small) {
            name.text[1 + place]++;
        } else {
            *end++ = (char)((cards_have(played, card) ? 'A' : 'a') + place);
        }
    }
    *end = suit == trick_suit(&ending->trick) ? '!' : '\0';
    return name;
}

static int by_text(const void *a, const void *b) {
    return strcmp(((const Name *)a)->text, ((const Name *)b)->text);
}

static char *describe(const Play *ending, Smallness smallness) {
    Name suits[SUITS];
    FOR_EACH_SUIT (suit) {
        suits[suit] = describe_suit(ending, suit, smallness);
    }
    qsort(suits, SUITS, sizeof *suits, by_text);
    return g_strdup_printf("%d %d %s %s %s %s", smallness, ending->played, suits[0].text,
                           suits[1].text, suits[2].text, suits[3].text);
}

GHashTable *seen_endings_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

bool seen_endings_add(GHashTable *seen, const Play *ending) {
    bool is_new = true;
    for (Smallness smallness = 0; smallness < SMALLNESSES; smallness++) {
        is_new = g_hash_table_add(seen, describe(ending, smallness)) && is_new;
    }
    return is_new;
}
