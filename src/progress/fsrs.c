#include "progress/fsrs.h"

#include <math.h>

static const double w[] = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                           0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                           1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

enum { LONGEST_INTERVAL = 365 };

static double first_difficulty(Recall recall) {
    return w[4] - exp(w[5] * ((int)recall - 1)) + 1;
}

double fsrs_retrievability(Memory memory, int days_since_last) {
    const double factor = pow(0.9, -1 / w[20]) - 1;
    return memory.stability > 0 ? pow(1 + factor * days_since_last / memory.stability, -w[20]) : 0;
}

static double next_stability(Memory memory, Recall recall, int days) {
    const double s = memory.stability;
    const double d = memory.difficulty;
    const double forgotten = 1 - fsrs_retrievability(memory, days);
    if (days < 1) {
        const double growth = exp(w[17] * ((int)recall - 3 + w[18])) * pow(s, -w[19]);
        return s * (recall >= RECALL_GOOD ? fmax(growth, 1) : growth);
    }
    if (recall == RECALL_AGAIN) {
        return fmin(w[11] * pow(d, -w[12]) * (pow(s + 1, w[13]) - 1) * exp(w[14] * forgotten),
                    s / exp(w[17] * w[18]));
    }
    const double scale = recall == RECALL_HARD ? w[15] : recall == RECALL_EASY ? w[16] : 1;
    return s * (1 + exp(w[8]) * (11 - d) * pow(s, -w[9]) * (exp(w[10] * forgotten) - 1) * scale);
}

Memory fsrs_review(Memory memory, Recall recall, int days_since_last) {
    Memory next = {w[recall - 1], first_difficulty(recall)};
    if (memory.stability > 0) {
        const double moved =
            memory.difficulty - w[6] * ((int)recall - 3) * (10 - memory.difficulty) / 9;
        next = (Memory){next_stability(memory, recall, days_since_last),
                        w[7] * first_difficulty(RECALL_EASY) + (1 - w[7]) * moved};
    }
    return (Memory){fmax(next.stability, 0.001), fmin(fmax(next.difficulty, 1), 10)};
}

int fsrs_interval(Memory memory) {
    return (int)fmax(round(fmin(memory.stability, LONGEST_INTERVAL)), 1);
}
