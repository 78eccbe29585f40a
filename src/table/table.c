#include "table/table.h"

#include <string.h>

#include "analysis/effect_on_trick.h"
#include "wording/sentence.h"

void table_open(Table *table, size_t size) {
    g_assert(size >= sizeof *table->state);
    table_close(table);
    table->earlier = g_array_new(FALSE, FALSE, (guint)size);
    narrate_position(table_scene(table), table->viewpoint, table->state);
}

void table_close(Table *table) {
    g_clear_pointer(&table->earlier, g_array_unref);
    g_clear_pointer(&table->verdict, g_free);
}

const GameState *table_before_last_card(const Table *table) {
    const size_t size = g_array_get_element_size(table->earlier);
    return table->earlier->len
               ? (const void *)&table->earlier->data[(table->earlier->len - 1) * size]
               : NULL;
}

void table_ask(Table *table) {
    const Play *play = &table->state->play;
    table->hints_given = 0;
    table->hinted = false;
    table->mistake = NO_CARD;
    table_scene(table)->prompt = play_over(play) ? PROMPT_CONTINUE : PROMPT_CARD;
    table_scene(table)->legal = play->may_revoke ? play->hands[play_turn(play)] : play_legal(play);
    table_scene(table)->is_forced = false;
}

void table_ask_unless_forced(Table *table) {
    table_ask(table);
    table_scene(table)->is_forced = cards_count(table_scene(table)->legal) == 1;
}

void table_give_verdict(Table *table, Tone tone, char *reason) {
    g_free(table->verdict);
    table->verdict = reason;
    table->refused = tone == TONE_NOT_ALLOWED;
    scene_say(table_scene(table), tone, "%s", reason);
}

void table_return(Table *table, const char *why) {
    narrate_position(table_scene(table), table->viewpoint, table->state);
    scene_add_event(table_scene(table), EVENT_RETURN, why);
}

void table_play_other(Table *table, Card card) {
    narrate_card(table_scene(table), table->viewpoint, table->state, card, EVENT_CARD);
}

/* The position is kept before the judge sees the card, because a judge may move its own place. */
static void play_own(Table *table, Card card, bool judged) {
    g_array_append_vals(table->earlier, table->state, 1);
    if (judged && !table->referee->judge(table, card)) {
        g_array_set_size(table->earlier, table->earlier->len - 1);
        table->mistake = card;
        return;
    }
    narrate_card(table_scene(table), table->viewpoint, table->state, card, EVENT_OWN_CARD);
    table->referee->reply(table);
}

/* It leaves nothing to take back, or the card before it could never be. */
static void play_forced(Table *table, Card card) {
    table->unasked = true;
    const bool allowed = !table->referee->judge || table->referee->judge(table, card);
    table->unasked = false;
    if (allowed) {
        table_play_other(table, card);
        table->referee->reply(table);
    }
}

void table_play_own(Table *table, Card card) {
    play_own(table, card, false);
}

static void take_back(Table *table) {
    memcpy(table->state, table_before_last_card(table), g_array_get_element_size(table->earlier));
    g_array_set_size(table->earlier, table->earlier->len - 1);
    g_clear_pointer(&table->verdict, g_free);
    table->referee->taken_back(table);
}

static bool act_on_turn(Table *table, const Command *command) {
    const Referee *referee = table->referee;
    const Play *play = &table->state->play;
    const bool shows = command->kind == COMMAND_SHOW && referee->show_mistake;
    if (command->kind == COMMAND_CARD && !cards_have(table_scene(table)->legal, command->card)) {
        table_give_verdict(table, TONE_NOT_ALLOWED,
                           finding_prose(broken_rule(play, command->card, referee->reminds)));
    } else if (command->kind == COMMAND_CARD && command->unasked && table_scene(table)->is_forced) {
        play_forced(table, command->card);
    } else if (command->kind == COMMAND_CARD) {
        play_own(table, command->card, referee->judge != NULL);
    } else if (shows && table->mistake != NO_CARD) {
        referee->show_mistake(table);
    } else if (shows || (command->kind == COMMAND_HINT && referee->hint)) {
        table->hinted = true;
        referee->hint(table, shows ? G_MAXINT : table->hints_given++);
    } else {
        return false;
    }
    return true;
}

bool table_send(Table *table, const Command *command) {
    if (command->kind == COMMAND_LAST) {
        narrate_last_trick(table_scene(table), table->viewpoint, table->state);
    } else if (table->asked.open) {
        if (!ask_memory_send(&table->asked, command)) {
            scene_decline(table_scene(table), command);
        } else if (!table->asked.open) {
            table->referee->reply(table);
        }
    } else if (command->kind == COMMAND_UNDO && table->earlier->len && table->referee->taken_back) {
        take_back(table);
    } else {
        return table_scene(table)->prompt == PROMPT_CARD && act_on_turn(table, command);
    }
    return true;
}
