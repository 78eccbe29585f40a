/* FSRS-6, the Free Spaced Repetition Scheduler, with its published default weights. */
#pragma once

typedef enum { RECALL_AGAIN = 1, RECALL_HARD, RECALL_GOOD, RECALL_EASY } Recall;

/* All zero before the first review. Stability is the days until recall falls to 90%. */
typedef struct {
    double stability;
    double difficulty;
} Memory;

Memory fsrs_review(Memory memory, Recall recall, int days_since_last);
double fsrs_retrievability(Memory memory, int days_since_last);

/* The days until the next review, for 90% recall. */
int fsrs_interval(Memory memory);
