#include "activities/retry_deal.h"

#include "text/prose.h"

typedef struct {
    Activity base;
    CoachedDeal deal;
    const char *title;
    GameState from;
    Seat seat;
    DealOptions options;
    int first_time; /* the tricks taken, or -1 if the deal was not finished */
} Retry;

static void retry_enter(Activity *activity) {
    Retry *retry = (Retry *)activity;
    if (!activity->scene.title) {
        scene_begin(&activity->scene, SCENE_STEP, retry->title);
        scene_say(&activity->scene, TONE_PLAIN,
                  "The same cards, from the same point, with the other hands hidden.");
        coached_deal_start(&retry->deal, activity, &retry->from,
                           viewpoint_in_game(&retry->from, retry->seat), retry->options, NULL);
    } else {
        coached_deal_resume(&retry->deal);
    }
}

static void retry_send(Activity *activity, const Command *command) {
    Retry *retry = (Retry *)activity;
    const Play *play = &retry->deal.state.play;
    const bool was_over = play_over(play);
    if (was_over && command_goes_on(command)) {
        activity->finished = true;
        return;
    }
    coached_deal_send(&retry->deal, command);
    if (!was_over && play_over(play)) {
        scene_say(
            &activity->scene, TONE_PLAIN, "This time your side took %s.",
            prose_count(game_tricks(&retry->deal.state, retry->deal.table.viewpoint.goal.side),
                        "trick")
                .text);
        if (retry->first_time >= 0) {
            scene_say(&activity->scene, TONE_PLAIN, "The first time it took %d.",
                      retry->first_time);
        }
    }
}

static void retry_clear(Activity *activity) {
    coached_deal_clear(&((Retry *)activity)->deal);
}

static Retry *retry_new(const Tutor *tutor, const GameState *from, Seat seat, Level level) {
    static const ActivityType type = {retry_enter, retry_send, retry_clear};
    Retry *retry = activity_new(&type, tutor, sizeof(Retry));
    const Strictness coach = preferred_deal_options(tutor->preferences).coach;
    retry->from = *from;
    retry->seat = seat;
    retry->options = (DealOptions){level, coach == COACH_OFF ? COACH_NORMAL : coach, false, 0};
    retry->first_time = -1;
    return retry;
}

Activity *retry_activity(const Tutor *tutor, const GameState *played, int cards, Level level) {
    const GameState from = game_state_after(played, cards);
    Retry *retry = retry_new(tutor, &from, play_turn(&from.play), level);
    retry->title = "Try again";
    retry->first_time =
        play_over(&played->play) ? game_tricks(played, play_side(&from.play, retry->seat)) : -1;
    return &retry->base;
}

Activity *play_on_activity(const Tutor *tutor, const GameState *from, Seat seat, Level level) {
    Retry *retry = retry_new(tutor, from, seat, level);
    retry->title = "Play on";
    return &retry->base;
}
