#include "ui/screen/draw_hands.h"

/* At the side of the large table, in small cards. */
enum { SIDE_WIDTH = 23, SIDE_ROW_STEP = 3, MOST_LARGE_CARDS = 8 };

static Name rank_shown(const Board *board, Notation notation, Card card) {
    return cards_have(board->guessed, card) ? (Name){"x"}
                                            : notation_rank(notation, card_rank(card));
}

void draw_name(const TableDrawing *table, int y, int x, Seat seat) {
    const Board *board = table->board;
    const bool to_play = seat == board->turn;
    const Canvas *canvas = table->canvas;
    x += canvas_put(canvas, y, x, to_play ? INK_ACCENT : INK_STRONG, seat_name(seat));
    if (seat_role(board, seat)) {
        g_autofree char *role = g_strdup_printf(" (%s)", seat_role(board, seat));
        x += canvas_put(canvas, y, x, seats_have(board->supposed, seat) ? INK_HINT : INK_FAINT,
                        role);
    }
    /* At the side of the small table there is no room for it after a long role. */
    const bool is_crowded = !table->scale.margin && edge_of(board, seat) % 2 &&
                            board->names_sides && seat_role(board, seat) &&
                            !seats_have(board->learner, seat);
    if (to_play && !is_crowded) {
        canvas_put(canvas, y, x, INK_ACCENT, canvas_glyph(canvas, " ◂", " <"));
    }
}

static bool is_choosing(const TableDrawing *table, Seat seat) {
    return table->picture->legal && seat == table->board->turn;
}

static void draw_suit(const TableDrawing *table, Box row, Seat seat, Suit suit) {
    Canvas *canvas = table->canvas;
    const CardSet held = cards_in(table->board->hands[seat], suit);
    const bool choosing = is_choosing(table, seat);
    const int unranked = table->board->unranked[seat][suit];
    const bool has_ten = cards_have(held, card_of(suit, TEN));
    const int gap = 2 * (cards_count(held) + unranked) + 2 + has_ten <= row.width;
    const Ink ink = seats_have(table->board->supposed, seat)      ? INK_HINT
                    : choosing && !(held & table->picture->legal) ? INK_FAINT
                                                                  : suit_ink(INK_SUIT, suit);
    int x = row.x +
            canvas_put(canvas, row.y, row.x, ink, notation_suit(canvas->notation, suit).text) + 1;
    if (suit == trump_shown(table->board, table->picture->withheld)) {
        canvas_put(canvas, row.y, row.x - 1, INK_ACCENT, "*");
    }
    if (!held && !unranked) {
        canvas_put(canvas, row.y, x, INK_FAINT, "-");
    }
    FOR_EACH_CARD (card, held) {
        const bool selected = choosing && card == table->picture->selected;
        const attr_t bold = choosing && cards_have(table->picture->legal, card) ? A_BOLD : 0;
        const Name rank = rank_shown(table->board, gap ? canvas->notation : NOTATION_LETTERS, card);
        const int width = canvas_put_within(
            canvas, row.y, x, 2, canvas->inks[selected ? INK_SELECTED : ink] | bold, rank.text);
        if (selected) {
            canvas_place_cursor(canvas, row.y, x);
        }
        if (selected && gap) {
            canvas_put(canvas, row.y, x - 1, INK_SELECTED, "[");
            canvas_put(canvas, row.y, x + width, INK_SELECTED, "]");
        }
        if (choosing) {
            canvas_add_spot(canvas, (Box){row.y, x, 1, width + gap},
                            (Command){.kind = COMMAND_CARD, .card = card});
        }
        x += width + gap;
    }
    for (int i = 0; i < unranked; i++) {
        x += canvas_put(canvas, row.y, x, ink, "x") + gap;
    }
}

static void draw_backs(const TableDrawing *table, Box box, int count) {
    const Canvas *canvas = table->canvas;
    canvas_repeat(canvas, (Box){box.y, box.x, 1, count}, INK_CARD_BACK,
                  canvas_glyph(canvas, "▊", "#"));
}

static Fan fan_of(const TableDrawing *table, Seat seat, CardSet cards, CardSize size) {
    return (Fan){cards,
                 size,
                 1,
                 trump_shown(table->board, table->picture->withheld),
                 is_choosing(table, seat) ? table->picture->legal : 0,
                 table->picture->selected};
}

static void draw_centred_fan(const TableDrawing *table, int y, Fan fan) {
    fan.gap = fan_width(fan) <= table->scale.width;
    draw_fan(table->canvas, y, table->box.x + (table->scale.width - fan_width(fan)) / 2, fan);
}

bool hands_fit_as_cards(const Board *board) {
    bool fit = !board->guessed && !board->supposed;
    FOR_EACH_SEAT (seat) {
        FOR_EACH_SUIT (suit) {
            const Fan fan = {.cards = cards_in(board->hands[seat], suit), .size = small_cards};
            fit = fit && !board->unranked[seat][suit] &&
                  (edge_of(board, seat) % 2 == 0 || fan_width(fan) <= SIDE_WIDTH);
        }
    }
    return fit;
}

/* As many whole suits to a row as fit, with each row over the foot of the one before. */
static void draw_side_as_cards(const TableDrawing *table, Seat seat, Edge edge) {
    CardSet rows[SUITS] = {0};
    int count = 1;
    int widest = text_width("West (you) <");
    FOR_EACH_SUIT (suit) {
        const CardSet cards = cards_in(table->board->hands[seat], suit);
        count += fan_width(fan_of(table, seat, rows[count - 1] | cards, small_cards)) > SIDE_WIDTH;
        rows[count - 1] |= cards;
        widest = MAX(widest, fan_width(fan_of(table, seat, rows[count - 1], small_cards)));
    }
    const int step = count < SUITS ? small_cards.height : SIDE_ROW_STEP;
    const int choosing_room = seats_have(table->board->learner, seat);
    const Box box = hand_box(table, edge, 1 + (count - 1) * step + small_cards.height);
    const int x = table->box.x + (SIDE_WIDTH - widest) / 2 +
                  (edge == RIGHT_SIDE ? table->scale.width - SIDE_WIDTH - 1 : 0);
    draw_name(table, box.y - choosing_room, x, seat);
    for (int row = 0; row < count; row++) {
        draw_fan(table->canvas, box.y + 1 + row * step, x,
                 fan_of(table, seat, rows[row], small_cards));
    }
}

static void draw_end_as_cards(const TableDrawing *table, Seat seat, Edge edge) {
    const Board *board = table->board;
    Fan fan = fan_of(table, seat, board->hands[seat], large_cards);
    /* By the count alone, so that North and South are the same size. */
    const int most = MAX(board->lengths[seat], board->lengths[seat_partner(seat)]);
    fan.size = most <= MOST_LARGE_CARDS ? large_cards : small_cards;
    const int below = table->trick_y + 3 * table->scale.cards->height - 2;
    const int y = edge == TOP ? table->trick_y - 1 - fan.size.height : below + 2;
    draw_name(table, y - 2, table->middle_x - 2, seat);
    draw_centred_fan(table, y, fan);
}

Box hand_box(const TableDrawing *table, Edge edge, int rows) {
    const Scale scale = table->scale;
    const Box box = table->box;
    const int trick_rows = 3 * scale.cards->height - 2;
    const int margin = scale.margin;
    const int side_width = table->middle_x - box.x - scale.cards->width - 2;
    const int side_y = table->trick_y + (trick_rows - rows) / 2;
    const int middle_width = box.x + scale.width - CORNER_WIDTH - table->middle_x + 2;
    switch (edge) {
    case TOP:
        return (Box){table->trick_y - rows - margin, table->middle_x - 2, rows, middle_width};
    case BOTTOM:
        return (Box){table->trick_y + trick_rows + margin, table->middle_x - 2, rows, middle_width};
    case LEFT_SIDE:
        return (Box){side_y, box.x + 6 * margin, rows, side_width - 6 * margin};
    default:
        return (Box){side_y, box.x + scale.width - side_width + 2 * margin, rows,
                     side_width - 2 * margin};
    }
}

void draw_hand(const TableDrawing *table, Seat seat) {
    const Board *board = table->board;
    const Edge edge = edge_of(board, seat);
    const bool visible = seats_have(board->visible, seat);
    if (visible && table->open_as_cards) {
        (edge == TOP || edge == BOTTOM ? draw_end_as_cards : draw_side_as_cards)(table, seat, edge);
        return;
    }
    Box box = hand_box(table, edge, visible ? HAND_ROWS : 2 + (edge == TOP));
    box.x -= !visible && edge == TOP ? 2 : 0;
    draw_name(table, box.y, box.x, seat);
    if (!visible) {
        draw_backs(table, (Box){box.y + 1, box.x, 1, box.width}, board->lengths[seat]);
    } else if (edge == BOTTOM && !board->open) {
        const CardSize size = *table->scale.cards;
        draw_centred_fan(table, table->box.y + table->scale.height - size.height,
                         fan_of(table, seat, board->hands[seat], size));
    } else {
        FOR_EACH_SUIT (suit) {
            draw_suit(table, (Box){box.y + 1 + (int)suit, box.x, 1, box.width}, seat, suit);
        }
    }
}
