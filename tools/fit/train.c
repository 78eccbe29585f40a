/* train SAMPLES... > src/solver/weights.inc
 *
 * Fits the move-ordering networks by Adagrad. The scores are read as a softmax choice of the first
 * card to try, and the loss is the expected logarithm of the nodes that the choice costs over the
 * best one. */
#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "rules/random.h"
#include "sample.h"
#include "solver/weights.h"

enum { EPOCHS = 8, HELD_OUT = 20, SCALE = 32, MOST_ROWS = 3 * POSITION_FEATURES };

static const float learning_rate = 0.06F;
static const float node_overhead = 1.5F;
/* A pull towards the cheap cards, which keeps the softmax from settling too early. */
static const float imitation = 0.08F;

typedef struct {
    float value[HIDDEN_UNITS];
    float squares[HIDDEN_UNITS];
} Row;

typedef struct {
    Row rows[ROWS];
    Row output;
} Model;

typedef struct {
    int rows[MOST_ROWS];
    int row_count;
    float units[HIDDEN_UNITS];
    float score;
    float regret;
} Move;

static Model models[ROLES];
static Random generator = {1};

static void add_features(Move *move, const Model *model, Features features) {
    for (int i = 0; i < features.count; i++) {
        move->rows[move->row_count++] = features.rows[i];
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            move->units[unit] += model->rows[features.rows[i]].value[unit];
        }
    }
}

static void score_moves(const Model *model, const Sample *sample, Move *moves) {
    const Position *position = &sample->position;
    float cheapest = INFINITY;
    for (int i = 0; i < sample->count; i++) {
        cheapest = sample->made[i] ? fminf(cheapest, sample->nodes[i] + node_overhead) : cheapest;
    }
    Move shared = {0};
    add_features(&shared, model, position_features(position));
    for (int i = 0; i < sample->count; i++) {
        Move *move = &moves[i];
        *move = shared;
        add_features(move, model, suit_features(position, whole_suit(sample->cards[i])));
        add_features(move, model, card_features(position, sample->cards[i]));
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            move->units[unit] = move->units[unit] > 0 ? move->units[unit] : 0;
            move->score += move->units[unit] * model->output.value[unit];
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

static void learn(Model *model, const Sample *sample, const Move *moves) {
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
            for_rows[unit] = moves[i].units[unit] > 0 ? slope * model->output.value[unit] : 0;
            for_output[unit] = slope * moves[i].units[unit];
        }
        for (int row = 0; row < moves[i].row_count; row++) {
            descend(&model->rows[moves[i].rows[row]], for_rows);
        }
        descend(&model->output, for_output);
    }
}

/* The last part of the samples is never learnt from, and measures the fit. */
static void run_epoch(const GArray *samples) {
    const int learnt = (int)(samples->len - samples->len / HELD_OUT);
    double regret[ROLES] = {0};
    double weight[ROLES] = {0};
    for (int i = 0; i < (int)samples->len; i++) {
        const int index = i < learnt ? random_below(&generator, learnt) : i;
        const Sample *sample = &g_array_index(samples, Sample, index);
        const Role role = position_role(&sample->position);
        Move moves[HAND_SIZE];
        score_moves(&models[role], sample, moves);
        if (i < learnt) {
            learn(&models[role], sample, moves);
        } else {
            regret[role] += sample->weight * moves[favourite(moves, sample->count)].regret;
            weight[role] += sample->weight;
        }
    }
    g_printerr("held-out regret: leading %.4f, following %.4f, renouncing %.4f\n",
               regret[LEADING] / weight[LEADING], regret[FOLLOWING] / weight[FOLLOWING],
               regret[RENOUNCING] / weight[RENOUNCING]);
}

static void start_model(Model *model) {
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        model->output.value[unit] = unit % 2 ? 0.5F : -0.5F;
        for (int row = 0; row < ROWS; row++) {
            model->rows[row].value[unit] = (float)(random_below(&generator, 201) - 100) / 2000;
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
        printf("%s%ld", unit ? "," : "", use > 0 ? lroundf(row->value[unit] * SCALE) : 0);
    }
    printf("},\n");
}

int main(int argc, char **argv) {
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    for (int i = 1; i < argc; i++) {
        g_autofree char *bytes = NULL;
        gsize length = 0;
        if (!g_file_get_contents(argv[i], &bytes, &length, NULL)) {
            g_printerr("cannot read %s\n", argv[i]);
            return 1;
        }
        g_array_append_vals(samples, bytes, (guint)(length / sizeof(Sample)));
    }
    g_printerr("%u samples\n", samples->len);
    for (int role = 0; role < ROLES; role++) {
        start_model(&models[role]);
    }
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        run_epoch(samples);
    }
    printf("/* Written by scripts/fit-order. */\n");
    for (int role = 0; role < ROLES; role++) {
        printf("{{\n");
        for (int row = 0; row < ROWS; row++) {
            print_row(&models[role].rows[row]);
        }
        printf("},\n");
        print_row(&models[role].output);
        printf("},\n");
    }
    return 0;
}
