#include "author/starter_file.h"

#include <string.h>

char *id_from_name(const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    char *extension = strrchr(name, '.');
    g_autofree char *stem = g_utf8_strdown(name, extension ? extension - name : -1);
    g_auto(GStrv) words = g_regex_split_simple("[^\\p{L}\\p{M}\\p{N}]+", stem, 0, 0);
    g_autofree char *spaced = g_strjoinv(" ", words);
    return g_strdelimit(g_strdup(*g_strstrip(spaced) ? spaced : "untitled"), " ", '-');
}

char *starter_text(const Library *library, const char *data_folder, DocumentKind kind,
                   const char *path) {
    static const char *const templates[] = {[DOCUMENT_LESSON] = "lesson.template",
                                            [DOCUMENT_PUZZLES] = "puzzles.template",
                                            [DOCUMENT_COURSE] = "course.template"};
    g_autofree char *source = g_build_filename(data_folder, "reference", templates[kind], NULL);
    g_autofree char *schema = g_build_filename(data_folder, "schema", "whist.xsd", NULL);
    g_autofree char *address = g_filename_to_uri(schema, NULL, NULL);
    g_autofree char *template = NULL;
    if (!address || !g_file_get_contents(source, &template, NULL, NULL)) {
        return NULL;
    }
    g_autofree char *escaped = g_markup_escape_text(address, -1);
    g_autofree char *name = id_from_name(path);
    const bool taken = kind == DOCUMENT_LESSON && library_lesson(library, name);
    g_autofree char *id = g_strconcat(taken ? "my-" : "", name, NULL);
    GString *text = g_string_new(template);
    g_string_replace(text, "@ID@", id, 0);
    g_string_replace(text, "@SCHEMA@", escaped, 0);
    return g_string_free(text, FALSE);
}
