/* A lesson or a file of puzzles, as loaded. All text is prose (text/prose.h), and is NULL where
 * the author gave none. The document owns everything that is reached from it. */
#pragma once

#include "drills/memory_question.h"
#include "games/game.h"
#include "knowledge/ordered_deal.h"
#include "players/perfect_play.h"
#include "scene/scene.h"
#include "wording/topic_titles.h"

/* Hands as written: one that is not `given` is left to be dealt. */
typedef struct {
    CardSet hands[SEATS];
    Seats given;
} Layout;

typedef struct {
    int line;
    CardSet cards;
    const char *text;
} Mistake;

typedef struct {
    bool right;
    const char *text;
    const char *why;
} Choice;

typedef struct {
    GArray *choices; /* of Choice */
    GArray *hints;   /* of const char * */
    const char *principle;
    Layout layout; /* no hand is given if there is no deal to show */
    bool has_trump;
    Suit trump;
} Quiz;

/* Another way for a turn to go. It takes the place of the rest of the line. */
typedef struct {
    GArray *items;   /* of LineItem; the first has the cards that lead into it */
    bool is_mistake; /* so the learner comes back to the turn */
} Branch;

typedef enum { ITEM_EXPECT, ITEM_AUTO, ITEM_FREE, ITEM_SAY, ITEM_RECALL, ITEM_QUIZ } ItemKind;

/* One item of an expert line. */
typedef struct {
    ItemKind kind;
    int line;
    CardList cards;   /* the right cards, or the one card of an ITEM_AUTO */
    const char *text; /* what is said or asked, or why the expected card is right */
    const char *principle;
    const char *exception; /* why the card departs from the book */
    bool exact;
    bool literal;     /* the text is about its own card, and not about an equal one */
    GArray *hints;    /* of const char * */
    GArray *mistakes; /* of Mistake */
    int tricks;       /* of free play; 0 for the rest of the deal */
    DrillKind recall;
    CardSet recall_suits; /* whole suits */
    Card recall_card;
    Quiz quiz;
    GArray *branches; /* of Branch; may be NULL */
} LineItem;

static inline guint item_branch_count(const LineItem *item) {
    return item->branches ? item->branches->len : 0;
}

static inline const Branch *item_branch(const LineItem *item, guint index) {
    return &g_array_index(item->branches, Branch, index);
}

static inline const LineItem *branch_head(const Branch *branch) {
    return &g_array_index(branch->items, LineItem, 0);
}

typedef struct {
    GameState dealt;      /* before any card */
    GameState opening;    /* after the `played` cards */
    Seats given;          /* the hands that the author wrote */
    bool is_dealt_afresh; /* the others are dealt to `order` each time */
    DealOrder order;
    Seats learner;
    bool open;
    Concealment concealment; /* with a goal, hidden hands make it a problem of sure tricks */
    bool has_goal;
    Goal goal;         /* its side is always set */
    GArray *line;      /* of LineItem */
    const char *moral; /* said once it is solved */
    const char *source;
    GArray *themes;        /* of const char * */
    int rating;            /* 0 if it has none */
    Topics own_principles; /* the library's, once the exercise is running */
} Exercise;

static inline bool exercise_is_proved(const Exercise *exercise) {
    return exercise->concealment.hidden && exercise->has_goal;
}

typedef struct {
    DrillKind kind;
    int level; /* 0 for the learner's own */
    bool timed;
    int count;
} Drill;

typedef struct {
    const char *principle; /* it has this or a theme */
    const char *theme;
    int count;
} Practice;

typedef enum { STEP_SAY, STEP_QUIZ, STEP_PLAY, STEP_PRACTICE, STEP_DRILL } StepKind;

typedef struct {
    StepKind kind;
    int line;
    const char *id; /* a <say> has one made from the next step's */
    const char *title;
    const char *text; /* what is said or asked */
    int text_line;
    bool broken;         /* it has faults, so only its text can be relied on */
    GArray *allowed;     /* of const char *: the warnings that are waived */
    GArray *skips;       /* of const char *: the lessons that an unaided answer stands in for */
    const char *revisit; /* the lesson to go back to if it is missed in a test */
    GameScore score;
    union {
        Quiz quiz;
        Exercise exercise;
        Drill drill;
        Practice practice;
    };
} Step;

typedef enum {
    DOCUMENT_LESSON,
    DOCUMENT_PUZZLES,
    DOCUMENT_COURSE,  /* it has no steps: it names and orders the files of its folder */
    DOCUMENT_PRACTICE /* made on the spot */
} DocumentKind;

/* The kinds of thing that a lesson teaches. Its drills and terms are those that it uses. */
typedef enum { SUBJECT_PRINCIPLE, SUBJECT_THEME, SUBJECT_DRILL, SUBJECT_TERM, SUBJECTS } Subject;

/* A term or a principle of the author's own. */
typedef struct {
    Subject subject;
    int line;
    const char *name;
    const char *title;       /* of a principle */
    const char *other_forms; /* of a term, between commas; may be NULL */
    const char *meaning;
} OwnDefinition;

/* A file that a course names. */
typedef struct {
    int line;
    const char *name;
} CourseFile;

typedef struct {
    DocumentKind kind;
    const char *path;
    int line;
    const char *id;
    const char *title;
    bool optional; /* it is never offered unasked */
    bool adaptive; /* a placement test that ends when it gets too hard */
    int pass_mark; /* of a test, in percent; 0 for any other lesson */
    const char *recap;
    GArray *taught[SUBJECTS]; /* each of const char * */
    GArray *steps;            /* of Step */
    GArray *definitions;      /* of OwnDefinition */
    GArray *files;            /* of CourseFile */
    GStringChunk *strings;
    GPtrArray *arrays;
} Document;

Document *document_new(void);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* The place of the step with this id, or else `otherwise`. */
guint document_step_index(const Document *document, const char *id, guint otherwise);

void fault_id_taken(GPtrArray *faults, const char *path, int line, const char *id,
                    const char *owner);

/* Enters `id` in `owners` as the document's. If another has it, adds a fault and returns false. */
bool claim_id(GHashTable *owners, const Document *document, const char *id, int line,
              GPtrArray *faults);

/* A string or an empty array that lasts as long as the document. */
const char *document_keep(Document *document, const char *text);
GArray *document_array(Document *document, guint element_size);
