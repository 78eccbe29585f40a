/* A chart, as bars. */
#include <math.h>

#include "ui/screen/draw_parts.h"

enum { AXIS_WIDTH = 4, EIGHTHS = 8, LABEL_ROWS = 2, TITLE_ROWS = 2, MOST_ROWS_PER_TRICK = 4 };

static void draw_bar(const Canvas *canvas, Box box, int eighths, Ink ink) {
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    for (int row = 0; row < box.height; row++) {
        const int filled = CLAMP(eighths - row * EIGHTHS, 0, EIGHTHS);
        canvas_repeat(canvas, (Box){box.y + box.height - 1 - row, box.x, 1, box.width}, ink,
                      canvas_glyph(canvas, blocks[filled], filled >= EIGHTHS / 2 ? "#" : " "));
    }
}

void draw_chart(const Canvas *canvas, Box box, const Chart *chart) {
    int least = HAND_SIZE;
    int most = 0;
    for (int i = 0; i < chart->count; i++) {
        least = MIN(least, (int)ceil(chart->values[i]) - 2);
        most = MAX(most, (int)ceil(chart->values[i]));
    }
    least = MAX(least, 0);
    const int range = MAX(most - least, 1);
    const int scale = CLAMP((box.height - LABEL_ROWS - TITLE_ROWS) / range, 1, MOST_ROWS_PER_TRICK);
    const int step = (box.width - AXIS_WIDTH) / HAND_SIZE;
    const int top = box.y + (box.height - range * scale - LABEL_ROWS + TITLE_ROWS) / 2;
    const int bottom = top + range * scale;
    char label[16];
    canvas_put(canvas, top - TITLE_ROWS, box.x, INK_STRONG, chart->title);
    /* A label names the top edge of its row. */
    for (int tricks = least + 1; tricks <= least + range; tricks++) {
        g_snprintf(label, sizeof label, "%2d%s", tricks, canvas_glyph(canvas, "▔", "-"));
        canvas_put(canvas, bottom - (tricks - least) * scale, box.x, INK_FAINT, label);
    }
    for (int i = 0; i < chart->count; i++) {
        const Box bar = {top, box.x + AXIS_WIDTH + i * step, range * scale, step - 1};
        /* Even nothing gets a sliver, to show that it was measured. */
        draw_bar(canvas, bar, MAX((int)lround((chart->values[i] - least) * scale * EIGHTHS), 1),
                 chart->marked[i] ? INK_BAD : INK_CARD_BACK);
        g_snprintf(label, sizeof label, "%2d", i + 1);
        canvas_put(canvas, bottom, bar.x, INK_FAINT, label);
        canvas_put(canvas, bottom + 1, bar.x + 1, INK_BAD, chart->marked[i] ? "^" : "");
    }
}
