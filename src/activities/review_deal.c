#include "activities/review_deal.h"

#include "activities/retry_deal.h"
#include "activities/review_summary.h"
#include "activities/weigh_turn.h"
#include "activity_base/choice_page.h"
#include "analysis/doubts.h"
#include "course/lesson.h"
#include "games/all_games.h"
#include "table/read_table.h"
#include "text/prose.h"
#include "text/typed_cards.h"
#include "wording/sentence.h"
#include "wording/topic_titles.h"

typedef enum { PAGE_SUMMARY, PAGE_KEY, PAGE_EXAMPLE, PAGE_TRICK } PageKind;

typedef struct {
    PageKind kind;
    const Moment *moment;
} Page;

/* An entry of the options: a lesson, or else the turn after so many cards. */
typedef struct {
    const LessonEntry *lesson;
    int played;
} ReviewOption;

typedef struct {
    Activity base;
    GameState played;
    CardSet guessed;
    Seat seat;
    Level level;
    Review review;
    Page pages[1 + 2 * MOST_KEY_MOMENTS + MOST_PARTNERS_MOMENTS + 2 * HAND_SIZE];
    int page_count;
    int page;
    ReviewOption choices[MOST_TAKEAWAYS + SEATS];
    int chosen;
} Reviewing;

static Viewpoint open_viewpoint(const Reviewing *reviewing) {
    Viewpoint viewpoint = viewpoint_in_game(&reviewing->played, reviewing->seat);
    viewpoint.open = true;
    return viewpoint;
}

static void say_judgement(Reviewing *reviewing, const Moment *moment) {
    const Tutor *tutor = reviewing->base.tutor;
    Scene *scene = &reviewing->base.scene;
    const bool own = moment->seat == reviewing->seat ||
                     is_dummys_side(reviewing->played.known.dummy, moment->seat);
    g_autofree char *reason = findings_prose(moment->reason);
    g_autofree char *hindsight = findings_prose(moment->hindsight);
    g_autofree char *played =
        own ? g_strdup_printf("You played %s.", CARD(moment->card))
            : g_strdup_printf("Partner played %s. The coach would have told %s:",
                              CARD(moment->card), seat_name(moment->seat));
    scene_say(scene, TONE_PLAIN, "%cTrick %d%s%s%s.%c %s %s%s%s", MARK_EMPHASIS,
              moment_trick(moment, &reviewing->played), moment->kind ? ": " : "",
              own ? "" : "partner's ", moment->kind ? moment_name(moment->kind) : "",
              MARK_EMPHASIS_END, played, reason, *hindsight ? " " : "", hindsight);
    const Findings doubts = doubts_about(moment, &tutor->forecaster, tutor->solver,
                                         &reviewing->played, reviewing->guessed);
    if (doubts.count) {
        say_findings(scene, TONE_PLAIN, doubts);
    }
}

static void show_example(Reviewing *reviewing, const Moment *moment) {
    Scene *scene = &reviewing->base.scene;
    const GameState state = game_state_of(&moment->example, reviewing->played.known);
    const CardValues values = solver_card_values(reviewing->base.tutor->solver, &moment->example);
    show_open_table(scene, &state, reviewing->seat, true);
    say_findings(scene, TONE_PLAIN,
                 ONLY(FINDING(state.play.misere ? LAYOUT_THAT_DECIDES : LAYOUT_THAT_COSTS,
                              .card = moment->card, .count = values.tricks[moment->card],
                              .other = moment->better, .total = values.tricks[moment->better])));
    scene_add_event(scene, EVENT_BOARD, NULL);
}

static void show_moment(Reviewing *reviewing, Page page) {
    Scene *scene = &reviewing->base.scene;
    const Play *played = &reviewing->played.play;
    GameState state = game_state_after(&reviewing->played, page.moment->played);
    show_open_table(scene, &state, reviewing->seat, false);
    say_judgement(reviewing, page.moment);
    scene_add_event(scene, EVENT_BOARD, NULL);
    for (bool more = page.kind == PAGE_TRICK; more;
         more = state.play.trick.count && state.play.played < played->played) {
        narrate_card(scene, open_viewpoint(reviewing), &state, played->history[state.play.played],
                     EVENT_CARD);
    }
}

static void show_page(Reviewing *reviewing) {
    static const char *const titles[] = {[PAGE_SUMMARY] = "Review",
                                         [PAGE_KEY] = "Review: a card that mattered",
                                         [PAGE_EXAMPLE] =
                                             "Review: a made-up layout, not the real deal",
                                         [PAGE_TRICK] = "Review: the whole deal"};
    Scene *scene = &reviewing->base.scene;
    const Page page = reviewing->pages[reviewing->page];
    scene_begin(scene, SCENE_STEP, titles[page.kind]);
    scene->step = reviewing->page + 1;
    scene->steps = reviewing->page_count;
    scene->undoing = "previous";
    scene->offered = offer(COMMAND_AGAIN) | offer(COMMAND_OPTIONS) |
                     (reviewing->page ? offer(COMMAND_UNDO) | offer(COMMAND_VALUES) : 0);
    if (page.kind == PAGE_SUMMARY) {
        say_review_summary(&reviewing->base, &reviewing->review, &reviewing->played,
                           reviewing->seat);
    } else if (page.kind == PAGE_EXAMPLE) {
        show_example(reviewing, page.moment);
    } else {
        show_moment(reviewing, page);
    }
}

static void add_page(Reviewing *reviewing, PageKind kind, const Moment *moment) {
    reviewing->pages[reviewing->page_count++] = (Page){kind, moment};
}

static bool is_untaught(const Learner *learner, const Moment *moment) {
    const char *principle = moment->topic.principle;
    const bool is_waste = moment->reason.items[0].id == MISLEADS_AS_LOWEST;
    return !is_waste && !learner_has_done(learner, moment->topic.lesson) &&
           !learner_knows(learner, SUBJECT_PRINCIPLE, principle);
}

/* A convention that has not been taught is no fault of the learner's. */
static void excuse_untaught_conventions(Review *review, const Learner *learner) {
    for (Moment *moment = review->moments; moment < review->moments + review->count; moment++) {
        if (moment->kind == MOMENT_CONVENTION && is_untaught(learner, moment)) {
            moment->kind = MOMENT_ORDINARY;
            moment->reason = ONLY(FINDING(FINER_POINT_COMES_LATER));
        }
    }
    int keys = 0;
    for (int i = 0; i < review->key_count; i++) {
        review->keys[keys] = review->keys[i];
        keys += review->keys[i]->kind != MOMENT_ORDINARY;
    }
    int takeaways = 0;
    for (int i = 0; i < review->takeaway_count; i++) {
        review->takeaways[takeaways] = review->takeaways[i];
        takeaways += review->takeaways[i].worst->kind != MOMENT_ORDINARY;
    }
    review->key_count = keys;
    review->takeaway_count = takeaways;
}

static void make_pages(Reviewing *reviewing) {
    const Tutor *tutor = reviewing->base.tutor;
    Review *review = &reviewing->review;
    review_deal(review, &tutor->forecaster, tutor->solver, &reviewing->played, reviewing->seat);
    g_auto(Learner) learner = tutor_learner(tutor);
    excuse_untaught_conventions(review, &learner);
    add_page(reviewing, PAGE_SUMMARY, &review->moments[0]);
    for (int i = 0; i < review->key_count; i++) {
        add_page(reviewing, PAGE_KEY, review->keys[i]);
        if (review->keys[i]->kind == MOMENT_LUCKY_ESCAPE) {
            add_page(reviewing, PAGE_EXAMPLE, review->keys[i]);
        }
    }
    for (int i = 0; i < review->partners_count; i++) {
        add_page(reviewing, PAGE_KEY, &review->partners[i]);
    }
    for (int i = 0; i < review->count; i++) {
        add_page(reviewing, PAGE_TRICK, &review->moments[i]);
    }
}

static void open_turn(Reviewing *reviewing, int played) {
    const GameState state = game_state_after(&reviewing->played, played);
    reviewing->base.opened =
        weigh_turn_activity(reviewing->base.tutor, &state, reviewing->played.play.history[played],
                            reviewing->seat, reviewing->guessed);
}

static void review_enter(Activity *activity) {
    Reviewing *reviewing = (Reviewing *)activity;
    const int chosen = reviewing->chosen;
    reviewing->chosen = NOTHING_CHOSEN;
    if (chosen != NOTHING_CHOSEN && reviewing->choices[chosen].lesson) {
        activity->opened = open_lesson_aside(activity->tutor, reviewing->choices[chosen].lesson);
    } else if (chosen != NOTHING_CHOSEN) {
        open_turn(reviewing, reviewing->choices[chosen].played);
    } else {
        if (reviewing->page_count == 0) {
            make_pages(reviewing);
        }
        if (!tutor_is_cancelled(activity->tutor)) {
            show_page(reviewing);
        }
    }
}

/* The cards played before `seat`'s in the trick of this moment, or -1 if it played none there. */
static int turn_of(const Reviewing *reviewing, const Moment *moment, Seat seat) {
    const int players = reviewing->played.play.seating->players;
    const int first = moment->played - moment->played % players;
    for (int played = first; played < MIN(first + players, reviewing->played.play.played);
         played++) {
        const GameState state = game_state_after(&reviewing->played, played);
        if (play_turn(&state.play) == seat) {
            return played;
        }
    }
    return -1;
}

static void open_options(Reviewing *reviewing, Page page) {
    const Tutor *tutor = reviewing->base.tutor;
    const Review *review = &reviewing->review;
    Activity *menu = reviewing->base.opened =
        choice_page(tutor, "Review: options", &reviewing->chosen);
    const int lessons =
        page.kind == PAGE_SUMMARY ? review->takeaway_count : moment_is_fault(page.moment);
    int count = 0;
    for (int i = 0; i < lessons; i++) {
        const LessonEntry *lesson = lesson_for(
            tutor->library,
            (page.kind == PAGE_SUMMARY ? review->takeaways[i].worst : page.moment)->topic);
        if (lesson) {
            g_autofree char *label = g_strconcat("Lesson: ", lesson->heading->title, NULL);
            scene_add_option(&menu->scene, label,
                             "Take the lesson now, and come back to the review.");
            reviewing->choices[count++] = (ReviewOption){.lesson = lesson};
        }
    }
    FOR_EACH_SEAT (seat) {
        const int played = turn_of(reviewing, page.moment, seat);
        if (played >= 0) {
            g_autofree char *label = g_strdup_printf("%s's choice at trick %d", seat_name(seat),
                                                     moment_trick(page.moment, &reviewing->played));
            scene_add_option(&menu->scene, label,
                             "Each card's expected tricks and its value with open hands, and what "
                             "could be known.");
            reviewing->choices[count++] = (ReviewOption){.played = played};
        }
    }
}

/* For the commands that may be followed by a seat. */
static void ask_about_turn(Reviewing *reviewing, const Moment *moment, const Command *command) {
    Scene *scene = &reviewing->base.scene;
    Seat seat = moment->seat;
    const int played = !command->text || typed_seat(command->text, &seat, NULL)
                           ? turn_of(reviewing, moment, seat)
                           : -1;
    if (played < 0) {
        scene_say(scene, TONE_NOTE, "After %s, name a seat that played to this trick.",
                  command_names[command->kind].word);
    } else if (command->kind == COMMAND_VALUES) {
        open_turn(reviewing, played);
    } else {
        const GameState state = game_state_after(&reviewing->played, played);
        scene_say(scene, TONE_NOTE, "What %s could tell at this turn:", seat_name(seat));
        say_what_is_known(scene, &state, seat);
    }
}

static void review_send(Activity *activity, const Command *command) {
    Reviewing *reviewing = (Reviewing *)activity;
    const Page page = reviewing->pages[reviewing->page];
    const bool onward = command_goes_on(command);
    const bool at_turn = page.kind != PAGE_SUMMARY;
    if (onward && reviewing->page + 1 == reviewing->page_count) {
        activity->finished = true;
    } else if (onward || (command->kind == COMMAND_UNDO && reviewing->page)) {
        reviewing->page += onward ? 1 : -1;
        show_page(reviewing);
    } else if (command->kind == COMMAND_AGAIN) {
        activity->opened = retry_activity(activity->tutor, &reviewing->played, page.moment->played,
                                          reviewing->level);
    } else if (command->kind == COMMAND_OPTIONS) {
        open_options(reviewing, page);
    } else if ((command->kind == COMMAND_VALUES || command->kind == COMMAND_KNOW) && at_turn) {
        ask_about_turn(reviewing, page.moment, command);
    } else if (command->kind == COMMAND_WHY && at_turn && command->text) {
        const GameState state = game_state_after(&reviewing->played, page.moment->played);
        say_card_meaning(&activity->scene, &state, command->text, 0);
    } else if (command->kind == COMMAND_WHY && at_turn) {
        say_judgement(reviewing, page.moment);
    } else if (command->kind == COMMAND_LAST && at_turn) {
        const Board shown = activity->scene.board;
        const GameState state = game_state_after(&reviewing->played, page.moment->played);
        narrate_last_trick(&activity->scene, open_viewpoint(reviewing), &state);
        activity->scene.board = shown;
    } else {
        scene_decline(&activity->scene, command);
    }
}

Activity *review_activity(const Tutor *tutor, const GameState *played, Seat seat, Level level,
                          CardSet guessed) {
    g_assert(played->play.dealt[seat] != played->play.hands[seat]);
    static const ActivityType type = {review_enter, review_send, NULL};
    Reviewing *reviewing = activity_new(&type, tutor, sizeof(Reviewing));
    reviewing->played = *played;
    reviewing->played.known.pack = play_dealt_cards(&played->play) | card_list_set(&played->stock);
    reviewing->guessed = guessed;
    reviewing->seat = seat;
    reviewing->level = level;
    reviewing->chosen = NOTHING_CHOSEN;
    return &reviewing->base;
}
