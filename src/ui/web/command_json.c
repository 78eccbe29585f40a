#include "ui/web/command_json.h"

#include "text/typed_cards.h"

bool command_from_json(json_t *json, Command *command) {
    const json_t *card = json_object_get(json, "card");
    const json_t *choice = json_object_get(json, "choice");
    const json_t *typed = json_object_get(json, "typed");
    const bool is_one = !!card + !!choice + !!typed == 1;
    if (is_one && json_is_string(card)) {
        *command = (Command){.kind = COMMAND_CARD,
                             .unasked = json_is_true(json_object_get(json, "unasked"))};
        return typed_card(json_string_value(card), &command->card, NULL);
    }
    if (is_one && json_is_integer(choice) && (guint64)json_integer_value(choice) <= G_MAXINT) {
        *command = (Command){.kind = COMMAND_CHOOSE, .choice = (int)json_integer_value(choice)};
        return true;
    }
    *command = (Command){.kind = COMMAND_TYPED, .text = json_string_value(typed)};
    return is_one && command->text;
}
