#include "support/terminal.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <util.h>
#else
#include <pty.h>
#include <utmp.h>
#endif

/* Only a failing test waits this long. */
enum { PATIENCE_SECONDS = 60, QUIET_MILLISECONDS = 5 };

Terminal *terminal_start(const char *data_home, const char *settings, const char *arguments) {
    Terminal *terminal = g_new0(Terminal, 1);
    const struct winsize size = {.ws_row = 24, .ws_col = 80};
    assert_int_equal(openpty(&terminal->master, &terminal->slave, NULL, NULL, &size), 0);
    tcgetattr(terminal->slave, &terminal->original);
    terminal->emulator = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(terminal->emulator, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal->emulator), 1);
    terminal->raw = g_string_new(NULL);
    terminal->screen = g_string_new(NULL);
    g_autofree char *line =
        g_strdup_printf("env -u NO_COLOR -u LINES -u COLUMNS TERM=xterm-256color LC_ALL=C.UTF-8 "
                        "XDG_DATA_HOME='%s' XDG_CONFIG_HOME='%s' %s '%s' %s",
                        data_home, data_home, settings, g_getenv("WHIST"), arguments);
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    terminal->child = fork();
    if (terminal->child == 0) {
        close(terminal->master);
        login_tty(terminal->slave);
        execvp(words[0], words);
        _exit(EXIT_FAILURE);
    }
    return terminal;
}

void terminal_free(Terminal *terminal) {
    if (terminal->child) {
        kill(terminal->child, SIGKILL);
        waitpid(terminal->child, NULL, 0);
    }
    terminal_hang_up(terminal);
    close(terminal->slave);
    vterm_free(terminal->emulator);
    g_string_free(terminal->raw, TRUE);
    g_string_free(terminal->screen, TRUE);
    g_free(terminal);
}

void terminal_hang_up(Terminal *terminal) {
    if (terminal->master >= 0) {
        close(terminal->master);
        terminal->master = -1;
    }
}

void terminal_type(Terminal *terminal, const char *keys) {
    assert_int_equal(write(terminal->master, keys, strlen(keys)), strlen(keys));
}

void terminal_resize(Terminal *terminal, int columns, int rows) {
    vterm_set_size(terminal->emulator, rows, columns);
    ioctl(terminal->master, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns});
}

static void read_screen(Terminal *terminal) {
    struct pollfd output = {.fd = terminal->master, .events = POLLIN};
    char bytes[4096];
    ssize_t count = 0;
    while (poll(&output, 1, QUIET_MILLISECONDS) > 0 &&
           (count = read(output.fd, bytes, sizeof bytes)) > 0) {
        g_string_append_len(terminal->raw, bytes, count);
        vterm_input_write(terminal->emulator, bytes, (size_t)count);
    }
    int rows = 0;
    int columns = 0;
    vterm_get_size(terminal->emulator, &rows, &columns);
    g_string_truncate(terminal->screen, 0);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(terminal->emulator), (VTermPos){row, column},
                                  &cell);
            g_string_append_unichar(
                terminal->screen,
                cell.chars[0] && g_unichar_validate(cell.chars[0]) ? cell.chars[0] : ' ');
        }
        g_string_append_c(terminal->screen, '\n');
    }
}

static gint64 deadline(void) {
    return g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
}

const char *terminal_expect(Terminal *terminal, const char *text) {
    const gint64 end = deadline();
    do {
        read_screen(terminal);
    } while (!strstr(terminal->screen->str, text) && g_get_monotonic_time() < end);
    assert_has(terminal->screen->str, text);
    return terminal->screen->str;
}

static int row_length(const Terminal *terminal) {
    int rows = 0;
    int columns = 0;
    vterm_get_size(terminal->emulator, &rows, &columns);
    return columns + 1;
}

void terminal_click(Terminal *terminal, const char *text) {
    const char *screen = terminal_expect(terminal, text);
    const long place = g_utf8_pointer_to_offset(screen, strstr(screen, text));
    const long x = place % row_length(terminal) + 1;
    const long y = place / row_length(terminal) + 1;
    g_autofree char *press = g_strdup_printf("\033[<0;%ld;%ldM\033[<0;%ld;%ldm", x, y, x, y);
    terminal_type(terminal, press);
}

const char *terminal_at_cursor(Terminal *terminal) {
    read_screen(terminal);
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->emulator), &cursor);
    return g_utf8_offset_to_pointer(terminal->screen->str,
                                    (long)cursor.row * row_length(terminal) + cursor.col);
}

int terminal_finish(Terminal *terminal) {
    const gint64 end = deadline();
    int status = 0;
    while (waitpid(terminal->child, &status, WNOHANG) == 0) {
        assert_true(g_get_monotonic_time() < end);
        read_screen(terminal);
    }
    terminal->child = 0;
    read_screen(terminal);
    return status;
}

bool terminal_is_restored(const Terminal *terminal) {
    struct termios now;
    const char *entered = g_strrstr(terminal->raw->str, "\033[?1049h");
    return tcgetattr(terminal->slave, &now) == 0 && now.c_lflag == terminal->original.c_lflag &&
           (!entered || strstr(entered, "\033[?1049l"));
}
