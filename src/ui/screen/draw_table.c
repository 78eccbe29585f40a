#include "ui/screen/draw_table.h"

static const Scale small_table = {47, 20, &small_cards, 0};
static const Scale large_table = {72, 27, &large_cards, 1};

enum { LEAST_PANEL = 34, OPEN_TABLE_ROWS = 30, OPEN_TRICK_ROW = 9 };

static Scale scale_for(Box box) {
    const bool large =
        box.width >= large_table.width + LEAST_PANEL && box.height >= large_table.height;
    return large ? large_table : small_table;
}

int table_width(Box box) {
    return scale_for(box).width;
}

static void draw_trick(const TableDrawing *table) {
    static const int columns[] = {0, 1, 0, -1};
    static const int rows[] = {0, 1, 2, 1};
    const Trick *trick = &table->board->trick;
    const Scale scale = table->scale;
    for (int i = 0; i < trick->count; i++) {
        const Edge edge = edge_of(table->board, trick->seats[i]);
        const Box box = {table->trick_y + rows[edge] * (scale.cards->height - 1),
                         table->middle_x + columns[edge] * (scale.cards->width + 1),
                         scale.cards->height, scale.cards->width};
        const char *winning = winner_mark(table->board, table->picture->withheld, trick->cards[i]);
        const Face face = winning || cards_have(table->board->marked, trick->cards[i])
                              ? FACE_BRIGHT
                              : FACE_NORMAL;
        draw_card(table->canvas, box, trick->cards[i], face);
        if (i == 0 && marks_the_lead(table->board, table->picture->withheld)) {
            label_card(table->canvas, box, face, "led");
        }
        if (winning) {
            label_card(table->canvas, (Box){box.y + box.height - 1, box.x, 1, box.width}, face,
                       winning);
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
    const Box box = {table->trick_y + scale.cards->height,
                     table->box.x + scale.width - CORNER_WIDTH + 1, scale.cards->height,
                     scale.cards->width};
    g_autofree char *caption = g_strdup_printf("Stock: %d", table->board->stock_left);
    canvas_put(table->canvas, box.y - 1, box.x, INK_FAINT, caption);
    draw_card(table->canvas, box, table->board->faced, FACE_NORMAL);
}

static void draw_trumps(const TableDrawing *table) {
    const Canvas *canvas = table->canvas;
    const Board *board = table->board;
    const Box box = table->box;
    if (trump_shown(table->board, table->picture->withheld) != NO_SUIT) {
        const int x = box.x + canvas_put(canvas, box.y, box.x, INK_TEXT, "Trumps ");
        if (board->open && !table->open_as_cards) {
            canvas_put(canvas, box.y, box.x - 1, INK_ACCENT, "*");
        }
        g_autofree char *text = g_strdup_printf(
            "%s %s", notation_suit(canvas->notation, board->trump).text, suit_name(board->trump));
        canvas_put_within(canvas, box.y, x, COLS,
                          canvas->inks[suit_ink(INK_SUIT, board->trump)] | A_BOLD,
                          canvas->notation == NOTATION_SYMBOLS ? text : suit_name(board->trump));
    } else if (board->has_trump && board->trump == NO_SUIT) {
        canvas_put(canvas, box.y, box.x, INK_FAINT, "No trumps");
    }
    if (board->turn_up != NO_CARD) {
        const Notation brief =
            canvas->notation == NOTATION_WORDS ? NOTATION_LETTERS : canvas->notation;
        g_autofree char *text = g_strdup_printf("%s turned ", seat_name(board->dealer));
        const int x = box.x + canvas_put(canvas, box.y + 1, box.x, INK_TEXT, text);
        canvas_put(canvas, box.y + 1, x, suit_ink(INK_SUIT, card_suit(board->turn_up)),
                   notation_card(brief, board->turn_up).text);
    }
}

static void draw_turn_up(const TableDrawing *table) {
    const Box card = {table->box.y + 3, table->box.x + table->scale.width - small_cards.width - 2,
                      small_cards.height, small_cards.width};
    if (!table->board->has_goal) {
        canvas_put(table->canvas, card.y - 1, card.x - 1, INK_FAINT, "Turn-up");
    }
    draw_card(table->canvas, card, table->board->turn_up, FACE_NORMAL);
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
    const bool top_is_text = board->open || seats_have(board->visible, seat_partner(board->home));
    /* In a game, partner's cards would cover the markers and the turn-up. */
    const bool has_room = board->open || (top_is_text && !picture->score->shown && !board->dummy &&
                                          !board->names_sides);
    const bool as_cards =
        has_room && scale.margin && box.height >= OPEN_TABLE_ROWS && hands_fit_as_cards(board);
    box.y += (box.height - (as_cards ? OPEN_TABLE_ROWS : scale.height)) / 2;
    const TableDrawing table = {
        .canvas = canvas,
        .picture = picture,
        .board = board,
        .scale = scale,
        .box = box,
        .open_as_cards = as_cards,
        .trick_y =
            box.y + (as_cards ? OPEN_TRICK_ROW : HAND_ROWS + 2 * scale.margin - !top_is_text),
        .middle_x = box.x + (scale.width - scale.cards->width) / 2,
    };
    draw_trumps(&table);
    canvas_put(canvas, box.y + 1 + (board->turn_up != NO_CARD), box.x, INK_STRONG,
               board->terms.text);
    if (picture->score->shown) {
        draw_markers(canvas, box.y + 3, box.x, picture->score);
    }
    if (board->in_play && !(picture->withheld & AID_TALLY)) {
        draw_tally(&table);
    }
    if (board->turn_up != NO_CARD) {
        draw_turn_up(&table);
    }
    if (board->faced != NO_CARD) {
        draw_stock(&table);
    }
    if (board->caption) {
        canvas_put(canvas, table.trick_y + 3 * scale.cards->height - 2, box.x, INK_HINT,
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
