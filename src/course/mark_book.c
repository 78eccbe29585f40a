#include "course/mark_book.h"

/* A line for each step: asked, answered, slips and its id. */
enum { NUMBERS = 3, MOST_QUESTIONS = 1000 };

static char *saved_name(const MarkBook *book) {
    return g_strconcat("marks in ", book->lesson->id, NULL);
}

static void read_line(MarkBook *book, const char *line) {
    g_auto(GStrv) fields = g_strsplit(line, " ", NUMBERS + 1);
    const guint steps = book->lesson->steps->len;
    const guint step = g_strv_length(fields) > NUMBERS
                           ? document_step_index(book->lesson, fields[NUMBERS], steps)
                           : steps;
    int numbers[NUMBERS] = {0};
    for (int i = 0; i < NUMBERS && step < steps; i++) {
        const gint64 number = g_ascii_strtoll(fields[i], NULL, 10);
        numbers[i] = (int)CLAMP(number, 0, i ? numbers[0] : MOST_QUESTIONS);
    }
    if (step < steps) {
        book->by_step[step] = (Marks){numbers[0], numbers[1], numbers[2]};
    }
}

MarkBook mark_book_open(Store *store, const Document *lesson, bool resumed) {
    MarkBook book = {store, lesson, g_new0(Marks, lesson->steps->len)};
    g_autofree char *name = saved_name(&book);
    g_autofree char *text = resumed ? store_saved(store, name) : NULL;
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        read_line(&book, *line);
    }
    return book;
}

void mark_book_clear(MarkBook *book) {
    g_free(book->by_step);
}

static void save(const MarkBook *book) {
    g_autofree char *name = saved_name(book);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < book->lesson->steps->len; i++) {
        const Marks marks = book->by_step[i];
        if (marks.asked) {
            g_string_append_printf(text, "%d %d %d %s\n", marks.asked, marks.answered, marks.slips,
                                   g_array_index(book->lesson->steps, Step, i).id);
        }
    }
    store_save(book->store, name, text->str);
}

void mark_book_enter(MarkBook *book, guint step, Marks marks) {
    const Marks before = book->by_step[step];
    const Marks after = {MAX(before.asked, marks.asked), MAX(before.answered, marks.answered),
                         MAX(before.slips, marks.slips)};
    book->by_step[step] = after;
    if (memcmp(&before, &after, sizeof after) != 0) {
        save(book);
    }
}

bool is_marked(const Document *lesson, const Step *step) {
    return step->kind != STEP_SAY &&
           !(lesson->pass_mark && step->kind == STEP_PRACTICE && step->practice.theme);
}

Marks mark_book_total(const MarkBook *book) {
    Marks total = {0};
    for (guint i = 0; i < book->lesson->steps->len; i++) {
        if (is_marked(book->lesson, &g_array_index(book->lesson->steps, Step, i))) {
            total = marks_sum(total, book->by_step[i]);
        }
    }
    return total;
}

void mark_book_close(const MarkBook *book) {
    g_autofree char *name = saved_name(book);
    store_save(book->store, name, NULL);
}
