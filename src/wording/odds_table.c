#include "wording/odds_table.h"

#include <string.h>

#include "wording/sentence.h"

Name ranks_text(CardSet cards) {
    Name name = {"-"};
    size_t length = 0;
    FOR_EACH_CARD (card, cards) {
        name.text[length++] = rank_letter(card_rank(card));
    }
    return name;
}

Name split_text(const Combination *combination, int split, Seat holder) {
    Name name = {"-"};
    size_t length = 0;
    for (int group = combination->groups - 1; group >= 0; group--) {
        int west = west_holds(combination, split, group);
        FOR_EACH_CARD (card, combination->group[group]) {
            const bool is_small =
                group == 0 && card_rank(cards_lowest(combination->group[0])) < TEN;
            if ((west-- > 0) == (holder == WEST)) {
                name.text[length++] = (char)(is_small ? 'x' : rank_letter(card_rank(card)));
            }
        }
    }
    return name;
}

Name percent_text(double chance) {
    Name name;
    g_ascii_formatd(name.text, sizeof name.text, "%.2f", 100 * chance);
    return name;
}

char *splits_prose(const Combination *combination, Splits splits) {
    enum { MOST_NAMED = 3 };
    GString *text = g_string_new(NULL);
    Splits rest = splits;
    for (int named = 0; named < MOST_NAMED && !splits_are_empty(rest); named++) {
        int likeliest = -1;
        for (int split = 0; split < combination->splits; split++) {
            const bool is_likelier =
                likeliest < 0 || combination->chance[split] > combination->chance[likeliest];
            likeliest = splits_have(rest, split) && is_likelier ? split : likeliest;
        }
        Splits one = {0};
        splits_add(&one, likeliest);
        rest = splits_without(rest, one);
        g_string_append_printf(text, "%s%s",
                               !named                   ? "West has "
                               : splits_are_empty(rest) ? " or "
                                                        : ", ",
                               likeliest ? split_text(combination, likeliest, WEST).text : "none");
    }
    if (text->len) {
        g_string_append_printf(text, "%s (%s in 100)", splits_are_empty(rest) ? "" : " or the like",
                               percent_text(chance_of_splits(combination, splits)).text);
    }
    return g_string_free(text, FALSE);
}

static void add_row(GString *text, const char *holdings, double chance, const SuitLines *found,
                    Splits splits) {
    g_string_append_printf(text, "%-20s %6s", holdings, percent_text(chance).text);
    for (int i = 0; i < found->count; i++) {
        g_string_append_printf(text, "  %*s", 4,
                               splits_contain(found->lines[i].wins, splits) ? "wins" : "-");
    }
    g_string_append_c(text, '\n');
}

static void add_split(GString *text, const Combination *combination, const SuitLines *found,
                      int split) {
    Splits one = {0};
    splits_add(&one, split);
    g_autofree char *holdings =
        g_strdup_printf("%-9s %s", split_text(combination, split, WEST).text,
                        split_text(combination, split, EAST).text);
    add_row(text, holdings, combination->chance[split], found, one);
}

char *odds_table(const Combination *combination, const SuitLines *found) {
    GString *text = g_string_new(NULL);
    Splits all = found->lines[0].wins;
    Splits any = {0};
    for (int i = 0; i < found->count; i++) {
        g_autofree char *words = findings_prose(found->lines[i].told);
        g_string_append_printf(text, "%c %6s  %s\n", 'A' + i,
                               percent_text(found->lines[i].chance).text,
                               i ? words : "The best line.");
        all = splits_in_both(all, found->lines[i].wins);
        any = splits_in_either(any, found->lines[i].wins);
    }
    g_string_append_printf(text, "\n%-9s %-10s %6s", "West", "East", "%");
    for (int i = 0; i < found->count; i++) {
        g_string_append_printf(text, "  %4c", 'A' + i);
    }
    g_string_append_c(text, '\n');
    const Splits listed = found->count > 1 ? splits_without(any, all) : any;
    Splits none = {0};
    for (int split = combination->splits - 1; split >= 0; split--) {
        if (splits_have(listed, split)) {
            add_split(text, combination, found, split);
        } else if (!splits_have(any, split)) {
            splits_add(&none, split);
        }
    }
    if (found->count > 1 && !splits_are_empty(all)) {
        add_row(text, "Others that all win", chance_of_splits(combination, all), found, all);
    }
    if (!splits_are_empty(none)) {
        add_row(text, "The rest", chance_of_splits(combination, none), found, none);
    }
    return g_string_free(text, FALSE);
}
