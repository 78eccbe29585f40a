#include "server/report_json.h"

#include "classroom/class_text.h"
#include "ui/web/prose_json.h"

static json_t *summary_json(const Task *task, const char *summary) {
    return json_pack("{so so}", "title", phrase_json(NOTATION_SYMBOLS, task->title), "summary",
                     phrase_json(NOTATION_SYMBOLS, summary));
}

/* NULL for a pupil who has tried none of the set. */
static json_t *row_json(const Gradebook *book, const TaskSet *set, guint pupil) {
    json_auto_t *cells = json_array();
    bool tried = false;
    for (guint t = 0; t < set->tasks->len; t++) {
        tried = tried || task_record(set->tasks->pdata[t], pupil).tried;
    }
    for (guint t = 0; tried && t < set->tasks->len; t++) {
        const Record record = task_record(set->tasks->pdata[t], pupil);
        g_autofree char *cell = record_cell(record);
        json_array_append_new(cells,
                              json_pack("{so sb}", "mark", phrase_json(NOTATION_SYMBOLS, cell),
                                        "slipped", record.wrongs > 0));
    }
    return tried
               ? json_pack("{so sO}", "name", text_json(book->pupils->pdata[pupil]), "cells", cells)
               : NULL;
}

static json_t *set_json(const Gradebook *book, const TaskSet *set) {
    json_t *tasks = json_array();
    json_t *rows = json_array();
    for (guint t = 0; t < set->tasks->len; t++) {
        g_autofree char *summary = task_summary(book, set->tasks->pdata[t]);
        json_array_append_new(tasks, summary_json(set->tasks->pdata[t], summary));
    }
    for (guint pupil = 0; pupil < book->pupils->len; pupil++) {
        json_t *row = row_json(book, set, pupil);
        if (row) {
            json_array_append_new(rows, row);
        }
    }
    return json_pack("{so so so}", "title", text_json(set->title), "tasks", tasks, "rows", rows);
}

json_t *gradebook_json(const Gradebook *book) {
    json_t *hardest = json_array();
    json_t *sets = json_array();
    for (guint i = 0; i < MIN(book->principles->len, HARDEST_SHOWN); i++) {
        g_autofree char *summary = principle_summary(book, book->principles->pdata[i]);
        if (summary) {
            json_array_append_new(hardest, summary_json(book->principles->pdata[i], summary));
        }
    }
    for (guint i = 0; i < book->sets->len; i++) {
        json_array_append_new(sets, set_json(book, book->sets->pdata[i]));
    }
    return json_pack("{ss so so}", "legend", CLASS_LEGEND, "hardest", hardest, "sets", sets);
}
