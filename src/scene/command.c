#include "scene/command.h"

const CommandName command_names[NAMED_COMMANDS] = {
    [COMMAND_HINT] = {"hint", 'h', "hint", "A hint; ask again for a stronger one"},
    [COMMAND_WHY] = {"why", 'w', "why", "The last verdict's reason; in a game, partner's card"},
    [COMMAND_SHOW] = {"show", 'v', "show", "Play out a mistake, or else give the answer"},
    [COMMAND_UNDO] = {"undo", 'u', "undo", "Take back your last card, or a page of a review"},
    [COMMAND_LAST] = {"last", 'l', "last", "Look at the last trick"},
    [COMMAND_AGAIN] = {"again", 'r', "retry", "Try again: an exercise, or a deal under review"},
    [COMMAND_SKIP] = {"skip", 'n', "skip", "Skip a step; in a game, let the coach play a card"},
    [COMMAND_TRACK] = {"track", 'm', "tracker", "In a game, show or hide the cards still out"},
    [COMMAND_REVIEW] = {"review", 'e', "review", "After a deal, go through it with open hands"},
    [COMMAND_EXPLORE] = {"explore", 'x', "explore",
                         "After a puzzle, try any line and see each card's value"},
    [COMMAND_VALUES] = {"values", '=', "values", "For authors: the tricks that each card takes"},
    [COMMAND_TABLE] = {"table", 0, "table", "Tell the hands, trumps and tricks again"},
    [COMMAND_GLOSSARY] = {"glossary", 'g', "glossary", "Look up a word"},
    [COMMAND_HELP] = {"help", '?', "help", "This list"},
    [COMMAND_BACK] = {"back", 'q', "back", "Go back; your place is kept"},
    [COMMAND_QUIT] = {"quit", 0, "quit", "Leave the program; your place is kept"},
};
