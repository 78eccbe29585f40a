#include "library/glossary.h"

#include <string.h>

static void definition_free(gpointer data) {
    Definition *definition = data;
    g_free(definition->term);
    g_free(definition->meaning);
    g_strfreev(definition->other_forms);
    g_free(definition);
}

GPtrArray *glossary_load(const char *path) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL)) {
        return NULL;
    }
    GPtrArray *glossary = g_ptr_array_new_with_free_func(definition_free);
    g_auto(GStrv) terms = g_key_file_get_groups(file, NULL);
    for (char **term = terms; *term; term++) {
        Definition *definition = g_new(Definition, 1);
        *definition =
            (Definition){g_strdup(*term), g_key_file_get_string(file, *term, "means", NULL),
                         g_key_file_get_string_list(file, *term, "also", NULL, NULL)};
        g_ptr_array_add(glossary, definition);
    }
    return glossary;
}

static gboolean is_form_of(const char *word, const char *form) {
    const size_t length = strlen(form);
    return g_ascii_strncasecmp(word, form, length) == 0 &&
           (!word[length] || g_ascii_strcasecmp(word + length, "s") == 0);
}

int glossary_find(const GPtrArray *glossary, const char *word) {
    for (guint i = 0; i < glossary->len; i++) {
        const Definition *definition = glossary->pdata[i];
        gboolean found = is_form_of(word, definition->term);
        for (char **form = definition->other_forms; form && *form; form++) {
            found = found || is_form_of(word, *form);
        }
        if (found) {
            return (int)i;
        }
    }
    return -1;
}

void glossary_define(GPtrArray *glossary, const char *term, const char *other_forms,
                     const char *meaning) {
    guint place = 0;
    int order = 1;
    while (place < glossary->len &&
           (order = g_ascii_strcasecmp(term, ((Definition *)glossary->pdata[place])->term)) > 0) {
        place++;
    }
    if (order != 0) {
        g_ptr_array_insert(glossary, (gint)place, g_new0(Definition, 1));
        ((Definition *)glossary->pdata[place])->term = g_strdup(term);
    }
    Definition *definition = glossary->pdata[place];
    g_free(definition->meaning);
    definition->meaning = g_strdup(meaning);
    if (other_forms) {
        g_strfreev(definition->other_forms);
        definition->other_forms = g_regex_split_simple("\\s*[,;]\\s*", other_forms, 0, 0);
    }
}
