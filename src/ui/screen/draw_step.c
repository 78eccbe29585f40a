/* A step of a lesson: a page of text, or the table with the text beside it. */
#include "ui/screen/draw_pack.h"
#include "ui/screen/draw_parts.h"
#include "ui/screen/draw_table.h"
#include "ui/screen/word_wrap.h"

enum { PAGE_WIDTH = 64, MARKER_ROWS = 4, MOST_PINNED_ROWS = 6 };

static Ink tone_ink(Tone tone) {
    switch (tone) {
    case TONE_QUESTION:
        return INK_ACCENT;
    case TONE_HINT:
    case TONE_ASIDE:
    case TONE_CONVENTION:
        return INK_HINT;
    case TONE_MISTAKE:
    case TONE_CORRECTION:
    case TONE_NOT_ALLOWED:
    case TONE_NOT_SOLVED:
        return INK_BAD;
    default:
        return INK_GOOD;
    }
}

static void add_event(Flow *flow, const Event *event, bool past) {
    const bool faint = past || event->tone == TONE_NOTE || event->kind == EVENT_RETURN;
    flow_gap(flow);
    flow_add(flow,
             (Style){.label = tone_label(event->tone),
                     .label_ink = past ? INK_FAINT : tone_ink(event->tone),
                     .ink = faint                       ? INK_FAINT
                            : event->tone == TONE_FAULT ? INK_BAD
                                                        : INK_TEXT},
             event->text);
}

/* Where things lie in the text. */
typedef struct {
    int fresh_row; /* what is new starts here, and is not scrolled past */
    const char *task;
    int task_row;
    int selected_end; /* the row after the selected choice; 0 if there is none */
} Landmarks;

/* Returns the row after the selected one. */
static int add_choices(Flow *flow, const Scene *scene, const Display *display) {
    const Canvas *canvas = flow->canvas;
    int selected_end = 0;
    flow_gap(flow);
    for (int i = 0; i < (int)scene->options->len; i++) {
        const Option *option = scene_option(scene, i);
        const bool open = scene->prompt == PROMPT_CHOICE;
        const bool selected = open && display->selected && i == display->option;
        const char *sign = option->right   ? canvas_glyph(canvas, "✓", "+")
                           : selected      ? canvas_glyph(canvas, "▸", ">")
                           : option->wrong ? canvas_glyph(canvas, "✗", "x")
                                           : " ";
        g_autofree char *label = g_strdup_printf("%s %d.", sign, i + 1);
        const Ink ink = option->right            ? INK_GOOD
                        : selected               ? INK_SELECTED
                        : option->wrong || !open ? INK_FAINT
                                                 : INK_TEXT;
        const Command choose = {.kind = COMMAND_CHOOSE, .choice = i};
        g_autofree char *text =
            g_strconcat(option->label, option->value ? " (" : NULL, option->value, ")", NULL);
        flow_add(flow, (Style){label, ink, ink, true, selected, open ? &choose : NULL}, text);
        selected_end = selected ? flow->rows : selected_end;
    }
    return selected_end;
}

/* A question keeps its choices in view, and under them only the latest reply. One that comes in the
 * middle of the play comes after what the same command led to. Choices that fill over half of
 * `height` give way to the reply. */
static Landmarks add_question(Flow *flow, const Scene *scene, const Display *display, int height) {
    const guint question = question_event(scene);
    const bool in_play = question && scene_event(scene, question)->tone == TONE_QUESTION;
    guint i = 0;
    if (in_play) {
        i = MIN(question, scene->fresh);
    }
    for (; i <= question && i < scene->events->len; i++) {
        const Event *event = scene_event(scene, i);
        if (event_is_spoken(event)) {
            add_event(flow, event, false);
        }
    }
    const int first_choice = flow->rows + (flow->rows > 0);
    const int selected_end = add_choices(flow, scene, display);
    const bool leaves_room = flow->rows - first_choice <= height / 2;
    for (i = MAX(i, MIN(scene->fresh, scene->events->len - 1)); i < scene->events->len; i++) {
        if (event_is_spoken(scene_event(scene, i))) {
            add_event(flow, scene_event(scene, i), false);
        }
    }
    return (Landmarks){.fresh_row = scene->new_page ? 0
                                    : leaves_room   ? first_choice
                                                    : flow->rows,
                       .selected_end = selected_end};
}

/* What was said before the learner's latest card and its verdict is faint, but for the task. */
static Landmarks add_log(Flow *flow, const Scene *scene, const Display *display) {
    const LogPlaces places = log_places(scene, display->revealed);
    const guint task = places.task;
    Landmarks found = {-1, task == G_MAXUINT ? NULL : scene_event(scene, task)->text, 0, 0};
    for (guint i = places.first; i < display->revealed; i++) {
        const int row = flow->rows + (flow->rows > 0);
        const Event *event = scene_event(scene, i);
        /* A bare "Good." is of no use once it is past. */
        if (event_is_spoken(event) && (*event->text || i >= places.present)) {
            found.fresh_row = found.fresh_row < 0 && i >= display->fresh ? row : found.fresh_row;
            found.task_row = i == task ? row : found.task_row;
            add_event(flow, event, i < places.present && i != task);
        }
    }
    found.fresh_row = found.fresh_row < 0 ? flow->rows : found.fresh_row;
    return found;
}

/* The last sentences of the task, as many as fit: the thing to do comes at its end. Returns the
 * rows that they and a rule take. */
static int pin_task(Canvas *canvas, Box box, const char *task) {
    for (;;) {
        g_auto(Flow) flow = flow_start(canvas, box.width);
        flow_add(&flow, (Style){0}, task);
        const char *stop = strstr(task, ". ");
        const char *end = strchr(task, '\n');
        const char *rest = end && (!stop || end < stop) ? end + 1 : stop ? stop + 2 : NULL;
        if (flow.rows <= MOST_PINNED_ROWS || !rest) {
            const int rows = MIN(flow.rows, MOST_PINNED_ROWS);
            flow_draw(&flow, (Box){box.y, box.x, rows, box.width}, flow.rows - rows);
            canvas_repeat(canvas, (Box){box.y + rows, box.x, 1, box.width}, INK_FAINT,
                          canvas_glyph(canvas, "┄", "-"));
            return rows + 1;
        }
        task = rest;
    }
}

/* Rests at the end of the text, unless that would hide the start of what is new. A selected
 * choice is always in view. */
static void draw_text(Canvas *canvas, Box box, const Scene *scene, Display *display, bool centred) {
    g_auto(Flow) flow = flow_start(canvas, box.width);
    const Landmarks marks = scene->options->len && display_is_settled(display, scene)
                                ? add_question(&flow, scene, display, box.height)
                                : add_log(&flow, scene, display);
    const bool pins = marks.task && scene->prompt != PROMPT_CONTINUE &&
                      scene->prompt != PROMPT_END &&
                      MIN(flow.rows - box.height, marks.fresh_row) > marks.task_row;
    const int pinned = pins ? pin_task(canvas, box, marks.task) : 0;
    box.y += pinned;
    box.height -= pinned;
    const int last_top = MAX(flow.rows - box.height, 0);
    const int rest = MIN(last_top, MAX(marks.fresh_row, marks.selected_end - box.height));
    const int top = CLAMP(rest + display->scroll, 0, last_top);
    display->scroll = top - rest;
    if (centred && flow.rows < box.height) {
        const int lowered = MIN((box.height - flow.rows) / 2, box.height / 6);
        box.y += lowered;
        box.height -= lowered;
    }
    flow_draw(&flow, box, top);
    const char *more = canvas_glyph(canvas, "▾ PgDn: more", "v PgDn: more");
    if (top < last_top) {
        canvas_put(canvas, box.y + box.height, box.x + box.width - text_width(more), INK_HINT,
                   more);
    }
}

void draw_recap(Canvas *canvas, Box box, const Scene *scene) {
    Box page = {box.y, box.x + (box.width - PAGE_WIDTH) / 2, box.height, PAGE_WIDTH};
    g_auto(Flow) flow = flow_start(canvas, page.width);
    if (scene->has_stars) {
        g_autoptr(GString) stars = g_string_new(NULL);
        for (int i = 0; i < MOST_STARS; i++) {
            g_string_append(stars, i < scene->stars ? canvas_glyph(canvas, "★ ", "* ")
                                                    : canvas_glyph(canvas, "☆ ", ". "));
        }
        flow_add(&flow, (Style){.ink = INK_STAR}, stars->str);
    }
    FOR_EACH_ELEMENT (const Event, event, scene->events) {
        if (event->kind == EVENT_RECAP) {
            flow_gap(&flow);
            flow_add(&flow, (Style){0}, event->text);
        }
    }
    const int lowered = CLAMP((box.height - flow.rows) / 2, 0, box.height / 6);
    page.y += lowered;
    page.height -= lowered;
    flow_draw(&flow, page, MAX(flow.rows - page.height, 0));
}

void draw_step(Canvas *canvas, Box box, const Scene *scene, Display *display) {
    const bool settled = display_is_settled(display, scene);
    const Event *latest = settled ? NULL : scene_event(scene, MAX(display->revealed, 1) - 1);
    const Board *board = latest ? &latest->board : &scene->board;
    if (!board->shown && !scene->chart.count) {
        Box page = {box.y, box.x + (box.width - PAGE_WIDTH) / 2, box.height, PAGE_WIDTH};
        if (scene->score.shown) {
            draw_markers(canvas, page.y + 1, page.x, &scene->score);
            page.y += MARKER_ROWS + 1;
            page.height -= MARKER_ROWS + 1;
        }
        draw_text(canvas, page, scene, display, !scene->score.shown);
        return;
    }
    const TablePicture picture = {board, latest ? &latest->score : &scene->score, scene->withheld,
                                  settled && scene->prompt == PROMPT_CARD ? scene->legal : 0,
                                  display->selected ? display->card : NO_CARD};
    const int width = table_width(box);
    if (scene->chart.count) {
        draw_chart(canvas, (Box){box.y, box.x, box.height, width}, &scene->chart);
    } else {
        draw_table(canvas, box, &picture);
    }
    canvas_repeat(canvas, (Box){box.y, box.x + width, box.height, 1}, INK_FAINT,
                  canvas_glyph(canvas, "│", "|"));
    const int margin = box.height > LEAST_ROWS;
    if (scene_has_picker(scene)) {
        draw_picker(canvas, box.y + margin, box.x + width + 2, scene->legal, picture.selected);
    } else if (board->tracking) {
        draw_tracker(canvas, box.y + margin, box.x + width + 2, board->unseen);
    }
    if (scene_has_picker(scene) || board->tracking) {
        box.y += PACK_ROWS;
        box.height -= PACK_ROWS;
    }
    draw_text(canvas,
              (Box){box.y + margin, box.x + width + 2, box.height - margin,
                    MIN(box.width - width - 2 + !margin, PAGE_WIDTH)},
              scene, display, false);
}
