/* The home screen and the lists. */
#include <math.h>

#include "ui/screen/draw_cards.h"
#include "ui/screen/draw_parts.h"
#include "ui/screen/word_wrap.h"

enum { LIST_WIDTH = 70, DETAIL_ROWS = 3, VALUE_WIDTH = 26 };

static void draw_stars(const Canvas *canvas, int y, int x, Ink ink, int stars) {
    canvas_repeat(canvas, (Box){y, x, 1, stars ? MOST_STARS : 0}, ink,
                  canvas_glyph(canvas, "☆", "."));
    canvas_repeat(canvas, (Box){y, x, 1, stars}, ink, canvas_glyph(canvas, "★", "*"));
}

static void draw_option(Canvas *canvas, Box row, const Option *option, int index, bool selected) {
    static const char *const signs[][2] = {{"○", " "}, {"◐", "~"}, {"●", "*"}};
    canvas_repeat(canvas, row, selected ? INK_SELECTED : INK_TEXT, " ");
    int x = row.x + canvas_put(canvas, row.y, row.x, selected ? INK_SELECTED : INK_TEXT,
                               selected ? canvas_glyph(canvas, "▸ ", "> ") : "  ");
    const Ink ink = selected ? INK_SELECTED : INK_TEXT;
    int end = row.x + row.width;
    if (option->has_status) {
        const char *const *sign = signs[option->status];
        const Ink sign_ink = selected ? ink : option->status == STATUS_DONE ? INK_GOOD : INK_FAINT;
        x += canvas_put(canvas, row.y, x, sign_ink, canvas_glyph(canvas, sign[0], sign[1])) + 1;
        end -= text_width(" tried ");
        canvas_put(canvas, row.y, end + 1, sign_ink,
                   option->status ? status_name(option->status) : "");
        end -= option->stars ? MOST_STARS + 1 : 0;
        draw_stars(canvas, row.y, end + 1, selected ? ink : INK_STAR, option->stars);
    }
    if (option->value) {
        end -= VALUE_WIDTH;
        canvas_put(canvas, row.y, end, selected ? ink : INK_STRONG, option->value);
    }
    canvas_put_within(canvas, row.y, x, end - x, canvas->inks[ink], option->label);
    canvas_add_spot(canvas, row, (Command){.kind = COMMAND_CHOOSE, .choice = index});
    if (selected) {
        canvas_place_cursor(canvas, row.y, row.x);
    }
}

static void draw_note(Canvas *canvas, Box box, Ink ink, const char *text) {
    g_auto(Flow) flow = flow_start(canvas, box.width);
    flow_add(&flow, (Style){.ink = ink}, text ? text : "");
    flow_draw(&flow, box, 0);
}

static const char *latest_note(const Scene *scene) {
    const guint count = scene->events->len;
    return count > scene->fresh ? scene_event(scene, count - 1)->text : NULL;
}

void draw_home(Canvas *canvas, Box box, const Scene *scene, const Display *display) {
    enum { CARD_WIDTH = 7, CARD_HEIGHT = 5, LETTERS = 5, LABEL_WIDTH = 14, WIDTH = 58, ROWS = 20 };
    static const Suit suits[LETTERS] = {SPADES, HEARTS, CLUBS, DIAMONDS, SPADES};
    static const int drops[LETTERS] = {1, 0, 1, 0, 1};
    static const char motto[] = "learn the game, one trick at a time";
    const int middle = box.x + box.width / 2;
    int y = box.y + (box.height - ROWS) / 2 - 1;
    for (int i = 0; i < LETTERS; i++) {
        const int x = middle - (LETTERS * (CARD_WIDTH + 1)) / 2 + i * (CARD_WIDTH + 1);
        draw_face(canvas, (Box){y + drops[i], x, CARD_HEIGHT, CARD_WIDTH}, (char[]){"WHIST"[i], 0},
                  suits[i], FACE_NORMAL);
    }
    y += CARD_HEIGHT + 2;
    g_autofree char *subtitle = g_strdup_printf("%s: %s", scene->title, motto);
    canvas_put(canvas, y, middle - text_width(subtitle) / 2, INK_FAINT, subtitle);
    y += 2;
    int width = 0;
    FOR_EACH_ELEMENT (const Option, option, scene->options) {
        width = MAX(width, LABEL_WIDTH + 2 + (option->detail ? text_width(option->detail) : 0));
    }
    width = CLAMP(width, LETTERS * (CARD_WIDTH + 1), WIDTH + 4);
    const int x = middle - width / 2;
    for (int i = 0; i < (int)scene->options->len; i++, y++) {
        const bool selected = i == display->option;
        const char *detail = scene_option(scene, i)->detail;
        draw_option(canvas, (Box){y, x, 1, width}, scene_option(scene, i), i, selected);
        canvas_put_within(canvas, y, x + LABEL_WIDTH, width - LABEL_WIDTH - 1,
                          canvas->inks[selected ? INK_SELECTED : INK_FAINT], detail ? detail : "");
    }
    draw_note(canvas, (Box){y + 1, box.x + 2, box.y + box.height - y, box.width - 4}, INK_BAD,
              latest_note(scene));
}

/* The row of option `index` in the whole list, where a heading takes a row and a gap before it. */
static int row_of(const Scene *scene, int index) {
    int row = index;
    for (int i = 0; i <= index; i++) {
        row += scene_option(scene, i)->heading ? 1 + (i > 0) : 0;
    }
    return row;
}

void draw_menu(Canvas *canvas, Box box, const Scene *scene, const Display *display) {
    const int count = (int)scene->options->len;
    if (count == 0) {
        return;
    }
    const Box list = {box.y, box.x + (box.width - LIST_WIDTH) / 2, box.height - DETAIL_ROWS - 1,
                      LIST_WIDTH};
    const int last_top = MAX(row_of(scene, count - 1) + 1 - list.height, 0);
    /* Whole pages, so that entries stay still under the pointer. */
    const int top = MIN(row_of(scene, display->option) / list.height * list.height, last_top);
    int row = -top;
    for (int i = 0; i < count && row < list.height; i++, row++) {
        const Option *option = scene_option(scene, i);
        row += option->heading ? 1 + (i > 0) : 0;
        if (option->heading && row > 0 && row <= list.height) {
            canvas_put_within(canvas, list.y + row - 1, list.x, list.width,
                              canvas->inks[INK_ACCENT], option->heading);
        }
        if (row >= 0 && row < list.height) {
            draw_option(canvas, (Box){list.y + row, list.x, 1, list.width}, option, i,
                        i == display->option);
        }
    }
    const int rule_y = list.y + list.height;
    canvas_repeat(canvas, (Box){rule_y, list.x, 1, list.width}, INK_FAINT,
                  canvas_glyph(canvas, "─", "-"));
    if (top < last_top) {
        canvas_put(canvas, rule_y, list.x + list.width - 10, INK_FAINT,
                   canvas_glyph(canvas, " ▾ more ", " v more "));
    }
    const Event *note = scene->events->len > scene->fresh ? scene_event(scene, scene->fresh) : NULL;
    draw_note(canvas, (Box){rule_y + 1, list.x, DETAIL_ROWS, list.width}, INK_TEXT,
              note && note->tone != TONE_PLAIN ? note->text
                                               : scene_option(scene, display->option)->detail);
}

void draw_gauges(Canvas *canvas, Box box, const Scene *scene) {
    enum { WIDTH = 74, LABEL_WIDTH = 34, BAR_WIDTH = 14 };
    const int x = box.x + (box.width - WIDTH) / 2;
    g_auto(Flow) flow = flow_start(canvas, WIDTH);
    FOR_EACH_ELEMENT (const Event, event, scene->events) {
        flow_add(&flow, (Style){0}, event->text ? event->text : "");
    }
    flow_draw(&flow, (Box){box.y + 1, x, box.height - 1, WIDTH}, 0);
    int y = box.y + 1 + flow.rows + (flow.rows > 0);
    for (guint i = 0; i < scene->options->len && y < box.y + box.height; i++, y++) {
        const Option *gauge = scene_option(scene, i);
        if (gauge->heading) {
            canvas_put(canvas, y, x, INK_STRONG, gauge->heading);
            y += 2;
        }
        const int indent = gauge->is_shortcut ? canvas_put(canvas, y, x, INK_ACCENT,
                                                           (char[]){(char)('1' + i), ' ', 0})
                                              : 0;
        if (gauge->is_shortcut) {
            canvas_add_spot(canvas, (Box){y, x, 1, WIDTH},
                            (Command){.kind = COMMAND_CHOOSE, .choice = (int)i});
        }
        Box bar = {y, x + LABEL_WIDTH, 1, BAR_WIDTH};
        canvas_put_within(canvas, y, x + indent, LABEL_WIDTH - 1 - indent, canvas->inks[INK_TEXT],
                          gauge->label);
        canvas_repeat(canvas, bar, INK_FAINT, canvas_glyph(canvas, "─", "."));
        bar.width = (int)lround(gauge->share * BAR_WIDTH);
        canvas_repeat(canvas, bar, gauge->is_shortcut ? INK_BAD : INK_ACCENT,
                      canvas_glyph(canvas, "━", "#"));
        canvas_put(canvas, y, bar.x + BAR_WIDTH + 1, INK_TEXT, gauge->detail);
        if (gauge->value) {
            draw_note(canvas, (Box){y + 1, x + indent, 2, WIDTH - indent}, INK_FAINT, gauge->value);
            y += text_width(gauge->value) > WIDTH - indent ? 3 : 2;
        }
    }
}
