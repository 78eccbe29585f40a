/* The settings file, read a line at a time because a GKeyFile gives up at its first fault. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "settings/settings.h"
#include "text/did_you_mean.h"
#include "text/line_reader.h"
#include "text/typed_cards.h"

enum { MOST_LINES = 1000 };

/* NULL, with an error, if the file cannot be read whole. A missing file has no lines. */
static GPtrArray *read_lines(const char *path, GError **error) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    FILE *file = fopen(path, "rb");
    bool good = true;
    for (TextLine line; good && file && text_line_read(file, &line);) {
        good = (!line.too_long && lines->len < MOST_LINES) ||
               input_fail(error, "it is over the limit of %d lines of %d bytes: shorten it",
                          MOST_LINES, MOST_LINE_BYTES);
        good = good && text_line_check(&line, error);
        g_ptr_array_add(lines, g_strdup(line.text));
    }
    if (good && (file ? ferror(file) : errno != ENOENT && errno != ENOTDIR)) {
        good = input_fail(error, "it cannot be read: %s", g_strerror(errno));
    }
    if (file) {
        (void)fclose(file);
    }
    return good ? g_steal_pointer(&lines) : NULL;
}

/* The words of a line, without its comment, quotes and sign. A [heading] has none. */
static char **words_of(const char *line) {
    g_autofree char *text = g_strdelimit(g_strndup(line, strcspn(line, "#;[")), "=:\"'", ' ');
    return typed_words(g_strdelimit(text, "_", '-'));
}

static Preference preference_named(const char *name) {
    Preference which = 0;
    while (which < PREFERENCES && g_ascii_strcasecmp(preference_kinds[which].name, name) != 0) {
        which++;
    }
    return g_ascii_strcasecmp(name, "four-color") == 0 ? PREFER_FOUR_COLOUR
           : g_ascii_strcasecmp(name, "honors") == 0   ? PREFER_HONOURS
                                                       : which;
}

static bool read_setting(Preferences *preferences, char **words, GError **error) {
    const Preference which = preference_named(words[0]);
    if (which == PREFERENCES) {
        Spelling spelling = spelling_of(words[0]);
        for (Preference each = 0; each < PREFERENCES; each++) {
            spelling_consider(&spelling, preference_kinds[each].name);
        }
        g_autofree char *advice = spelling_advice(&spelling, "see `man whist` for their names");
        return input_fail(error, "there is no setting '%.60s': %s", words[0], advice);
    }
    if (g_strv_length(words) == 2 && prefer(preferences, which, words[1])) {
        return true;
    }
    const PreferenceKind *kind = &preference_kinds[which];
    g_autoptr(GString) choices = g_string_new(kind->choices[0].word);
    for (int i = 1; kind->choices[i].word; i++) {
        g_string_append_printf(choices, "%s%s", kind->choices[i + 1].word ? ", " : " or ",
                               kind->choices[i].word);
    }
    g_autofree char *written = g_strjoinv(" ", words + 1);
    return input_fail(error, "%s cannot be '%.60s': use %s", kind->name, written, choices->str);
}

Preferences preferences_load(const char *path, GPtrArray *faults) {
    Preferences preferences = {.path = path};
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) lines = read_lines(path, &error);
    if (!lines) {
        faults_add(faults, path, 0, "the settings are not used, because %s", error->message);
    }
    for (guint i = 0; lines && i < lines->len; i++) {
        g_auto(GStrv) words = words_of(lines->pdata[i]);
        if (words[0] && !read_setting(&preferences, words, &error)) {
            faults_add(faults, path, (int)i + 1, "%s", error->message);
            g_clear_error(&error);
        }
    }
    return preferences;
}

bool preference_save(const Preferences *preferences, Preference which, GError **error) {
    g_autoptr(GPtrArray) lines = preferences->path ? read_lines(preferences->path, error) : NULL;
    if (!lines) {
        return !preferences->path;
    }
    g_autofree char *setting =
        g_strconcat(preference_kinds[which].name, " = ", preferred_word(preferences, which), NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    bool written = false;
    for (guint i = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i];
        g_auto(GStrv) words = words_of(line);
        if (words[0] && preference_named(words[0]) == which) {
            const char *comment = line + strcspn(line, "#;");
            g_string_append_printf(text, "%s%s%s\n", setting, *comment ? " " : "", comment);
            written = true;
        } else {
            g_string_append_printf(text, "%s\n", line);
        }
    }
    if (!written) {
        g_string_append_printf(text, "%s\n", setting);
    }
    /* Through a link, if it is one, so that the link is not replaced. */
    g_autofree char *target = realpath(preferences->path, NULL);
    g_autofree char *folder = g_path_get_dirname(preferences->path);
    (void)g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents(target ? target : preferences->path, text->str, -1, error);
}
