#include "ui/web/scene_json.h"

#include <string.h>

#include "scene/presentation.h"
#include "text/prose.h"
#include "ui/web/prose_json.h"
#include "ui/web/table_json.h"

/* In a game, a trick on which nothing is said is gathered after so long, and two cards' pace. */
enum { GATHER_MILLISECONDS = 700 };

static const char *mood_of(Tone tone) {
    static const char *const moods[] = {
        [TONE_PLAIN] = "plain",    [TONE_TASK] = "task",         [TONE_NOTE] = "note",
        [TONE_ASIDE] = "hint",     [TONE_QUESTION] = "question", [TONE_HINT] = "hint",
        [TONE_GOOD] = "good",      [TONE_ALSO_GOOD] = "good",    [TONE_CONVENTION] = "hint",
        [TONE_MISTAKE] = "bad",    [TONE_CORRECTION] = "bad",    [TONE_NOT_ALLOWED] = "bad",
        [TONE_SOLVED] = "good",    [TONE_NOT_SOLVED] = "bad",    [TONE_COMPLETE] = "good",
        [TONE_GAME_OVER] = "good", [TONE_FAULT] = "bad",
    };
    return moods[tone];
}

static json_t *log_json(const Scene *scene, Notation notation) {
    const guint first = MIN(log_places(scene, scene->events->len).first, scene->fresh);
    json_t *log = json_array();
    for (guint i = first; i < scene->events->len; i++) {
        const Event *event = scene_event(scene, i);
        if (event_is_spoken(event)) {
            json_array_append_new(
                log, json_pack("{si ss ss so}", "index", (int)i, "mood",
                               event->kind == EVENT_RETURN ? "note" : mood_of(event->tone), "label",
                               tone_label(event->tone), "text", prose_json(notation, event->text)));
        }
    }
    return log;
}

/* All that these events tell, with cards in words, for a screen reader. */
static json_t *speech_json(const Scene *scene, guint first, guint end) {
    g_autoptr(GString) speech = g_string_new(NULL);
    for (guint i = first; i < end; i++) {
        const Event *event = scene_event(scene, i);
        if (event->text && event->kind != EVENT_RECAP) {
            g_autofree char *words = notation_text(NOTATION_WORDS, event->text);
            g_string_append_printf(speech, "%s %s ", tone_label(event->tone), words);
        }
    }
    return text_json(g_strstrip(speech->str));
}

/* Negative if the beat waits for the learner. */
static int beat_milliseconds(const Scene *scene, guint first, Beat beat, int pace) {
    if (!beat.holds) {
        return pace;
    }
    if (held_milliseconds(scene, beat.end)) {
        return held_milliseconds(scene, beat.end);
    }
    bool is_quiet = scene->score.shown;
    for (guint i = first; i < beat.end; i++) {
        const Event *event = scene_event(scene, i);
        is_quiet = is_quiet && !(event_is_spoken(event) && *event->text) &&
                   event->kind != EVENT_PAUSE && !event->board.caption;
    }
    return is_quiet ? GATHER_MILLISECONDS + 2 * pace : -1;
}

static json_t *beat_json(const Scene *scene, guint first, Beat beat, DisplaySettings settings) {
    const Event *latest = beat.end < scene->events->len ? scene_event(scene, beat.end - 1) : NULL;
    const CardSet legal = !latest && scene->prompt == PROMPT_CARD ? scene->legal : 0;
    const LogPlaces places = log_places(scene, beat.end);
    g_autoptr(GString) status = status_line(scene, beat.end);
    return json_pack("{si si si so so so so si}", "first", (int)places.first, "present",
                     (int)places.present, "end", (int)beat.end, "table",
                     table_json(latest ? &latest->board : &scene->board, scene->withheld, legal),
                     "score", score_json(latest ? &latest->score : &scene->score), "status",
                     phrase_json(settings.notation, status->str), "speech",
                     speech_json(scene, first, beat.end), "wait",
                     beat_milliseconds(scene, first, beat, settings.pace));
}

/* What the latest command led to, a card at a time. The last is the scene at rest. */
static json_t *beats_json(const Scene *scene, DisplaySettings settings) {
    json_t *beats = json_array();
    guint first = scene->fresh;
    do {
        const Beat beat = scene_beat(scene, first);
        json_array_append_new(beats, beat_json(scene, first, beat, settings));
        first = beat.end;
    } while (first < scene->events->len);
    return beats;
}

static json_t *options_json(const Scene *scene, Notation notation) {
    json_t *options = json_array();
    FOR_EACH_ELEMENT (const Option, option, scene->options) {
        json_t *entry = json_pack(
            "{so so so so ss* si}", "label", phrase_json(notation, option->label), "detail",
            phrase_json(notation, option->detail), "value", phrase_json(notation, option->value),
            "heading", text_json(option->heading), "status",
            option->has_status ? status_name(option->status) : NULL, "stars", option->stars);
        json_object_set_new(entry, "share", json_real(option->share));
        set_flag(entry, "right", option->right);
        set_flag(entry, "wrong", option->wrong);
        set_flag(entry, "shortcut", option->is_shortcut);
        json_array_append_new(options, entry);
    }
    return options;
}

static json_t *chart_json(const Chart *chart) {
    if (!chart->count) {
        return json_null();
    }
    json_t *bars = json_array();
    for (int i = 0; i < chart->count; i++) {
        json_array_append_new(
            bars, json_pack("{sf sb}", "value", chart->values[i], "marked", chart->marked[i]));
    }
    return json_pack("{so so}", "title", text_json(chart->title), "bars", bars);
}

static json_t *offer_json(const Scene *scene, CommandKind kind) {
    const CommandName *name = &command_names[kind];
    return json_pack("{ss ss ss ss}", "word", name->word, "key", (char[]){name->key, 0}, "label",
                     offer_label(scene, kind), "help", name->help);
}

static json_t *offers_json(const Scene *scene, bool recapping) {
    const Offers offers = scene_offers(scene, recapping);
    json_t *all = json_array();
    for (const CommandKind *kind = offers.kinds; *kind != COMMAND_CONTINUE; kind++) {
        json_array_append_new(all, offer_json(scene, *kind));
    }
    return all;
}

static json_t *keys_json(const Scene *scene) {
    json_t *all = json_array();
    for (CommandKind kind = 0; kind < NAMED_COMMANDS; kind++) {
        if (command_names[kind].key) {
            json_array_append_new(all, offer_json(scene, kind));
        }
    }
    return all;
}

static json_t *recap_json(const Scene *scene, Notation notation) {
    if (!scene_has_recap(scene)) {
        return json_null();
    }
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH_ELEMENT (const Event, event, scene->events) {
        if (event->kind == EVENT_RECAP) {
            g_string_append_printf(text, "%s\n", event->text);
        }
    }
    return json_pack("{so so? sb so so}", "text", prose_json(notation, text->str), "stars",
                     scene->has_stars ? json_integer(scene->stars) : NULL, "hasNext",
                     scene->has_next, "goingOn", text_json(going_on_label(scene, true)), "offers",
                     offers_json(scene, true));
}

static json_t *answer_json(const Scene *scene) {
    if (scene->prompt != PROMPT_ANSWER) {
        return json_null();
    }
    return json_pack("{so ss? sb so}", "help", text_json(scene->answer_help), "keypad",
                     scene->keypad.words, "takesSeveral", scene->keypad.takes_several, "cards",
                     cards_json(scene->legal));
}

static json_t *scene_json(const Scene *scene, DisplaySettings settings) {
    static const char *const kinds[] = {"home", "menu", "step", "gauges"};
    static const char *const prompts[] = {"continue", "card", "choice", "answer", "end"};
    const Notation notation = settings.notation;
    json_t *json = json_pack("{ss so si si ss si si si}", "kind", kinds[scene->kind], "title",
                             text_json(scene->title), "step", scene->step, "steps", scene->steps,
                             "prompt", prompts[scene->prompt], "fresh", (int)scene->fresh,
                             "question", (int)question_event(scene), "suggested", scene->suggested);
    json_object_update_new(json, json_pack("{so so so so so so}", "log", log_json(scene, notation),
                                           "beats", beats_json(scene, settings), "options",
                                           options_json(scene, notation), "chart",
                                           chart_json(&scene->chart), "answer", answer_json(scene),
                                           "recap", recap_json(scene, notation)));
    json_object_update_new(json, json_pack("{so so so ss?}", "offers", offers_json(scene, false),
                                           "keys", keys_json(scene), "goingOn",
                                           text_json(going_on_label(scene, false)), "helpCosts",
                                           scene->hint_costs ? HELP_COSTS : NULL));
    set_flag(json, "newPage", scene->new_page);
    set_flag(json, "isMap", scene->is_map);
    set_flag(json, "takesText", scene->takes_text);
    set_flag(json, "turnsPages", scene->undoing);
    if (scene->prompt == PROMPT_CARD && scene->is_forced) {
        json_object_set_new(json, "forced",
                            json_pack("{ss sb}", "code", card_code(cards_first(scene->legal)).text,
                                      "waits", scene->board.trick_finished));
    }
    return json;
}

/* They come with the scene, so that looking one up changes nothing, even in the middle of a trick.
 */
static json_t *definitions_json(const App *app, Notation notation) {
    json_t *definitions = json_object();
    const Scene *scene = app_scene(app);
    for (guint i = 0; scene && i < scene->events->len; i++) {
        const char *mark = scene_event(scene, i)->text;
        for (; mark && (mark = strchr(mark, MARK_TERM)); mark++) {
            g_autofree char *term = prose_marked_term(mark);
            if (json_object_get(definitions, term)) {
                continue;
            }
            g_autofree char *definition = app_definition(app, term);
            g_autofree char *text = definition ? notation_text(notation, definition) : NULL;
            json_object_set_new(definitions, term, text_json(text));
        }
    }
    return definitions;
}

json_t *app_json(const App *app) {
    DisplaySettings settings = app_display_settings(app);
    settings.notation = notation_for(settings.notation, true);
    return json_pack("{so? si sb si sb so}", "scene",
                     app_scene(app) ? scene_json(app_scene(app), settings) : NULL, "depth",
                     app_depth(app), "watching", app_is_watching(app), "pace", settings.pace,
                     "fourColour", settings.four_colour, "definitions",
                     definitions_json(app, settings.notation));
}
