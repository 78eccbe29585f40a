#include "formats/position_sink.h"

void sink_fault(const PositionSink *sink, const char *path, int line, const char *cause,
                bool in_place_of_position) {
    GPtrArray *faults = faults_new();
    faults_add(faults, path, line, "%s", cause);
    sink->trouble(sink->data, faults, in_place_of_position);
}
