#include <stdio.h>

#include "cli/subcommand.h"
#include "formats/suit_holdings.h"
#include "text/prose.h"
#include "wording/odds_table.h"
#include "wording/sentence.h"

enum { EVERY_NUMBER = G_MININT };

static int tricks = EVERY_NUMBER;

static ExitStatus give_up(void) {
    return cli_fail(
        "this holding has too many gaps to work out exactly: write its small cards as x");
}

static ExitStatus print_lines(const Combination *combination) {
    g_autofree SuitLines *found = g_new(SuitLines, 1);
    if (!suit_lines(combination, tricks, MOST_LINES, found)) {
        return give_up();
    }
    const SuitLine *best = found->lines;
    g_autofree char *words = findings_prose(best->told);
    g_autofree char *table = odds_table(combination, found);
    printf("%s\t%s\n", percent_text(best->chance).text, words);
    if (found->count > 1 || (best->chance > 0 && best->chance < 1 - 1e-9)) {
        printf("\nNorth has %s and South %s. A line is kept to while they follow with\n"
               "small cards. After any other card, the best play is assumed.\n\n%s",
               ranks_text(combination->hands[0]).text, ranks_text(combination->hands[1]).text,
               table);
    }
    return EXIT_DONE;
}

/* From the most tricks that can be made, down to those that are sure. */
static ExitStatus print_each_number(const Combination *combination) {
    g_autofree SuitLines *found = g_new0(SuitLines, 1);
    const SuitLine *best = found->lines;
    for (int wanted = most_tricks_in(combination); wanted > 0 && best->chance < 1 - 1e-9;
         wanted--) {
        if (!suit_lines(combination, wanted, 1, found)) {
            return give_up();
        }
        if (best->chance > 0 || wanted == 1) {
            g_autofree char *words = findings_prose(best->told);
            printf("%s\t%s: %s\n", percent_text(best->chance).text,
                   prose_count(wanted, "trick").text, words);
        }
    }
    return EXIT_DONE;
}

static ExitStatus run(const Invocation *invocation) {
    if (invocation->argument_count != 2) {
        return cli_misuse(invocation, "give two holdings in one suit, like AKT2 Q43");
    }
    Combination combination;
    g_autoptr(GError) error = NULL;
    if (!holdings_read(invocation->arguments[0], invocation->arguments[1], &combination, &error)) {
        return cli_fail("%s", error->message);
    }
    if (tricks != EVERY_NUMBER && (tricks < 1 || tricks > most_tricks_in(&combination))) {
        return cli_misuse(invocation,
                          "--tricks must be from 1 to %d, the length of the longer hand",
                          most_tricks_in(&combination));
    }
    return (tricks == EVERY_NUMBER ? print_each_number : print_lines)(&combination);
}

static const GOptionEntry options[] = {
    {"tricks", 0, 0, G_OPTION_ARG_INT, &tricks, "The tricks wanted; also lists the rival lines",
     "N"},
    {0},
};

const Subcommand odds_command = {
    .name = "odds",
    .arguments = "HAND HAND",
    .summary = "Print the best line in one suit, and its chance in per cent.\n"
               "The hands are North's and South's, and an x is the lowest card not named.",
    .example = "whist odds AKT2 Q43 --tricks 4",
    .most_arguments = 2,
    .options = options,
    .run = run,
};
