#include "ui/screen/draw_table.h"

typedef struct {
    int width;
    int height;
    int card_width;
    int card_height;
    int overlap; /* the columns that show of a card in a fan */
} Scale;

static const Scale small_table = {47, 20, 5, 4, 3};
static const Scale large_table = {72, 27, 7, 5, 4};

enum { HAND_ROWS = 5, LEAST_PANEL = 34, CORNER_WIDTH = 13 };

/* Round the table from the top, as the learner sees it. */
typedef enum { TOP, RIGHT_SIDE, BOTTOM, LEFT_SIDE } Edge;

typedef struct {
    Canvas *canvas;
    const TablePicture *picture;
    const Board *board;
    Scale scale;
    Box box;
    int trick_y;
    int middle_x; /* of the cards at the top and bottom of the trick */
} TableDrawing;

static Scale scale_for(Box box) {
    const bool large =
        box.width >= large_table.width + LEAST_PANEL && box.height >= large_table.height;
    return large ? large_table : small_table;
}

int table_width(Box box) {
    return scale_for(box).width;
}

void draw_face(const Canvas *canvas, Box box, const char *index, Suit suit, Face face) {
    static const Ink papers[] = {
        [FACE_NORMAL] = INK_FACE, [FACE_BRIGHT] = INK_BRIGHT_FACE, [FACE_DULL] = INK_DULL_FACE};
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
    if (box.height > small_table.card_height) {
        canvas_put(canvas, bottom - 1, right - text_width(index), print, index);
    }
}

static Name rank_shown(const Board *board, Notation notation, Card card) {
    return cards_have(board->guessed, card) ? (Name){"x"}
                                            : notation_rank(notation, card_rank(card));
}

static void draw_card(const Canvas *canvas, Box box, Card card, Face face) {
    draw_face(canvas, box, notation_rank(canvas->notation, card_rank(card)).text, card_suit(card),
              face);
}

/* Open hands keep North at the top, as books do; hidden ones put the learner at the bottom. */
static Edge edge_of(const Board *board, Seat seat) {
    return (Edge)(board->open ? seat : seat_after(seat, SEATS + SOUTH - (int)board->home));
}

static void draw_trick(const TableDrawing *table) {
    static const int columns[] = {0, 1, 0, -1};
    static const int rows[] = {0, 1, 2, 1};
    const Trick *trick = &table->board->trick;
    const Scale scale = table->scale;
    for (int i = 0; i < trick->count; i++) {
        const Edge edge = edge_of(table->board, trick->seats[i]);
        const Box box = {table->trick_y + rows[edge] * (scale.card_height - 1),
                         table->middle_x + columns[edge] * (scale.card_width + 1),
                         scale.card_height, scale.card_width};
        const bool won = table->board->trick_finished && trick->cards[i] == trick->best;
        draw_card(table->canvas, box, trick->cards[i],
                  won || cards_have(table->board->marked, trick->cards[i]) ? FACE_BRIGHT
                                                                           : FACE_NORMAL);
    }
}

static void draw_name(const TableDrawing *table, int y, int x, Seat seat) {
    const Board *board = table->board;
    const bool to_play = seat == board->turn;
    const Canvas *canvas = table->canvas;
    x += canvas_put(canvas, y, x, to_play ? INK_ACCENT : INK_STRONG, seat_name(seat));
    if (seats_have(board->learner, seat)) {
        x += canvas_put(canvas, y, x, INK_FAINT, " (you)");
    } else if (seats_have(board->supposed, seat)) {
        x += canvas_put(canvas, y, x, INK_HINT, " (made up)");
    } else if (!board->open && seat == seat_partner(board->home) &&
               board->present == (1U << SEATS) - 1) {
        x += canvas_put(canvas, y, x, INK_FAINT, " (partner)");
    }
    if (to_play) {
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
    const int gap = 2 * (cards_count(held) + unranked) + 2 <= row.width;
    const Ink ink = seats_have(table->board->supposed, seat)      ? INK_HINT
                    : choosing && !(held & table->picture->legal) ? INK_FAINT
                                                                  : suit_ink(INK_SUIT, suit);
    int x = row.x +
            canvas_put(canvas, row.y, row.x, ink, notation_suit(canvas->notation, suit).text) + 1;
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

static void draw_fan(const TableDrawing *table, Seat seat) {
    const Scale scale = table->scale;
    const CardSet hand = table->board->hands[seat];
    const bool choosing = is_choosing(table, seat);
    int width = 0;
    int suits = 0;
    FOR_EACH_SUIT (suit) {
        const int count = cards_count(cards_in(hand, suit));
        width += count ? (count - 1) * scale.overlap + scale.card_width : 0;
        suits += count > 0;
    }
    const int gap = width + suits - 1 <= scale.width;
    Box box = {0, table->box.x + (scale.width - width - gap * (suits - 1)) / 2, scale.card_height,
               scale.card_width};
    FOR_EACH_CARD (card, hand) {
        const bool selected = choosing && card == table->picture->selected;
        const bool dull = choosing && !cards_have(table->picture->legal, card);
        box.y = table->box.y + scale.height - scale.card_height - selected;
        draw_card(table->canvas, box, card,
                  dull       ? FACE_DULL
                  : selected ? FACE_BRIGHT
                             : FACE_NORMAL);
        if (selected) {
            canvas_place_cursor(table->canvas, box.y + 1, box.x + 1);
        }
        if (choosing) {
            canvas_add_spot(table->canvas, box, (Command){.kind = COMMAND_CARD, .card = card});
        }
        box.x += cards_below(hand, card) ? scale.overlap : scale.card_width + gap;
    }
}

static Box hand_box(const TableDrawing *table, Edge edge, int rows) {
    const Scale scale = table->scale;
    const Box box = table->box;
    const int trick_rows = 3 * scale.card_height - 2;
    const int margin = scale.height > small_table.height;
    const int side_width = table->middle_x - box.x - scale.card_width - 2;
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

static void draw_hand(const TableDrawing *table, Seat seat) {
    const Board *board = table->board;
    const Edge edge = edge_of(board, seat);
    const bool visible = seats_have(board->visible, seat);
    Box box = hand_box(table, edge, visible ? HAND_ROWS : 2 + (edge == TOP));
    box.x -= !visible && edge == TOP ? 2 : 0;
    draw_name(table, box.y, box.x, seat);
    if (!visible) {
        draw_backs(table, (Box){box.y + 1, box.x, 1, box.width}, board->lengths[seat]);
    } else if (edge == BOTTOM && !board->open) {
        draw_fan(table, seat);
    } else {
        FOR_EACH_SUIT (suit) {
            draw_suit(table, (Box){box.y + 1 + (int)suit, box.x, 1, box.width}, seat, suit);
        }
    }
}

/* A question about one card for each player, such as a cut, shows the cards as a trick. */
static bool draw_single_cards(const TableDrawing *table) {
    Board board = *table->board;
    FOR_EACH_SEAT (seat) {
        if (board.in_play || board.lengths[seat] != 1) {
            return false;
        }
        board.trick.seats[board.trick.count] = seat;
        board.trick.cards[board.trick.count++] = cards_lowest(board.hands[seat]);
    }
    TableDrawing laid = *table;
    laid.board = &board;
    draw_trick(&laid);
    FOR_EACH_SEAT (seat) {
        const Edge edge = edge_of(&board, seat);
        const Box box = hand_box(table, edge, 1);
        const int indent = edge == LEFT_SIDE    ? box.width - text_width(seat_name(seat))
                           : edge == RIGHT_SIDE ? 0
                                                : 2;
        draw_name(table, box.y, box.x + indent, seat);
    }
    return true;
}

void draw_markers(const Canvas *canvas, int y, int x, const GameScore *score) {
    g_autofree char *caption = g_strdup_printf("Game to %d", score->to);
    canvas_put(canvas, y, x, INK_FAINT, caption);
    for (int side = 0; side < SIDES; side++) {
        Box pegs = {y + 1 + side, x + 5, 1, score->to};
        canvas_put(canvas, pegs.y, x, INK_TEXT, side ? "They" : "We");
        canvas_repeat(canvas, pegs, INK_FAINT, canvas_glyph(canvas, "○", "."));
        pegs.width = score->points[side];
        canvas_repeat(canvas, pegs, INK_ACCENT, canvas_glyph(canvas, "●", "O"));
    }
}

static void draw_stock(const TableDrawing *table) {
    const Scale scale = table->scale;
    const Box box = {table->trick_y + scale.card_height,
                     table->box.x + scale.width - CORNER_WIDTH + 1, scale.card_height,
                     scale.card_width};
    g_autofree char *caption = g_strdup_printf("Stock: %d", table->board->stock_left);
    canvas_put(table->canvas, box.y - 1, box.x, INK_FAINT, caption);
    draw_card(table->canvas, box, table->board->faced, FACE_NORMAL);
}

static void draw_trumps(const TableDrawing *table) {
    const Canvas *canvas = table->canvas;
    const Board *board = table->board;
    const Box box = table->box;
    if (board->has_trump && board->trump != NO_SUIT) {
        const int x = box.x + canvas_put(canvas, box.y, box.x, INK_TEXT, "Trumps ");
        g_autofree char *text = g_strdup_printf(
            "%s %s", notation_suit(canvas->notation, board->trump).text, suit_name(board->trump));
        canvas_put_within(canvas, box.y, x, COLS,
                          canvas->inks[suit_ink(INK_SUIT, board->trump)] | A_BOLD,
                          canvas->notation == NOTATION_SYMBOLS ? text : suit_name(board->trump));
    } else if (board->has_trump) {
        canvas_put(canvas, box.y, box.x, INK_FAINT, "No trumps");
    }
    if (board->turn_up != NO_CARD) {
        const Notation brief =
            canvas->notation == NOTATION_WORDS ? NOTATION_LETTERS : canvas->notation;
        g_autofree char *text = g_strdup_printf("%s turned ", seat_name(board->dealer));
        const int x = box.x + canvas_put(canvas, box.y + 1, box.x, INK_TEXT, text);
        canvas_put(canvas, box.y + 1, x, suit_ink(INK_SUIT, board->trump),
                   notation_card(brief, board->turn_up).text);
    }
}

static void draw_tally(const TableDrawing *table) {
    const Canvas *canvas = table->canvas;
    const Board *board = table->board;
    const int y = table->box.y;
    const int x = table->box.x + table->scale.width - CORNER_WIDTH + 1;
    char text[32];
    canvas_put(canvas, y, x, INK_FAINT, board->stock_left ? "Early tricks" : "Tricks");
    g_snprintf(text, sizeof text, "We %d They %d", board->won[0], board->won[1]);
    canvas_put(canvas, y + 1, x, INK_TEXT, text);
    if (board->has_goal) {
        g_snprintf(text, sizeof text, "Need %d more", board->still_needed);
        canvas_put(canvas, y + 2, x, board->still_needed ? INK_STRONG : INK_GOOD,
                   board->still_needed ? text : "Goal made");
    }
}

void draw_table(Canvas *canvas, Box box, const TablePicture *picture) {
    const Board *board = picture->board;
    const Scale scale = scale_for(box);
    const int margin = scale.height > small_table.height;
    const bool top_is_text = board->open || seats_have(board->visible, seat_partner(board->home));
    box.y += (box.height - scale.height) / 2;
    const TableDrawing table = {
        .canvas = canvas,
        .picture = picture,
        .board = board,
        .scale = scale,
        .box = box,
        .trick_y = box.y + HAND_ROWS + 2 * margin - !top_is_text,
        .middle_x = box.x + (scale.width - scale.card_width) / 2,
    };
    draw_trumps(&table);
    if (picture->score->shown) {
        draw_markers(canvas, box.y + 3, box.x, picture->score);
    }
    if (board->in_play) {
        draw_tally(&table);
    }
    if (board->faced != NO_CARD) {
        draw_stock(&table);
    }
    if (board->caption) {
        canvas_put(canvas, table.trick_y + 3 * scale.card_height - 2, box.x, INK_HINT,
                   board->caption);
    }
    if (draw_single_cards(&table)) {
        return;
    }
    FOR_EACH_SEAT (seat) {
        if (seats_have(board->present, seat)) {
            draw_hand(&table, seat);
        }
    }
    draw_trick(&table);
}
