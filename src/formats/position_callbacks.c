#include "formats/position_callbacks.h"

static void copy_label(char *label, size_t size, const char *text) {
    g_autofree char *safe = text_printable(text ? text : "");
    const char *end = NULL;
    g_strlcpy(label, g_strstrip(safe), size);
    g_utf8_validate(label, -1, &end);
    label[end - label] = '\0';
}

void found_position_label(FoundPosition *found, const char *event, const char *board) {
    copy_label(found->event, sizeof found->event, event);
    copy_label(found->board, sizeof found->board, board);
}

void sink_fault(const PositionSink *sink, const char *path, int line, const char *cause,
                bool in_place_of_position) {
    GPtrArray *faults = faults_new();
    faults_add(faults, path, line, "%s", cause);
    sink->trouble(sink->data, faults, in_place_of_position);
}
