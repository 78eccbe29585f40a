/* A list of measurements, and its spread. */
#pragma once

#include <glib.h>
#include <math.h>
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

typedef struct {
    double count;
    double sum;
    double squares;
} Mean;

static inline void mean_add(Mean *mean, double value) {
    *mean = (Mean){mean->count + 1, mean->sum + value, mean->squares + value * value};
}

static inline double mean_of(Mean mean) {
    return mean.sum / mean.count;
}

/* Its standard error. */
static inline double mean_error(Mean mean) {
    return sqrt((mean.squares - mean.sum * mean_of(mean)) / (mean.count - 1) / mean.count);
}
