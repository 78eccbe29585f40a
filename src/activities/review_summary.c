#include "activities/review_summary.h"

#include "text/prose.h"
#include "wording/sentence.h"
#include "wording/topic_titles.h"

const LessonEntry *lesson_for(const Library *library, CauseTopic topic) {
    return topic.lesson ? library_lesson(library, topic.lesson)
                        : lesson_teaching(library, SUBJECT_PRINCIPLE, topic.principle);
}

/* The reason as far as the end of what is wrong with the card, without the remedy. */
static Findings fault_alone(const Moment *moment) {
    Findings fault = moment->reason;
    int end = 0;
    while (end < fault.count && fault.items[end].card != moment->card) {
        end += 1 + fault.items[end].parts;
    }
    fault.count = end < fault.count ? end + 1 + fault.items[end].parts : fault.count;
    return fault;
}

static void say_takeaway(Activity *activity, const Takeaway *takeaway, const GameState *played) {
    const Moment *moment = takeaway->worst;
    const LessonEntry *lesson = lesson_for(activity->tutor->library, moment->topic);
    const Topic *kind = moment->cause ? topic_find(causes, cause_id(moment->cause))
                                      : topic_find(principles, moment->topic.principle);
    g_autofree char *fault = findings_prose(fault_alone(moment));
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%c%s%c (trick %d", MARK_EMPHASIS, kind->title, MARK_EMPHASIS_END,
                    moment_trick(moment, played));
    if (takeaway->count > 1) {
        g_string_append_printf(text, ", and %s like it",
                               prose_count(takeaway->count - 1, "more card").text);
    }
    g_string_append_printf(text, "). %s", fault);
    if (lesson) {
        g_string_append_printf(text, " Lesson: %c%s%c.", MARK_EMPHASIS, lesson->heading->title,
                               MARK_EMPHASIS_END);
    }
    scene_say(&activity->scene, TONE_PLAIN, "%s", text->str);
}

static void fill_chart(Chart *chart, const Review *review, const GameState *played, Seat seat) {
    enum { TENTHS = 10 };
    const bool misere = played->play.misere;
    chart->title = misere                ? "Chances in ten, after each of your cards"
                   : played->stock.count ? "Tricks to expect, once the stock had gone"
                   : played->known.dummy ? "Tricks to expect, trick by trick"
                                         : "Tricks to expect, after each of your cards";
    for (const Moment *moment = review->moments; moment < review->moments + review->count;
         moment++) {
        if (moment->played >= played->stock.count && moment->seat == seat) {
            for (int i = 0; i < review->key_count; i++) {
                chart->marked[chart->count] |= review->keys[i] == moment;
            }
            chart->values[chart->count++] = moment->expected * (misere ? TENTHS : 1);
        }
    }
}

/* The seat's first call, and any later one that was a mistake. */
static void say_calls(Activity *activity, const GameState *played, Seat seat) {
    const Calling *calling = played->rules.game->calling;
    g_autofree CallOpinion *opinion = g_new(CallOpinion, 1);
    bool is_first = true;
    for (int i = 0; i < played->calls.count; i++) {
        const GameState then = game_state_at_call(played, i);
        if (calling->turn(&then) != seat) {
            continue;
        }
        calling->weigh(opinion, &then, &activity->tutor->forecaster);
        const CallVerdict *verdict = &opinion->verdicts[played->calls.made[i]];
        const bool is_mistake = verdict->grade == CALL_IS_MISTAKE;
        Findings told = ONLY(FINDING(is_mistake ? YOU_CALLED_WRONGLY : YOU_CALLED,
                                     .words = calling->label(played->calls.made[i])));
        findings_append(&told, verdict->reason);
        if (is_first || is_mistake) {
            say_findings(&activity->scene, TONE_PLAIN, told);
        }
        is_first = false;
    }
}

void say_review_summary(Activity *activity, const Review *review, const GameState *played,
                        Seat seat) {
    Scene *scene = &activity->scene;
    const int side = play_side(&played->play, seat);
    fill_chart(&scene->chart, review, played, seat);
    say_calls(activity, played, seat);
    if (review->takeaway_count) {
        scene_say(scene, TONE_PLAIN, "To take from this deal:");
    }
    for (int i = 0; i < review->takeaway_count; i++) {
        say_takeaway(activity, &review->takeaways[i], played);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text, "%s took %s, and the other side %d. %s",
        seats_count(seating_side_of(played->play.seating, seat)) > 1 ? "Your side" : "You",
        prose_count(game_tricks(played, side), "trick").text, game_tricks(played, !side),
        review->key_count     ? "The cards that mattered:"
        : played->play.misere ? "No card of yours was a mistake, and none changed the result."
                              : "No card of yours was a mistake, and none cost a trick.");
    for (int i = 0; i < review->key_count; i++) {
        const Moment *moment = review->keys[i];
        g_string_append_printf(text, LINE_BREAK "Trick %d, %s: %s.", moment_trick(moment, played),
                               CARD(moment->card), moment_name(moment->kind));
    }
    for (const Moment *moment = review->partners;
         moment < review->partners + review->partners_count; moment++) {
        g_string_append_printf(text, LINE_BREAK "Trick %d, partner's %s: %s.",
                               moment_trick(moment, played), CARD(moment->card),
                               moment_name(moment->kind));
    }
    scene_say(scene, TONE_PLAIN, "%s", text->str);
    scene_say(scene, TONE_NOTE, "%s%s",
              review->key_count + review->partners_count
                  ? "They come first, and then the whole deal."
                  : "The whole deal follows.",
              review->takeaway_count ? " The lessons are under options." : "");
}
