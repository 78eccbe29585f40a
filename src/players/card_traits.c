#include "players/card_traits.h"

#include "book/book.h"
#include "book/book_helpers.h"

enum { CARDS_AT_AN_EARLY_LEAD = 10 };

static Occasion occasion_of(const View *view) {
    if (view->trick.count == 0) {
        return cards_count(view->hand) >= CARDS_AT_AN_EARLY_LEAD ? EARLY_LEAD : LATE_LEAD;
    }
    return held(view, trick_suit(&view->trick)) ? (Occasion)(LATE_LEAD + view->trick.count)
                                                : RENOUNCE;
}

static void add_traits_in_suit(CardSet having[TRAITS], const View *view, Suit suit) {
    const CardSet own = held(view, suit);
    const CardSet masters = own & ~UINT64_C(1) << cards_highest(cards_in(view->unseen, suit));
    having[IS_LOWEST] |= card_bit(cards_lowest(own));
    having[IS_HIGHEST] |= card_bit(cards_highest(own));
    having[IS_MASTER] |= masters;
    having[IS_UNDER_OWN_MASTER] |= masters ? own & ~masters : 0;
    having[IS_PLAIN_SINGLETON] |= suit != view->trump && cards_count(own) == 1 ? own : 0;
    const Card top = cards_highest(own);
    const CardSet run = view_equals(view, top);
    const int above = out_above(view, top);
    having[IS_AS_GOOD_AS_HIGHEST] |= run;
    having[IS_IN_HIGH_SEQUENCE] |= cards_count(run) > 1 && above <= 2 ? run : 0;
    having[IS_SECOND_BEST] |= above == 1 ? run : 0;
    having[GUARDS_AN_HONOUR] |= above && above <= 2 && cards_count(own) == above + 1 ? own : 0;
    having[IN_DOUBLETON] |= cards_count(own) == 2 ? own : 0;
    having[IN_UNOPENED_SUIT] |= view->rounds[suit] ? 0 : own;
    const Card partners = view->signals[partner_of(view)].first_lead;
    having[IN_PARTNERS_SUIT] |= partners != NO_CARD && suit == card_suit(partners) ? own : 0;
    having[IS_TRUMP_FROM_LENGTH] |=
        suit == view->trump && 2 * cards_count(own) > out_in(view, suit) ? own : 0;
    if (view->trick.count == 0) {
        having[IN_SUIT_THEY_RUFF] |= enemy_may_ruff(view, suit) ? own : 0;
        having[IN_SUIT_PARTNER_RUFFS] |= view_may_ruff(view, partner_of(view), suit) ? own : 0;
    }
}

CardTraits card_traits(const View *view) {
    CardTraits traits = {occasion_of(view), view_legal(view), {0}};
    CardSet *having = traits.having;
    const Card book = book_advice(view).card;
    having[IS_THE_BOOKS] = card_bit(book);
    having[EQUALS_THE_BOOKS] = view_equals(view, book);
    having[IN_THE_BOOKS_SUIT] = held(view, card_suit(book));
    having[IS_TRUMP] = traits.legal & suit_cards(view->trump);
    having[IS_HONOUR] =
        traits.legal & (rank_cards(JACK) | rank_cards(QUEEN) | rank_cards(KING) | rank_cards(ACE));
    /* A carry steps over the cards that are gone. */
    const CardSet gone = WHOLE_PACK & ~(view->hand | view->unseen | trick_cards(&view->trick));
    having[IS_ABOVE_AN_EQUAL] = traits.legal & ((traits.legal << 1) + gone);
    FOR_EACH_SUIT (suit) {
        const CardSet own = cards_in(traits.legal, suit);
        if (own) {
            add_traits_in_suit(having, view, suit);
        }
        if (suit != view->trump && cards_count(own) > cards_count(having[IN_LONGEST_SUIT])) {
            having[IN_LONGEST_SUIT] = own;
        }
    }
    if (view->trick.count) {
        const CardSet winners = cards_beating(traits.legal, view->trick.best, view->trump);
        having[view_partner_is_winning(view) ? BEATS_PARTNER : BEATS_AN_OPPONENT] = winners;
        having[BEATS_AN_OPPONENT_CHEAPLY] = having[BEATS_AN_OPPONENT] & -winners;
        having[IS_NEEDLESSLY_HIGH] = traits.legal & ~winners & ~having[IS_LOWEST];
    }
    return traits;
}
