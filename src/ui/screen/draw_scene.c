/* The frame round every scene: its title, what to do now, and the keys. */
#include "ui/screen/draw_scene.h"

#include "ui/screen/draw_parts.h"
#include "ui/screen/word_wrap.h"

enum { MOST_COLUMNS = 126, MOST_ROWS = 34, SHORT_MENU = 12 };

static Box frame_box(void) {
    const int height = MIN(LINES, MOST_ROWS);
    const int width = MIN(COLS, MOST_COLUMNS);
    return (Box){(LINES - height) / 2, (COLS - width) / 2, height, width};
}

static void draw_title(const Canvas *canvas, Box frame, const Scene *scene,
                       const Display *display) {
    char count[32] = "";
    if (scene->steps > 1 && !display->helping) {
        g_snprintf(count, sizeof count, "%d of %d", scene->step, scene->steps);
    }
    const int right = frame.x + frame.width - 1 - text_width(count);
    int x = frame.x + 1;
    x += canvas_put(canvas, frame.y, x, INK_ACCENT, "Whist");
    x += canvas_put(canvas, frame.y, x, INK_FAINT, canvas_glyph(canvas, " · ", " - "));
    canvas_put_within(canvas, frame.y, x, right - x - 2, canvas->inks[INK_STRONG],
                      display->helping ? "Help" : scene->title);
    canvas_put(canvas, frame.y, right, INK_FAINT, count);

    /* The rule under the title fills up as the lesson goes on. */
    Box rule = {frame.y + 1, frame.x + 1, 1, frame.width - 2};
    canvas_repeat(canvas, rule, INK_FAINT, canvas_glyph(canvas, "─", "-"));
    rule.width = *count ? rule.width * scene->step / scene->steps : 0;
    canvas_repeat(canvas, rule, INK_ACCENT, canvas_glyph(canvas, "━", "="));
}

typedef struct {
    Canvas *canvas;
    int y;
    int x;
    int end;
} KeyBar;

/* A key that does not fit is left to the help page. */
static void add_key(KeyBar *bar, const char *key, const char *label, const Command *command) {
    const Box box = {bar->y, bar->x, 1, text_width(key) + 1 + text_width(label)};
    if (box.x + box.width <= bar->end) {
        const int key_width = canvas_put(bar->canvas, box.y, box.x, INK_ACCENT, key);
        canvas_put(bar->canvas, box.y, box.x + key_width + 1, INK_TEXT, label);
        if (command) {
            canvas_add_spot(bar->canvas, box, *command);
        }
        bar->x += box.width + 2;
    }
}

static void add_command(KeyBar *bar, CommandKind kind, const char *label) {
    const CommandName *name = &command_names[kind];
    add_key(bar, (char[]){name->key, 0}, label ? label : name->label, &(Command){.kind = kind});
}

static void add_main_keys(KeyBar *bar, const Scene *scene, const Display *display) {
    const Canvas *canvas = bar->canvas;
    const Command go_on = {.kind = COMMAND_CONTINUE};
    if (scene->prompt == PROMPT_CARD && scene->is_forced) {
        add_key(bar, "Enter", "go on", &go_on);
    } else if (scene->prompt == PROMPT_CARD) {
        add_key(bar, canvas_glyph(canvas, "←→", "<>"), "choose", NULL);
        add_key(bar, "Enter", "play", NULL);
    } else if (scene->prompt == PROMPT_CHOICE) {
        add_key(bar, canvas_glyph(canvas, "↑↓", "Up/Down"), "choose", NULL);
        add_key(bar, "Enter",
                scene->kind == SCENE_STEP ? "answer"
                : scene->going_on         ? scene->going_on
                                          : "open",
                NULL);
    } else {
        add_key(bar, "Enter", going_on_label(scene, display->recapping), &go_on);
    }
    if (scene->options->len && scene_option(scene, 0)->is_shortcut) {
        char keys[] = {'1', scene->options->len > 1 ? '-' : 0, (char)('0' + scene->options->len),
                       0};
        add_key(bar, keys, "work on it", NULL);
    }
}

static void add_prompt_keys(KeyBar *bar, const Scene *scene, const Display *display) {
    add_main_keys(bar, scene, display);
    const Offers offers = scene_offers(scene, display->recapping);
    for (const CommandKind *kind = offers.kinds; *kind != COMMAND_CONTINUE; kind++) {
        add_command(bar, *kind, offer_label(scene, *kind));
    }
    if (scene->prompt == PROMPT_CARD) {
        add_key(bar, "/", "type", NULL);
    } else if (scene->kind == SCENE_STEP) {
        add_command(bar, COMMAND_GLOSSARY, NULL);
    } else if (scene->kind == SCENE_MENU && scene->options->len > SHORT_MENU) {
        add_key(bar, "/", "type a name", NULL);
    }
}

static void add_answer_keys(KeyBar *bar, const Scene *scene) {
    const bool undoes = scene->offered & offer(COMMAND_UNDO);
    const bool skips = scene->offered & offer(COMMAND_SKIP);
    const char *words = scene->offered & offer(COMMAND_HINT) ? "hint, last, show or skip"
                        : undoes && skips                    ? "undo or skip"
                        : undoes                             ? "undo"
                        : skips                              ? "skip"
                                                             : NULL;
    if (scene_has_picker(scene)) {
        add_key(bar, "Arrows", "choose", NULL);
    }
    add_key(bar, "Enter", "answer", NULL);
    if (words) {
        add_key(bar, "Or type", words, NULL);
    }
}

static void draw_keys(Canvas *canvas, Box frame, const Scene *scene, const Display *display) {
    const int end = frame.x + frame.width - 1;
    KeyBar bar = {canvas, frame.y + frame.height - 1, frame.x + 1,
                  end - text_width("  ? help  q back")};
    const Command go_on = {.kind = COMMAND_CONTINUE};
    if (display->helping) {
        add_key(&bar, "Any key", "close", &go_on);
        return;
    }
    if (display_wants_answer(display, scene)) {
        bar.end = end;
        add_answer_keys(&bar, scene);
        add_key(&bar, "Esc", "back", &(Command){.kind = COMMAND_BACK});
        return;
    }
    if (display->typing) {
        add_key(&bar, "Enter", "send", NULL);
        add_key(&bar, "Esc", "cancel", NULL);
        return;
    }
    if (display_is_settled(display, scene)) {
        add_prompt_keys(&bar, scene, display);
    } else {
        add_key(&bar, "Enter", "go on", &go_on);
    }
    bar.x = bar.end + 2;
    bar.end = end;
    add_command(&bar, COMMAND_HELP, NULL);
    add_command(&bar, COMMAND_BACK, scene->kind == SCENE_HOME ? "quit" : NULL);
}

/* What is too long loses what the table shows anyway: the marks, and then cards' names in words. */
static void draw_on_one_row(Canvas *canvas, Box row, GString *text) {
    const Notation notation = canvas->notation;
    for (int shortened = 0, rows = 2; rows > 1 && shortened <= 2; shortened++) {
        if (shortened == 1) {
            g_string_replace(text, " (marked)", "", 0);
        }
        canvas->notation = shortened == 2 ? NOTATION_LETTERS : notation;
        g_auto(Flow) flow = flow_start(canvas, row.width);
        flow_add(&flow, (Style){0}, text->str);
        rows = flow.rows;
        if (rows <= 1 || shortened == 2) {
            flow_draw(&flow, row, 0);
        }
    }
    canvas->notation = notation;
}

static void draw_status(Canvas *canvas, Box row, const Scene *scene, const Display *display) {
    if (display->typing || display_wants_answer(display, scene)) {
        g_autofree char *prompt = scene->prompt == PROMPT_ANSWER
                                      ? g_strdup_printf("Type %s> ", scene->answer_help)
                                      : g_strdup("> ");
        const int x = row.x + canvas_put(canvas, row.y, row.x, INK_ACCENT, prompt);
        const char *tail = display->typed->str;
        while (*tail && x + text_width(tail) >= row.x + row.width) {
            tail = g_utf8_next_char(tail);
        }
        canvas_place_cursor(canvas, row.y, x + canvas_put(canvas, row.y, x, INK_TEXT, tail));
        return;
    }
    if (display->notice) {
        canvas_put(canvas, row.y, row.x, INK_HINT, display->notice);
        return;
    }
    g_autoptr(GString) text = status_line(scene, display->revealed);
    draw_on_one_row(canvas, row, text);
    if (!display->selected && text->len && display_is_settled(display, scene)) {
        canvas_place_cursor(canvas, row.y, row.x);
    }
}

static void draw_too_small(Canvas *canvas) {
    g_autofree char *text =
        g_strdup_printf("Enlarge to %dx%d, or q to leave.", LEAST_COLUMNS, LEAST_ROWS);
    g_auto(Flow) flow = flow_start(canvas, COLS);
    flow_add(&flow, (Style){0}, text);
    flow_gap(&flow);
    flow_add(&flow, (Style){0}, "whist --plain works at any size.");
    flow_draw(&flow, (Box){0, 0, LINES, COLS}, 0);
}

static void draw_help(Canvas *canvas, Box box) {
    static const char *const moves[][2] = {
        {"Arrows", "Choose a card, an answer or a menu entry"},
        {"Enter", "Play it, or go on"},
        {"/", "Type a card (sa, 10h, ace of spades) or a command"},
        {"Mouse", "Click a card, an answer, a key or an underlined word"},
        {"PgUp PgDn", "Scroll the text"},
    };
    enum { KEY_WIDTH = 12, WIDTH = 68, ROWS = 20 };
    const int x = box.x + (box.width - WIDTH) / 2;
    int y = box.y + (box.height - ROWS) / 2;
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++, y++) {
        canvas_put(canvas, y, x, INK_ACCENT, moves[i][0]);
        canvas_put(canvas, y, x + KEY_WIDTH, INK_TEXT, moves[i][1]);
    }
    for (const CommandName *name = command_names; name < command_names + NAMED_COMMANDS; name++) {
        if (name->key && name != &command_names[COMMAND_HELP]) {
            canvas_put(canvas, y, x, INK_ACCENT, (char[]){name->key, 0});
            canvas_put(canvas, y++, x + KEY_WIDTH, INK_TEXT, name->help);
        }
    }
}

void draw_scene(Canvas *canvas, const Scene *scene, Display *display) {
    canvas_begin(canvas);
    if (COLS < LEAST_COLUMNS || LINES < LEAST_ROWS) {
        draw_too_small(canvas);
        canvas_show(canvas);
        return;
    }
    const Box frame = frame_box();
    const Box body = {frame.y + 2, frame.x + 1, frame.height - 4, frame.width - 2};
    if (scene->kind != SCENE_HOME || display->helping) {
        draw_title(canvas, frame, scene, display);
    }
    if (display->helping) {
        draw_help(canvas, body);
    } else if (display->recapping) {
        draw_recap(canvas, body, scene);
    } else if (scene->kind == SCENE_HOME) {
        draw_home(canvas, body, scene, display);
    } else if (scene->kind == SCENE_GAUGES) {
        draw_gauges(canvas, body, scene);
    } else if (scene->kind == SCENE_MENU) {
        draw_menu(canvas, body, scene, display);
    } else {
        draw_step(canvas, body, scene, display);
    }
    if (!display->helping && (!display->recapping || display->typing)) {
        draw_status(canvas, (Box){body.y + body.height, body.x, 1, body.width}, scene, display);
    }
    draw_keys(canvas, frame, scene, display);
    canvas_show(canvas);
}

void draw_thinking(Canvas *canvas, int frame_number) {
    const Box frame = frame_box();
    KeyBar bar = {canvas, frame.y + frame.height - 1, frame.x + 1, frame.x + frame.width};
    canvas_repeat(canvas, (Box){bar.y, frame.x, 1, frame.width}, INK_TEXT, " ");
    add_key(&bar, (char[]){"|/-\\"[frame_number % 4], 0}, "Thinking", NULL);
    add_key(&bar, "q", "stop and go back", NULL);
    canvas_show(canvas);
}
