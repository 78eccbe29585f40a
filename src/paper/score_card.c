#include "paper/score_card.h"

#include "paper/html.h"
#include "wording/sentence.h"

static void write_findings(GString *out, const char *tag, Findings findings) {
    g_autofree char *text = findings_prose(findings);
    if (*text) {
        html_element(out, tag, text);
    }
}

static void write_blanks(GString *out, const char *const *columns) {
    for (; *columns; columns++) {
        g_string_append(out, "<td></td>");
    }
    g_string_append(out, "</tr>\n");
}

static void explain_rules(GString *out, const GameRules *rules) {
    const Series *series = rules->game->series;
    bool used[4] = {false};
    for (int deal = 0; series->rule_of && deal < rules->deals; deal++) {
        const DealRule rule = series->rule_of(&rules->sheet, deal);
        used[0] |= rule.low_wins;
        used[1] |= rule.fewest;
        used[2] |= rule.dummy;
        used[3] |= rule.passes_hands;
    }
    static const FindingId meanings[] = {PAPER_FOR_LOW_CARDS, PAPER_FOR_LOSING, PAPER_FOR_DUMMY,
                                         PAPER_FOR_PASSING};
    write_findings(out, "p", ONLY(FINDING(series->on_paper)));
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        write_findings(out, "p", ONLY(FINDING(used[i] ? meanings[i] : NO_FINDING)));
    }
}

void sheet_add_score_card(Sheet *sheet, const GameRules *rules, const char *title) {
    const Series *series = rules->game->series;
    GString *out = sheet->questions;
    sheet_begin_part(sheet, title && *title ? title : rules->game->title, true);
    g_string_append(out, "<table class=\"score-card\">\n<thead><tr><th>Deal</th>");
    if (series->rule_of) {
        html_element(out, "th", series->own_sheet ? "Rule" : "Trumps");
    }
    for (const char *const *column = series->columns; *column; column++) {
        html_element(out, "th", *column);
    }
    g_string_append(out, "</tr></thead>\n");
    for (int deal = 0; deal < rules->deals; deal++) {
        g_string_append_printf(out, "<tr><th>%d</th>", deal + 1);
        if (series->rule_of) {
            write_findings(out, "td class=\"rule\"",
                           tell_deal_rule(series->rule_of(&rules->sheet, deal), RULE_IN_BRIEF));
        }
        write_blanks(out, series->columns);
    }
    g_string_append_printf(out, "<tr><th colspan=\"%d\">Total</th>", series->rule_of ? 2 : 1);
    write_blanks(out, series->columns);
    explain_rules(g_string_append(out, "</table>\n"), rules);
}
