/* What an activity shows: everything that a front end needs, and no card that is hidden. */
#pragma once

#include "base/each.h"
#include "cards/names.h"
#include "cards/trick.h"
#include "scene/command.h"
#include "scene/keypad.h"
#include "scene/progress_status.h"

typedef struct {
    bool shown;
    int points[SIDES]; /* the learner's side first */
    int to;
    bool honours;
} GameScore;

/* What the table may be shown without. */
typedef enum { AID_WINNER = 1, AID_TRUMPS = 2, AID_TALLY = 4, ALL_AIDS = 7 } Aid;

/* The table at one moment. */
typedef struct {
    bool shown;
    bool open;
    Seats supposed;  /* these hands are not the real ones */
    CardSet guessed; /* these cards only stand for small ones that were forgotten */
    bool in_play;    /* false for hands that only illustrate a question */
    Seats present;
    Seats visible;
    Seats learner;
    Seats dummy;
    bool names_sides; /* partner need not sit opposite, so these two say who is who */
    Seats allies;
    Seats callers;
    Name terms;           /* what is played for, if that is not as in Whist; else empty */
    Seat home;            /* the learner's own seat */
    CardSet hands[SEATS]; /* the visible ones */
    int lengths[SEATS];
    uint8_t unranked[SEATS][SUITS]; /* small cards in a hand that is being entered */
    Trick trick;
    bool trick_finished;
    CardSet marked; /* cards of the trick to draw the eye to */
    Seat turn;
    bool has_trump;
    Suit trump;
    Card turn_up; /* while it lies face up */
    Seat dealer;
    int won[SIDES]; /* the learner's side first */
    bool has_goal;
    int still_needed;
    Card faced; /* on top of the stock */
    int stock_left;
    bool tracking;
    CardSet unseen;      /* if tracking */
    const char *caption; /* when this is not the real state of play */
} Board;

typedef enum {
    EVENT_TEXT,
    EVENT_OWN_CARD, /* the card that the learner has just chosen */
    EVENT_CARD,
    EVENT_TRICK,  /* a finished trick, to be seen before play goes on */
    EVENT_BOARD,  /* the position, to be taken in */
    EVENT_PAUSE,  /* play waits for the learner to be ready */
    EVENT_RETURN, /* the table goes back to an earlier state */
    EVENT_RECAP,  /* text that the full screen keeps for a page of its own */
} EventKind;

typedef enum {
    TONE_PLAIN,
    TONE_TASK, /* what is to be done, which stays in view */
    TONE_NOTE,
    TONE_ASIDE, /* on a card that is neither praised nor faulted */
    TONE_QUESTION,
    TONE_HINT,
    TONE_GOOD,
    TONE_ALSO_GOOD,
    TONE_CONVENTION,
    TONE_MISTAKE,
    TONE_CORRECTION, /* of an answer that has only one try */
    TONE_NOT_ALLOWED,
    TONE_SOLVED,
    TONE_NOT_SOLVED,
    TONE_COMPLETE,
    TONE_GAME_OVER,
    TONE_FAULT, /* in the file that an author is watching */
} Tone;

typedef struct {
    EventKind kind;
    Tone tone;
    char *text; /* prose, to follow the tone's label; NULL for EVENT_BOARD */
    Board board;
    GameScore score;
} Event;

typedef struct {
    char *label;
    char *detail;      /* may be NULL */
    char *heading;     /* of the group that starts here, or NULL */
    const char *value; /* of a setting, or a line under a gauge; may be NULL */
    bool has_status;
    Status status;
    bool wrong; /* an answer that has been tried */
    bool right;
    double share; /* of a gauge, from 0 to 1 */
    int stars;    /* earned, of MOST_STARS */
    /* Scripts rely on the numbers, so options of a later edition are numbered after the rest. */
    int edition;
    bool is_shortcut; /* a gauge that can be chosen by its number */
    char *command;    /* that does the same from the shell, or NULL */
} Option;

/* Up to thirteen values, none above thirteen. */
typedef struct {
    const char *title;
    int count;
    double values[HAND_SIZE];
    bool marked[HAND_SIZE];
} Chart;

typedef enum { SCENE_HOME, SCENE_MENU, SCENE_STEP, SCENE_GAUGES } SceneKind;

typedef enum {
    PROMPT_CONTINUE,
    PROMPT_CARD,
    PROMPT_CHOICE,
    PROMPT_ANSWER, /* to be typed */
    PROMPT_END,    /* there is nothing more to do here */
} Prompt;

typedef struct {
    SceneKind kind;
    char *title;
    int step; /* from 1 */
    int steps;
    GameScore score;
    Board board;
    Chart chart;
    GArray *events;         /* of Event, since the page began */
    guint fresh;            /* the first that the latest command caused */
    bool new_page;          /* the latest command began the page */
    bool forgets;           /* what was said before the learner's latest card no longer applies */
    int trick_milliseconds; /* for which a finished trick stays; 0 to wait for the learner */
    bool is_report;         /* its pages ask nothing, so plain mode prints them all at once */
    bool is_map;            /* its options are a path to be followed, as the course is */
    const char *answer_help;
    Keypad keypad;
    Prompt prompt;
    CardSet legal;     /* at PROMPT_ANSWER, the cards that may be chosen in place of typing */
    bool takes_text;   /* at PROMPT_CARD, what is typed goes to the activity as an answer */
    GArray *options;   /* of Option */
    guint question;    /* the event that the options answer */
    unsigned withheld; /* of Aid */
    bool is_forced;    /* the only legal card is no question, so a front end may play it */
    bool hint_costs;   /* rating */
    bool has_next;     /* COMMAND_NEXT takes the step that the recap names */
    bool has_stars;    /* in the recap */
    int stars;
    int suggested;        /* the option to start on */
    unsigned offered;     /* a bit for each CommandKind that is of use just now */
    const char *undoing;  /* what COMMAND_UNDO does here, if not take back a card */
    const char *going_on; /* what Enter does at PROMPT_END, or in a menu if not open */
} Scene;

void scene_init(Scene *scene);
void scene_clear(Scene *scene);

/* Empties the scene for a new page. */
void scene_begin(Scene *scene, SceneKind kind, const char *title);

/* The same, within a step. */
void scene_turn_page(Scene *scene);

/* Events show the scene's board as it is when they are added. */
G_GNUC_PRINTF(3, 4) void scene_say(Scene *scene, Tone tone, const char *format, ...);
G_GNUC_PRINTF(2, 3) void scene_recap(Scene *scene, const char *format, ...);
void scene_say_refusal(Scene *scene, const GError *error);
void scene_say_faults(Scene *scene, const GPtrArray *faults);
void scene_add_event(Scene *scene, EventKind kind, const char *text);

/* Answers a command that has no use at this point, with what does. */
void scene_decline(Scene *scene, const Command *command);

Option *scene_add_option(Scene *scene, const char *label, const char *detail);

/* The index of the option with this number, counted from 1; -1 if there is none. */
int scene_numbered(const Scene *scene, int number);

bool scene_has_recap(const Scene *scene);

/* "Good.", "Mistake." and so on; empty for plain text. */
const char *tone_label(Tone tone);

static inline const Event *scene_event(const Scene *scene, guint index) {
    g_assert(index < scene->events->len);
    return &g_array_index(scene->events, Event, index);
}

static inline Option *scene_option(const Scene *scene, guint index) {
    g_assert(index < scene->options->len);
    return &g_array_index(scene->options, Option, index);
}

static inline bool scene_takes_answer(const Scene *scene) {
    return scene->prompt == PROMPT_ANSWER || (scene->prompt == PROMPT_CARD && scene->takes_text);
}

/* Cards can be chosen from a pack. */
static inline bool scene_has_picker(const Scene *scene) {
    return scene->prompt == PROMPT_ANSWER && scene->legal;
}

static inline unsigned offer(CommandKind kind) {
    return 1U << kind;
}
