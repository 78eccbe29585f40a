/* train SAMPLES... > src/solver/order_weights.inc
 *
 * Fits the move-ordering network by Adagrad. The scores are read as a softmax choice of the first
 * card to try, and the loss is the expected logarithm of the nodes that the choice costs over the
 * best one. */
#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "sample.h"
#include "solver/move_order.h"

enum {
    EPOCHS = 8,
    HELD_OUT = 16,
    RUN_OF_SAMPLES = 8192,
    SCALE = 32,
    MOST_ROWS = 4 * MOST_FEATURES
};

static const float learning_rate = 0.06F;
static const float node_overhead = 1.5F;
/* A pull towards the cheap cards, which keeps the softmax from settling too early. */
static const float imitation = 0.08F;

typedef struct {
    float value[HIDDEN_UNITS];
    float squares[HIDDEN_UNITS];
} Row;

typedef struct {
    size_t rows[MOST_ROWS];
    int row_count;
    float units[HIDDEN_UNITS];
    float score;
    float regret;
} Move;

static Row rows[ROWS];
static Row outputs[ROLES];
static Random generator = {1};

static Situation situation_of(const SearchRoot *root) {
    return situation_at(&root->position, root->stage, root->place,
                        act_at(&root->position, root->stage, root->place));
}

static void add_features(Move *move, Features features) {
    for (int i = 0; i < features.count; i++) {
        move->rows[move->row_count++] = features.rows[i];
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            move->units[unit] += rows[features.rows[i]].value[unit];
        }
    }
}

static void score_moves(const Sample *sample, Situation now, Move *moves) {
    const Position *position = &sample->root.position;
    float cheapest = INFINITY;
    for (int i = 0; i < sample->count; i++) {
        cheapest = sample->made[i] ? fminf(cheapest, sample->nodes[i] + node_overhead) : cheapest;
    }
    Move shared = {0};
    Survey survey;
    survey_position(position, &survey);
    add_features(&shared, position_features(&survey, now.place == LEADER));
    add_features(&shared, situation_features(position, &survey, now));
    for (int i = 0; i < sample->count; i++) {
        Move *move = &moves[i];
        *move = shared;
        add_features(move, suit_features(&survey, now, card_suit(sample->cards[i])));
        add_features(move, card_features(position, now, sample->cards[i]));
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            move->units[unit] = move->units[unit] > 0 ? move->units[unit] : 0;
            move->score += move->units[unit] * outputs[now.role].value[unit];
        }
        const float cost = sample->nodes[i] + node_overhead + (sample->made[i] ? 0 : cheapest);
        move->regret = logf(cost / cheapest);
    }
}

static int favourite(const Move *moves, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = moves[i].score > moves[best].score ? i : best;
    }
    return best;
}

static void descend(Row *restrict row, const float *restrict gradient) {
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        row->squares[unit] += gradient[unit] * gradient[unit];
        row->value[unit] -= learning_rate * gradient[unit] / sqrtf(row->squares[unit] + 0.05F);
    }
}

static void learn(Row *output, const Sample *sample, const Move *moves) {
    const float top = moves[favourite(moves, sample->count)].score;
    float chosen[HAND_SIZE];
    float ideal[HAND_SIZE];
    float chosen_total = 0;
    float ideal_total = 0;
    float expected = 0;
    for (int i = 0; i < sample->count; i++) {
        chosen_total += chosen[i] = expf(moves[i].score - top);
        ideal_total += ideal[i] = expf(-4 * moves[i].regret);
        expected += chosen[i] * moves[i].regret;
    }
    expected /= chosen_total;
    for (int i = 0; i < sample->count; i++) {
        const float share = chosen[i] / chosen_total;
        const float slope = sample->weight * (share * (moves[i].regret - expected) +
                                              imitation * (share - ideal[i] / ideal_total));
        float for_rows[HIDDEN_UNITS];
        float for_output[HIDDEN_UNITS];
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            for_rows[unit] = moves[i].units[unit] > 0 ? slope * output->value[unit] : 0;
            for_output[unit] = slope * moves[i].units[unit];
        }
        for (int row = 0; row < moves[i].row_count; row++) {
            descend(&rows[moves[i].rows[row]], for_rows);
        }
        descend(output, for_output);
    }
}

/* Some runs of samples are never learnt from, and measure the fit. */
static void run_epoch(const GArray *samples) {
    double regret[ACTS] = {0};
    double weight[ACTS] = {0};
    for (int i = 0; i < (int)samples->len; i++) {
        const int index = random_below(&generator, (int)samples->len);
        const Sample *sample = &g_array_index(samples, Sample, index);
        const SearchRoot *root = &sample->root;
        const Situation now = situation_of(root);
        Move moves[HAND_SIZE] = {0};
        score_moves(sample, now, moves);
        if (index / RUN_OF_SAMPLES % HELD_OUT) {
            learn(&outputs[now.role], sample, moves);
        } else {
            regret[now.act] += sample->weight * moves[favourite(moves, sample->count)].regret;
            weight[now.act] += sample->weight;
        }
    }
    g_printerr("held-out regret: leading %.4f, following %.4f, renouncing %.4f\n",
               regret[LEADING] / weight[LEADING], regret[FOLLOWING] / weight[FOLLOWING],
               regret[RENOUNCING] / weight[RENOUNCING]);
}

static void start_weights(void) {
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        for (int role = 0; role < ROLES; role++) {
            outputs[role].value[unit] = unit % 2 ? 0.5F : -0.5F;
        }
        for (int row = 0; row < ROWS; row++) {
            rows[row].value[unit] = (float)(random_below(&generator, 201) - 100) / 2000;
        }
    }
}

/* A row that no sample used is written as nothing. */
static void print_row(const Row *row) {
    float use = 0;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        use += row->squares[unit];
    }
    printf("{");
    for (int unit = 0; unit < (use > 0 ? HIDDEN_UNITS : 1); unit++) {
        printf("%s%ld", unit ? "," : "",
               use > 0 ? CLAMP(lroundf(row->value[unit] * SCALE), INT8_MIN, INT8_MAX) : 0);
    }
    printf("},\n");
}

/* Keeps the cards that the network would be asked about. False if they teach nothing. */
static bool keep_likely_moves(Sample *sample) {
    const SearchRoot *root = &sample->root;
    const Act act = situation_of(root).act;
    const CardSet likely =
        likely_moves(&root->position, root->stage, root->place, act,
                     position_moves(&root->position, root->stage, root->place, act));
    int kept = 0;
    bool made = false;
    for (int i = 0; i < sample->count; i++) {
        if (cards_have(likely, sample->cards[i])) {
            made = made || sample->made[i];
            sample->cards[kept] = sample->cards[i];
            sample->made[kept] = sample->made[i];
            sample->nodes[kept++] = sample->nodes[i];
        }
    }
    sample->count = kept;
    return made && kept > 1;
}

int main(int argc, char **argv) {
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file) {
            g_printerr("cannot read %s\n", argv[i]);
            return 1;
        }
        for (Sample sample; fread(&sample, sizeof sample, 1, file) == 1;) {
            g_array_append_vals(samples, &sample, keep_likely_moves(&sample));
        }
        (void)fclose(file);
    }
    g_printerr("%u samples\n", samples->len);
    start_weights();
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        run_epoch(samples);
    }
    printf("/* Written by scripts/fit-order. */\n{\n");
    for (int role = 0; role < ROLES; role++) {
        print_row(&outputs[role]);
    }
    printf("},\n{\n");
    for (int row = 0; row < ROWS; row++) {
        print_row(&rows[row]);
    }
    printf("},\n");
    return 0;
}
