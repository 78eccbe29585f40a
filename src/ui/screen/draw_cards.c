#include "ui/screen/draw_cards.h"

const CardSize small_cards = {5, 4, 3};
const CardSize large_cards = {7, 5, 4};

static const Ink papers[] = {
    [FACE_NORMAL] = INK_FACE, [FACE_BRIGHT] = INK_BRIGHT_FACE, [FACE_DULL] = INK_DULL_FACE};

void draw_face(const Canvas *canvas, Box box, const char *index, Suit suit, Face face) {
    const Ink paper = papers[face];
    const Ink print = suit_ink(paper, suit);
    const int bottom = box.y + box.height - 1;
    const int right = box.x + box.width - 1;
    canvas_repeat(canvas, box, paper,
                  face == FACE_DULL ? canvas_glyph(canvas, "┆", ":")
                                    : canvas_glyph(canvas, "│", "|"));
    canvas_repeat(canvas, (Box){box.y, box.x + 1, box.height, box.width - 2}, paper,
                  canvas_glyph(canvas, "─", "-"));
    canvas_repeat(canvas, (Box){box.y + 1, box.x + 1, box.height - 2, box.width - 2}, paper, " ");
    canvas_put(canvas, box.y, box.x, paper, canvas_glyph(canvas, "╭", "+"));
    canvas_put(canvas, box.y, right, paper, canvas_glyph(canvas, "╮", "+"));
    canvas_put(canvas, bottom, box.x, paper, canvas_glyph(canvas, "╰", "+"));
    canvas_put(canvas, bottom, right, paper, canvas_glyph(canvas, "╯", "+"));
    const Name pip = notation_suit(canvas->notation, suit);
    canvas_put_within(canvas, box.y + 1, box.x + 1, 2,
                      canvas->inks[print] | (face == FACE_DULL ? 0 : A_BOLD), index);
    canvas_put(canvas, box.y + 2, box.x + 1, print, pip.text);
    if (box.height > small_cards.height) {
        canvas_put(canvas, bottom - 1, right - text_width(index), print, index);
    }
}

void draw_card(const Canvas *canvas, Box box, Card card, Face face) {
    draw_face(canvas, box, notation_rank(canvas->notation, card_rank(card)).text, card_suit(card),
              face);
}

void label_card(const Canvas *canvas, Box row, Face face, const char *word) {
    canvas_put(canvas, row.y, row.x + (row.width - text_width(word)) / 2, papers[face], word);
}

static int suit_width(CardSet cards, CardSize size) {
    return cards ? (cards_count(cards) - 1) * size.overlap + size.width : 0;
}

int fan_width(Fan fan) {
    int width = 0;
    FOR_EACH_SUIT (suit) {
        const CardSet cards = cards_in(fan.cards, suit);
        width += suit_width(cards, fan.size) + (cards && width ? fan.gap : 0);
    }
    return width;
}

static Face face_in(Fan fan, Card card) {
    return fan.legal && !cards_have(fan.legal, card) ? FACE_DULL
           : fan.legal && card == fan.selected       ? FACE_BRIGHT
                                                     : FACE_NORMAL;
}

void draw_fan(Canvas *canvas, int y, int x, Fan fan) {
    FOR_EACH_SUIT (suit) {
        const CardSet cards = cards_in(fan.cards, suit);
        Box box = {y, x, fan.size.height, fan.size.width};
        FOR_EACH_CARD (card, cards) {
            const bool selected = fan.legal && card == fan.selected;
            box.y = y - selected;
            draw_card(canvas, box, card, face_in(fan, card));
            if (selected) {
                canvas_place_cursor(canvas, box.y + 1, box.x + 1);
            }
            if (fan.legal) {
                canvas_add_spot(canvas, box, (Command){.kind = COMMAND_CARD, .card = card});
            }
            box.x += fan.size.overlap;
        }
        const int width = suit_width(cards, fan.size);
        if (cards && suit == fan.trump) {
            const bool dull = fan.legal && !(fan.legal & cards);
            label_card(canvas, (Box){y + fan.size.height - 1, x, 1, width},
                       dull ? FACE_DULL : FACE_NORMAL, cards_count(cards) > 1 ? "trumps" : "trump");
        }
        x += cards ? width + fan.gap : 0;
    }
}
