#include "mining/candidates.h"

#include <string.h>

#include "book/book.h"
#include "cards/names.h"
#include "players/perfect_play.h"
#include "rules/deal.h"

Play deal_played_down_to(Random *random, int cards, Card *turn_up) {
    const Deal deal = deal_whole_pack(random, NORTH);
    const PublicFacts known = {.pack = WHOLE_PACK, .turn_up = deal.turn_up};
    Play play = deal_play(&deal);
    View views[SEATS];
    FOR_EACH_SEAT (seat) {
        views[seat] = view_from(&play, known, seat);
    }
    /* Half of the endings open with a lead. */
    const int into_trick = random_below(random, 2) * (1 + random_below(random, SEATS - 1));
    while (play.played < (HAND_SIZE - cards) * SEATS + into_trick) {
        const Card card = book_advice(&views[play_turn(&play)]).card;
        play_card(&play, card);
        FOR_EACH_SEAT (seat) {
            view_add(&views[seat], card);
        }
    }
    *turn_up = deal.turn_up;
    return play_turned(&play, SOUTH);
}

Play candidate_from_deal(Random *random, int cards) {
    const Play play = deal_played_down_to(random, cards, &(Card){NO_CARD});
    return play_ending(&play);
}

/* How a layout is built round a plain suit. */
typedef struct {
    int played;         /* cards of the first trick, to which the suit is led */
    bool commanding;    /* the suit is trumps, and North or South has the best card of each */
    const char *voids;  /* the seats that have none of it */
    const char *trumps; /* a seat's letter for each trump that it must have */
} Recipe;

static const Recipe recipes[THEMES] = {
    [THEME_CROSS_RUFF] = {0, false, "N", "NS"},
    [THEME_PROMOTION] = {0, false, "NW", "NW"},
    [THEME_HOLD_UP] = {3, false, "", ""},
    [THEME_FORCE] = {0, false, "W", "W"},
    [THEME_REFUSE_OVERTRUMP] = {3, false, "SE", "SSEE"},
    [THEME_SQUEEZE] = {0, true, "EW", ""},
    [THEME_GRAND_COUP] = {2, false, "S", "SSSEE"},
};

static void give_one(PartDeal *deal, CardSet *spare, Random *random, Seat seat, Suit suit) {
    if (cards_count(deal->hands[seat]) < deal->sizes[seat]) {
        const CardSet card = card_bit(deal_draw(random, cards_in(*spare, suit)));
        deal->hands[seat] |= card;
        *spare &= ~card;
    }
}

Play candidate_for_theme(Random *random, Theme theme, int cards) {
    const Recipe *recipe = &recipes[theme];
    if (!recipe->voids) {
        return candidate_from_deal(random, cards);
    }
    const Suit trump = (Suit)random_below(random, SUITS);
    const Suit suit = recipe->commanding
                          ? trump
                          : (Suit)((trump + 1 + (unsigned)random_below(random, SUITS - 1)) % SUITS);
    const Seat leader = seat_after(SOUTH, SEATS - recipe->played);
    PartDeal deal = {.sizes = {cards, cards, cards, cards}};
    CardSet spare = WHOLE_PACK;
    if (theme == THEME_HOLD_UP) {
        deal.hands[SOUTH] = card_bit(card_of(suit, ACE));
        spare &= ~deal.hands[SOUTH];
        give_one(&deal, &spare, random, SOUTH, suit);
    }
    give_one(&deal, &spare, random, leader, suit);
    FOR_EACH_SEAT (seat) {
        deal.voids[seat] = strchr(recipe->voids, seat_letter(seat)) ? suit_cards(suit) : 0;
        for (const char *letter = recipe->trumps; *letter; letter++) {
            if (*letter == seat_letter(seat)) {
                give_one(&deal, &spare, random, seat, trump);
            }
        }
    }
    FOR_EACH_SUIT (each) {
        const Seat holder = random_below(random, 2) ? NORTH : SOUTH;
        const CardSet best = card_bit(cards_highest(cards_in(spare, each)));
        if (recipe->commanding && each != trump && cards_count(deal.hands[holder]) < cards - 1) {
            deal.hands[holder] |= best;
            spare &= ~best;
        }
    }
    if (!deal_complete(&deal, spare, random)) {
        return candidate_from_deal(random, cards);
    }
    Play play = play_start(deal.hands, trump, leader);
    while (play.played < recipe->played) {
        play_card(&play, play.played ? natural_card(&play, play_legal(&play))
                                     : cards_highest(cards_in(play_legal(&play), suit)));
    }
    return play;
}

Play candidate_mutation(Random *random, const Play *ending) {
    const CardSet movable = play_dealt_cards(ending) & ~trick_cards(&ending->trick);
    const Card first = deal_draw(random, movable);
    const CardSet both = card_bit(first) | card_bit(deal_draw(random, movable));
    CardSet hands[SEATS];
    FOR_EACH_SEAT (seat) {
        const bool has_one = cards_count(both) == 2 && cards_count(ending->dealt[seat] & both) == 1;
        hands[seat] = ending->dealt[seat] ^ (has_one ? both : 0);
    }
    Play play = play_start(hands, ending->trump, ending->first_leader);
    while (play.played < ending->played) {
        if (play_legality(&play, ending->history[play.played]) != LEGAL) {
            return *ending;
        }
        play_card(&play, ending->history[play.played]);
    }
    return play;
}
