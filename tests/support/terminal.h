/* The real program on a pseudo-terminal, with libvterm to say what a person would see. */
#pragma once

#include <termios.h>
#include <vterm.h>

#include "support/check.h"

typedef struct {
    int master;
    int slave;
    pid_t child;
    struct termios original;
    VTerm *emulator;
    GString *raw;    /* every byte that the program wrote */
    GString *screen; /* a line for each row */
} Terminal;

#define KEYS_UP "\033OA"
#define KEYS_DOWN "\033OB"
#define KEYS_RIGHT "\033OC"

/* `settings` is NAME=VALUE words for the environment; progress goes under `data_home`. */
Terminal *terminal_start(const char *data_home, const char *settings, const char *arguments);
void terminal_free(Terminal *terminal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terminal, terminal_free)

void terminal_type(Terminal *terminal, const char *keys);
void terminal_resize(Terminal *terminal, int columns, int rows);
void terminal_hang_up(Terminal *terminal);

/* Fails the test unless `text` appears. Returns the screen. */
const char *terminal_expect(Terminal *terminal, const char *text);

/* Clicks on the first place where `text` is. */
void terminal_click(Terminal *terminal, const char *text);

/* What is under the real cursor, and to its right. */
const char *terminal_at_cursor(Terminal *terminal);

/* Waits for the program to end, and returns its status as waitpid gives it. */
int terminal_finish(Terminal *terminal);
bool terminal_is_restored(const Terminal *terminal);
