#include "text/prose.h"

#include <string.h>

Name prose_card(Card card) {
    const Name code = card_code(card);
    return (Name){{MARK_CARD, code.text[0], code.text[1]}};
}

Card prose_marked_card(const char *mark) {
    FOR_EACH_CARD (card, WHOLE_PACK) {
        if (g_str_has_prefix(mark, CARD(card))) {
            return card;
        }
    }
    return NO_CARD;
}

char *prose_marked_term(const char *mark) {
    return g_strndup(mark + 1, strcspn(mark + 1, (char[]){MARK_TERM_END, 0}));
}

bool prose_mentions(const char *prose, const char *words) {
    const size_t length = strlen(words);
    for (const char *at = prose; *at; at++) {
        if ((at == prose || !g_ascii_isalnum(at[-1])) &&
            g_ascii_strncasecmp(at, words, length) == 0 && !g_ascii_isalnum(at[length])) {
            return true;
        }
    }
    return false;
}

void prose_append_cards(GString *text, CardSet cards, const char *conjunction) {
    int left = cards_count(cards);
    FOR_EACH_CARD (card, cards) {
        g_string_append(text, CARD(card));
        if (--left == 1) {
            g_string_append_printf(text, " %s ", conjunction);
        } else if (left > 1) {
            g_string_append(text, ", ");
        }
    }
}

Name prose_count(int count, const char *noun) {
    Name name;
    if (count == 0) {
        g_snprintf(name.text, sizeof name.text, "no %ss", noun);
    } else {
        g_snprintf(name.text, sizeof name.text, "%d %s%s", count, noun, count == 1 ? "" : "s");
    }
    return name;
}

Name prose_place(int place) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const int last = place % 10;
    Name name;
    g_snprintf(name.text, sizeof name.text, "%d%s", place,
               endings[last < 4 && place % 100 / 10 != 1 ? last : 0]);
    return name;
}

Name prose_item_label(int number) {
    Name label = {"- "};
    if (number) {
        g_snprintf(label.text, sizeof label.text, "%d. ", number);
    }
    return label;
}

int prose_item_indent(const char *line) {
    enum { MOST_DIGITS = 3 };
    const size_t digits = MIN(strspn(line, "0123456789"), MOST_DIGITS);
    return strncmp(line + digits, digits ? ". " : "- ", 2) == 0 ? (int)digits + 2 : 0;
}
