/* Clauses for the ways in which a side gets a trick. */
#include "wording/sentence_tables.h"

const char *const gain_sentences[FINDING_IDS] = {
    [GAIN_RUFFS_WINNER] = "{seat} [ruff] {enemy}'s {honour}",
    [GAIN_OVERTRUMPS] = "{seat} [overtrump] {enemy}'s {honour}",
    [GAIN_RUFFS_BEHIND] = "{partner} [lead] a {led:one} and {enemy} [have] to play before {seat}, "
                          "so {gain} [escape] {honour}",
    [GAIN_TRUMP_COUP] = "{partner} [lead] through {enemy}, who [have] to ruff before {seat}, so "
                        "{gain} [escape] {honour}",
    [GAIN_GIVEN_RUFF] = "{partner} [lead] a {led:one} for {seat} to ruff with {gain}",
    [GAIN_RUFFS] = "{seat} [ruff] a {led:one} with {gain}",
    [GAIN_FINESSE] = "{partner} [lead] through {enemy}'s {honour}, so that {gain} [win]",
    [GAIN_LEADS_TOWARDS] = "{partner} [lead] towards {gain}, which [play] after {enemy}'s {honour}",
    [GAIN_RUFFING_FINESSE] =
        "{partner} [lead] {gain} through {enemy}'s {honour}, which can be ruffed if it covers",
    [GAIN_CAPTURES] =
        "{partner} [lead] through {enemy}'s {honour}, which {seat}'s {best} [capture]",
    [GAIN_SQUEEZES] =
        "{enemy} [have] to discard on {best}, and [cannot] guard both {suit} and {second}",
    [GAIN_SQUEEZES_IN_THREE] =
        "{enemy} [have] to discard on {best}, and [cannot] guard all three suits",
    [GAIN_DRAWS] = "{seat}'s {best} [draw] {enemy}'s {honour}",
    [GAIN_DROPS] = "{enemy}'s {honour} [fall] under {seat}'s {best}",
    [GAIN_PROMOTED] = "{seat}'s {gain} [win] once {enemy} has ruffed with {honour}",
    [GAIN_BY_LENGTH] = "{seat}'s {gain} [win] when the other {suit} have gone",
    [GAIN_SET_UP] = "{seat}'s {gain} [win] once {honour} has gone",
    [GAIN_CASHES] = "{seat} [cash] {cards:and}",
    [GAIN_MAKES] = "{seat} [make] {gain}",
    [GAIN_THROWS_LOSER] = "{seat} [throw] the losing {key} on {best}, and can ruff {suit}",
    [GAIN_STRANDS] = "{enemy} [never get] the lead to cash {cards:and}",
    [GAIN_CRASHES] = "{enemy}'s {honour} [fall] uselessly under {seat}'s {best}",
    [GAIN_RUFFED_BY_PARTNER] = "{seat} [have] to ruff {enemy}'s {honour}",
    [GAIN_CROWDS_OUT] = "{enemy} [have] to throw the winning {cards:and}",
    [GAIN_LEAD_AWAY] = "{enemy} [have] to lead {honour} or away from it, so that {gain} [win]",
    [GAIN_LEAD_AWAY_OR_WORSE] =
        "{enemy} [have] no safe lead: one away from {honour} [let] {gain} win{also}",
    [GAIN_LEAD_UP_TO] = "{enemy} [have] to lead {suit}, so that {gain} [win]",
    [GAIN_LEAD_UP_TO_OR_WORSE] = "{enemy} [have] no safe lead: a {suit:one} [let] {gain} win{also}",
    [GAIN_LEAD_TO_WINNER] = "{enemy} [have] to lead a {suit:one} to {seat}'s {gain}",
    [GAIN_LEAD_TO_WINNER_OR_WORSE] =
        "{enemy} [have] no safe lead: a {suit:one} goes to {seat}'s {gain}{also}",
    [GAIN_LEAD_TO_ENTRY] =
        "{enemy} [have] to lead a {suit:one}, which puts {seat} in to make {gain}",
    [GAIN_LEAD_TO_ENTRY_OR_WORSE] =
        "{enemy} [have] no safe lead: a {suit:one} puts {seat} in to make {gain}{also}",
    [GAIN_LEAD_FOR_RUFF] = "{enemy} [have] to lead a {led:one} for {seat} to ruff with {gain}",
    [GAIN_LEAD_FOR_RUFF_OR_WORSE] =
        "{enemy} [have] no safe lead: a {led:one} lets {seat} ruff with {gain}{also}",
    [GAIN_RUFF_AND_DISCARD] =
        "{enemy} [have] to lead a {led:one}, which one hand ruffs while the other throws a loser",
    [GAIN_RUFF_AND_DISCARD_OR_WORSE] = "{enemy} [have] no safe lead: a {led:one} lets one hand "
                                       "ruff while the other throws a loser{also}",
    [ALSO_SETS_UP] = "[set] up {enemy}'s {honour}",
    [ALSO_HELPS_TO_SET_UP] = "[help] to set up {enemy}'s {honour}",
    [ALSO_THE_SAME] = ", and so does a {second:one}",
    [ALSO_LETS_WIN] = ", and a {second:one} [let] {key} win",
    [ALSO_RUFF_AND_DISCARD] =
        ", and a {second:one} lets one hand ruff while the other throws a loser",
};
