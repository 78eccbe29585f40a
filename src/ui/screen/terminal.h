/* Taking over the terminal, and giving it back however the program ends. */
#pragma once

#include <stdbool.h>

/* False if the terminal is unknown or cannot move its cursor. */
bool terminal_open(void);

/* Bracketed paste, which a terminal without it ignores. */
void terminal_mark_pastes(bool wanted);

/* A signal has asked the program to stop. */
bool terminal_is_stopping(void);

/* Restores the terminal. If a signal asked the program to stop, this is where it does. */
void terminal_close(void);
