/* sure CARDS HIDDEN ENDINGS [lines]
 *
 * Times the value of every card in endings of played deals, with two or three hands hidden and
 * nothing known of them. Each search starts empty. With `lines`, it prints the endings instead. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "figures.h"
#include "formats/position_line.h"
#include "mining/candidates.h"
#include "sure/sure_search.h"

int main(int count, char **words) {
    if (count < 4) {
        return EXIT_FAILURE;
    }
    const int cards = (int)strtol(words[1], NULL, 10);
    const Concealment concealment = {.hidden = 1U << EAST | 1U << WEST |
                                               (unsigned)(*words[2] == '3') << NORTH};
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    Random random = {1229};
    for (long left = strtol(words[3], NULL, 10); left > 0; left--) {
        const Play play = candidate_from_deal(&random, cards);
        if (count > 4) {
            g_autofree char *line = position_line_text(&play);
            g_autofree char *hidden = concealment_text(&concealment);
            printf("%s%s\n", line, hidden);
            continue;
        }
        const gint64 start = g_get_monotonic_time();
        g_autoptr(SureSearch) search = sure_search_new(NULL);
        const Unseen unseen = unseen_of(&play, &concealment);
        const BlindPlay blind = blind_play_of(&play, &unseen, 0);
        sure_values(search, &blind, true);
        const double milliseconds = (double)(g_get_monotonic_time() - start) / 1000;
        g_array_append_val(times, milliseconds);
    }
    struct rusage usage;
    if (times->len && getrusage(RUSAGE_SELF, &usage) == 0) {
        print_spread("Milliseconds", times);
        printf("Peak memory: %ld MB\n", usage.ru_maxrss / 1024);
    }
    return EXIT_SUCCESS;
}
