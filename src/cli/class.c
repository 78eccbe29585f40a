#include "classroom/class_text.h"

#include <unistd.h>

#include "cli/file_paths.h"
#include "cli/tutor_setup.h"
#include "paper/class_page.h"
#include "progress/export_import.h"

static gboolean csv;
static char *output;
static char *course_name;

/* NULL is this machine's own. */
static bool add_progress(Gradebook *book, const char *given_path) {
    g_autofree char *path = given_path ? g_strdup(given_path) : store_path();
    g_autoptr(GError) error = NULL;
    if (given_path && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        cli_fail("there is no file %s: name the files that pupils wrote with `whist export`", path);
        return false;
    }
    g_autoptr(Store) store = store_open_copy(path, "default", &error);
    if (!store) {
        cli_fail("cannot read %s: %s%s", path, error->message,
                 store_error_is_damage(error)
                     ? ", or is not a progress file. Ask for a new one from `whist export`"
                     : "");
        return false;
    }
    gradebook_add(book, store, given_path);
    return true;
}

/* A file that cannot be read is reported, and the rest of the class is still shown. */
static bool add_pupils(Gradebook *book, char **paths) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool sound = *paths || add_progress(book, NULL);
    for (char **path = paths; *path; path++) {
        if (g_hash_table_add(seen, g_canonicalize_filename(*path, NULL))) {
            sound = add_progress(book, *path) && sound;
        }
    }
    gradebook_close(book);
    return sound;
}

static ExitStatus report(const Invocation *invocation, const Gradebook *book) {
    Notation notation = notation_for(NOTATIONS, isatty(STDOUT_FILENO) && g_get_charset(NULL));
    if (invocation->notation) {
        cli_notation(invocation->notation, &notation);
    }
    if (book->lacks_titles) {
        cli_fail("some exercises are not on this machine, and are shown by id: for their titles, "
                 "name their folder with --course");
    }
    if (output) {
        g_autofree char *page = class_page(book);
        return page ? cli_write_page(output, page) : cli_fail(STYLE_IS_MISSING);
    }
    if (csv) {
        class_print_csv(stdout, book);
    } else {
        class_print(stdout, book, notation);
    }
    return cli_flush() ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus run(const Invocation *invocation) {
    if (csv && output) {
        return cli_misuse(invocation,
                          "--output writes a page: for CSV in a file, use --csv > FILE");
    }
    const bool is_folder = course_name && g_file_test(course_name, G_FILE_TEST_IS_DIR);
    g_autoptr(Library) library = cli_library_with_files(!is_folder);
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *folder = is_folder ? g_canonicalize_filename(course_name, NULL) : NULL;
    const Course unnamed = {NULL, folder};
    const Course *course = course_name ? library_course(library, course_name) : NULL;
    if (is_folder) {
        library_add_course(library, folder);
        cli_report(library->faults);
        course = library->courses->len ? &g_array_index(library->courses, Course, 0) : &unnamed;
    } else if (course_name && !course) {
        return cli_fail("'%.80s' is no folder, and no course in `whist course list`", course_name);
    }
    g_autoptr(Gradebook) book = gradebook_new(library, course);
    const bool sound = add_pupils(book, invocation->arguments);
    if (book->pupils->len == 0) {
        return sound
                   ? cli_fail("nobody has any progress here: name the files that pupils wrote with "
                              "`whist export`")
                   : EXIT_BAD_INPUT;
    }
    return report(invocation, book) == EXIT_DONE && sound ? EXIT_DONE : EXIT_BAD_INPUT;
}

static const GOptionEntry options[] = {
    {"course", 0, 0, G_OPTION_ARG_FILENAME, (void *)&course_name,
     "Report on all of this course, and nothing else", "FOLDER|ID"},
    {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, "Print CSV, with a row for each pupil and exercise",
     NULL},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&output,
     "Write a page to print, in this new file", "OUT.html"},
    {0},
};

const Subcommand class_command = {
    .name = "class",
    .arguments = "[FILE...]",
    .summary =
        "Report on pupils' exported progress.\nWith no file, on the profiles of this machine. "
        "Nothing is changed.",
    .example = "whist class --course monday ann.whist bob.whist",
    .most_arguments = G_MAXUINT,
    .options = options,
    .run = run,
};
