/* Cards, hands, seats and answers as they are typed. What is read must read back the same. */
#include "cards/names.h"
#include "formats/memory_answer.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = fuzz_text(data, size);
    Card card = NO_CARD;
    Card again = NO_CARD;
    if (typed_card(text, &card, NULL) &&
        (!typed_card(card_code(card).text, &again, NULL) || card != again)) {
        g_error("a card does not read back");
    }
    CardSet hand = 0;
    CardSet same = 0;
    if (typed_hand(text, &hand, NULL) && cards_count(hand) <= HAND_SIZE &&
        (!typed_hand(hand_code(hand).text, &same, NULL) || hand != same)) {
        g_error("a hand does not read back");
    }
    if (typed_choice(text, suit_cards(HEARTS), WHOLE_PACK, &card, NULL) &&
        !cards_have(WHOLE_PACK, card)) {
        g_error("a choice is no card");
    }
    typed_cards(text, &(CardList){0}, NULL);
    typed_trump(text, &(Suit){0}, NULL);
    typed_seats(text, &(Seats){0}, NULL);
    typed_pair(text, HAND_SIZE, (int[SIDES]){0});
    for (AnswerForm form = ANSWER_NUMBER; form <= ANSWER_PLAY; form++) {
        typed_answer(&(Question){.form = form, .cards = suit_cards((Suit)(size % SUITS))}, text,
                     &(uint64_t){0}, NULL);
    }
    return 0;
}
