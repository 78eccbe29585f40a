/* The course through the JSON routes, where no reply may hold a card that the learner cannot see.
 */
#include "activities/retry_deal.h"
#include "games/all_games.h"
#include "support/site_client.h"

/* What the lesson's own file says may be seen in one exercise. */
typedef struct {
    const Step *step;
    const char *source;
    Seats hidden;
    CardSet unseen;   /* in those hands and not yet played, if the author placed them */
    bool has_quizzed; /* a memory question names cards that are out, which anyone can count */
    int tables;
    int hidden_cards;
} Sight;

static void begin_step(Sight *sight, const Step *step) {
    const Exercise *exercise = step->kind == STEP_PLAY ? &step->exercise : NULL;
    sight->step = step;
    sight->hidden = 0;
    sight->unseen = 0;
    sight->has_quizzed = false;
    if (step->kind == STEP_DRILL) {
        sight->hidden = 1U << EAST | 1U << WEST | (step->drill.kind != DRILL_ODDS) << NORTH;
    } else if (exercise && exercise->concealment.hidden) {
        sight->hidden = exercise->concealment.hidden;
    } else if (exercise && !exercise->open) {
        const GameState *state = &exercise->opening;
        sight->hidden = 0xF & ~exercise->learner & ~state->rules.dummy;
        FOR_EACH_SEAT (seat) {
            const bool fixed = seats_have(exercise->given, seat) || !exercise->is_dealt_afresh;
            sight->unseen |= fixed && seats_have(sight->hidden, seat) ? state->play.hands[seat] : 0;
        }
        sight->unseen &= ~card_bit(state->known.turn_up);
        /* Every other card of a stock is faced before it is drawn. */
        for (int i = 0; i < state->stock.count; i += 2) {
            sight->unseen &= ~card_bit(state->stock.cards[i]);
        }
    }
}

static void check_card(const Sight *sight, const char *name) {
    Card shown = NO_CARD;
    if (typed_card(name, &shown, NULL) && cards_have(sight->unseen, shown)) {
        fail_msg("step %s shows %s", sight->step->id, name);
    }
}

/* Any member at any depth. In the text, an author may name a hidden card to ask about it. */
static void check_members(const Sight *sight, json_t *json) {
    const char *name = NULL;
    size_t index = 0;
    json_t *each = NULL;
    Card named = NO_CARD;
    check_card(sight, text_at(json, "code"));
    if (g_str_equal(text_at(json, "kind"), "card") && !sight->has_quizzed) {
        assert_true(typed_card(text_at(json, "text"), &named, NULL));
        g_autofree char *written = g_strdup_printf("<card>%s</card>", card_code(named).text);
        check_card(sight, strstr(sight->source, written) ? "" : text_at(json, "text"));
    }
    json_object_foreach(json, name, each) {
        check_members(sight, each);
    }
    json_array_foreach(json, index, each) {
        check_members(sight, each);
    }
}

static void check_table(Sight *sight, json_t *table) {
    size_t index = 0;
    json_t *each = NULL;
    json_array_foreach(member(table, "trick"), index, each) {
        sight->unseen &= ~card_bit(card(text_at(each, "code")));
    }
    json_array_foreach(member(table, "seats"), index, each) {
        Seat seat = NO_SEAT;
        assert_true(typed_seat(text_at(each, "name"), &seat, NULL));
        if (seats_have(sight->hidden, seat) && json_array_size(member(each, "cards"))) {
            fail_msg("step %s shows the hand of %s", sight->step->id, seat_name(seat));
        }
    }
    check_members(sight, table);
    sight->tables += table && sight->hidden;
    sight->hidden_cards += cards_count(sight->unseen);
}

static json_t *check_reply(Sight *sight, const Document *lesson) {
    json_t *scene = member(replied, "scene");
    const Step *step =
        &g_array_index(lesson->steps, Step, json_integer_value(member(scene, "step")) - 1);
    if (step != sight->step) {
        begin_step(sight, step);
    }
    sight->has_quizzed = sight->has_quizzed || member(scene, "answer");
    size_t index = 0;
    json_t *beat = NULL;
    json_array_foreach(member(scene, "beats"), index, beat) {
        check_table(sight, member(beat, "table"));
    }
    check_members(sight, replied);
    return scene;
}

/* The first card that the reply to `show` names. */
static Name card_shown(json_t *scene) {
    size_t index = 0;
    json_t *each = NULL;
    json_array_foreach(member(scene, "log"), index, each) {
        if (json_equal(member(each, "index"), member(scene, "fresh"))) {
            break;
        }
    }
    json_t *line = member(each, "text.0.lines.0");
    json_array_foreach(line, index, each) {
        if (g_str_equal(text_at(each, "kind"), "card")) {
            break;
        }
    }
    return card_code(card(text_at(each, "text")));
}

static int untried_choice(json_t *scene) {
    int index = 0;
    while (member(json_array_get(member(scene, "options"), index), "wrong")) {
        index++;
    }
    return index;
}

static void play_through(const Document *lesson, Sight *sight) {
    const Site *site = site_for(activity_of(lesson), 600);
    const char *key = site->key.text;
    ASK(site, "/api/scene", key);
    json_t *scene = check_reply(sight, lesson);
    for (int turns = 0; !g_str_equal(text_at(scene, "prompt"), "end"); turns++) {
        assert_in_range(turns, 0, 500);
        const char *prompt = text_at(scene, "prompt");
        if (g_str_equal(prompt, "card")) {
            command(site, key, "'typed': 'show'");
            command(site, key, "'card': '%s'", card_shown(check_reply(sight, lesson)).text);
        } else if (g_str_equal(prompt, "choice")) {
            assert_null(strstr(reply_text, "\"right\":"));
            command(site, key, "'choice': %d", untried_choice(scene));
        } else {
            command(site, key, "'typed': '%s'", g_str_equal(prompt, "answer") ? "show" : "");
        }
        scene = check_reply(sight, lesson);
    }
    assert_has(reply_text, "Lesson complete.");
    assert_non_null(member(scene, "recap"));
}

TEST(every_lesson_plays_to_its_end_and_shows_no_hidden_card) {
    const Library *library = test_tutor()->library;
    Sight sight = {0};
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        g_autoptr(Document) lesson =
            document_load(library->schema, entry->heading->path, library->faults);
        g_autofree char *source = NULL;
        assert_true(g_file_get_contents(lesson->path, &source, NULL, NULL));
        sight.step = NULL;
        sight.source = source;
        play_through(lesson, &sight);
        site_for(NULL, 0);
    }
    assert_true(sight.tables > 1000 && sight.hidden_cards > 10000);
}

static char *replies_in(const char *deal) {
    static const char *const words[] = {"track", "hint", "hint", "hint", "know", "why"};
    const Play play = position(deal);
    const GameState state = game_state_of(&play, (PublicFacts){.pack = WHOLE_PACK});
    reset_tutor(NULL);
    const Site *site = site_for(play_on_activity(test_tutor(), &state, SOUTH, LEVEL_BOOK), 600);
    GString *all = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        command(site, site->key.text, "'typed': '%s'", words[i]);
        g_string_append(all, reply_text);
    }
    site_for(NULL, 0);
    return g_string_free(all, FALSE);
}

TEST(moving_hidden_cards_changes_no_byte_of_a_game) {
    g_autofree char *first = replies_in(
        "N:AKQ2.T98.765.432 JT9.AKQ2.T98.765 876.J76.AKQ2.T98 543.543.J43.AKQJ H W CA C2 C5");
    g_autofree char *second = replies_in(
        "N:543.543.J43.KQJ2 AKQ2.T98.765.543 876.J76.AKQ2.T98 JT9.AKQ2.T98.A76 H W CA C2 C5");
    assert_has(first, "stillOut");
    assert_has(first, "Hint:");
    assert_string_equal(first, second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(every_lesson_plays_to_its_end_and_shows_no_hidden_card),
        tutor_test(moving_hidden_cards_changes_no_byte_of_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
