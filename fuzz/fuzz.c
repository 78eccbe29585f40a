#include "fuzz.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "ui/screen/draw_scene.h"

/* GLib would stop with a signal that libFuzzer does not catch, and the input would be lost. */
static void abort_with(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED,
                       const char *message, gpointer data G_GNUC_UNUSED) {
    g_printerr("%s\n", message);
    abort();
}

__attribute__((constructor)) static void abort_on_complaints(void) {
    g_log_set_handler(NULL, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, abort_with, NULL);
    g_log_set_handler(
        "GLib", G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL,
        abort_with, NULL);
}

char *fuzz_text(const uint8_t *data, size_t size) {
    return g_strndup(size ? (const char *)data : "", size);
}

static char *scratch_path;

static void remove_scratch(void) {
    (void)g_remove(scratch_path);
}

const char *fuzz_file(const uint8_t *data, size_t size) {
    if (!scratch_path && (close(g_file_open_tmp("whist-fuzz-XXXXXX", &scratch_path, NULL)) ||
                          atexit(remove_scratch))) {
        g_error("cannot make a scratch file");
    }
    if (truncate(scratch_path, 0) != 0 ||
        !g_file_set_contents_full(scratch_path, (const char *)data, (gssize)size,
                                  G_FILE_SET_CONTENTS_NONE, 0600, NULL)) {
        g_error("cannot write %s", scratch_path);
    }
    return scratch_path;
}

const Tutor *fuzz_tutor(void) {
    static Tutor tutor;
    static Random dealing;
    static Cancel cancel;
    static Preferences preferences;
    if (!tutor.library) {
        Library *library = library_new(SOURCE_FOLDER, NULL);
        library_add_shipped(library, SOURCE_FOLDER);
        tutor = (Tutor){.library = library,
                        .solver = solver_new((SolverOptions){0}),
                        .forecaster = {.pool = pool_new(1, (SolverOptions){0}), .most_layouts = 2},
                        .random = &dealing,
                        .preferences = &preferences,
                        .cancel = &cancel};
    }
    g_clear_pointer(&tutor.store, store_close);
    tutor.store = store_open(":memory:", "fuzz");
    dealing.state = 0;
    preferences = (Preferences){0};
    return &tutor;
}

void fuzz_check_safe(const char *prose) {
    g_autofree char *text = notation_text(NOTATION_WORDS, prose ? prose : "");
    if (!g_utf8_validate(text, -1, NULL)) {
        g_error("text is not UTF-8");
    }
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (*at != '\n' && g_unichar_iscntrl(g_utf8_get_char(at))) {
            g_error("text has a control character");
        }
    }
}

void fuzz_check_faults(const GPtrArray *faults) {
    for (guint i = 0; i < faults->len; i++) {
        g_autofree char *text = fault_text(faults->pdata[i]);
        fuzz_check_safe(text);
    }
}

static Canvas *blind_canvas(void) {
    static Canvas canvas;
    if (!canvas.spots) {
        FILE *nowhere = fopen("/dev/null", "r+");
        if (!setlocale(LC_ALL, "C.UTF-8") || !nowhere ||
            !newterm("xterm-256color", nowhere, nowhere)) {
            g_error("cannot open a terminal");
        }
        canvas_init(&canvas);
    }
    return &canvas;
}

static Card nth_card(CardSet cards, int index) {
    for (index %= MAX(cards_count(cards), 1); index > 0; index--) {
        cards &= cards - 1;
    }
    return cards_lowest(cards);
}

/* Half of the values give what the prompt asks for, so that activities get to their ends. */
static Command command_from(const Scene *scene, const uint8_t *data, char *typed) {
    const int kind = data[0] % (2 * (COMMAND_TYPED + 1));
    const int choices = MAX((int)scene->options->len, 1);
    if (kind > COMMAND_TYPED || kind == COMMAND_QUIT || kind == COMMAND_CHOOSE ||
        kind == COMMAND_ANSWER) {
        g_snprintf(typed, 4, "%d", data[1] % 14);
        return scene->prompt == PROMPT_CARD
                   ? (Command){.kind = COMMAND_CARD, .card = nth_card(scene->legal, data[1])}
               : scene->prompt == PROMPT_CHOICE
                   ? (Command){.kind = COMMAND_CHOOSE, .choice = data[1] % choices}
               : scene->prompt == PROMPT_ANSWER ? (Command){.kind = COMMAND_TYPED, .text = typed}
                                                : (Command){.kind = COMMAND_CONTINUE};
    }
    return (Command){.kind = (CommandKind)kind,
                     .card = nth_card(WHOLE_PACK, data[1]),
                     .text = kind == COMMAND_TYPED ? typed : NULL};
}

static void look_at(const App *app, uint8_t whim) {
    const Scene *scene = app_scene(app);
    for (guint i = scene->fresh; i < scene->events->len; i++) {
        fuzz_check_safe(scene_event(scene, i)->text);
    }
    fuzz_check_safe(scene->title);
    if (scene->prompt == PROMPT_CARD && !(scene->legal & scene->board.hands[scene->board.turn])) {
        g_error("a card is asked for, and there is none to give");
    }
    Canvas *canvas = blind_canvas();
    g_autoptr(GString) typed = g_string_new(NULL);
    Display display = {.revealed = scene->events->len,
                       .card = cards_first(scene->legal),
                       .option = scene->suggested,
                       .typed = typed};
    if (whim % 4 == 0) {
        resizeterm(whim % 8 ? 24 : 50, whim % 8 ? 80 : 160);
        canvas_dress(canvas, app_display_settings(app));
        draw_scene(canvas, scene, &display);
    }
}

void fuzz_drive(Activity *activity, const uint8_t *data, size_t size) {
    enum { MOST_TYPED = 8 };
    App *app = app_new(activity);
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    for (; app_scene(app) && size >= 2; data += 2, size -= 2) {
        char typed[MOST_TYPED + 1] = "";
        memcpy(typed, data + 1, MIN(size - 1, (size_t)MOST_TYPED));
        look_at(app, data[1]);
        app_send(app, command_from(app_scene(app), data, typed));
    }
    app_free(app);
}
