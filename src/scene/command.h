/* All that a learner can ask of an activity. One table gives the typed words, the keys and the
 * help, so that the front ends cannot drift apart. */
#pragma once

#include <stddef.h>

#include "cards/card.h"

typedef enum {
    COMMAND_HINT,
    COMMAND_WHY,
    COMMAND_SHOW,
    COMMAND_UNDO,
    COMMAND_LAST,
    COMMAND_AGAIN,
    COMMAND_SKIP,
    COMMAND_TRACK,
    COMMAND_KNOW,
    COMMAND_OPTIONS,
    COMMAND_REVIEW,
    COMMAND_EXPLORE,
    COMMAND_VALUES,
    COMMAND_BRANCH,
    COMMAND_NEXT,
    COMMAND_TABLE,
    COMMAND_GLOSSARY,
    COMMAND_HELP,
    COMMAND_BACK,
    COMMAND_QUIT,
    NAMED_COMMANDS,
    COMMAND_CONTINUE = NAMED_COMMANDS,
    COMMAND_CARD,
    COMMAND_CHOOSE,
    COMMAND_ANSWER, /* to a memory question */
    COMMAND_RELOAD,
    COMMAND_UNKNOWN, /* it has no meaning at this prompt */
    COMMAND_TYPED,   /* a line, to be read as one of the others */
} CommandKind;

typedef struct {
    CommandKind kind;
    Card card;
    bool unasked;     /* the card was forced, and the front end has played it */
    int choice;       /* from 0 */
    const char *text; /* what was typed, or what follows a command's word */
} Command;

typedef struct {
    const char *word;
    char key; /* on the full screen; 0 if it is not needed there */
    const char *label;
    const char *help;
} CommandName;

extern const CommandName command_names[NAMED_COMMANDS];

/* Enter, or skip where there is nothing to give up. */
static inline bool command_goes_on(const Command *command) {
    return command->kind == COMMAND_CONTINUE || command->kind == COMMAND_SKIP;
}
