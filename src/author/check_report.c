#include "author/check_report.h"

#include <string.h>

#include "text/input_fault.h"

const char *const warning_names[WARNINGS] = {
    "low-goal",   "sure-goal",  "weak-defence",  "gives-away", "absent-card",
    "worse-card", "no-task",    "odd-deal",      "off-book",   "unknown-lesson",
    "unreached",  "shipped-id", "unproved-theme"};

/* A line is proved once for each listed card, so the same fault may be met again. Only the
 * latest are compared with it, or a flood of faults would take quadratic time. */
static void add_once(const StepCheck *check, const char *warning, int line, const char *format,
                     va_list arguments) G_GNUC_PRINTF(4, 0);

static void add_once(const StepCheck *check, const char *warning, int line, const char *format,
                     va_list arguments) {
    enum { MOST_COMPARED = 200 };
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    GPtrArray *faults = check->faults;
    faults_add(faults, check->document->path, line, "%s", cause);
    Fault *added = faults->pdata[faults->len - 1];
    added->warning = warning;
    for (guint i = faults->len - 1; i-- > 0 && faults->len - i < MOST_COMPARED &&
                                    ((Fault *)faults->pdata[i])->line >= check->step->line;) {
        const Fault *earlier = faults->pdata[i];
        if (earlier->line == line && strcmp(earlier->cause, added->cause) == 0 &&
            strcmp(earlier->path, added->path) == 0) {
            g_ptr_array_set_size(faults, (gint)faults->len - 1);
            return;
        }
    }
}

void report_error(const StepCheck *check, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_once(check, NULL, line, format, arguments);
    va_end(arguments);
}

bool warning_is_allowed(const StepCheck *check, Warning warning) {
    FOR_EACH_ELEMENT (const char *const, allowed, check->step->allowed) {
        if (strcmp(*allowed, warning_names[warning]) == 0) {
            return true;
        }
    }
    return check->checker && check->checker->errors_only;
}

void report_warning(const StepCheck *check, Warning warning, int line, const char *format, ...) {
    if (warning_is_allowed(check, warning)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    add_once(check, warning_names[warning], line, format, arguments);
    va_end(arguments);
}
