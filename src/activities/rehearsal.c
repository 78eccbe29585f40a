#include "activities/rehearsal.h"

#include "activity_base/next_step.h"
#include "learner/next_lesson.h"
#include "rules/deal.h"
#include "table/table.h"
#include "text/prose.h"
#include "text/typed_cards.h"

#define TITLE "Rehearsal for a real table"

typedef enum { INTRODUCING, PLAYING, COUNTING, SCORING, OVER } Phase;

typedef struct {
    Activity base;
    Phase phase;
    Table table;
    GameState state;
    int before[SIDES];
    int revokes;
    Play first_revoke; /* as it stood before the card */
    int asked_trumps;
    bool slipped[OVER];
    Penalty penalty;
    DealScore score;
} Rehearsal;

static bool note_revoke(Table *table, Card card) {
    Rehearsal *run = table->owner;
    if (!cards_have(play_legal(&run->state.play), card) && run->revokes++ == 0) {
        run->first_revoke = run->state.play;
    }
    return true;
}

static void ask(Rehearsal *run, Phase phase, const char *question, const char *help) {
    Scene *scene = &run->base.scene;
    run->phase = phase;
    scene_say(scene, TONE_QUESTION, "%s", question);
    scene->prompt = PROMPT_ANSWER;
    scene->legal = 0;
    scene->answer_help = help;
    scene->keypad = (Keypad){NUMBER_WORDS, phase == SCORING};
    scene->offered = offer(COMMAND_SKIP);
}

static void play_on(Table *table) {
    Rehearsal *run = table->owner;
    const Play *play = &run->state.play;
    while (!play_over(play) && play_turn(play) != SOUTH) {
        table_play_other(table, game_advice(&run->state, LEVEL_BOOK, NULL).card);
    }
    table_ask(table);
    if (play_over(play)) {
        ask(run, COUNTING, "How many tricks did your side take?", "a number");
    }
}

static void deal(Rehearsal *run) {
    static const Referee referee = {.judge = note_revoke, .reply = play_on};
    Scene *scene = &run->base.scene;
    Random *random = run->base.tutor->random;
    const GameRules rules = {.game = &four_handed_whist, .scoring.to = SHORT_GAME};
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    for (int side = 0; side < SIDES; side++) {
        run->before[side] = random_below(random, SHORT_GAME - 1);
    }
    run->state = rules.game->deal(rules, pack, (Seat)random_below(random, SEATS), run->before);
    run->state.play.may_revoke = true;
    run->table = (Table){.activity = &run->base,
                         .referee = &referee,
                         .owner = run,
                         .viewpoint = viewpoint_of(&run->state.play, SOUTH),
                         .state = &run->state};
    run->phase = PLAYING;
    scene_begin(scene, SCENE_STEP, TITLE);
    scene->score = (GameScore){true, {run->before[0], run->before[1]}, SHORT_GAME, false};
    scene->withheld = ALL_AIDS;
    scene->forgets = true;
    scene->offered = offer(COMMAND_LAST) | offer(COMMAND_HINT);
    table_open(&run->table, sizeof run->state);
    scene_say(scene, TONE_PLAIN, "%s deals and turns up %s.",
              seat_name(play_dealer(&run->state.play)), CARD(run->state.known.turn_up));
    scene_add_event(scene, EVENT_BOARD, NULL);
    play_on(&run->table);
}

static void claim_revoke(Rehearsal *run) {
    static const char *const penalties[] = {
        [PENALTY_TAKE_TRICKS] = "take three of your tricks and add them to their own",
        [PENALTY_ADD_POINTS] = "add three points to their score",
        [PENALTY_DEDUCT_POINTS] = "take three points off your score, or as many as it has"};
    const Play *then = &run->first_revoke;
    g_autofree char *more = g_strdup_printf(" They find %d revokes in all.", run->revokes);
    scene_say(
        &run->base.scene, TONE_TASK,
        "They claim a %crevoke%c: at trick %d %s were led, and you played %s though you held "
        "%s.%s %s they %s. The penalty is paid before tricks are scored, and your side cannot "
        "pass four in this deal.",
        MARK_TERM, MARK_TERM_END, play_tricks_done(then) + 1, suit_name(trick_suit(&then->trick)),
        CARD(run->state.play.history[then->played]), CARD(cards_lowest(play_legal(then))),
        run->revokes > 1 ? more : "", run->revokes > 1 ? "For each," : "As the penalty,",
        penalties[run->penalty]);
}

static void ask_score(Rehearsal *run) {
    const Scoring scoring = run->state.rules.scoring;
    const Tally tally = score_tally(&run->state.play);
    run->penalty = harshest_penalty(scoring, run->before, tally, run->revokes);
    run->score = score_with_revokes(scoring, run->before, tally, run->revokes, run->penalty);
    if (run->revokes) {
        claim_revoke(run);
    }
    g_autofree char *question =
        g_strdup_printf("The score was we %d, they %d, and game is five. What is it now?",
                        run->before[0], run->before[1]);
    ask(run, SCORING, question, "ours and theirs, like 3-1");
}

static void recap(Rehearsal *run) {
    const Tutor *tutor = run->base.tutor;
    Scene *scene = &run->base.scene;
    const bool clean = !run->revokes && !run->slipped[COUNTING] && !run->slipped[SCORING];
    run->phase = OVER;
    scene->score.points[0] = run->score.points[0];
    scene->score.points[1] = run->score.points[1];
    scene->offered = 0;
    scene_recap(scene, "%c%s%c", MARK_EMPHASIS,
                clean ? "You could have played that deal at any table." : "Not quite ready yet.",
                MARK_EMPHASIS_END);
    scene_recap(scene,
                "Revokes: %d." LINE_BREAK "Times that you asked what trumps were: %d." LINE_BREAK
                "Your count of the tricks: %s." LINE_BREAK "Your scoring: %s.",
                run->revokes, run->asked_trumps, run->slipped[COUNTING] ? "missed" : "right",
                run->slipped[SCORING] ? "missed" : "right");
    store_record(tutor->store, (Attempt){.kind = KIND_GAME,
                                         .item = "rehearsal",
                                         .outcome = clean ? OUTCOME_SOLVED : OUTCOME_LOST});
    offer_next_step(&run->base,
                    clean ? step_on_course(tutor, next_lesson(tutor->library, tutor->store))
                          : (NextStep){.kind = NEXT_REHEARSAL});
}

static void tell_score(Rehearsal *run, Tone tone) {
    const DealScore *score = &run->score;
    const int side = score->by_cards[1] > 0;
    g_autofree char *by_cards = g_strdup_printf(
        "%s %d for tricks over six. ", side ? "They score" : "You score", score->by_cards[side]);
    scene_say(
        &run->base.scene, tone, "%s%s we %d, they %d%s.", score->by_cards[side] ? by_cards : "",
        run->revokes ? "With the penalty, it is" : "It is", score->points[0], score->points[1],
        score->winner == NO_SIDE ? ""
        : score->winner          ? ": their game"
                                 : ": your game");
    recap(run);
}

/* `text` is NULL to give up. A score may go past game, or stop at it. */
static void take_answer(Rehearsal *run, const char *text) {
    Scene *scene = &run->base.scene;
    const int *won = run->state.play.won;
    gint64 tricks = -1;
    int points[SIDES] = {-1, -1};
    const bool counting = run->phase == COUNTING;
    if (text && !(counting ? g_ascii_string_to_signed(text, 10, 0, HAND_SIZE, &tricks, NULL)
                           : typed_pair(text, 4 * HAND_SIZE, points))) {
        scene_say(scene, TONE_NOT_ALLOWED, "Please type %s.",
                  counting ? "a number from 0 to 13" : "your points and then theirs, like 3-1");
        return;
    }
    const bool right = counting ? tricks == won[0]
                                : MIN(points[0], SHORT_GAME) == run->score.points[0] &&
                                      MIN(points[1], SHORT_GAME) == run->score.points[1];
    const Tone tone = right ? TONE_GOOD : text ? TONE_CORRECTION : TONE_PLAIN;
    run->slipped[run->phase] = !right;
    if (counting) {
        scene_say(scene, tone, "You took %s, and they took %d.", prose_count(won[0], "trick").text,
                  won[1]);
        ask_score(run);
    } else {
        tell_score(run, tone);
    }
}

static void send_in_play(Rehearsal *run, const Command *command) {
    Scene *scene = &run->base.scene;
    if (command->kind == COMMAND_KNOW || command->kind == COMMAND_HINT) {
        run->asked_trumps++;
        scene_say(scene, TONE_PLAIN, "You ask what trumps are, as anyone may. \"They are %s.\"",
                  suit_name(run->state.play.trump));
    } else if (command->kind == COMMAND_UNDO) {
        scene_say(scene, TONE_NOTE, "At a real table, a card that is played stays played.");
    } else if (command->kind == COMMAND_LAST &&
               !preferred(run->base.tutor->preferences, PREFER_LAST_TRICK)) {
        scene_say(scene, TONE_NOTE, "By your house rules, the last trick may not be looked at.");
    } else if (command->kind == COMMAND_SKIP) {
        table_play_own(&run->table, game_advice(&run->state, LEVEL_BOOK, NULL).card);
    } else if (!table_send(&run->table, command)) {
        scene_decline(scene, command);
    }
}

static void rehearsal_send(Activity *activity, const Command *command) {
    Rehearsal *run = (Rehearsal *)activity;
    const bool asking = run->phase == COUNTING || run->phase == SCORING;
    if (run->phase == PLAYING) {
        send_in_play(run, command);
    } else if (asking && command->kind == COMMAND_ANSWER) {
        take_answer(run, command->text);
    } else if (asking && (command->kind == COMMAND_SKIP || command->kind == COMMAND_SHOW)) {
        take_answer(run, NULL);
    } else if (asking || !command_goes_on(command)) {
        scene_decline(&activity->scene, command);
    } else if (run->phase == INTRODUCING) {
        deal(run);
    } else {
        activity->finished = true;
    }
}

static void rehearsal_enter(Activity *activity) {
    if (activity->scene.title) {
        return;
    }
    scene_begin(&activity->scene, SCENE_STEP, TITLE);
    scene_say(&activity->scene, TONE_PLAIN,
              "One deal, as it would be with real cards. There is no coach, and no card can be "
              "taken back.\nNothing shows which cards you may play. If you fail to follow suit, "
              "nobody stops you, and you pay for it at the end.\nRemember the turn-up, for nothing "
              "else shows trumps. You may ask what they are, with a hint, but nothing more.\nKeep "
              "count of your side's tricks. At the end, you score the deal. (With real cards, it "
              "helps to lay the tricks that you win in a row.)");
}

static void rehearsal_clear(Activity *activity) {
    table_close(&((Rehearsal *)activity)->table);
}

Activity *rehearsal_activity(const Tutor *tutor) {
    static const ActivityType type = {rehearsal_enter, rehearsal_send, rehearsal_clear};
    return activity_new(&type, tutor, sizeof(Rehearsal));
}
