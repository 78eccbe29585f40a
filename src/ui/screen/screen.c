/* The full screen's loop: it turns keys into commands and shows what follows a card at a time. */
#include "ui/screen/screen.h"

#include <string.h>

#include "ui/screen/command_thread.h"
#include "ui/screen/draw_scene.h"
#include "ui/screen/selection.h"
#include "ui/screen/terminal.h"

typedef struct {
    App *app;
    Canvas canvas;
    Display display;
    GQueue typed_ahead; /* of Input, met during a search */
    bool closed;
} Screen;

static void reveal(Display *display, const Scene *scene) {
    const Beat beat = scene_beat(scene, display->revealed);
    display->revealed = beat.end;
    display->holding = beat.holds;
}

static void follow_preferences(Screen *screen) {
    const DisplaySettings settings = app_display_settings(screen->app);
    canvas_dress(&screen->canvas, settings);
    keys_listen(settings.mouse);
}

static bool asks_for_help(Command command) {
    g_autofree char *typed =
        command.kind == COMMAND_TYPED ? g_strstrip(g_strdup(command.text)) : NULL;
    return command.kind == COMMAND_HINT || command.kind == COMMAND_SHOW ||
           (typed && (g_ascii_strcasecmp(typed, command_names[COMMAND_HINT].word) == 0 ||
                      g_ascii_strcasecmp(typed, command_names[COMMAND_SHOW].word) == 0));
}

static void send(Screen *screen, Command command) {
    Display *display = &screen->display;
    if (command.kind == COMMAND_HELP) {
        display->helping = true;
        return;
    }
    const Scene *before = app_scene(screen->app);
    if (asks_for_help(command) && before->hint_costs && !display->warned) {
        display->notice = HELP_COSTS;
        display->warned = true;
        return;
    }
    display->warned = display->recapping = false;
    const int suggested = before ? before->suggested : 0;
    display->picking = before && scene_has_picker(before) && command.kind == COMMAND_CARD;
    if (command.kind == COMMAND_CARD || command.kind == COMMAND_CHOOSE ||
        command.kind == COMMAND_TYPED || command.kind == COMMAND_UNDO) {
        display->selected = false;
    }
    screen->closed =
        !send_while_watching_keys(screen->app, command, &screen->canvas, &screen->typed_ahead);
    follow_preferences(screen);
    const Scene *scene = app_scene(screen->app);
    if (!scene) {
        return;
    }
    display->revealed = scene->fresh;
    display->fresh = command.unasked ? display->fresh : scene->fresh;
    display->scroll = 0;
    reveal(display, scene);
    selection_reset(display, scene, suggested);
}

static void confirm(Screen *screen, const Scene *scene) {
    Display *display = &screen->display;
    const CommandKind kind = scene->prompt == PROMPT_CARD     ? COMMAND_CARD
                             : scene->prompt == PROMPT_CHOICE ? COMMAND_CHOOSE
                                                              : COMMAND_CONTINUE;
    if (kind != COMMAND_CONTINUE && !display->selected) {
        display->notice = kind == COMMAND_CARD
                              ? "Choose a card first, with the arrow keys."
                              : "Choose an answer first, with the arrow keys or its number.";
        return;
    }
    if (kind == COMMAND_CONTINUE && !display->recapping && scene_has_recap(scene)) {
        display->recapping = true;
        return;
    }
    send(screen, (Command){.kind = display->recapping && scene->has_next ? COMMAND_NEXT : kind,
                           .card = display->card,
                           .unasked = display_plays_forced_card(display, scene),
                           .choice = display->option});
}

static void on_typing(Screen *screen, Input input) {
    Display *display = &screen->display;
    GString *typed = display->typed;
    if (input.kind == INPUT_LETTER && typed->len < MOST_TYPED_BYTES &&
        (typed->len || input.letter != '/')) {
        g_string_append_unichar(typed, input.letter);
    } else if (input.kind == INPUT_BACKSPACE && typed->len) {
        g_string_truncate(typed, (gsize)(g_utf8_prev_char(typed->str + typed->len) - typed->str));
    } else if (input.kind == INPUT_ENTER || input.kind == INPUT_ESCAPE ||
               input.kind == INPUT_BACKSPACE) {
        display->typing = false;
        if (input.kind == INPUT_ENTER && typed->len) {
            send(screen, (Command){.kind = COMMAND_TYPED, .text = typed->str});
        } else if (input.kind == INPUT_ENTER && display->selected &&
                   scene_has_picker(app_scene(screen->app))) {
            send(screen, (Command){.kind = COMMAND_CARD, .card = display->card});
        }
        g_string_truncate(typed, 0);
    }
}

/* A letter is a command's key, the number of a choice, or the start of something typed. */
static void on_letter(Screen *screen, const Scene *scene, Input input) {
    if (selection_continue_name(&screen->display, scene, input.letter)) {
        return;
    }
    for (int kind = 0; kind < NAMED_COMMANDS; kind++) {
        const bool anywhere = kind == COMMAND_HELP || kind == COMMAND_BACK;
        if (input.letter == (gunichar)command_names[kind].key &&
            (anywhere || (scene->takes_text ? scene->offered & offer((CommandKind)kind)
                                            : scene->kind >= SCENE_STEP))) {
            send(screen, (Command){.kind = (CommandKind)kind});
            return;
        }
    }
    const int number = g_unichar_digit_value(input.letter);
    const int count = (int)scene->options->len;
    if (number >= 1 && number <= count && scene_option(scene, number - 1)->is_shortcut) {
        send(screen, (Command){.kind = COMMAND_CHOOSE, .choice = number - 1});
    } else if (scene->prompt == PROMPT_CHOICE && (count < 10 || scene->kind == SCENE_HOME) &&
               number >= 1 && number <= count) {
        screen->display.option = number - 1;
        screen->display.selected = true;
        confirm(screen, scene);
    } else if (input.letter == '/' || scene->prompt == PROMPT_CARD) {
        screen->display.typing = true;
        if (input.letter != '/') {
            on_typing(screen, input);
        }
    } else if (scene->kind != SCENE_STEP) {
        selection_begin_name(&screen->display, scene, input.letter);
    }
}

static void on_click(Screen *screen, const Scene *scene, Input input) {
    const Command *spot = canvas_spot_at(&screen->canvas, input.y, input.x);
    if (spot && spot->kind != COMMAND_CONTINUE) {
        screen->display.option =
            spot->kind == COMMAND_CHOOSE ? spot->choice : screen->display.option;
        screen->display.card = spot->kind == COMMAND_CARD ? spot->card : screen->display.card;
        send(screen, *spot);
    } else if (spot || scene->prompt == PROMPT_CONTINUE) {
        confirm(screen, scene);
    }
}

/* While cards are appearing, a key moves them on; a letter shows them all and then acts. */
static void on_replay(Screen *screen, const Scene *scene, Input input) {
    Display *display = &screen->display;
    if (input.kind == INPUT_LETTER &&
        (input_is_leaving(input) || input.letter == (gunichar)command_names[COMMAND_HELP].key)) {
        on_letter(screen, scene, input);
    } else if (input.kind == INPUT_LETTER || input.kind == INPUT_ESCAPE) {
        display->revealed = scene->events->len;
        display->holding = false;
        g_queue_push_head(&screen->typed_ahead, g_memdup2(&input, sizeof input));
    } else if (input.kind == INPUT_PAGE_UP || input.kind == INPUT_PAGE_DOWN) {
        selection_move(display, scene, input.kind);
    } else {
        const bool hurried = input.kind != INPUT_NONE && !display->holding;
        do {
            reveal(display, scene);
        } while (hurried && !display->holding && !display_is_settled(display, scene));
    }
}

/* A short line goes where it could have been typed, and waits there for Enter. */
static void on_paste(Display *display, const Scene *scene, const char *text) {
    const bool wanted =
        display->typing || (display_is_settled(display, scene) &&
                            (scene->prompt == PROMPT_ANSWER || scene->prompt == PROMPT_CARD));
    if (*text && wanted && display->typed->len + strlen(text) <= MOST_TYPED_BYTES) {
        g_string_append(display->typed, text);
        display->typing = true;
        display->notice = NULL;
    } else {
        display->notice = "The pasted text was not used.";
    }
}

static void on_input(Screen *screen, const Scene *scene, Input input) {
    Display *display = &screen->display;
    const bool answering = display_wants_answer(display, scene);
    if (input.kind == INPUT_LETTER && input.letter == ' ' && !display->typing && !answering) {
        input.kind = INPUT_ENTER;
    }
    display->notice = NULL;
    if (COLS < LEAST_COLUMNS || LINES < LEAST_ROWS) {
        screen->closed = input_is_leaving(input);
    } else if (display->helping) {
        display->helping = false;
    } else if (answering && !display->typed->len && input.kind == INPUT_LETTER &&
               input.letter == (gunichar)command_names[COMMAND_HELP].key) {
        display->helping = true;
    } else if (display->typing ||
               (answering && (input.kind == INPUT_LETTER || input.kind == INPUT_BACKSPACE ||
                              input.kind == INPUT_ENTER))) {
        on_typing(screen, input);
    } else if (!display_is_settled(display, scene)) {
        on_replay(screen, scene, input);
    } else if (input.kind == INPUT_LETTER) {
        on_letter(screen, scene, input);
    } else if (input.kind == INPUT_CLICK) {
        on_click(screen, scene, input);
    } else if (input.kind == INPUT_ENTER ||
               (input.kind == INPUT_RIGHT && scene->kind == SCENE_MENU)) {
        confirm(screen, scene);
    } else if (input.kind == INPUT_ESCAPE) {
        send(screen, (Command){.kind = COMMAND_BACK});
    } else if ((input.kind == INPUT_LEFT || input.kind == INPUT_RIGHT) && scene->undoing) {
        send(screen, (Command){.kind = input.kind == INPUT_LEFT ? COMMAND_UNDO : COMMAND_CONTINUE});
    } else if (input.kind != INPUT_BACKSPACE && input.kind != INPUT_NONE) {
        selection_move(display, scene, input.kind);
    }
}

static Input next_input(Screen *screen, const Scene *scene) {
    const Display *display = &screen->display;
    g_autofree Input *waiting = g_queue_pop_head(&screen->typed_ahead);
    const bool dealing = !display_is_settled(display, scene) && !display->holding;
    if (waiting) {
        return *waiting;
    }
    if (display_plays_forced_card(display, scene) && !scene->board.trick_finished) {
        const Input input = keys_read(app_display_settings(screen->app).pace);
        return input.kind == INPUT_NONE ? (Input){.kind = INPUT_ENTER} : input;
    }
    if (display->holding && held_milliseconds(scene, display->revealed)) {
        return keys_read(scene->trick_milliseconds);
    }
    const int patience = app_is_watching(screen->app) ? WATCH_MILLISECONDS : WAIT_FOREVER;
    Input input = keys_read(dealing ? app_display_settings(screen->app).pace : patience);
    while (input.kind == INPUT_NONE && !dealing && !app_is_stale(screen->app)) {
        input = keys_read(patience);
    }
    return input;
}

bool screen_run(App *app) {
    if (!terminal_open()) {
        return false;
    }
    Screen screen = {.app = app, .display.typed = g_string_new(NULL)};
    canvas_init(&screen.canvas);
    follow_preferences(&screen);
    send(&screen, (Command){.kind = COMMAND_CONTINUE});
    for (const Scene *scene = NULL; !screen.closed && (scene = app_scene(app));) {
        draw_scene(&screen.canvas, scene, &screen.display);
        const Input input = next_input(&screen, scene);
        screen.closed = input.kind == INPUT_CLOSED;
        if (input.kind == INPUT_NONE && app_is_stale(app)) {
            send(&screen, (Command){.kind = COMMAND_RELOAD});
        } else if (input.kind == INPUT_PASTE) {
            on_paste(&screen.display, scene, input.pasted);
        } else if (!screen.closed && input.kind != INPUT_RESIZE) {
            on_input(&screen, scene, input);
        }
    }
    g_queue_clear_full(&screen.typed_ahead, g_free);
    g_string_free(screen.display.typed, TRUE);
    canvas_clear(&screen.canvas);
    terminal_close();
    return true;
}
