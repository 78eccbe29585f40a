#include "xml/write_exercise.h"

#include <string.h>

#include "formats/position_line.h"
#include "formats/terms_of_play.h"
#include "text/prose.h"

static void write_attribute(GString *out, const char *name, const char *value) {
    if (value && *value) {
        g_autofree char *escaped = g_markup_escape_text(value, -1);
        g_string_append_printf(out, " %s=\"%s\"", name, escaped);
    }
}

void write_puzzles_start(GString *out, const char *title) {
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzles format=\"1\"");
    write_attribute(out, "title", title);
    g_string_append(out, ">\n");
}

void write_puzzles_end(GString *out) {
    g_string_append(out, "</puzzles>\n");
}

void write_exercise(GString *out, ExerciseHead head, const Play *opening, const char *line) {
    g_autoptr(GString) played = g_string_new(NULL);
    for (int i = 0; i < opening->played; i++) {
        g_string_append_printf(played, "%s%s", i ? " " : "", card_code(opening->history[i]).text);
    }
    g_string_append_printf(out, "  <%s", head.element);
    write_attribute(out, "id", head.id);
    write_attribute(out, "title", head.title);
    g_string_append_printf(out, " trump=\"%c\" lead=\"%c\"", suit_letter(opening->trump),
                           seat_letter(opening->first_leader));
    const WrittenTerm term = written_term(opening);
    write_attribute(out, term.name, term.name ? term.value.text : NULL);
    if (head.goal >= 0 && !opening->misere) {
        g_string_append_printf(out, " goal=\"%d\"", head.goal);
    }
    if (head.concealment) {
        g_autofree char *facts = facts_text(head.concealment);
        write_attribute(out, "hide", seats_code(head.concealment->hidden, " ").text);
        write_attribute(out, "facts", facts);
    }
    write_attribute(out, "open", strcmp(head.element, "play") == 0 ? "yes" : NULL);
    write_attribute(out, "turn-up", head.turn_up == NO_CARD ? NULL : card_code(head.turn_up).text);
    write_attribute(out, "played", played->str);
    write_attribute(out, "themes", head.themes);
    if (head.rating) {
        g_string_append_printf(out, " rating=\"%d\"", head.rating);
    }
    write_attribute(out, "allow", head.allow);
    write_attribute(out, "source", head.source);
    g_string_append_printf(
        out, ">\n    <deal north=\"%s\" east=\"%s\" south=\"%s\" west=\"%s\"/>\n",
        hand_code(opening->dealt[NORTH]).text, hand_code(opening->dealt[EAST]).text,
        hand_code(opening->dealt[SOUTH]).text, hand_code(opening->dealt[WEST]).text);
    if (line && *line) {
        g_string_append_printf(out, "    <line>\n%s    </line>\n", line);
    }
    g_string_append_printf(out, "  </%s>\n", head.element);
}

void write_prose(GString *out, const char *prose) {
    g_auto(GStrv) parts = g_strsplit(prose, (char[]){MARK_CARD, 0}, -1);
    for (char **part = parts; *part; part++) {
        const int code_length = part == parts ? 0 : CARD_MARK_LENGTH - 1;
        g_autofree char *escaped = g_markup_escape_text(*part + code_length, -1);
        if (code_length) {
            g_string_append_printf(out, "<card>%.*s</card>", code_length, *part);
        }
        g_autoptr(GString) readable = g_string_new(escaped);
        g_string_replace(readable, "&apos;", "'", 0);
        g_string_append(out, readable->str);
    }
}

char *position_id(const Play *play) {
    g_autofree char *line = position_line_text(play);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, line, -1);
    return g_strdup_printf("p-%.10s", digest);
}
