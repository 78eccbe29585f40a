#include <string.h>

#include "author/starter_file.h"
#include "cli/file_paths.h"
#include "cli/tutor_setup.h"

static ExitStatus run(const Invocation *invocation) {
    const char *kind = invocation->arguments[0];
    if (invocation->argument_count != 2 ||
        (strcmp(kind, "lesson") != 0 && strcmp(kind, "puzzles") != 0)) {
        return cli_misuse(invocation,
                          "give the kind and a file to write, as in `whist new puzzles mine.xml`");
    }
    const char *path = invocation->arguments[1];
    const bool lesson = strcmp(kind, "lesson") == 0;
    g_autofree char *folder = shipped_folder();
    g_autoptr(Library) library = cli_library();
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    library_add_shipped(library, folder);
    g_autofree char *text =
        starter_text(library, folder, lesson ? DOCUMENT_LESSON : DOCUMENT_PUZZLES, path);
    if (!text) {
        return cli_fail("the templates are missing from %s: build or install whist again", folder);
    }
    const ExitStatus status = cli_write_new_file(path, text);
    if (status == EXIT_DONE && strcmp(path, "-") != 0) {
        cli_fail("written. To see it as you edit: whist %s '%s' --watch",
                 lesson ? "learn" : "puzzle", path);
    }
    return status;
}

const Subcommand new_command = {
    .name = "new",
    .arguments = "lesson|puzzles FILE",
    .summary = "Write a commented starter file.",
    .example = "whist new lesson my-lesson.xml",
    .most_arguments = 2,
    .run = run,
};
