#include "support/oracle.h"

#include <dds/dll.h>
#include <stdio.h>
#include <stdlib.h>

enum { BEST_CARD = 1, EVERY_CARD = 3 };

static uint64_t nodes;

static struct futureTricks ask(const Play *play, int solutions) {
    static bool started;
    if (!started) {
        SetMaxThreads(1);
        started = true;
    }
    struct deal deal = {.trump = (int)play->trump, .first = (int)play->trick.leader};
    for (int i = 0; i < play->trick.count; i++) {
        deal.currentTrickSuit[i] = (int)card_suit(play->trick.cards[i]);
        deal.currentTrickRank[i] = (int)card_rank(play->trick.cards[i]);
    }
    FOR_EACH_SEAT (seat) {
        FOR_EACH_SUIT (suit) {
            deal.remainCards[seat][suit] = (uint16_t)(play->hands[seat] >> suit * BITS_PER_SUIT);
        }
    }
    struct futureTricks answer;
    const int status = SolveBoard(deal, -1, solutions, 1, &answer, 0);
    if (status != RETURN_NO_FAULT) {
        (void)fprintf(stderr, "libdds failed with status %d\n", status);
        abort();
    }
    nodes += (uint64_t)answer.nodes;
    return answer;
}

int oracle_value(const Play *play) {
    return ask(play, BEST_CARD).score[0];
}

CardValues oracle_card_values(const Play *play) {
    const struct futureTricks answer = ask(play, EVERY_CARD);
    CardValues values = {.best = answer.score[0]};
    for (int i = 0; i < answer.cards; i++) {
        const CardSet ranks = (CardSet)answer.equals[i] | UINT64_C(1) << answer.rank[i];
        const CardSet equals = ranks << answer.suit[i] * BITS_PER_SUIT;
        values.legal |= equals;
        FOR_EACH_CARD (card, equals) {
            values.tricks[card] = (int8_t)answer.score[i];
        }
    }
    return values;
}

uint64_t oracle_nodes(void) {
    return nodes;
}

bool card_values_equal(const CardValues *a, const CardValues *b) {
    FOR_EACH_CARD (card, a->legal) {
        if (a->tricks[card] != b->tricks[card]) {
            return false;
        }
    }
    return a->best == b->best && a->legal == b->legal;
}
