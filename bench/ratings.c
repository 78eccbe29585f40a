/* ratings SOURCE_FOLDER
 *
 * Whether the puzzles' ratings put them in the order in which a fallible player fails them. The
 * player knows nothing of the solver or of the ratings' features: for each card it imagines a few
 * careless lines to the end, and plays the card that did best. */
#include <math.h>
#include <stdio.h>

#include "base/each.h"
#include "library/library.h"
#include "players/perfect_play.h"
#include "rules/deal.h"
#include "solver/solver.h"

enum { ATTEMPTS = 40, LINES_IMAGINED = 6, BAND = 250, BANDS = 13 };

static Random generator = {1889};

static int imagine(Play play, int side) {
    while (!play_over(&play)) {
        const CardSet legal = play_legal(&play);
        const bool careless = play.trick.count == 0 || random_below(&generator, 4) == 0;
        play_card(&play, careless ? deal_draw(&generator, legal) : natural_card(&play, legal));
    }
    return play.won[side];
}

static Card choose(const Play *play, int side) {
    Card best = NO_CARD;
    double most = -1;
    FOR_EACH_CARD (card, play_legal(play)) {
        double tricks = random_fraction(&generator);
        for (int i = 0; i < LINES_IMAGINED; i++) {
            tricks += imagine(play_after(play, card), side);
        }
        best = tricks > most ? card : best;
        most = MAX(most, tricks);
    }
    return best;
}

static bool fails(Solver *solver, Play play, Goal goal) {
    while (goal_still_needed(goal, &play) > 0) {
        const bool ours = play_side(&play, play_turn(&play)) == goal.side;
        const Card card = ours ? choose(&play, goal.side) : perfect_card(solver, &play, goal);
        if (ours && !solver_card_reaches(solver, &play, card, goal_still_needed(goal, &play))) {
            return true;
        }
        play_card(&play, card);
    }
    return false;
}

typedef struct {
    int cards;
    double values[2]; /* the rating and the failure rate */
} Sample;

/* Spearman's, with tied values sharing their rank, among puzzles of `cards` or else all. */
static double correlation(const GArray *samples, int cards) {
    double sums[3] = {0};
    FOR_EACH_ELEMENT (const Sample, sample, samples) {
        double ranks[2] = {0};
        FOR_EACH_ELEMENT (const Sample, other, samples) {
            for (int i = 0; i < 2 && (!cards || (sample->cards == cards && other->cards == cards));
                 i++) {
                ranks[i] +=
                    (sample->values[i] > other->values[i]) - (sample->values[i] < other->values[i]);
            }
        }
        sums[0] += ranks[0] * ranks[0];
        sums[1] += ranks[1] * ranks[1];
        sums[2] += ranks[0] * ranks[1];
    }
    return sums[2] / sqrt(sums[0] * sums[1]);
}

static void report(const GArray *samples) {
    int counts[BANDS] = {0};
    double failures[BANDS] = {0};
    FOR_EACH_ELEMENT (const Sample, sample, samples) {
        const int band = MIN((int)sample->values[0] / BAND, BANDS - 1);
        counts[band]++;
        failures[band] += sample->values[1];
    }
    for (int band = 0; band < BANDS; band++) {
        if (counts[band]) {
            printf("rated from %4d: %4d puzzles, %3.0f%% failed\n", band * BAND, counts[band],
                   100 * failures[band] / counts[band]);
        }
    }
    printf("rank correlation: %.2f\n", correlation(samples, 0));
    for (int cards = 2; cards <= 9; cards++) {
        printf("  among endings of %d cards: %.2f\n", cards, correlation(samples, cards));
    }
}

int main(int argc, char **argv) {
    g_autoptr(Library) library = argc == 2 ? library_new(argv[1], NULL) : NULL;
    if (!library) {
        g_printerr("usage: ratings SOURCE_FOLDER\n");
        return 2;
    }
    library_add_shipped(library, argv[1]);
    Solver *solver = solver_new((SolverOptions){0});
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzle_index_all(library->index)) {
        g_autoptr(Document) document = catalogue_load(library->schema, entry, library->faults);
        const Exercise *exercise = &g_array_index(document->steps, Step, 0).exercise;
        Sample sample = {play_tricks_left(&exercise->opening.play), {entry->rating, 0}};
        for (int i = 0; i < ATTEMPTS; i++) {
            sample.values[1] +=
                fails(solver, exercise->opening.play, exercise->goal) ? 1.0 / ATTEMPTS : 0;
        }
        g_array_append_val(samples, sample);
    }
    report(samples);
    solver_free(solver);
    return 0;
}
