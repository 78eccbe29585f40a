#include "tutor/game.h"

#include "coach/prose.h"
#include "rules/deal.h"
#include "tutor/own_puzzles.h"
#include "tutor/review.h"
#include "tutor/step.h"

typedef enum { CUTTING, PLAYING, BETWEEN_DEALS, OVER, ENDED_ELSEWHERE } Phase;

typedef struct {
    Activity base;
    GameRules rules;
    Company company;
    bool afresh;
    char *name;
    SavedGame saved;
    char *stored; /* as this window last read or wrote it; NULL for none */
    Phase phase;
    DealRun deal;
} Game;

static void save(Game *game) {
    g_autofree char *known = game->stored;
    game->stored = game->phase == OVER ? NULL : saved_game_text(&game->saved);
    store_replace(game->base.tutor->store, game->name, known, game->stored);
}

static bool is_stale(const Game *game) {
    return game->phase != OVER &&
           store_changed_elsewhere(game->base.tutor->store, game->name, game->stored);
}

static void shuffle(Game *game) {
    Random random = {game->saved.shuffle};
    game->saved.pack.count = deal_shuffle(&random, WHOLE_PACK, game->saved.pack.cards);
    game->saved.played.count = 0;
    game->saved.shuffle = random.state;
}

static void begin_page(Game *game) {
    const Rubber *rubber = &game->saved.rubber;
    Scene *scene = &game->base.scene;
    g_autofree char *title =
        game->rules.rubber
            ? g_strdup_printf("A rubber: games, we %d, they %d", rubber->games[0], rubber->games[1])
            : g_strdup(game->rules.two_handed ? "A two-handed game" : "A game");
    scene_begin(scene, SCENE_STEP, title);
    scene->score =
        (GameScore){true, {game->saved.points[0], game->saved.points[1]}, game->rules.scoring};
}

/* The learner is player 0 of the cut, and sits South whoever becomes partner. */
static void cut(Game *game) {
    Random random = {game->saved.shuffle};
    const Cut result = cut_for_partners(&random);
    game->saved.shuffle = random.state;
    int own_place = 0;
    while (result.order[own_place] != 0) {
        own_place++;
    }
    begin_page(game);
    Scene *scene = &game->base.scene;
    scene->board = (Board){
        .shown = true, .open = true, .home = SOUTH, .turn = NO_SEAT, .present = 15, .visible = 15};
    Seat seats[SEATS];
    seats[own_place] = SOUTH;
    seats[own_place ^ 1] = NORTH;
    seats[own_place ^ 2] = EAST;
    seats[own_place ^ 3] = WEST;
    for (int place = 0; place < SEATS; place++) {
        scene->board.hands[seats[place]] = card_bit(result.cards[result.order[place]]);
        scene->board.lengths[seats[place]] = 1;
    }
    game->saved.dealer = seats[0];
    scene_say(scene, TONE_PLAIN,
              "You cut for partners, with the ace low%s. %s and %s come lowest, and play against "
              "the other two. You sit South, with North for partner. %s deals.",
              result.cut_again ? ", and the players who tie cut again between themselves" : "",
              seat_name(seats[0]), seat_name(seats[1]), seat_name(seats[0]));
    scene_add_event(scene, EVENT_BOARD, NULL);
    game->phase = CUTTING;
}

static void end_game(Game *game, int winner, int value) {
    Scene *scene = &game->base.scene;
    Rubber *rubber = &game->saved.rubber;
    const char *who = winner == 0 ? "You" : "They";
    game->saved.points[0] = game->saved.points[1] = 0;
    rubber_add_game(rubber, winner, value);
    if (game->rules.rubber) {
        scene_say(scene, TONE_PLAIN, "That game is worth %d. In games it is we %d, they %d.", value,
                  rubber->games[0], rubber->games[1]);
        if (rubber_winner(rubber) == NO_SIDE) {
            return;
        }
        scene_say(scene, TONE_PLAIN, "%s win the rubber, by %s.", who,
                  prose_count(rubber_value(rubber), "point").text);
    }
    scene_say(scene, TONE_GAME_OVER, "%s", winner == 0 ? "Well played." : "Better luck next time.");
    store_record(game->base.tutor->store,
                 (Attempt){KIND_GAME, game->name, NULL, NULL,
                           winner == 0 ? OUTCOME_SOLVED : OUTCOME_LOST, 0});
    game->phase = OVER;
    scene->prompt = PROMPT_END;
    scene->going_on = "finish";
}

static DealScore score_two_handed(Game *game) {
    Scene *scene = &game->base.scene;
    const int gains[] = {stock_points(&game->deal.now, SOUTH, game->rules.counting),
                         stock_points(&game->deal.now, NORTH, game->rules.counting)};
    const DealScore score = score_points(game->rules.scoring.to, game->saved.points, gains);
    narrate_points(scene, scene->board.won, score,
                   game->rules.counting == COUNT_ALL_TRICKS ? "thirteen" : "six");
    return score;
}

static void end_deal(Game *game) {
    Scene *scene = &game->base.scene;
    const Play played = deal_run_play(&game->deal);
    const Narrator narrator = {.scene = scene, .exercise = &game->deal.table};
    const DealScore score = game->rules.two_handed
                                ? score_two_handed(game)
                                : narrate_score(&narrator, &played, scene->score);
    g_autofree char *last = saved_deal_text(&played, game->deal.table.setting);
    store_save(game->base.tutor->store, LAST_DEAL, last);
    keep_own_puzzle(game->base.tutor, &played);
    const int lost = tricks_given_up(game->base.tutor->solver, &played, SOUTH);
    if (!solver_stopped(game->base.tutor->solver)) {
        store_record(game->base.tutor->store,
                     (Attempt){KIND_DEAL, game->name, NULL, NULL, OUTCOME_COMPLETE, lost});
    }
    game->phase = BETWEEN_DEALS;
    game->saved.points[0] = score.points[0];
    game->saved.points[1] = score.points[1];
    game->saved.dealer = play_next_seat(&played, game->saved.dealer);
    shuffle(game);
    if (score.winner != NO_SIDE) {
        end_game(game, score.winner, score.game_value);
    }
    scene_say(scene, TONE_NOTE, "You can review this deal with all hands open.");
}

/* What a cancelled search left behind is not saved. */
static void note_play(Game *game) {
    const Play *play = &game->deal.now.play;
    const bool changed =
        play->played != game->saved.played.count || game->deal.tracking != game->saved.tracking;
    if (solver_stopped(game->base.tutor->solver) || !changed || is_stale(game)) {
        return;
    }
    game->saved.tracking = game->deal.tracking;
    game->saved.played.count = play->played;
    memcpy(game->saved.played.cards, play->history, sizeof play->history);
    if (play_over(play)) {
        end_deal(game);
    }
    save(game);
}

static void lay_out(Game *game) {
    const SavedGame *saved = &game->saved;
    DealRun *run = &game->deal;
    deal_run_clear(run);
    *run = (DealRun){.activity = &game->base,
                     .company = game->company,
                     .has_stock = game->rules.two_handed,
                     .counting = game->rules.counting,
                     .tracking = saved->tracking};
    Setting setting = {.pack = WHOLE_PACK};
    if (run->has_stock) {
        run->now = stock_deal(saved->pack.cards, saved->dealer == SOUTH ? SOUTH : NORTH);
    } else {
        const Deal deal = deal_pack(saved->pack.cards, saved->dealer, HAND_SIZE);
        run->now = (StockGame){.play = deal_play(&deal), .drawn = STOCK_SIZE};
        setting.turn_up = deal.turn_up;
        for (int side = 0; side < SIDES; side++) {
            setting.to_win_game[side] =
                score_tricks_for_game(game->rules.scoring.to, saved->points[side]);
        }
    }
    run->table = hidden_table(&run->now.play, setting, SOUTH);
    for (int i = 0;
         i < saved->played.count && play_legality(&run->now.play, saved->played.cards[i]) == LEGAL;
         i++) {
        stock_play_card(&run->now, saved->played.cards[i]);
    }
}

/* `news` is said first, unless it is NULL. */
static void start_deal(Game *game, const char *news) {
    Scene *scene = &game->base.scene;
    begin_page(game);
    lay_out(game);
    const StockGame *now = &game->deal.now;
    const char *dealer = seat_name(play_dealer(&now->play));
    if (news) {
        scene_say(scene, TONE_NOTE, "%s", news);
    }
    if (now->play.played == 0 && game->rules.two_handed) {
        scene_say(scene, TONE_PLAIN,
                  "%s deals and faces %s, so %s are trumps. The winner of each trick takes the "
                  "faced card, and the loser the next. %s",
                  dealer, CARD(stock_faced(now)), suit_name(now->play.trump),
                  game->rules.counting == COUNT_ALL_TRICKS ? "All 26 tricks count."
                                                           : "Only the last 13 tricks count.");
    } else if (now->play.played == 0) {
        scene_say(scene, TONE_PLAIN, "%s deals and turns up %s, so %s are trumps.", dealer,
                  CARD(game->deal.table.setting.turn_up), suit_name(now->play.trump));
    }
    game->phase = PLAYING;
    deal_run_start(&game->deal);
    note_play(game);
}

static void game_enter(Activity *activity) {
    Game *game = (Game *)activity;
    if (activity->scene.title) {
        return;
    }
    game->stored = store_saved(activity->tutor->store, game->name);
    g_autofree char *text = game->afresh ? NULL : g_strdup(game->stored);
    if (text && saved_game_parse(text, &game->saved)) {
        start_deal(game, "Going on with the game that you left.");
        return;
    }
    if (text) {
        g_autofree char *aside = g_strconcat(game->name, " (unreadable)", NULL);
        store_save(activity->tutor->store, aside, text);
    }
    game->saved = (SavedGame){.dealer = NORTH, .shuffle = random_next(activity->tutor->random)};
    if (!game->rules.two_handed) {
        cut(game);
    }
    shuffle(game);
    save(game);
    if (game->rules.two_handed) {
        start_deal(game, NULL);
    }
    if (text) {
        scene_say(&activity->scene, TONE_NOTE,
                  "The game that you left could not be read, so this is a new one.");
    }
}

static void follow_other_window(Game *game) {
    g_free(game->stored);
    game->stored = store_saved(game->base.tutor->store, game->name);
    if (game->stored && saved_game_parse(game->stored, &game->saved)) {
        start_deal(game, "This game has gone on in another window, so what you last did here does "
                         "not count. This is how it stands now.");
        return;
    }
    Scene *scene = &game->base.scene;
    scene_begin(scene, SCENE_STEP, "A game");
    scene_say(scene, TONE_GAME_OVER, "This game was finished in another window.");
    scene->prompt = PROMPT_END;
    scene->going_on = "finish";
    game->phase = ENDED_ELSEWHERE;
}

static void act(Game *game, const Command *command) {
    Activity *activity = &game->base;
    const bool leaving = command_goes_on(command);
    if (game->phase == PLAYING) {
        deal_run_send(&game->deal, command);
        note_play(game);
    } else if (leaving && game->phase == OVER) {
        activity->finished = true;
    } else if (leaving) {
        start_deal(game, NULL);
    } else if (game->phase == CUTTING) {
        scene_decline(&activity->scene, command);
    } else if (command->kind == COMMAND_REVIEW) {
        const Play played = deal_run_play(&game->deal);
        activity->opened = review_activity(activity->tutor, &played, game->deal.table.setting,
                                           SOUTH, game->company.level);
    } else {
        deal_run_send(&game->deal, command);
    }
    activity->scene.offered |= game->phase >= BETWEEN_DEALS ? offer(COMMAND_REVIEW) : 0;
}

/* Another window may save before this one acts, or while it does. */
static void game_send(Activity *activity, const Command *command) {
    Game *game = (Game *)activity;
    if (game->phase == ENDED_ELSEWHERE) {
        activity->finished = true;
        return;
    }
    if (!is_stale(game)) {
        act(game, command);
    }
    if (is_stale(game)) {
        follow_other_window(game);
    }
}

static void game_clear(Activity *activity) {
    Game *game = (Game *)activity;
    deal_run_clear(&game->deal);
    g_free(game->name);
    g_free(game->stored);
}

Activity *game_activity(const Tutor *tutor, GameRules rules, Company company, bool afresh) {
    static const ActivityType type = {game_enter, game_send, game_clear};
    Game *game = activity_new(&type, tutor, sizeof(Game));
    game->rules = rules;
    game->company = company;
    game->afresh = afresh;
    game->name = game_rules_name(rules);
    return &game->base;
}

bool game_is_saved(const Tutor *tutor, GameRules rules) {
    g_autofree char *name = game_rules_name(rules);
    g_autofree char *text = store_saved(tutor->store, name);
    return text != NULL;
}
