/* PBN. Every game that is read must survive being written and read again. */
#include "pbn/pbn.h"

#include <string.h>

#include "fuzz.h"

static void check_trouble(void *data G_GNUC_UNUSED, GPtrArray *faults,
                          bool in_place G_GNUC_UNUSED) {
    fuzz_check_faults(faults);
    g_ptr_array_unref(faults);
}

static void keep_position(void *play, const FoundPosition *found) {
    *(Play *)play = found->play;
}

static void read_all(const char *text, size_t length, const PositionSink *sink) {
    g_autoptr(PbnReader) reader = pbn_reader_new("fuzz", text, length, 1, sink);
    while (pbn_read_more(reader)) {
    }
}

static void write_and_read(void *data G_GNUC_UNUSED, const FoundPosition *found) {
    g_autoptr(GString) text = g_string_new(NULL);
    Play again = {0};
    pbn_write_game(text, found, 1);
    read_all(text->str, text->len,
             &(PositionSink){.position = keep_position, .trouble = check_trouble, .data = &again});
    if (memcmp(again.hands, found->play.hands, sizeof again.hands) != 0 ||
        again.trump != found->play.trump || again.first_leader != found->play.first_leader) {
        g_error("a game does not read back");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const PositionSink sink = {
        .position = write_and_read, .trouble = check_trouble, .has_trump = size % 2};
    read_all((const char *)data, size, &sink);
    return 0;
}
