#include "classroom/class_text.h"

#include <string.h>

#include "text/csv.h"
#include "text/prose.h"

enum { SCREEN_WIDTH = 79, CELL_WIDTH = 7, MOST_NAME_WIDTH = 22 };

char *record_cell(Record record) {
    const Name card = record.wrong_cards ? prose_card(record.first_wrong) : (Name){{0}};
    return g_strconcat(!record.tried        ? "-"
                       : record.wrong_cards ? card.text
                       : record.wrongs      ? "wrong"
                       : record.hints       ? "hint"
                       : record.solved      ? "ok"
                                            : "tried",
                       record.tried && !record.solved ? "*" : "", NULL);
}

/* " (Ann, Bob)": those who played `card` or, for NO_CARD, who went wrong at all. */
static void append_pupils(GString *text, const Gradebook *book, const Task *task, Card card) {
    const char *before = " (";
    for (guint i = 0; i < book->pupils->len; i++) {
        const Record record = task_record(task, i);
        if (card == NO_CARD ? record.wrongs > 0 : cards_have(record.wrong_cards, card)) {
            g_string_append(g_string_append(text, before), book->pupils->pdata[i]);
            before = ", ";
        }
    }
    g_string_append_c(text, ')');
}

char *task_summary(const Gradebook *book, const Task *task) {
    const CardList wrong = task_wrong_cards(task);
    const Record total = task_total(task);
    if (!total.tried) {
        return g_strdup("Nobody has tried it.");
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Solved by %d of %u.", task_solvers(task), book->pupils->len);
    const bool tied = wrong.count > 1 && task_players_of(task, wrong.cards[0]) ==
                                             task_players_of(task, wrong.cards[1]);
    for (int i = 0; i < wrong.count; i++) {
        g_string_append(text, i == 0 ? tied ? " Commonest wrong cards: " : " Commonest wrong card: "
                              : task_players_of(task, wrong.cards[i]) <
                                      task_players_of(task, wrong.cards[i - 1])
                                  ? "; then "
                                  : ", ");
        append_pupils(g_string_append(text, CARD(wrong.cards[i])), book, task, wrong.cards[i]);
    }
    if (total.wrongs && !wrong.count) {
        append_pupils(g_string_append(text, " Wrong at first"), book, task, NO_CARD);
    }
    return g_string_free(g_string_append(text, total.wrongs ? "." : ""), FALSE);
}

char *principle_summary(const Gradebook *book, const Task *principle) {
    const Record total = task_total(principle);
    if (total.wrongs == 0) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d of %s wrong", total.wrongs,
                    prose_count(total.rights + total.wrongs, "answer").text);
    append_pupils(text, book, principle, NO_CARD);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static int columns_of(gunichar letter) {
    return g_unichar_iswide(letter) ? 2 : !g_unichar_iszerowidth(letter);
}

static int width_of(const char *text) {
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        width += columns_of(g_utf8_get_char(at));
    }
    return width;
}

/* Cut or padded to `width`. */
static void append_cell(GString *row, const char *text, int width) {
    const char *at = text;
    for (; *at && columns_of(g_utf8_get_char(at)) < width; at = g_utf8_next_char(at)) {
        width -= columns_of(g_utf8_get_char(at));
    }
    g_string_append_printf(row, "%.*s%*s", (int)(at - text), text, width, "");
}

static void print_folded(FILE *out, Notation notation, const char *label, const char *prose) {
    g_autofree char *text = notation_text(notation, prose);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    const int indent = width_of(label);
    int column = indent;
    (void)fputs(label, out);
    for (char **word = words; *word; word++) {
        const bool folds = column > indent && column + 1 + width_of(*word) > SCREEN_WIDTH;
        const int gap = folds ? indent : column > indent;
        (void)fprintf(out, "%s%*s%s", folds ? "\n" : "", gap, "", *word);
        column = (folds ? 0 : column) + gap + width_of(*word);
    }
    (void)fputc('\n', out);
}

static void print_item(FILE *out, Notation notation, guint number, const char *title,
                       const char *summary) {
    g_autofree char *label = g_strdup_printf("%3u. ", number);
    g_autofree char *text = g_strconcat(title, ": ", summary, NULL);
    print_folded(out, notation, label, text);
}

static void print_table(FILE *out, const Gradebook *book, const TaskSet *set, guint first,
                        Notation notation) {
    const guint end = MIN(first + TASKS_IN_A_TABLE, set->tasks->len);
    int name_width = 0;
    for (guint i = 0; i < book->pupils->len; i++) {
        name_width = CLAMP(width_of(book->pupils->pdata[i]) + 2, name_width, MOST_NAME_WIDTH);
    }
    g_autoptr(GString) row = g_string_new(NULL);
    append_cell(row, "", name_width);
    for (guint t = first; t < end; t++) {
        g_string_append_printf(row, "%-*u", CELL_WIDTH, t + 1);
    }
    (void)fprintf(out, "\n%s\n", g_strchomp(row->str));
    for (guint i = 0; i < book->pupils->len; i++) {
        append_cell(g_string_truncate(row, 0), book->pupils->pdata[i], name_width);
        for (guint t = first; t < end; t++) {
            g_autofree char *cell = record_cell(task_record(set->tasks->pdata[t], i));
            g_autofree char *shown =
                notation_text(notation == NOTATION_WORDS ? NOTATION_LETTERS : notation, cell);
            append_cell(row, shown, CELL_WIDTH);
        }
        (void)fprintf(out, "%s\n", g_strchomp(row->str));
    }
    (void)fputc('\n', out);
    for (guint t = first; t < end; t++) {
        const Task *task = set->tasks->pdata[t];
        g_autofree char *summary = task_summary(book, task);
        print_item(out, notation, t + 1, task->title, summary);
    }
}

void class_print(FILE *out, const Gradebook *book, Notation notation) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < book->pupils->len; i++) {
        g_string_append(g_string_append(names, i ? ", " : ""), book->pupils->pdata[i]);
    }
    print_folded(out, notation, "Pupils: ", names->str);
    print_folded(out, notation, "",
                 book->sets->len ? CLASS_LEGEND : "Nobody has tried an exercise yet.");
    for (guint i = 0; i < book->sets->len; i++) {
        const TaskSet *set = book->sets->pdata[i];
        if (set->tasks->len) {
            (void)fprintf(out, "\n== %s ==\n", set->title);
        }
        for (guint first = 0; first < set->tasks->len; first += TASKS_IN_A_TABLE) {
            print_table(out, book, set, first, notation);
        }
    }
    for (guint i = 0; i < MIN(book->principles->len, HARDEST_SHOWN); i++) {
        const Task *principle = book->principles->pdata[i];
        g_autofree char *summary = principle_summary(book, principle);
        if (summary) {
            (void)fputs(i ? "" : "\n== The hardest principles ==\n\n", out);
            print_item(out, notation, i + 1, principle->title, summary);
        }
    }
}

static Name figure(int number) {
    Name name;
    g_snprintf(name.text, sizeof name.text, "%d", number);
    return name;
}

static const char *result_name(Record record) {
    return !record.tried    ? "not tried"
           : !record.solved ? "not solved"
           : record.wrongs  ? "solved after a slip"
           : record.hints   ? "solved with a hint"
                            : "solved";
}

/* `set` is NULL for a principle. */
static void print_csv_rows(FILE *out, const Gradebook *book, const TaskSet *set, const Task *task) {
    const CardList wrong = task_wrong_cards(task);
    g_autoptr(GString) commonest = g_string_new(NULL);
    for (int i = 0; i < wrong.count &&
                    task_players_of(task, wrong.cards[i]) == task_players_of(task, wrong.cards[0]);
         i++) {
        g_string_append_printf(commonest, "%s%s", i ? " " : "", card_code(wrong.cards[i]).text);
    }
    for (guint i = 0; i < book->pupils->len; i++) {
        const Record record = task_record(task, i);
        g_autoptr(GString) cards = g_string_new(NULL);
        FOR_EACH_CARD (card, record.wrong_cards) {
            g_string_append_printf(cards, "%s%s", cards->len ? " " : "", card_code(card).text);
        }
        const Name counts[] = {figure(record.rights), figure(record.wrongs), figure(record.hints)};
        const char *const fields[] = {set ? "exercise" : "principle",
                                      book->pupils->pdata[i],
                                      set ? set->title : "",
                                      task->title,
                                      task->id,
                                      set ? result_name(record) : "",
                                      set ? "" : counts[0].text,
                                      counts[1].text,
                                      counts[2].text,
                                      cards->str,
                                      commonest->str};
        csv_print_row(out, fields, G_N_ELEMENTS(fields));
    }
}

void class_print_csv(FILE *out, const Gradebook *book) {
    static const char *const columns[] = {"kind",
                                          "pupil",
                                          "set",
                                          "title",
                                          "id",
                                          "result",
                                          "right",
                                          "wrong",
                                          "hints",
                                          "wrong_cards",
                                          "commonest_wrong_card"};
    csv_print_row(out, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < book->sets->len; i++) {
        const TaskSet *set = book->sets->pdata[i];
        for (guint t = 0; t < set->tasks->len; t++) {
            print_csv_rows(out, book, set, set->tasks->pdata[t]);
        }
    }
    for (guint i = 0; i < book->principles->len; i++) {
        print_csv_rows(out, book, NULL, book->principles->pdata[i]);
    }
}
