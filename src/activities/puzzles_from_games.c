#include "activities/puzzles_from_games.h"

#include "formats/position_line.h"
#include "text/prose.h"
#include "xml/write_exercise.h"

/* Each is saved under this prefix and its id, as the card that was played and a position line. */
#define SAVED_PUZZLE "puzzle "

enum { MOST_CARDS = 9, MOST_IN_A_SESSION = 50 };

/* Of equal losses the latest is kept, because it is the easiest to see through. */
void keep_own_puzzle(const Tutor *tutor, const Play *played) {
    const int side = play_side(played, SOUTH);
    Play worst = {0};
    int most_lost = 1;
    for (Play play = play_rewound(played); play.played < played->played;) {
        const Play next = play_after(&play, played->history[play.played]);
        const int lost =
            play_turn(&play) == SOUTH && play_tricks_left(&play) <= MOST_CARDS
                ? best_total(tutor->solver, &play, side) - best_total(tutor->solver, &next, side)
                : 0;
        worst = lost >= most_lost ? play : worst;
        most_lost = MAX(most_lost, lost);
        play = next;
    }
    if (worst.seating) {
        const Play ending = play_ending(&worst);
        g_autofree char *id = position_id(&ending);
        g_autofree char *line = position_line_text(&ending);
        g_autofree char *name = g_strconcat(SAVED_PUZZLE, id, NULL);
        g_autofree char *text =
            g_strconcat(card_code(played->history[worst.played]).text, " ", line, NULL);
        store_save(tutor->store, name, text);
    }
}

/* Returns the card that was played, or NO_CARD if there is nothing to solve. */
static Card write_saved(const Tutor *tutor, GString *xml, const char *text, GHashTable *ids) {
    g_auto(GStrv) parts = g_strsplit(text, " ", 2);
    Card card = NO_CARD;
    Play play;
    if (g_strv_length(parts) != 2 || !typed_card(parts[0], &card, NULL) ||
        !position_line_parse(parts[1], &play, NULL) || play_legality(&play, card) != LEGAL) {
        return NO_CARD;
    }
    g_autofree char *id = position_id(&play);
    if (store_status(tutor->store, KIND_PUZZLE, id) == STATUS_DONE ||
        !g_hash_table_add(ids, g_strdup(id))) {
        return NO_CARD;
    }
    write_exercise(xml,
                   (ExerciseHead){.element = "puzzle",
                                  .id = id,
                                  .title = "From your own games",
                                  .goal = solver_value(tutor->solver, &play)},
                   &play, NULL);
    return card;
}

Document *own_puzzles(const Tutor *tutor) {
    g_autoptr(GPtrArray) saved = store_all_saved(tutor->store, SAVED_PUZZLE);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) xml = g_string_new(NULL);
    Card played[MOST_IN_A_SESSION] = {0};
    guint count = 0;
    write_puzzles_start(xml, NULL);
    for (guint i = 0; i < saved->len && count < MOST_IN_A_SESSION; i++) {
        played[count] = write_saved(tutor, xml, saved->pdata[i], ids);
        count += played[count] != NO_CARD;
    }
    write_puzzles_end(xml);
    g_autoptr(GPtrArray) faults = faults_new();
    Document *document =
        count && !tutor_is_cancelled(tutor)
            ? document_parse(tutor->library->schema, "your games", xml->str, xml->len, faults)
            : NULL;
    for (guint i = 0; document && i < MIN(count, document->steps->len); i++) {
        Step *step = &g_array_index(document->steps, Step, i);
        g_autofree char *text = g_strdup_printf(
            "In a game you played %s here. Now that you can see every hand, take %s.",
            CARD(played[i]), prose_count(step->exercise.goal.tricks, "trick").text);
        step->text = document_keep(document, text);
    }
    return document;
}
