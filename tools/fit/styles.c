/* styles < DEALS > src/players/style_odds.inc
 *
 * Fits the odds of each trait, as a conditional logit, to what `bench/match --show expert sampler`
 * prints. The expert's cards give the conventional style, and the sampler's the free one. */
#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "formats/saved_game.h"
#include "players/styles.h"

enum { ROUNDS = 400, LONGEST_LINE = 512 };

static const double learning_rate = 0.5;
/* Draws a trait that is seldom seen towards even odds. */
static const double stiffness = 0.5;

typedef struct {
    CardTraits traits;
    Card card;
} Choice;

static GArray *choices[OCCASIONS][STYLES];

static void add_deal(const Play *played, PublicFacts known, int conventional_side) {
    Play play = play_start(played->dealt, played->trump, played->first_leader);
    known.pack = WHOLE_PACK;
    while (play.played < played->played) {
        const View view = view_of(&play, known);
        const Choice choice = {card_traits(&view), played->history[play.played]};
        const Style style =
            play_side(&play, view.seat) == conventional_side ? STYLE_CONVENTIONAL : STYLE_FREE;
        g_array_append_vals(choices[choice.traits.occasion][style], &choice,
                            cards_count(choice.traits.legal) > 1);
        play_card(&play, choice.card);
    }
}

static void add_slope(const Choice *choice, const double weights[TRAITS], double slope[TRAITS]) {
    double expected[TRAITS] = {0};
    double total = 0;
    FOR_EACH_CARD (card, choice->traits.legal) {
        double score = 0;
        for (Trait trait = 0; trait < TRAITS; trait++) {
            score += cards_have(choice->traits.having[trait], card) * weights[trait];
        }
        const double odds = exp(score);
        total += odds;
        for (Trait trait = 0; trait < TRAITS; trait++) {
            expected[trait] += cards_have(choice->traits.having[trait], card) * odds;
        }
    }
    for (Trait trait = 0; trait < TRAITS; trait++) {
        slope[trait] +=
            cards_have(choice->traits.having[trait], choice->card) - expected[trait] / total;
    }
}

/* By Adagrad. */
static void fit(const GArray *made, double weights[TRAITS]) {
    double squares[TRAITS] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        double slope[TRAITS] = {0};
        for (guint i = 0; i < made->len; i++) {
            add_slope(&g_array_index(made, Choice, i), weights, slope);
        }
        for (Trait trait = 0; trait < TRAITS; trait++) {
            slope[trait] -= stiffness * weights[trait];
            squares[trait] += slope[trait] * slope[trait];
            weights[trait] += learning_rate * slope[trait] / sqrt(squares[trait] + 1);
        }
    }
}

int main(void) {
    for (int i = 0; i < OCCASIONS * STYLES; i++) {
        choices[i / STYLES][i % STYLES] = g_array_new(FALSE, FALSE, sizeof(Choice));
    }
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, stdin);) {
        Play play;
        PublicFacts known;
        if (g_ascii_isdigit(line[0]) && saved_deal_parse(g_strstrip(line + 1), &play, &known)) {
            add_deal(&play, known, g_ascii_digit_value(line[0]));
        }
    }
    printf("/* Written by tools/fit/styles.c. */\n");
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++) {
        double weights[STYLES][TRAITS] = {{0}};
        for (Style style = 0; style < STYLES; style++) {
            fit(choices[occasion][style], weights[style]);
        }
        printf("{");
        for (Trait trait = 0; trait < TRAITS; trait++) {
            printf("{%.3fF,%.3fF},", exp(weights[STYLE_CONVENTIONAL][trait]),
                   exp(weights[STYLE_FREE][trait]));
        }
        printf("},\n");
    }
    return 0;
}
