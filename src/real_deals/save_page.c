#include "real_deals/save_page.h"

#include "activity_base/file_name_page.h"
#include "text/new_file.h"

static bool save(Activity *page, const char *path, const char *text) {
    g_autofree char *shown = text_printable(path);
    g_autoptr(GError) error = NULL;
    if (write_new_file(path, text, &error)) {
        scene_say(&page->scene, TONE_PLAIN, "Saved as %s", shown);
    } else {
        scene_say_refusal(&page->scene, error);
    }
    return !error;
}

Activity *save_page(const Tutor *tutor, const char *title, char *text, const char *ending,
                    const char *note) {
    g_autofree char *question =
        g_strdup_printf("Name a new file, like friday%s. %s", ending, note ? note : "");
    return file_name_page(tutor, title, question, ending, save, text);
}
