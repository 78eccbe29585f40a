#include "text/input_fault.h"

G_DEFINE_QUARK(whist_input_error, input_error)

gboolean input_fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(INPUT_ERROR, 0, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean reorders_text(gunichar letter) {
    return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

char *text_printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isspace(letter)) {
            g_string_append_c(safe, ' ');
        } else if (!g_unichar_iscntrl(letter) && !reorders_text(letter)) {
            g_string_append_unichar(safe, letter);
        }
    }
    return g_string_free(safe, FALSE);
}

static void fault_free(gpointer data) {
    Fault *fault = data;
    g_free(fault->path);
    g_free(fault->cause);
    g_free(fault);
}

GPtrArray *faults_new(void) {
    return g_ptr_array_new_with_free_func(fault_free);
}

void faults_add(GPtrArray *faults, const char *path, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Fault *fault = g_new(Fault, 1);
    *fault = (Fault){text_printable(path), line, g_strstrip(text_printable(cause)), NULL};
    g_ptr_array_add(faults, fault);
}

void faults_soften_last(GPtrArray *faults, const char *warning) {
    ((Fault *)faults->pdata[faults->len - 1])->warning = warning;
}

bool faults_have_error(const GPtrArray *faults) {
    for (guint i = 0; i < faults->len; i++) {
        if (!((const Fault *)faults->pdata[i])->warning) {
            return true;
        }
    }
    return false;
}

char *fault_text(const Fault *fault) {
    if (fault->warning) {
        return g_strdup_printf("%s:%d: warning: %s [%s]", fault->path, fault->line, fault->cause,
                               fault->warning);
    }
    if (fault->line == 0) {
        return g_strdup_printf("%s: error: %s", fault->path, fault->cause);
    }
    return g_strdup_printf("%s:%d: error: %s", fault->path, fault->line, fault->cause);
}

char *fault_brief_text(const Fault *fault) {
    g_autofree char *name = g_path_get_basename(fault->path);
    Fault brief = *fault;
    brief.path = name;
    return fault_text(&brief);
}
