/* For an author who is watching a file. */
#include "steps/exercise_run.h"
#include "text/prose.h"

void jump_to_branch(ExerciseRun *run, const char *number_text) {
    Table *table = &run->table;
    g_autoptr(GArray) forks = forks_of(&run->exercise, run->solver);
    const gint64 number =
        number_text ? g_ascii_strtoll(number_text, NULL, 10) : run->base.branch + 1;
    line_close_quiz(run);
    table->asked.open = false;
    if (number < 1 || number > forks->len) {
        table_return(table, "Back to the main line.");
        exercise_open(run);
        return;
    }
    const Fork *fork = &g_array_index(forks, Fork, number - 1);
    const LineItem *head = branch_head(fork->branch);
    Turn entered = fork->turn;
    line_enter(&entered, fork->branch);
    const Card card = line_first_card(&entered, play_legal(&entered.state.play));
    run->base.branch = (int)number;
    run->turn = head->kind == ITEM_AUTO ? entered : fork->turn;
    tour_forget(&run->tour);
    table_open(table, sizeof run->turn);
    table_return(table, NULL);
    scene_add_event(table_scene(table), EVENT_BOARD, NULL);
    scene_say(table_scene(table), TONE_TASK, "Branch %d of %u, at line %d: %s plays %s.",
              run->base.branch, forks->len, head->line, seat_name(play_turn(&entered.state.play)),
              CARD(card));
    exercise_play_on(table);
    if (head->kind == ITEM_EXPECT) {
        table_send(table, &(Command){.kind = COMMAND_CARD, .card = card});
    }
}
