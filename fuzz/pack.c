/* Reading a packed course. No file that comes out of it may lead out of the course's folder. */
#include <string.h>

#include "fuzz.h"
#include "homework/pack_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) files = pack_read(fuzz_file(data, size), &error);
    g_assert((files == NULL) == (error != NULL));
    size_t total = 0;
    for (guint i = 0; files && i < files->len; i++) {
        const PackedFile *file = files->pdata[i];
        g_assert(!strpbrk(file->name, "/\\") && file->name[0] != '.');
        total += g_bytes_get_size(file->bytes);
    }
    g_assert(!files || (files->len <= MOST_PACKED_FILES && total <= MOST_COURSE_BYTES));
    return 0;
}
