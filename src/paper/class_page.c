#include "paper/class_page.h"

#include "classroom/class_text.h"

static void write_item(GString *out, const char *title, const char *summary) {
    html_phrase(g_string_append(out, "<li><strong>"), title);
    g_string_append(out, ":</strong> ");
    html_phrase(out, summary);
    g_string_append(out, "</li>\n");
}

static void write_table(GString *out, const Gradebook *book, const TaskSet *set, guint first) {
    const guint end = MIN(first + TASKS_IN_A_TABLE, set->tasks->len);
    html_element(g_string_append(out, "<section class=\"results\">\n"), "h2", set->title);
    g_string_append(out, "<table class=\"marks\">\n<thead><tr><th></th>");
    for (guint t = first; t < end; t++) {
        g_string_append_printf(out, "<th>%u</th>", t + 1);
    }
    g_string_append(out, "</tr></thead>\n");
    for (guint i = 0; i < book->pupils->len; i++) {
        html_element(g_string_append(out, "<tr>"), "th", book->pupils->pdata[i]);
        for (guint t = first; t < end; t++) {
            const Record record = task_record(set->tasks->pdata[t], i);
            g_autofree char *cell = record_cell(record);
            html_element(out, record.wrongs ? "td class=\"slip\"" : "td", cell);
        }
        g_string_append(out, "</tr>\n");
    }
    g_string_append_printf(out, "</table>\n<ol start=\"%u\">\n", first + 1);
    for (guint t = first; t < end; t++) {
        const Task *task = set->tasks->pdata[t];
        g_autofree char *summary = task_summary(book, task);
        write_item(out, task->title, summary);
    }
    g_string_append(out, "</ol>\n</section>\n");
}

char *class_page(const Gradebook *book) {
    const Document *course = book->course ? book->course->heading : NULL;
    g_autofree char *title =
        g_strconcat("Class report", course ? ": " : NULL, course ? course->title : NULL, NULL);
    g_autoptr(GString) out = g_string_new("<header>");
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%F");
    html_element(out, "h1", title);
    html_element(out, "time", date);
    html_element(g_string_append(out, "</header>\n"), "p class=\"state\"", CLASS_LEGEND);
    g_autoptr(GString) hardest = g_string_new(NULL);
    for (guint i = 0; i < MIN(book->principles->len, HARDEST_SHOWN); i++) {
        const Task *principle = book->principles->pdata[i];
        g_autofree char *summary = principle_summary(book, principle);
        if (summary) {
            write_item(hardest, principle->title, summary);
        }
    }
    if (hardest->len) {
        g_string_append_printf(out,
                               "<section class=\"results\">\n<h2>The hardest "
                               "principles</h2>\n<ol>\n%s</ol>\n</section>\n",
                               hardest->str);
    }
    for (guint i = 0; i < book->sets->len; i++) {
        const TaskSet *set = book->sets->pdata[i];
        for (guint first = 0; first < set->tasks->len; first += TASKS_IN_A_TABLE) {
            write_table(out, book, set, first);
        }
    }
    return html_page(book->library->data_folder, title, out->str);
}
