#include "ui/screen/draw_pack.h"

/* Each rank keeps its column, so that the gaps show what has gone. */
static void draw_ranks(Canvas *canvas, int y, int x, CardSet cards, Card selected, bool choosing) {
    FOR_EACH_SUIT (suit) {
        const Ink ink = suit_ink(INK_SUIT, suit);
        int column =
            x + 1 + canvas_put(canvas, ++y, x, ink, notation_suit(canvas->notation, suit).text);
        FOR_EACH_CARD (card, suit_cards(suit)) {
            const Name rank = notation_rank(canvas->notation, card_rank(card));
            const bool present = cards_have(cards, card);
            canvas_put(canvas, y, column,
                       card == selected ? INK_SELECTED
                       : present        ? ink
                                        : INK_FAINT,
                       present ? rank.text : canvas_glyph(canvas, "·", "."));
            if (card == selected) {
                canvas_put(canvas, y, column - 1, INK_SELECTED, "[");
                canvas_put(canvas, y, column + text_width(rank.text), INK_SELECTED, "]");
            }
            if (choosing && present) {
                canvas_add_spot(canvas, (Box){y, column, 1, text_width(rank.text) + 1},
                                (Command){.kind = COMMAND_CARD, .card = card});
            }
            column += text_width(rank.text) + 1;
        }
    }
}

void draw_tracker(Canvas *canvas, int y, int x, CardSet unseen) {
    canvas_put(canvas, y, x, INK_FAINT, "Still out");
    draw_ranks(canvas, y, x, unseen, NO_CARD, false);
}

void draw_picker(Canvas *canvas, int y, int x, CardSet cards, Card selected) {
    canvas_put(canvas, y, x, INK_FAINT, "Cards to choose from");
    draw_ranks(canvas, y, x, cards, selected, true);
}
