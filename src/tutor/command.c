#include "tutor/command.h"

const CommandName command_names[NAMED_COMMANDS] = {
    [COMMAND_HINT] = {"hint", 'h', "hint", "A hint; ask again for a stronger one"},
    [COMMAND_WHY] = {"why", 'w', "why", "The reason for the last verdict"},
    [COMMAND_SHOW] = {"show", 'v', "show", "Play out a mistake, or else give the answer"},
    [COMMAND_UNDO] = {"undo", 'u', "undo", "Take back your last card"},
    [COMMAND_LAST] = {"last", 'l', "last trick", "Look at the last trick"},
    [COMMAND_AGAIN] = {"again", 'r', "retry", "Start this exercise again"},
    [COMMAND_SKIP] = {"skip", 'n', "skip", "Skip to the next step"},
    [COMMAND_TABLE] = {"table", 0, "table", "Tell the hands, trumps and tricks again"},
    [COMMAND_GLOSSARY] = {"glossary", 'g', "glossary", "Look up a word"},
    [COMMAND_HELP] = {"help", '?', "help", "This list"},
    [COMMAND_BACK] = {"back", 'q', "back", "Go back; your place is kept"},
    [COMMAND_QUIT] = {"quit", 0, "quit", "Leave the program; your place is kept"},
};
