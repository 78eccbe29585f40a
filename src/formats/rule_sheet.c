#include "formats/rule_sheet.h"

#include <errno.h>
#include <stdio.h>

#include "cards/names.h"
#include "formats/file_kind.h"
#include "text/did_you_mean.h"
#include "text/input_fault.h"
#include "text/line_reader.h"
#include "text/typed_cards.h"

enum { MOST_LINES = 1000, MOST_FAULTS = 20, MOST_WORDINGS = 5 };

#define KNOWN_RULES                                                                                \
    "plain, a suit, no trumps, lowest card wins, fewest tricks, dummy exposed or pass hands left"

static const struct {
    const char *wordings[MOST_WORDINGS];
    DealRule rule;
} known[] = {
    {{"plain", "plain whist", "whist", "normal"}, {0}},
    {{"no trumps", "no trump", "notrumps", "nt"}, {.names_trump = true, .trump = NO_SUIT}},
    {{"lowest card wins", "lowest wins", "low wins", "low card wins", "lowest"},
     {.low_wins = true}},
    {{"fewest tricks", "fewest tricks wins", "fewest tricks win", "fewest", "misere"},
     {.fewest = true}},
    {{"dummy exposed", "dummy", "exposed dummy"}, {.dummy = true}},
    {{"pass hands left", "pass left", "pass hands", "hands passed left",
      "hands passed left after trick four"},
     {.passes_hands = true}},
};

/* The text after "Rules:", or NULL if that is not how the line begins. */
static char *title_in(const char *line) {
    g_autoptr(GRegex) heading =
        g_regex_new("^\\s*rules\\s*(?:[:=]\\s*(.*?))?\\s*$", G_REGEX_CASELESS, 0, NULL);
    g_autofree char *safe = text_printable(line);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(heading, safe, 0, &match)) {
        return NULL;
    }
    char *title = g_match_info_fetch(match, 1);
    return title ? title : g_strdup("");
}

bool is_rule_sheet(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    g_autofree char *title = NULL;
    TextLine line;
    for (int count = 0; file && count < MOST_LINES && text_line_read(file, &line); count++) {
        if (!text_line_is_blank(&line)) {
            title = title_in(line.text);
            break;
        }
    }
    if (file) {
        (void)fclose(file);
    }
    return title || g_str_has_suffix(lower, ".rules");
}

static bool rule_named(const char *phrase, DealRule *rule, GError **error) {
    Spelling spelling = spelling_of(phrase);
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        for (const char *const *wording = known[i].wordings;
             wording < known[i].wordings + MOST_WORDINGS && *wording; wording++) {
            if (g_str_equal(*wording, phrase)) {
                *rule = known[i].rule;
                return true;
            }
            spelling_consider(&spelling, *wording);
        }
    }
    g_auto(GStrv) words = g_regex_split_simple(" (are |as )?trumps?$", phrase, 0, 0);
    Suit trump = NO_SUIT;
    if (typed_trump(words[0], &trump, NULL)) {
        *rule = (DealRule){.names_trump = true, .trump = trump & 7U};
        return true;
    }
    FOR_EACH_SUIT (suit) {
        spelling_consider(&spelling, suit_name(suit));
    }
    g_autofree char *advice =
        spelling_advice(&spelling, "write " KNOWN_RULES ", with commas between");
    return input_fail(error, "'%.60s' is not a rule: %s", phrase, advice);
}

static bool add_rule(DealRule *rule, const char *written, GError **error) {
    g_auto(GStrv) words = typed_words(written);
    g_autofree char *phrase = g_strjoinv(" ", words);
    DealRule added = {0};
    if (*phrase && !rule_named(phrase, &added, error)) {
        return false;
    }
    if (added.names_trump && rule->names_trump && added.trump != rule->trump) {
        return input_fail(error,
                          "trumps are named twice: keep one, or give each a line of its own");
    }
    *rule = (DealRule){rule->names_trump || added.names_trump,
                       (rule->trump | added.trump) & 7U,
                       rule->low_wins || added.low_wins,
                       rule->fewest || added.fewest,
                       rule->dummy || added.dummy,
                       rule->passes_hands || added.passes_hands};
    return true;
}

/* A number or a bullet before the rules is passed over. */
static bool read_deal(const char *line, DealRule *rule, GError **error) {
    g_autofree char *uncommented = g_strndup(line, strcspn(line, "#"));
    g_autofree char *safe = text_printable(g_strdelimit(uncommented, "\t", ' '));
    g_autofree char *lower = g_utf8_strdown(safe, -1);
    g_autoptr(GString) text = g_string_new(g_strdelimit(lower, "-_.*\"", ' '));
    g_string_replace(text, "è", "e", 0);
    g_auto(GStrv) phrases = g_regex_split_simple("^\\s*(?:deal\\s*)?\\d+\\s*[:)]?|[,;+&]|\\band\\b",
                                                 text->str, G_REGEX_OPTIMIZE, 0);
    bool has_words = false;
    *rule = (DealRule){0};
    for (char **phrase = phrases; *phrase; phrase++) {
        has_words = has_words || *g_strstrip(*phrase);
        if (!add_rule(rule, *phrase, error)) {
            return false;
        }
    }
    return has_words || input_fail(error, "this deal has no rule: write " KNOWN_RULES);
}

static bool read_line(const TextLine *line, WrittenSheet *written, bool is_first, GError **error) {
    const char *foreign = is_first ? foreign_format(line->text, strlen(line->text)) : NULL;
    if (foreign) {
        return input_fail(error, "%s", foreign);
    }
    if (!text_line_check(line, error)) {
        return false;
    }
    g_autofree char *title = title_in(line->text);
    if (title && (!is_first || g_utf8_strlen(title, -1) > MOST_SHEET_TITLE)) {
        return input_fail(
            error,
            "the title goes on the first line, and has at most %d letters: move it or shorten it",
            MOST_SHEET_TITLE);
    }
    if (title) {
        g_strlcpy(written->title, title, sizeof written->title);
        return true;
    }
    RuleSheet *sheet = &written->sheet;
    return sheet->count < LONGEST_SERIES
               ? read_deal(line->text, &sheet->rules[sheet->count++], error)
               : input_fail(error, "a sheet has at most %d deals: put the rest on another",
                            LONGEST_SERIES);
}

bool rule_sheet_load(const char *path, WrittenSheet *written, GPtrArray *faults) {
    const guint before = faults->len;
    FILE *file = fopen(path, "rb");
    TextLine line;
    bool is_first = true;
    *written = (WrittenSheet){0};
    for (int number = 1; file && faults->len < before + MOST_FAULTS && text_line_read(file, &line);
         number++) {
        g_autoptr(GError) error = NULL;
        const bool was_full = written->sheet.count == LONGEST_SERIES;
        if (number > MOST_LINES) {
            input_fail(&error, "a sheet has at most %d lines: shorten it", MOST_LINES);
        } else if (!text_line_is_blank(&line)) {
            read_line(&line, written, is_first, &error);
            is_first = false;
        }
        if (error) {
            faults_add(faults, path, number, "%s", error->message);
        }
        if (error && (was_full || number > MOST_LINES || line.binary || line.too_long)) {
            break;
        }
    }
    if (!file || ferror(file)) {
        faults_add(faults, path, 0, "cannot read this file: %s", g_strerror(errno));
    } else if (written->sheet.count == 0 && faults->len == before) {
        faults_add(faults, path, 0,
                   "the sheet has no deals: give each a line, such as 'lowest card wins'");
    }
    if (file) {
        (void)fclose(file);
    }
    return faults->len == before;
}
