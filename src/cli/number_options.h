/* Options that are whole numbers. GLib would read 010 as eight, so they are parsed here. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Adds the options to `context`. Those that are numbers are taken as text, into `numbers`. */
GPtrArray *numbers_new(void);
void add_options(GOptionContext *context, const GOptionEntry *options, GPtrArray *numbers);

/* After the context has parsed: stores each number that was given. */
bool numbers_store(const GPtrArray *numbers, GError **error);
