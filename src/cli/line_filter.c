#include "cli/line_filter.h"

#include <errno.h>
#include <string.h>

#include "text/line_reader.h"
#include "wording/sentence.h"

ExitStatus answer_each_line(const Invocation *invocation, LineAnswer *answer, void *data) {
    const char *path = invocation->argument_count ? invocation->arguments[0] : "-";
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    g_autoptr(GPtrArray) faults = faults_new();
    ExitStatus status = EXIT_DONE;
    TextLine line;
    for (int number = 1; file && cli_flush() && text_line_read(file, &line); number++) {
        g_autoptr(GError) error = NULL;
        if (text_line_is_blank(&line)) {
            continue;
        }
        if (!text_line_check(&line, &error) || !answer(line.text, data, &error)) {
            faults_add(faults, path, number, "%s", error->message);
            status = cli_report(faults);
            g_ptr_array_set_size(faults, 0);
            printf("error\n");
        }
    }
    if (!file || ferror(file)) {
        faults_add(faults, path, 0, "cannot read this file: %s", g_strerror(errno));
        status = cli_report(faults);
    }
    if (file && file != stdin) {
        (void)fclose(file);
    }
    return status;
}

char *answer_text(const Invocation *invocation, Findings findings) {
    Notation notation = NOTATION_LETTERS;
    cli_notation(invocation->notation ? invocation->notation : "letters", &notation);
    g_autofree char *prose = findings_prose(findings);
    return notation_text(notation, prose);
}

Forecaster answer_forecaster(const Invocation *invocation) {
    return (Forecaster){.pool = cli_pool(NULL),
                        .seed = invocation->seed == NO_SEED ? 0 : (uint64_t)invocation->seed};
}
