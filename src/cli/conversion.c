#include "cli/conversion.h"

#include <unistd.h>

#include "formats/pbn.h"
#include "formats/write_xml.h"

static void report(void *data, GPtrArray *faults, bool in_place_of_position G_GNUC_UNUSED) {
    Conversion *conversion = data;
    progress_bar_hide(&conversion->bar);
    cli_report(faults);
    conversion->status = EXIT_BAD_INPUT;
    g_ptr_array_unref(faults);
}

static void write_puzzle(Conversion *conversion, const FoundPosition *found) {
    const Step *step = found->step;
    char *base = step ? g_strdup(step->id) : position_id(&found->play);
    const int earlier = GPOINTER_TO_INT(g_hash_table_lookup(conversion->ids, base));
    g_autofree char *id = earlier ? g_strdup_printf("%s-%d", base, earlier + 1) : g_strdup(base);
    g_hash_table_insert(conversion->ids, base, GINT_TO_POINTER(earlier + 1));
    g_autofree char *numbered = g_strdup_printf("Deal %d", conversion->count + 1);
    const ExerciseHead head = {
        .element = "puzzle",
        .id = id,
        .title = step ? step->title : numbered,
        .source = step ? step->source : NULL,
        .turn_up = found->turn_up,
        .goal = solver_value(conversion->solver, &found->play),
    };
    if (conversion->count == 0) {
        write_puzzles_start(conversion->text, "Converted deals");
    }
    write_exercise(conversion->text, head, &found->play, NULL);
}

static void flush(Conversion *conversion) {
    if (conversion->out) {
        (void)fputs(conversion->text->str, conversion->out);
        g_string_truncate(conversion->text, 0);
    }
}

/* A deal that was played to the end has nothing left to solve, so its puzzle is the deal as dealt.
 */
static void convert(void *data, const FoundPosition *found) {
    Conversion *conversion = data;
    const Play *play = &found->play;
    if (conversion->format == FORMAT_LINES) {
        g_autofree char *line = position_line_text(play);
        g_string_append_printf(conversion->text, "%s\n", line);
    } else if (conversion->format == FORMAT_PBN) {
        if (conversion->count == 0) {
            pbn_write_header(conversion->text);
        }
        pbn_write_game(conversion->text, play, found->turn_up, conversion->count + 1);
    } else {
        FoundPosition open = *found;
        open.play =
            play_over(play) ? play_start(play->dealt, play->trump, play->first_leader) : *play;
        write_puzzle(conversion, &open);
    }
    conversion->count++;
    if (conversion->shares_terminal) {
        progress_bar_hide(&conversion->bar);
    }
    flush(conversion);
    progress_bar_draw(&conversion->bar, conversion->count, 0);
}

void conversion_start(Conversion *conversion, Format format, FILE *out, PositionSink *sink) {
    *conversion = (Conversion){
        .format = format,
        .out = out,
        .shares_terminal = out && isatty(fileno(out)),
        .text = g_string_new(NULL),
        .solver = format == FORMAT_XML ? solver_new((SolverOptions){0}) : NULL,
        .ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .bar = progress_bar_start(),
    };
    sink->position = convert;
    sink->trouble = report;
    sink->data = conversion;
}

char *conversion_finish(Conversion *conversion) {
    if (conversion->format == FORMAT_XML && conversion->count) {
        write_puzzles_end(conversion->text);
    }
    progress_bar_hide(&conversion->bar);
    flush(conversion);
    solver_free(conversion->solver);
    g_hash_table_unref(conversion->ids);
    return g_string_free(conversion->text, FALSE);
}
