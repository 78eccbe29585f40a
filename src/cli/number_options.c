#include "cli/number_options.h"

#include "text/input_fault.h"

typedef struct {
    const GOptionEntry *option;
    char *text;
} Number;

static void number_free(gpointer number) {
    g_free(((Number *)number)->text);
    g_free(number);
}

GPtrArray *numbers_new(void) {
    return g_ptr_array_new_with_free_func(number_free);
}

void add_options(GOptionContext *context, const GOptionEntry *options, GPtrArray *numbers) {
    for (const GOptionEntry *option = options; option && option->long_name; option++) {
        GOptionEntry entries[] = {*option, {0}};
        if (option->arg == G_OPTION_ARG_INT || option->arg == G_OPTION_ARG_INT64) {
            Number *number = g_new0(Number, 1);
            number->option = option;
            g_ptr_array_add(numbers, number);
            entries[0].arg = G_OPTION_ARG_FILENAME;
            entries[0].arg_data = (void *)&number->text;
        }
        g_option_context_add_main_entries(context, entries, NULL);
    }
}

static bool store(const Number *number, GError **error) {
    const bool wide = number->option->arg == G_OPTION_ARG_INT64;
    const char *text = g_strstrip(number->text);
    const bool hexadecimal = g_ascii_strncasecmp(text, "0x", 2) == 0;
    gint64 value = 0;
    if (!g_ascii_string_to_signed(hexadecimal ? text + 2 : text, hexadecimal ? 16 : 10,
                                  wide ? G_MININT64 : G_MININT, wide ? G_MAXINT64 : G_MAXINT,
                                  &value, NULL)) {
        return input_fail(error, "--%s takes a whole number, and '%.40s' is not one that fits",
                          number->option->long_name, text);
    }
    if (wide) {
        *(gint64 *)number->option->arg_data = value;
    } else {
        *(int *)number->option->arg_data = (int)value;
    }
    return true;
}

bool numbers_store(const GPtrArray *numbers, GError **error) {
    for (guint i = 0; i < numbers->len; i++) {
        const Number *number = numbers->pdata[i];
        if (number->text && !store(number, error)) {
            return false;
        }
    }
    return true;
}
