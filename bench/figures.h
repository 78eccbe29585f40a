/* A list of measurements, and its spread. */
#pragma once

#include <glib.h>
#include <stdio.h>

static inline gint ascending(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Of doubles, which are left sorted. */
static inline void print_spread(const char *name, GArray *values) {
    g_array_sort(values, ascending);
    printf("%s: median %.1f, p95 %.1f, most %.1f\n", name,
           g_array_index(values, double, values->len / 2),
           g_array_index(values, double, values->len * 95 / 100),
           g_array_index(values, double, values->len - 1));
}
