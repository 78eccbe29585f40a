#include "ui/plain/plain.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "scene/presentation.h"
#include "text/line_reader.h"
#include "text/prose.h"
#include "text/render_notation.h"

typedef struct {
    Notation notation;
    FILE *out;
    int width;            /* of the terminal; 0 if lines are not to be folded */
    bool table_told;      /* since the last trick ended */
    CardSet hand_told;    /* most recently */
    unsigned offers_told; /* once is enough */
    bool cost_told;
    bool has_printed;
} Plain;

/* The end of the row that starts at `text`. A word that is longer than a row is left whole. */
static const char *row_end(const char *text, int width) {
    const char *space = NULL;
    const char *at = text;
    for (int column = 0; *at && *at != '\n'; at = g_utf8_next_char(at), column++) {
        space = *at == ' ' ? at : space;
        if (width && space && column + 1 >= width) {
            return space;
        }
    }
    return at;
}

static void print_folded(const Plain *plain, const char *text) {
    while (*text) {
        const char *end = row_end(text, plain->width);
        (void)fwrite(text, 1, (size_t)(end - text), plain->out);
        (void)fputc('\n', plain->out);
        text = *end ? end + 1 : end;
    }
}

G_GNUC_PRINTF(2, 3) static void tell(const Plain *plain, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *prose = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = g_strstrip(notation_text(plain->notation, prose));
    print_folded(plain, text);
}

static void tell_cards(const Plain *plain, const char *label, const char *verb, CardSet cards) {
    const bool words = plain->notation == NOTATION_WORDS;
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH_SUIT (suit) {
        const CardSet held = cards_in(cards, suit);
        if (held && text->len) {
            g_string_append(text, words ? ";" : " ");
        }
        FOR_EACH_CARD (card, held) {
            g_string_append(text, words && card != cards_highest(held) ? ", " : " ");
            g_string_append(text, words ? rank_name(card_rank(card)) : CARD(card));
        }
        if (held && words) {
            g_string_append_printf(text, " of %s", suit_name(suit));
        }
    }
    tell(plain, "%s%s:%s", label, verb, text->len ? text->str : " no cards");
}

static void tell_hand(const Plain *plain, const Board *board, Seat seat) {
    const char *verb = seats_have(board->supposed, seat) ? " might hold"
                       : board->in_play                  ? " holds"
                                                         : "";
    tell_cards(plain, seat_name(seat), verb, board->hands[seat] & ~board->guessed);
    g_autoptr(GString) small = g_string_new(NULL);
    FOR_EACH_SUIT (suit) {
        const int count = board->unranked[seat][suit] +
                          cards_count(cards_in(board->hands[seat] & board->guessed, suit));
        if (count) {
            g_string_append_printf(small, "%s %s", small->len ? "," : "",
                                   prose_count(count, suit_singular(suit)).text);
        }
    }
    if (small->len) {
        tell(plain, "And small cards:%s.", small->str);
    }
}

static void tell_chart(const Plain *plain, const Chart *chart) {
    g_autoptr(GString) text = g_string_append_c(g_string_new(chart->title), ':');
    for (int i = 0; i < chart->count; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(text, "%s %s", i ? "," : "",
                               g_ascii_formatd(number, sizeof number, "%.1f", chart->values[i]));
    }
    tell(plain, "%s.", text->str);
}

static Name seats_in_words(Seats seats) {
    Name words = {""};
    FOR_EACH_SEAT (seat) {
        if (seats_have(seats, seat)) {
            g_strlcat(words.text, *words.text ? " and " : "", sizeof words.text);
            g_strlcat(words.text, seat_name(seat), sizeof words.text);
        }
    }
    return words;
}

static void tell_state(const Plain *plain, const Scene *scene, const Board *board) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (trump_shown(board, scene->withheld) != NO_SUIT) {
        g_string_printf(text, "Trumps: %s. ", suit_name(board->trump));
    }
    if (board->turn_up != NO_CARD) {
        g_string_append_printf(text, "%s turned up %s. ", seat_name(board->dealer),
                               CARD(board->turn_up));
    }
    if (*board->terms.text) {
        g_string_append_printf(text, "%s%s%s. ", board->terms.text, board->callers ? ", by " : "",
                               seats_in_words(board->callers).text);
    }
    if (board->in_play && !(scene->withheld & AID_TALLY)) {
        g_string_append_printf(text, "Tricks: we %d, they %d. ", board->won[0], board->won[1]);
    }
    if (board->has_goal && board->still_needed) {
        g_string_append_printf(text, "Goal: %s. ",
                               prose_count(board->still_needed, "more trick").text);
    }
    const GameScore *score = &scene->score;
    if (score->shown) {
        g_string_append_printf(text, "Score: we %d, they %d, game to %d%s. ", score->points[0],
                               score->points[1], score->to, score->honours ? " with honours" : "");
    }
    tell(plain, "%s%s", text->str, board->has_trump && board->trump == NO_SUIT ? "No trumps." : "");
}

static void tell_table(Plain *plain, const Scene *scene, const Board *board) {
    tell_state(plain, scene, board);
    FOR_EACH_SEAT (seat) {
        if (seats_have(board->visible, seat)) {
            tell_hand(plain, board, seat);
        }
    }
    if (board->faced != NO_CARD) {
        tell(plain, "The stock has %d cards, with %s faced.", board->stock_left,
             CARD(board->faced));
    }
    if (board->tracking) {
        tell_cards(plain, "Still out", "", board->unseen);
    }
    if (board->trick.count && !board->trick_finished) {
        g_autoptr(GString) text = g_string_new("On the table:");
        for (int i = 0; i < board->trick.count; i++) {
            g_string_append_printf(text, "%s %s's %s", i ? "," : "",
                                   seat_name(board->trick.seats[i]), CARD(board->trick.cards[i]));
        }
        tell(plain, "%s.", text->str);
    }
    plain->table_told = true;
    plain->hand_told =
        board->hands[board->open && board->turn != NO_SEAT ? board->turn : board->home];
}

static void tell_event(Plain *plain, const Scene *scene, const Event *event) {
    if (event->kind == EVENT_BOARD) {
        tell_table(plain, scene, &event->board);
    } else if (event->text) {
        tell(plain, "%s %s", tone_label(event->tone), event->text);
        plain->table_told =
            plain->table_told && event->kind != EVENT_TRICK && event->kind != EVENT_RETURN;
    }
}

static const char *heading_over(const Scene *scene, int index) {
    while (index > 0 && !scene_option(scene, index)->heading) {
        index--;
    }
    return scene_option(scene, index)->heading;
}

static void tell_choice(const Plain *plain, const Scene *scene, const Option *option, int number) {
    const char *note = option->has_status          ? status_name(option->status)
                       : scene->kind == SCENE_HOME ? option->detail
                                                   : option->value;
    tell(plain, "%d. %s%s%s%s%s%s", number, option->label, note ? " (" : "", note ? note : "",
         note ? ")" : "", option->stars ? ", " : "",
         option->stars ? prose_count(option->stars, "star").text : "");
}

static void tell_options(const Plain *plain, const Scene *scene) {
    const char *told = NULL;
    for (int number = 1; number <= (int)scene->options->len; number++) {
        const int index = scene_numbered(scene, number);
        const Option *option = scene_option(scene, index);
        const char *heading = heading_over(scene, index);
        if (heading && heading != told) {
            tell(plain, "%s:", heading);
        }
        told = heading;
        if (scene->kind != SCENE_GAUGES) {
            tell_choice(plain, scene, option, number);
        } else {
            tell(plain, "%s: %s%s%s%s", option->label, option->detail,
                 g_str_has_suffix(option->detail, "?") ? "" : ".",
                 option->command ? " To work on it: " : "", option->command ? option->command : "");
        }
    }
}

static void tell_scene(Plain *plain, const Scene *scene) {
    if (scene->new_page) {
        (void)fputs(plain->has_printed ? "\n" : "", plain->out);
        if (scene->steps > 1) {
            tell(plain, "== %s (%d of %d) ==", scene->title, scene->step, scene->steps);
        } else {
            tell(plain, "== %s ==", scene->title);
        }
    }
    if (!plain->has_printed && !scene->is_report) {
        tell(plain, "Type help at any prompt for what you can do.");
    }
    plain->has_printed = true;
    for (guint i = scene->fresh; i < scene->events->len; i++) {
        tell_event(plain, scene, scene_event(scene, i));
    }
    if (scene->new_page && scene->chart.count) {
        tell_chart(plain, &scene->chart);
    }
    if (scene->new_page || (scene->question && scene->question >= scene->fresh)) {
        tell_options(plain, scene);
    }
    if (scene->prompt == PROMPT_ANSWER && scene->board.in_play &&
        plain->hand_told != scene->board.hands[scene->board.home]) {
        tell_hand(plain, &scene->board, scene->board.home);
        plain->hand_told = scene->board.hands[scene->board.home];
    } else if (scene->prompt == PROMPT_CARD && !plain->table_told) {
        tell_table(plain, scene, &scene->board);
    } else if (scene->prompt == PROMPT_CARD &&
               plain->hand_told != scene->board.hands[scene->board.turn]) {
        tell_hand(plain, &scene->board, scene->board.turn);
        plain->hand_told = scene->board.hands[scene->board.turn];
    }
}

/* The full screen shows these in its bar of keys, when they become of use. */
static void tell_offers(Plain *plain, const Scene *scene) {
    static const CommandKind notable[] = {COMMAND_EXPLORE, COMMAND_REVIEW, COMMAND_OPTIONS,
                                          COMMAND_BRANCH, COMMAND_NEXT};
    const unsigned offered = scene->offered | (scene->has_next ? offer(COMMAND_NEXT) : 0);
    for (size_t i = 0; i < G_N_ELEMENTS(notable); i++) {
        if (offered & ~plain->offers_told & offer(notable[i])) {
            tell(plain, "You can type %s. %s.", command_names[notable[i]].word,
                 command_names[notable[i]].help);
            plain->offers_told |= offer(notable[i]);
        }
    }
    if (scene->hint_costs && !plain->cost_told) {
        tell(plain, "This is rated: asking for help counts as a loss, as a wrong card does.");
        plain->cost_told = true;
    }
}

static void print_prompt(const Plain *plain, const Scene *scene) {
    if (scene->prompt == PROMPT_CARD) {
        (void)fprintf(plain->out, "%s to play> ", seat_name(scene->board.turn));
    } else if (scene->prompt == PROMPT_ANSWER) {
        (void)fprintf(plain->out, "Answer (%s)> ", scene->answer_help);
    } else if (scene->prompt == PROMPT_CHOICE) {
        (void)fprintf(plain->out, "%s (1-%u)> ", scene->kind == SCENE_STEP ? "Answer" : "Choose",
                      scene->options->len);
    } else {
        (void)fputs("Press Enter to go on> ", plain->out);
    }
}

/* True if a watched file changes before there is an answer to read. */
static bool saved_meanwhile(const App *app, FILE *in) {
    struct pollfd input = {.fd = fileno(in), .events = POLLIN};
    bool answered = !app_is_watching(app);
    while (!answered && !app_is_stale(app)) {
        answered = poll(&input, 1, WATCH_MILLISECONDS) != 0;
    }
    return app_is_stale(app);
}

/* The last puzzle may still be explored, unless a lesson has ended with it, the last deal
 * reviewed, and a recorded line given a branch. */
static bool is_over(const Scene *scene) {
    const guint count = scene->events->len;
    return scene->prompt == PROMPT_END &&
           (!(scene->offered &
              (offer(COMMAND_EXPLORE) | offer(COMMAND_REVIEW) | offer(COMMAND_BRANCH))) ||
            scene_event(scene, count - 1)->tone == TONE_COMPLETE);
}

void plain_run(App *app, FILE *in, FILE *out) {
    Plain plain = {.out = out};
    struct winsize size;
    const bool echoed = isatty(fileno(in)) && isatty(fileno(out));
    plain.width = echoed && ioctl(fileno(out), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    if (app_is_watching(app)) {
        /* A line that sat in a buffer would not be seen by poll. */
        (void)setvbuf(in, NULL, _IONBF, 0);
    }
    for (const Scene *scene = NULL; (scene = app_scene(app));) {
        plain.notation =
            notation_for(app_display_settings(app).notation, echoed && g_get_charset(NULL));
        tell_scene(&plain, scene);
        if (is_over(scene) || scene->is_report) {
            app_send(app, (Command){.kind = scene->is_report ? COMMAND_CONTINUE : COMMAND_BACK});
            continue;
        }
        tell_offers(&plain, scene);
        print_prompt(&plain, scene);
        if (fflush(out) == 0 && saved_meanwhile(app, in)) {
            (void)fputs("\n", out);
            app_send(app, (Command){.kind = COMMAND_RELOAD});
            continue;
        }
        TextLine line;
        const bool answered = fflush(out) == 0 && text_line_read(in, &line);
        /* What follows must start a line, also when the answer was not echoed. */
        (void)fputs(answered && echoed ? "" : "\n", out);
        app_send(app,
                 (Command){.kind = answered ? COMMAND_TYPED : COMMAND_QUIT, .text = line.text});
    }
}
