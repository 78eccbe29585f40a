/* Reading keys, the mouse and pasted text from the open terminal. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    INPUT_NONE, /* the time ran out */
    INPUT_LETTER,
    INPUT_ENTER,
    INPUT_ESCAPE,
    INPUT_BACKSPACE,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_FIRST,
    INPUT_LAST,
    INPUT_CLICK,
    INPUT_PASTE,
    INPUT_RESIZE,
    INPUT_CLOSED, /* a signal to stop, a hang-up or the end of input */
} InputKind;

enum { MOST_TYPED_BYTES = 300 };

typedef struct {
    InputKind kind;
    gunichar letter;
    int y;
    int x;
    char pasted[MOST_TYPED_BYTES + 1]; /* empty if it was more than one short line */
} Input;

enum { WAIT_FOREVER = -1 };

/* Asks the terminal to mark pasted text, and to report the mouse or not. */
void keys_listen(bool to_mouse);

Input keys_read(int milliseconds);
