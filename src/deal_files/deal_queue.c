#include "deal_files/deal_queue.h"

#include "deal_files/puzzle_from_deal.h"
#include "xml/read_document.h"
#include "xml/write_exercise.h"

/* A file of up to so many is counted, and its faults are known, before the first puzzle. */
enum { READ_AHEAD = 5000 };

struct DealQueue {
    PositionFile *file;
    GQueue deals; /* of FoundPosition */
    guint read;
    bool ended;
    bool had_error;
    GPtrArray *faults;
    PuzzleNames names;
};

static void add_deal(void *data, const FoundPosition *found) {
    DealQueue *queue = data;
    g_queue_push_tail(&queue->deals, g_memdup2(found, sizeof *found));
    queue->read++;
}

static void add_faults(void *data, GPtrArray *faults, bool in_place_of_position G_GNUC_UNUSED) {
    DealQueue *queue = data;
    queue->had_error = queue->had_error || faults_have_error(faults);
    g_ptr_array_extend_and_steal(queue->faults, faults);
}

DealQueue *deal_queue_open(const char *path, const char *schema_path, PositionSink defaults) {
    DealQueue *queue = g_new(DealQueue, 1);
    *queue = (DealQueue){.faults = faults_new(), .names = puzzle_names_new()};
    defaults.position = add_deal;
    defaults.trouble = add_faults;
    defaults.data = queue;
    queue->file = position_file_open(path, schema_path, &defaults);
    return queue;
}

void deal_queue_close(DealQueue *queue) {
    position_file_close(queue->file);
    g_queue_clear_full(&queue->deals, g_free);
    g_ptr_array_unref(queue->faults);
    puzzle_names_clear(&queue->names);
    g_free(queue);
}

Document *deal_queue_take_document(DealQueue *queue) {
    return position_file_take_document(queue->file);
}

bool deal_queue_fill(DealQueue *queue) {
    while (!queue->ended && queue->deals.length <= READ_AHEAD) {
        queue->ended = !position_file_read_more(queue->file);
    }
    return queue->deals.length > 0;
}

guint deal_queue_total(const DealQueue *queue) {
    return queue->ended ? queue->read : 0;
}

Document *deal_queue_next(DealQueue *queue, const Schema *schema, Solver *solver) {
    g_autofree FoundPosition *found = g_queue_pop_head(&queue->deals);
    g_autoptr(GString) xml = g_string_new(NULL);
    write_puzzles_start(xml, NULL);
    write_deal_as_puzzle(xml, &queue->names, solver, found);
    write_puzzles_end(xml);
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Document) document = document_parse(schema, found->path, xml->str, xml->len, faults);
    if (faults->len == 0) {
        return g_steal_pointer(&document);
    }
    faults_add(queue->faults, found->path, found->line, "%s",
               ((const Fault *)faults->pdata[0])->cause);
    return NULL;
}

GPtrArray *deal_queue_take_faults(DealQueue *queue) {
    GPtrArray *faults = queue->faults;
    queue->faults = faults_new();
    return faults;
}

bool deal_queue_had_error(const DealQueue *queue) {
    return queue->had_error;
}
