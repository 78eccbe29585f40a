#include "wording/sentence.h"

#include <stddef.h>
#include <string.h>

#include "text/prose.h"
#include "wording/sentence_tables.h"
#include "wording/topic_titles.h"

const char *const *const sentence_tables[] = {advice_sentences,   card_sentences,
                                              verdict_sentences,  gain_sentences,
                                              memory_sentences,   game_sentences,
                                              coach_sentences,    inference_sentences,
                                              odds_sentences,     problem_sentences,
                                              contract_sentences, call_sentences,
                                              series_sentences,   NULL};

static const char *kind_of(const Finding *finding) {
    return finding->suit == finding->trump ? "trump" : suit_singular(finding->suit);
}

/* `value` is the member that the place names, and `form` is what follows its colon. */
typedef void PlaceWriter(GString *text, const Finding *finding, const void *value,
                         const char *form);

#define PLACE_WRITER(name)                                                                         \
    static void name(GString *text, const Finding *finding G_GNUC_UNUSED, const void *value,       \
                     const char *form G_GNUC_UNUSED)

PLACE_WRITER(write_card) {
    const Card card = *(const Card *)value;
    g_string_append(text, *form ? rank_name(card_rank(card)) : CARD(card));
}

PLACE_WRITER(write_cards) {
    const CardSet cards = *(const CardSet *)value;
    if (strcmp(form, "together") == 0) {
        FOR_EACH_CARD (card, cards) {
            g_string_append_printf(text, card == cards_first(cards) ? "%s" : " %s", CARD(card));
        }
        return;
    }
    if (strcmp(form, "ranks") != 0) {
        prose_append_cards(text, cards, form);
        return;
    }
    FOR_EACH_CARD (card, cards) {
        const char *before = card == cards_first(cards) ? "the "
                             : cards_after(cards, card) ? ", "
                                                        : " or ";
        g_string_append(g_string_append(text, before), rank_name(card_rank(card)));
    }
}

PLACE_WRITER(write_seat) {
    g_string_append(text, seat_name(*(const Seat *)value));
}

PLACE_WRITER(write_suit) {
    const Suit suit = *(const Suit *)value;
    const bool kind = g_str_has_prefix(form, "kind");
    g_string_append(text, kind ? kind_of(finding) : *form ? suit_singular(suit) : suit_name(suit));
    g_string_append(text, strcmp(form, "kinds") == 0 ? "s" : "");
}

static void write_halves(GString *text, int halves, bool of_a_trick) {
    if (halves == 1) {
        g_string_append(text, of_a_trick ? "half a trick" : "a half");
    } else {
        g_string_append_printf(text, "%d%s%s", halves / 2, halves % 2 ? ".5" : "",
                               !of_a_trick   ? ""
                               : halves == 2 ? " trick"
                                             : " tricks");
    }
}

PLACE_WRITER(write_number) {
    const int number = *(const int *)value;
    if (strcmp(form, "shape") == 0) {
        g_string_append_printf(text, "%d-%d-%d-%d", number >> 12, number >> 8 & 15,
                               number >> 4 & 15, number & 15);
    } else if (g_str_has_prefix(form, "halves")) {
        write_halves(text, number, g_str_has_suffix(form, "trick"));
    } else if (strcmp(form, "place") == 0) {
        g_string_append(text, prose_place(number).text);
    } else if (strcmp(form, "signed") == 0) {
        g_string_append_printf(text, number ? "%+d" : "%d", number);
    } else if (strcmp(form, "a trick") == 0) {
        g_string_append(text, number == 1 ? form : prose_count(number, "trick").text);
    } else if (*form) {
        const char *noun = strcmp(form, "kind") == 0  ? kind_of(finding)
                           : strcmp(form, "one") == 0 ? suit_singular(finding->suit)
                                                      : form;
        g_string_append(text, prose_count(number, noun).text);
    } else {
        g_string_append_printf(text, "%d", number);
    }
}

PLACE_WRITER(write_tricks) {
    char figure[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(text, g_ascii_formatd(figure, sizeof figure, *form ? "%+.1f" : "%.1f",
                                          *(const double *)value));
}

PLACE_WRITER(write_principle) {
    const char *id = *(const char *const *)value;
    const Topic *topic = habit_topic(id) ? habit_topic(id) : topic_find(problem_themes, id);
    g_string_append(text, !topic ? "" : strcmp(form, "title") == 0 ? topic->title : topic->maxim);
}

PLACE_WRITER(write_authors_words) {
    const char *words = *(const char *const *)value;
    g_string_append(text, words ? words : "");
}

PLACE_WRITER(write_theme) {
    const Topic *topic = &themes.topics[*(const Theme *)value];
    g_autofree char *name = g_ascii_strdown(topic->title, -1);
    g_string_append(text, name);
}

static void write_sentence(GString *text, const Finding *finding);
static void write_words(GString *text, const Finding *finding, const char *words);

PLACE_WRITER(write_action) {
    static const char *const verbs[] = {"lead", "play", "throw", "ruff with", "overtrump with"};
    g_string_append(text, verbs[*(const Action *)value]);
}

static const char *words_of(const CauseWords *words, const char *form) {
    return strcmp(form, "flaw") == 0     ? words->flaw
           : strcmp(form, "point") == 0  ? words->point
           : strcmp(form, "danger") == 0 ? words->danger
                                         : words->resource;
}

PLACE_WRITER(write_cause) {
    const char *words = words_of(words_for_cause(*(const Cause *)value), form);
    write_words(text, finding, words ? words : words_of(&cause_words[NO_CAUSE], form));
}

PLACE_WRITER(write_also) {
    Finding ending = *finding;
    ending.id = *(const FindingId *)value;
    if (ending.id != NO_FINDING) {
        write_sentence(text, &ending);
    }
}

PLACE_WRITER(write_parts) {
    const int parts = *(const int *)value;
    for (int i = 1; i <= parts; i++) {
        if (i > 1 && g_ascii_isalpha(*form)) {
            g_string_append_printf(text, i == parts ? " %s " : ", ", form);
        } else if (i > 1) {
            g_string_append_printf(text, "%s ", form);
        }
        write_sentence(text, finding + i);
    }
}

#define PLACE(member, writer)                                                                      \
    { #member, offsetof(Finding, member), writer }

static const struct {
    const char *name;
    size_t offset;
    PlaceWriter *write;
} places[] = {
    PLACE(card, write_card),           PLACE(other, write_card),
    PLACE(best, write_card),           PLACE(gain, write_card),
    PLACE(honour, write_card),         PLACE(cards, write_cards),
    PLACE(seat, write_seat),           PLACE(partner, write_seat),
    PLACE(left, write_seat),           PLACE(right, write_seat),
    PLACE(winner, write_seat),         PLACE(enemy, write_seat),
    PLACE(holder, write_seat),         PLACE(suit, write_suit),
    PLACE(second, write_suit),         PLACE(led, write_suit),
    PLACE(count, write_number),        PLACE(number, write_number),
    PLACE(total, write_number),        PLACE(tricks, write_tricks),
    PLACE(theme, write_theme),         PLACE(parts, write_parts),
    PLACE(principle, write_principle), PLACE(key, write_card),
    PLACE(cause, write_cause),         PLACE(action, write_action),
    PLACE(also, write_also),           PLACE(words, write_authors_words),
};

static void write_place(GString *text, const Finding *finding, char *name) {
    char *colon = strchr(name, ':');
    if (colon) {
        *colon = '\0';
    }
    size_t i = 0;
    while (strcmp(places[i].name, name) != 0) {
        i++;
        g_assert(i < G_N_ELEMENTS(places));
    }
    places[i].write(text, finding, (const char *)finding + places[i].offset,
                    colon ? colon + 1 : "");
}

static void write_verb(GString *text, const char *verb, const Finding *finding) {
    const bool supposed = finding->supposed;
    static const char *const irregular[][3] = {{"be", "is", "would be"},
                                               {"have", "has", "would have"},
                                               {"can", "can", "could"},
                                               {"cannot", "cannot", "could not"}};
    for (size_t i = 0; i < G_N_ELEMENTS(irregular); i++) {
        if (strcmp(verb, irregular[i][0]) == 0) {
            g_string_append(text, irregular[i][1 + supposed]);
            return;
        }
    }
    if (finding->hedged) {
        g_string_append_printf(text, "%s %s", supposed ? "might" : "may", verb);
        return;
    }
    g_string_append_printf(text, "%s%s%s", supposed ? "would " : "", verb,
                           supposed                       ? ""
                           : g_str_has_suffix(verb, "sh") ? "es"
                                                          : "s");
}

static void write_words(GString *text, const Finding *finding, const char *words) {
    bool emphasised = false;
    for (const char *at = words; *at; at++) {
        if (*at == '[') {
            g_autofree char *verb = g_strndup(at + 1, strcspn(at + 1, "]"));
            at += strlen(verb) + 1;
            write_verb(text, verb, finding);
        } else if (*at == '{') {
            g_autofree char *place = g_strndup(at + 1, strcspn(at + 1, "}"));
            at += strlen(place) + 1;
            write_place(text, finding, place);
        } else if (*at == '*') {
            emphasised = !emphasised;
            g_string_append_c(text, emphasised ? MARK_EMPHASIS : MARK_EMPHASIS_END);
        } else {
            g_string_append_c(text, *at);
        }
    }
}

static void write_sentence(GString *text, const Finding *finding) {
    const char *words = NULL;
    for (size_t i = 0; !words; i++) {
        g_assert(sentence_tables[i]);
        words = sentence_tables[i][finding->id];
    }
    write_words(text, finding, words);
}

char *findings_prose(Findings findings) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < findings.count; i += 1 + findings.items[i].parts) {
        g_assert(i + findings.items[i].parts < findings.count);
        const bool begins_line = !text->len || g_str_has_suffix(text->str, LINE_BREAK);
        const gsize start = g_string_append(text, begins_line ? "" : " ")->len;
        write_sentence(text, &findings.items[i]);
        text->str[start] = g_ascii_toupper(text->str[start]);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

char *finding_prose(Finding finding) {
    return findings_prose(ONLY(finding));
}
