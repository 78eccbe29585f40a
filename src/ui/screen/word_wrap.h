/* Prose folded to a width, to be drawn in a box that may scroll. */
#pragma once

#include "ui/screen/canvas.h"

typedef struct {
    Canvas *canvas;
    int width;
    int rows;
    GArray *glyphs;
    GPtrArray *spans; /* keeps the terms that glyphs point to */
} Flow;

typedef struct {
    const char *label; /* goes before the text, in its own ink; may be NULL */
    Ink label_ink;
    Ink ink;
    bool hanging; /* later rows are indented by the label */
    bool has_cursor;
    const Command *command; /* for a click anywhere on it; may be NULL */
} Style;

Flow flow_start(Canvas *canvas, int width);
void flow_clear(Flow *flow);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flow, flow_clear)

void flow_add(Flow *flow, Style style, const char *prose);

/* An empty row, unless nothing has been added yet. */
void flow_gap(Flow *flow);

void flow_draw(const Flow *flow, Box box, int first_row);
