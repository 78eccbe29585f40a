#include "ui/screen/keys.h"

#include <curses.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "ui/screen/terminal.h"

/* The first version of ncurses's mouse, which macOS has, cannot report the wheel going down. */
#ifndef BUTTON5_PRESSED
#define BUTTON5_PRESSED 0
#endif

enum { ESCAPE = 27, DELETE = 127, END_OF_INPUT = 4, LONGEST_POLL = 500 };
enum { KEY_PASTE_BEGINS = KEY_MAX + 1000, KEY_PASTE_ENDS };

/* Pasted text may arrive in pieces. It has ended after so long a silence. */
enum { MARKED_PASTE_MILLISECONDS = 1000, UNMARKED_PASTE_MILLISECONDS = 100 };
enum { MOST_KEYS_AT_ONCE = 512, WORDS_OF_PROSE = 6 };

typedef struct {
    int status; /* from get_wch; ERR if there is no key */
    wint_t code;
} Key;

/* Keys that arrived together, and have not all been handed out yet. */
static struct {
    Key keys[MOST_KEYS_AT_ONCE];
    int count;
    int next;
} burst;

void keys_listen(bool to_mouse) {
    mousemask(to_mouse ? BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED : 0, NULL);
    define_key("\033[200~", KEY_PASTE_BEGINS);
    define_key("\033[201~", KEY_PASTE_ENDS);
    terminal_mark_pastes(true);
}

static Input mouse_input(void) {
    MEVENT event;
    if (getmouse(&event) != OK) {
        return (Input){.kind = INPUT_NONE};
    }
    const InputKind kind = event.bstate & BUTTON1_PRESSED   ? INPUT_CLICK
                           : event.bstate & BUTTON4_PRESSED ? INPUT_PAGE_UP
                           : event.bstate & BUTTON5_PRESSED ? INPUT_PAGE_DOWN
                                                            : INPUT_NONE;
    return (Input){.kind = kind, .y = event.y, .x = event.x};
}

static Input function_key(wint_t key) {
    static const struct {
        wint_t key;
        InputKind kind;
    } keys[] = {
        {KEY_ENTER, INPUT_ENTER},   {KEY_BACKSPACE, INPUT_BACKSPACE},
        {KEY_LEFT, INPUT_LEFT},     {KEY_RIGHT, INPUT_RIGHT},
        {KEY_UP, INPUT_UP},         {KEY_DOWN, INPUT_DOWN},
        {KEY_PPAGE, INPUT_PAGE_UP}, {KEY_NPAGE, INPUT_PAGE_DOWN},
        {KEY_HOME, INPUT_FIRST},    {KEY_END, INPUT_LAST},
        {KEY_RESIZE, INPUT_RESIZE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i].key == key) {
            return (Input){.kind = keys[i].kind};
        }
    }
    return key == KEY_MOUSE ? mouse_input() : (Input){.kind = INPUT_NONE};
}

static Input letter_key(wint_t key) {
    switch (key) {
    case '\n':
    case '\r':
        return (Input){.kind = INPUT_ENTER};
    case ESCAPE:
        return (Input){.kind = INPUT_ESCAPE};
    case '\b':
    case DELETE:
        return (Input){.kind = INPUT_BACKSPACE};
    case END_OF_INPUT:
        return (Input){.kind = INPUT_CLOSED};
    default:
        return (Input){.kind = g_unichar_isprint(key) ? INPUT_LETTER : INPUT_NONE, .letter = key};
    }
}

/* Waits for a key. Input that is ready but has no bytes has ended. */
static bool input_is_open(int milliseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    int bytes = 0;
    return poll(&input, 1, milliseconds) <= 0 ||
           (ioctl(STDIN_FILENO, FIONREAD, &bytes) == 0 && bytes > 0);
}

static Key wait_for_key(int milliseconds) {
    const gint64 deadline = g_get_monotonic_time() / 1000 + milliseconds;
    while (!terminal_is_stopping()) {
        Key key = {0};
        key.status = get_wch(&key.code);
        const gint64 left =
            milliseconds < 0 ? LONGEST_POLL : deadline - g_get_monotonic_time() / 1000;
        if (key.status != ERR || left <= 0) {
            return key;
        }
        if (!input_is_open((int)MIN(left, LONGEST_POLL))) {
            break;
        }
    }
    return (Key){OK, END_OF_INPUT};
}

static bool is_text(Key key) {
    return key.status == OK && key.code != END_OF_INPUT;
}

static bool is_code(Key key, wint_t code) {
    return key.status == KEY_CODE_YES && key.code == code;
}

static Input read_marked_paste(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (Key key = wait_for_key(MARKED_PASTE_MILLISECONDS);
         key.status != ERR && !is_code(key, KEY_PASTE_ENDS) && !terminal_is_stopping() &&
         (is_text(key) || input_is_open(0));
         key = wait_for_key(MARKED_PASTE_MILLISECONDS)) {
        const bool kept = key.code == '\n' || g_unichar_isprint(key.code);
        if (is_text(key) && text->len < MOST_KEYS_AT_ONCE) {
            g_string_append_unichar(text, kept ? key.code : ' ');
        }
    }
    Input input = {.kind = INPUT_PASTE};
    const char *line = g_strstrip(text->str);
    if (text->len < MOST_KEYS_AT_ONCE && strlen(line) <= MOST_TYPED_BYTES && !strchr(line, '\n')) {
        g_strlcpy(input.pasted, line, sizeof input.pasted);
    }
    return input;
}

/* For a terminal that does not mark what is pasted. Keys that were typed ahead also arrive
 * together, but they make no words, except after a slash. */
static bool burst_is_prose(void) {
    int words = 0;
    int letters = 0;
    bool typed = false;
    for (int i = 0; i < burst.count && is_text(burst.keys[i]); i++) {
        const wint_t code = burst.keys[i].code;
        words += !typed && code == ' ' && letters > 1 && i > 1 &&
                 burst.keys[i - 1].code != burst.keys[i - 2].code;
        typed = typed ? code != '\n' && code != '\r' && code != ESCAPE : code == '/' && !words;
        letters = g_unichar_isgraph(code) ? letters + 1 : 0;
    }
    return words >= WORDS_OF_PROSE;
}

/* A burst ends at a key that is not text, since ncurses keeps only the latest click. */
static void read_burst(int milliseconds) {
    burst.count = burst.next = 0;
    for (Key key = wait_for_key(milliseconds); key.status != ERR; key = wait_for_key(0)) {
        burst.keys[burst.count++] = key;
        if (!is_text(key) || burst.count == MOST_KEYS_AT_ONCE) {
            return;
        }
    }
}

Input keys_read(int milliseconds) {
    Input input = {.kind = INPUT_NONE};
    while (input.kind == INPUT_NONE) {
        if (burst.next == burst.count) {
            read_burst(milliseconds);
        }
        if (burst.count == 0) {
            break;
        }
        if (burst.next == 0 && burst_is_prose()) {
            burst.count = 0;
            while (is_text(wait_for_key(UNMARKED_PASTE_MILLISECONDS))) {
            }
            return (Input){.kind = INPUT_PASTE};
        }
        const Key key = burst.keys[burst.next++];
        input = is_code(key, KEY_PASTE_BEGINS) ? read_marked_paste()
                : key.status == KEY_CODE_YES   ? function_key(key.code)
                                               : letter_key(key.code);
    }
    return input;
}
