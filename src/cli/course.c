#include <string.h>

#include "cli/progress_bar.h"
#include "cli/tutor_setup.h"
#include "homework/pack_file.h"
#include "homework/shelf.h"

static char *output;

static ExitStatus pack_or_add(const Library *library, bool packs, const char *source) {
    g_autoptr(GPtrArray) faults = faults_new();
    ProgressBar bar = progress_bar_start();
    const CheckOptions how = {.errors_only = !packs, .progress = progress_bar_report, .data = &bar};
    g_auto(CourseSummary) summary = packs ? course_pack(library, source, output, how, faults)
                                          : course_add(library, source, how, faults);
    progress_bar_hide(&bar);
    cli_report_with_sources(faults);
    if (!summary.id) {
        return cli_fail("nothing was %s", packs ? "packed" : "added or changed");
    }
    g_autofree char *done = course_summary_text(&summary, packs              ? "Packed"
                                                          : summary.replaced ? "Updated"
                                                                             : "Added");
    g_autofree char *name =
        output ? text_printable(output) : g_strconcat(summary.id, PACK_ENDING, NULL);
    if (packs) {
        printf("%s Pupils add it with: whist course add %s\n", done, name);
    } else {
        printf("%s It is under Homework when you start whist.\n", done);
    }
    return EXIT_DONE;
}

static ExitStatus remove_course(const Library *library, const char *name) {
    const Course *course = library_course(library, name);
    g_autoptr(GError) error = NULL;
    if (!course) {
        return cli_fail("there is no course '%.60s' here: `whist course list` gives their ids",
                        name);
    }
    if (!course_remove(course, &error)) {
        return cli_fail("%s", error->message);
    }
    printf("Removed \"%s\". Your results are kept.\n", course->heading->title);
    return EXIT_DONE;
}

static ExitStatus run(const Invocation *invocation) {
    static const char *const verbs[] = {"pack", "add", "update", "remove", "list", NULL};
    const char *verb = invocation->argument_count ? invocation->arguments[0] : "list";
    const bool lists = strcmp(verb, "list") == 0;
    const bool packs = strcmp(verb, "pack") == 0;
    if (!g_strv_contains(verbs, verb) || lists == (invocation->argument_count == 2)) {
        return cli_misuse(invocation,
                          "choose pack FOLDER, add FILE, update FILE, remove ID or list");
    }
    if (output && !packs) {
        return cli_misuse(invocation, "--output is only for pack");
    }
    g_autoptr(Library) library = cli_library_with_files(!packs);
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    if (lists) {
        FOR_EACH_ELEMENT (const Course, course, library->courses) {
            printf("%s\t%s\n", course->heading->id, course->heading->title);
        }
        return EXIT_DONE;
    }
    return strcmp(verb, "remove") == 0 ? remove_course(library, invocation->arguments[1])
                                       : pack_or_add(library, packs, invocation->arguments[1]);
}

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&output,
     "Pack into this file, not ID" PACK_ENDING, "FILE"},
    {0},
};

const Subcommand course_command = {
    .name = "course",
    .arguments = "pack FOLDER|add FILE|update FILE|remove ID|list",
    .summary = "Pack a folder as homework, or add, update or remove a course.\nA course is checked "
               "first, and may have 200 files and 16 MB.",
    .example = "whist course add monday.whistcourse",
    .most_arguments = 2,
    .options = options,
    .run = run,
};
