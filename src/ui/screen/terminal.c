#include "ui/screen/terminal.h"

#include <curses.h>
#include <glib.h>
#include <signal.h>
#include <unistd.h>

enum { ESCAPE_MILLISECONDS = 25 };

static SCREEN *screen;
static volatile sig_atomic_t stop_signal;

static void on_stop(int number) {
    stop_signal = number;
}

void terminal_mark_pastes(bool wanted) {
    static const char codes[2][9] = {"\033[?2004l", "\033[?2004h"};
    (void)!write(STDOUT_FILENO, codes[wanted], sizeof codes[0] - 1);
}

/* Not safe in a handler, but the program is lost already and the terminal may still be saved. */
static void on_crash(int number) {
    terminal_mark_pastes(false);
    endwin(); // NOLINT(bugprone-signal-handler,cert-sig30-c)
    (void)raise(number);
}

static void handle(const int *numbers, void (*handler)(int), int flags) {
    for (; *numbers; numbers++) {
        sigaction(*numbers, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
    }
}

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, 0};

bool terminal_open(void) {
    handle(stop_signals, on_stop, 0);
    screen = newterm(NULL, stdout, stdin);
    if (!screen || !tigetstr("cup")) {
        terminal_close();
        return false;
    }
    handle(crash_signals, on_crash, SA_RESETHAND);
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    mouseinterval(0);
    return true;
}

bool terminal_is_stopping(void) {
    return stop_signal != 0;
}

void terminal_close(void) {
    if (screen) {
        if (tigetstr("cup")) {
            terminal_mark_pastes(false);
        }
        endwin();
        g_clear_pointer(&screen, delscreen);
        handle(crash_signals, SIG_DFL, 0);
    }
    handle(stop_signals, SIG_DFL, 0);
    if (stop_signal) {
        (void)raise(stop_signal);
    }
}
