/* The kinds of drill, and one question with its answer. */
#pragma once

#include "base/random.h"
#include "findings/finding.h"
#include "knowledge/view.h"

/* In the order of `drills`, which is the order in which players build the skill. */
typedef enum {
    DRILL_TRUMPS,
    DRILL_HONOURS,
    DRILL_MASTERS,
    DRILL_VOIDS,
    DRILL_GONE,
    DRILL_WHO,
    DRILL_LENGTHS,
    DRILL_LEADS,
    DRILL_LAST_CARDS,
    DRILL_OPPONENT,
    DRILL_WINNING_CARD,
    DRILL_INFERENCES,
    MEMORY_DRILLS, /* the rest ask nothing about a deal */
    DRILL_ODDS = MEMORY_DRILLS,
    DRILL_CALLS,
    DRILL_KINDS,
} DrillKind;

enum { MOST_LEVEL = 10 };

static inline bool drill_chooses_suit(DrillKind kind) {
    return kind != DRILL_TRUMPS && kind != DRILL_HONOURS && kind != DRILL_LEADS &&
           kind != DRILL_INFERENCES;
}

static inline bool drill_chooses_card(DrillKind kind) {
    return kind == DRILL_GONE || kind == DRILL_WHO;
}

static inline bool drill_can_be_set(DrillKind kind) {
    return kind <= DRILL_LENGTHS;
}

typedef enum {
    ASK_COUNT_OUT,
    ASK_TURN_UP,
    ASK_CARDS_OUT, /* which of `cards` the other hands still hold */
    ASK_MASTER,
    ASK_SHOWN_OUT,
    ASK_GONE,
    ASK_WHO,
    ASK_LENGTH_DEALT,
    ASK_SHAPE,
    ASK_HIGHER_THAN_LEAD,
    ASK_CARD_TO_PLAY,
    ASK_HOLDER,
    ASK_LENGTH_LEFT,
} Ask;

typedef enum {
    ANSWER_NUMBER,
    ANSWER_CARDS,
    ANSWER_SEATS,
    ANSWER_YES_OR_NO,
    ANSWER_SHAPE,
    ANSWER_PLAY
} AnswerForm;

typedef struct {
    DrillKind kind;
    Ask ask;
    CardSet cards; /* that it is about */
    Seat seat;     /* that it is about, if any */
    AnswerForm form;
    uint64_t
        answer; /* a number, a set of cards or seats, or four suit lengths as hexadecimal digits */
    CardSet evidence; /* the played cards that hold the answer */
    Finding text;
    Findings reason;
} Question;
