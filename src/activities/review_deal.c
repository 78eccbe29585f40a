#include "activities/review_deal.h"

#include "activities/retry_deal.h"
#include "analysis/deal_review.h"
#include "formats/saved_game.h"
#include "table/supposed_layout.h"
#include "text/prose.h"
#include "wording/sentence.h"
#include "wording/topic_titles.h"
#include <assert.h>

typedef enum { PAGE_SUMMARY, PAGE_KEY, PAGE_EXAMPLE, PAGE_TRICK } PageKind;

typedef struct {
    PageKind kind;
    const Moment *moment;
} Page;

typedef struct {
    Activity base;
    Play played;
    PublicFacts known;
    Viewpoint viewpoint;
    Seat seat;
    Level level;
    Review review;
    Page pages[1 + 2 * MOST_KEY_MOMENTS + HAND_SIZE];
    int page_count;
    int page;
} Reviewing;

static int trick_number(const Moment *moment) {
    return moment->before.played / moment->before.seating->players + 1;
}

static void show_summary(Reviewing *reviewing) {
    Scene *scene = &reviewing->base.scene;
    const Review *review = &reviewing->review;
    const Play *played = &reviewing->played;
    Chart *chart = &scene->chart;
    chart->title = "Tricks to expect, after each of your cards";
    for (; chart->count < review->count; chart->count++) {
        chart->values[chart->count] = review->moments[chart->count].expected;
    }
    scene_say(scene, TONE_PLAIN, "%s took %s, and the other side %d. %s",
              played->seating->partner[reviewing->seat] != NO_SEAT ? "Your side"
                                                                   : "With no stock left, you",
              prose_count(played->won[reviewing->viewpoint.goal.side], "trick").text,
              played->won[!reviewing->viewpoint.goal.side],
              review->key_count ? "The cards that mattered:"
                                : "No card was a mistake, and none cost a trick.");
    for (int i = 0; i < review->key_count; i++) {
        const Moment *moment = &review->moments[review->keys[i]];
        chart->marked[review->keys[i]] = true;
        scene_say(scene, TONE_PLAIN, "Trick %d, %s: %s.", trick_number(moment), CARD(moment->card),
                  moment_name(moment->kind));
    }
    scene_say(scene, TONE_NOTE,
              review->key_count ? "They come first, and then the whole deal."
                                : "The whole deal follows.");
}

static void say_judgement(Reviewing *reviewing, const Moment *moment) {
    g_autofree char *reason = findings_prose(moment_reason(moment, reviewing->known));
    scene_say(&reviewing->base.scene, TONE_PLAIN, "%cTrick %d%s%s.%c You played %s. %s",
              MARK_EMPHASIS, trick_number(moment), moment->kind ? ": " : "",
              moment->kind ? moment_name(moment->kind) : "", MARK_EMPHASIS_END, CARD(moment->card),
              reason);
}

static void show_moment(Reviewing *reviewing, Page page) {
    Scene *scene = &reviewing->base.scene;
    const Moment *moment = page.moment;
    const bool example = page.kind == PAGE_EXAMPLE;
    const Viewpoint viewpoint = example ? supposing(reviewing->viewpoint) : reviewing->viewpoint;
    GameState state = game_state_of(example ? &moment->example : &moment->before, reviewing->known);
    narrate_position(scene, viewpoint, &state);
    if (scene->board.trick_finished) {
        scene->board.trick.count = 0;
    }
    if (example) {
        Solver *solver = reviewing->base.tutor->solver;
        const CardValues values = solver_card_values(solver, &moment->example);
        const Card better = moment->grade.advice.card;
        say_findings(scene, TONE_PLAIN,
                     ONLY(FINDING(LAYOUT_THAT_COSTS, .card = moment->card,
                                  .count = values.tricks[moment->card], .other = better,
                                  .total = values.tricks[better])));
    } else {
        say_judgement(reviewing, moment);
    }
    scene_add_event(scene, EVENT_BOARD, NULL);
    if (page.kind == PAGE_TRICK) {
        const Play *played = &reviewing->played;
        do {
            narrate_card(scene, viewpoint, &state, played->history[state.play.played], EVENT_CARD);
        } while (state.play.trick.count && state.play.played < played->played);
    }
}

static void show_page(Reviewing *reviewing) {
    Scene *scene = &reviewing->base.scene;
    const Page page = reviewing->pages[reviewing->page];
    scene_begin(scene, SCENE_STEP,
                page.kind == PAGE_SUMMARY ? "Review"
                : page.kind == PAGE_TRICK ? "Review: the whole deal"
                                          : "Review: a card that mattered");
    scene->step = reviewing->page + 1;
    scene->steps = reviewing->page_count;
    scene->undoing = "previous";
    scene->offered = offer(COMMAND_AGAIN) | (reviewing->page ? offer(COMMAND_UNDO) : 0);
    if (page.kind == PAGE_SUMMARY) {
        show_summary(reviewing);
    } else {
        show_moment(reviewing, page);
    }
}

static void review_enter(Activity *activity) {
    Reviewing *reviewing = (Reviewing *)activity;
    Review *review = &reviewing->review;
    if (reviewing->page_count == 0) {
        review_deal(review, &activity->tutor->forecaster, activity->tutor->solver,
                    &reviewing->played, reviewing->known, reviewing->seat);
        reviewing->pages[reviewing->page_count++] = (Page){PAGE_SUMMARY, &review->moments[0]};
        for (int i = 0; i < review->key_count; i++) {
            const Moment *moment = &review->moments[review->keys[i]];
            reviewing->pages[reviewing->page_count++] = (Page){PAGE_KEY, moment};
            if (moment->kind == MOMENT_LUCKY_ESCAPE) {
                reviewing->pages[reviewing->page_count++] = (Page){PAGE_EXAMPLE, moment};
            }
        }
        for (int i = 0; i < review->count; i++) {
            reviewing->pages[reviewing->page_count++] = (Page){PAGE_TRICK, &review->moments[i]};
        }
    }
    show_page(reviewing);
}

static void review_send(Activity *activity, const Command *command) {
    Reviewing *reviewing = (Reviewing *)activity;
    const Page page = reviewing->pages[reviewing->page];
    const bool onward = command_goes_on(command);
    if (onward && reviewing->page + 1 == reviewing->page_count) {
        activity->finished = true;
    } else if (onward || (command->kind == COMMAND_UNDO && reviewing->page)) {
        reviewing->page += onward ? 1 : -1;
        show_page(reviewing);
    } else if (command->kind == COMMAND_AGAIN) {
        activity->opened = retry_activity(activity->tutor, &page.moment->before, reviewing->known,
                                          &reviewing->played, reviewing->level);
    } else if (command->kind == COMMAND_WHY && page.kind != PAGE_SUMMARY) {
        say_judgement(reviewing, page.moment);
    } else if (command->kind == COMMAND_LAST && page.kind != PAGE_SUMMARY) {
        const Board shown = activity->scene.board;
        const GameState state = game_state_of(&page.moment->before, reviewing->known);
        narrate_last_trick(&activity->scene, reviewing->viewpoint, &state);
        activity->scene.board = shown;
    } else {
        scene_decline(&activity->scene, command);
    }
}

Activity *review_activity(const Tutor *tutor, const Play *played, PublicFacts known, Seat seat,
                          Level level) {
    assert(played->dealt[seat] != played->hands[seat]);
    static const ActivityType type = {review_enter, review_send, NULL};
    Reviewing *reviewing = activity_new(&type, tutor, sizeof(Reviewing));
    reviewing->played = *played;
    reviewing->seat = seat;
    reviewing->level = level;
    known.pack = play_dealt_cards(played);
    reviewing->known = known;
    reviewing->viewpoint = viewpoint_of(played, seat);
    reviewing->viewpoint.open = true;
    return &reviewing->base;
}

bool last_deal(const Tutor *tutor, Play *played, PublicFacts *known) {
    g_autofree char *text = store_saved(tutor->store, LAST_DEAL);
    return text && saved_deal_parse(text, played, known) && play_over(played) &&
           played->dealt[SOUTH];
}
