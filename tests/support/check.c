#include "support/check.h"

#include "formats/view_line.h"
#include "text/render_notation.h"
#include "wording/sentence.h"
#include <glib/gstdio.h>
#include <stdlib.h>

void check_text(const char *text, const char *part, bool wanted, const char *file, int line) {
    if (!text || (strstr(text, part) != NULL) != wanted) {
        (void)fprintf(stderr, "\"%s\" should%s be in:\n%s\n", part, wanted ? "" : " not",
                      text ? text : "(null)");
        _fail(file, line);
    }
}

int count_in(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

CardSet cards(const char *text) {
    CardList list;
    assert_true(typed_cards(text, &list, NULL));
    return card_list_set(&list);
}

Card card(const char *text) {
    return cards_lowest(cards(text));
}

Play position(const char *line) {
    Play play;
    assert_true(position_line_parse(line, &play, NULL));
    return play;
}

const char *source_file(const char *name) {
    g_autofree char *path = g_build_filename(SOURCE_FOLDER, name, NULL);
    return g_intern_string(path);
}

static char *scratch_root;

static void remove_tree(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    (void)g_remove(path);
}

static void remove_scratch(void) {
    remove_tree(scratch_root);
}

const char *scratch_folder(void) {
    if (!scratch_root) {
        scratch_root = g_dir_make_tmp("whist-test-XXXXXX", NULL);
        assert_int_equal(atexit(remove_scratch), 0);
    }
    g_autofree char *path = g_build_filename(scratch_root, "XXXXXX", NULL);
    return g_intern_string(g_mkdtemp(path));
}

const char *write_file(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
    assert_true(
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
    return g_intern_string(path);
}

View view_line(const char *line) {
    View read;
    g_autoptr(GError) error = NULL;
    view_line_parse(line, &read, &error);
    assert_string_equal(error ? error->message : "", "");
    return read;
}

const char *told(Findings findings) {
    static char *prose;
    g_free(prose);
    prose = findings_prose(findings);
    return prose;
}

const char *in_letters(const char *prose) {
    static char *text;
    g_free(text);
    text = notation_text(NOTATION_LETTERS, prose);
    return text;
}

bool has_finding(Findings findings, FindingId id) {
    for (int i = 0; i < findings.count; i++) {
        if (findings.items[i].id == id) {
            return true;
        }
    }
    return false;
}
