#include "cli/series_options.h"

#include "formats/rule_sheet.h"

const char *fault_in_deals(const Game *game, int deals) {
    if (deals == USUAL_DEALS) {
        return NULL;
    }
    if (!game || !game->series || game->series->own_sheet) {
        return "--deals is for a game that has a set number of deals, and no sheet of rules";
    }
    return deals < 1 || deals > LONGEST_SERIES ? "--deals must be from 1 to 24" : NULL;
}

bool rules_for_series(const Game *game, int deals, const char *path, GameRules *rules,
                      char **title) {
    g_autoptr(GPtrArray) faults = faults_new();
    WrittenSheet written = {0};
    if (path && !rule_sheet_load(path, &written, faults)) {
        cli_report(faults);
        return false;
    }
    *rules = series_rules(game, MAX(deals, 0), path ? &written.sheet : NULL);
    if (title) {
        *title = g_strdup(written.title);
    }
    return true;
}
