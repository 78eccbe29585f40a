#include <errno.h>
#include <string.h>

#include "author/starter_file.h"
#include "cli/file_paths.h"
#include "cli/tutor_setup.h"
#include "library/course_folder.h"
#include "paper/html.h"

#define NO_TEMPLATES "the templates are missing from %s: build or install whist again"

static ExitStatus write_starter(DocumentKind kind, const char *name, const char *path) {
    g_autofree char *folder = shipped_folder();
    g_autoptr(Library) library = cli_library_with_files(false);
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *text = starter_text(library, folder, kind, name);
    return text ? cli_write_new_file(path, text) : cli_fail(NO_TEMPLATES, folder);
}

static ExitStatus start_course(const char *folder) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *path = g_build_filename(folder, COURSE_FILE, NULL);
    const ExitStatus status = g_mkdir_with_parents(folder, 0777) == 0
                                  ? write_starter(DOCUMENT_COURSE, whole, path)
                                  : cli_fail("cannot make %s: %s", folder, g_strerror(errno));
    if (status == EXIT_DONE) {
        cli_fail("written. Give it a title in %s, and put lessons and puzzles beside that", path);
    }
    return status;
}

static ExitStatus start_rules(const char *path) {
    g_autofree char *folder = shipped_folder();
    g_autofree char *text = html_part(folder, "rules.template");
    return text ? cli_write_new_file(path, text) : cli_fail(NO_TEMPLATES, folder);
}

static ExitStatus run(const Invocation *invocation) {
    const char *kind = invocation->arguments[0];
    if (invocation->argument_count != 2 ||
        !g_strv_contains((const char *[]){"lesson", "puzzles", "course", "rules", NULL}, kind)) {
        return cli_misuse(invocation,
                          "give the kind and a file to write, as in `whist new puzzles mine.xml`");
    }
    const char *path = invocation->arguments[1];
    if (strcmp(kind, "course") == 0) {
        return start_course(path);
    }
    if (strcmp(kind, "rules") == 0) {
        return start_rules(path);
    }
    const bool lesson = strcmp(kind, "lesson") == 0;
    const ExitStatus status =
        write_starter(lesson ? DOCUMENT_LESSON : DOCUMENT_PUZZLES, path, path);
    if (status == EXIT_DONE && strcmp(path, "-") != 0) {
        cli_fail("written. To see it as you edit: whist %s '%s' --watch",
                 lesson ? "learn" : "puzzle", path);
    }
    return status;
}

const Subcommand new_command = {
    .name = "new",
    .arguments = "lesson|puzzles|course|rules PATH",
    .summary = "Write a commented starter file, or start the folder of a course.",
    .example = "whist new lesson my-lesson.xml",
    .most_arguments = 2,
    .run = run,
};
