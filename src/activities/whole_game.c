#include "activities/whole_game.h"

#include "activities/coached_calls.h"
#include "activities/last_deal.h"
#include "activities/puzzles_from_games.h"
#include "activities/review_deal.h"
#include "activities/series_report.h"
#include "formats/saved_game.h"
#include "progress/game_results.h"
#include "rules/deal.h"
#include "text/prose.h"
#include "wording/sentence.h"

typedef enum { CUTTING, CALLING, PLAYING, BETWEEN_DEALS, OVER, ENDED_ELSEWHERE } Phase;

typedef struct {
    Activity base;
    GameRules rules;
    DealOptions options;
    bool afresh;
    char *name;
    SavedGame saved;
    char *stored; /* as this window last read or wrote it; NULL for none */
    Phase phase;
    CoachedCalls calls;
    CoachedDeal deal;
    GameNotes notes;
} GameRun;

static void save(GameRun *game) {
    g_autofree char *known = game->stored;
    game->stored = game->phase == OVER ? NULL : saved_game_text(&game->saved);
    store_replace(game->base.tutor->store, game->name, known, game->stored);
    game_notes_save(game->base.tutor, game->name, game->phase == OVER ? NULL : &game->notes);
}

static bool is_stale(const GameRun *game) {
    return game->phase != OVER &&
           store_changed_elsewhere(game->base.tutor->store, game->name, game->stored);
}

static void shuffle(GameRun *game) {
    Random random = {game->saved.shuffle};
    game->saved.pack.count = deal_shuffle(&random, WHOLE_PACK, game->saved.pack.cards);
    game->saved.played.count = game->saved.calls.count = 0;
    game->saved.shuffle = random.state;
}

static void begin_page(GameRun *game) {
    const Rubber *rubber = &game->saved.rubber;
    Scene *scene = &game->base.scene;
    const int table = game->options.table;
    g_autofree char *title =
        table ? g_strdup_printf("Table %d: %s", table, ladder_tables.topics[table - 1].title)
        : game->rules.rubber
            ? g_strdup_printf("A rubber: games, we %d, they %d", rubber->games[0], rubber->games[1])
            : g_strdup(game->rules.game->title);
    scene_begin(scene, SCENE_STEP, title);
    scene->score = (GameScore){true,
                               {game->saved.points[0], game->saved.points[1]},
                               game->rules.scoring.to,
                               game->rules.scoring.honours};
}

static void begin_deal_page(GameRun *game, const GameState *state) {
    Scene *scene = &game->base.scene;
    if (!game->rules.game->series) {
        begin_page(game);
        return;
    }
    g_autofree char *title = series_title(state);
    scene_begin(scene, SCENE_STEP, title);
    scene->step = state->round.number + 1;
    scene->steps = game->rules.deals;
}

static void introduce_players(GameRun *game) {
    static const char *const by_level[LEVELS] = {
        [LEVEL_NOVICE] = "The other players know only a few rules of thumb.",
        [LEVEL_BOOK] = "The other players are sound.",
        [LEVEL_EXPERT] = ("The other players are experts. For gentler ones, choose a table of the "
                          "ladder under Play on the home screen.")};
    Scene *scene = &game->base.scene;
    if (game->options.table) {
        scene_say(scene, TONE_PLAIN,
                  "Your opponents are East and West. %s Your partner is a sound player.",
                  ladder_tables.topics[game->options.table - 1].maxim);
    } else {
        scene_say(scene, TONE_NOTE, "%s", by_level[game->options.level]);
    }
}

/* The learner is player 0 of the cut, and sits South whoever becomes partner. */
static void cut(GameRun *game) {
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
    introduce_players(game);
    scene_add_event(scene, EVENT_BOARD, NULL);
    game->phase = CUTTING;
}

static void close_game(GameRun *game, bool won, const char *headline) {
    store_record(game->base.tutor->store,
                 (Attempt){.kind = KIND_GAME,
                           .item = game->name,
                           .outcome = won ? OUTCOME_SOLVED : OUTCOME_LOST});
    recap_game(&game->base, &game->notes, game->name, game->options.table, won, headline);
    scene_say(&game->base.scene, TONE_GAME_OVER, "%s",
              won ? "Well played." : "Better luck next time.");
    game->phase = OVER;
}

static void end_game(GameRun *game, int winner, int value) {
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
    close_game(game, winner == 0, NULL);
}

static bool can_be_reviewed(const GameState *finished) {
    return finished->play.played > 0 && game_is_solvable(finished, NULL);
}

/* The figures on the Progress screen are for Whist itself. */
static void log_deal(GameRun *game) {
    const Tutor *tutor = game->base.tutor;
    const GameState *state = &game->deal.state;
    Play played;
    game_is_solvable(state, &played);
    keep_last_deal(tutor, state);
    if (state->known.contract.callers) {
        return;
    }
    keep_own_puzzle(tutor, &played);
    store_record(tutor->store,
                 (Attempt){.kind = KIND_DEAL,
                           .item = game->name,
                           .outcome = OUTCOME_COMPLETE,
                           .tricks_lost = tricks_given_up(tutor->solver, &played, SOUTH),
                           .has_cost = played.seating->partner[SOUTH] != NO_SEAT &&
                                       !state->known.dummy && !state->known.unschooled,
                           .cost = game->notes.cost_of_deal});
}

static void score_for_points(GameRun *game) {
    Scene *scene = &game->base.scene;
    const GameState *state = &game->deal.state;
    const DealScore score =
        narrate_score(scene, play_side(&state->play, SOUTH), state, scene->score);
    game->saved.points[0] = score.points[0];
    game->saved.points[1] = score.points[1];
    if (score.winner != NO_SIDE) {
        end_game(game, score.winner, score.game_value);
    }
}

static void score_on_sheet(GameRun *game) {
    const Series *series = game->rules.game->series;
    ScoreSheet *sheet = &game->saved.sheet;
    series_end_deal(&game->base, sheet, &game->deal.state);
    if (sheet->deals == game->rules.deals) {
        g_autofree char *headline = series_headline(series, sheet);
        close_game(game, series->place(sheet) == 1, headline);
    }
}

static void end_deal(GameRun *game) {
    const GameState *state = &game->deal.state;
    if (can_be_reviewed(state)) {
        log_deal(game);
    }
    game->notes.cost_of_deal = 0;
    game->phase = BETWEEN_DEALS;
    game->saved.dealer = play_next_seat(&state->play, game->saved.dealer);
    shuffle(game);
    (game->rules.game->series ? score_on_sheet : score_for_points)(game);
    if (can_be_reviewed(state)) {
        scene_say(&game->base.scene, TONE_NOTE, "You can review this deal with all hands open.");
    }
}

static void note_play(GameRun *game) {
    const GameState *state = game->phase == CALLING ? &game->calls.state : &game->deal.state;
    const Play *play = &state->play;
    const bool tracking =
        game->phase == CALLING ? game->saved.tracking : game->deal.table.viewpoint.tracking;
    const bool changed = play->played != game->saved.played.count ||
                         state->calls.count != game->saved.calls.count ||
                         tracking != game->saved.tracking || play_over(play);
    if (!changed || is_stale(game)) {
        return;
    }
    game->saved.tracking = tracking;
    game->saved.calls = state->calls;
    game->saved.played.count = play->played;
    memcpy(game->saved.played.cards, play->history, sizeof play->history);
    if (play_over(play)) {
        end_deal(game);
    }
    save(game);
}

/* `news` is said first, unless it is NULL. */
static void show_deal(GameRun *game, const GameState *state, const char *news) {
    Scene *scene = &game->base.scene;
    begin_deal_page(game, state);
    if (news) {
        scene_say(scene, TONE_NOTE, "%s", news);
    }
    if (game->rules.game->calling) {
        coached_calls_show(&game->calls);
    } else if (state->play.played == 0 || game->rules.game->series) {
        say_findings(scene, TONE_PLAIN, game->rules.game->announce(state));
    }
    if (game_beyond_the_coach(state).id && game->options.coach != COACH_OFF) {
        say_findings(scene, TONE_NOTE, ONLY(game_beyond_the_coach(state)));
    }
    game->phase = game_is_calling(state) ? CALLING : PLAYING;
    if (game->phase == PLAYING) {
        Viewpoint viewpoint = viewpoint_in_game(state, SOUTH);
        viewpoint.tracking = game->saved.tracking;
        coached_deal_start(&game->deal, &game->base, state, viewpoint, game->options, &game->notes);
    }
    note_play(game);
}

static void start_deal(GameRun *game, const char *news) {
    game->notes = game_notes_load(game->base.tutor, game->name);
    const GameState state = saved_game_state(&game->saved, game->rules);
    if (game->rules.game->calling) {
        coached_calls_start(&game->calls, &game->base, &state, game->options);
    }
    show_deal(game, game->rules.game->calling ? &game->calls.state : &state, news);
}

static bool read_saved(GameRun *game, const char *text) {
    return text && saved_game_parse(text, &game->saved) &&
           (game->saved.sheet.deals == 0 || game->saved.sheet.deals < game->rules.deals);
}

static void game_enter(Activity *activity) {
    GameRun *game = (GameRun *)activity;
    if (activity->scene.title) {
        if (game->phase == PLAYING) {
            coached_deal_resume(&game->deal);
        }
        return;
    }
    game->stored = store_saved(activity->tutor->store, game->name);
    g_autofree char *text = game->afresh ? NULL : g_strdup(game->stored);
    if (read_saved(game, text)) {
        start_deal(game, "Going on with the game that you left.");
        return;
    }
    if (text) {
        g_autofree char *aside = g_strconcat(game->name, " (unreadable)", NULL);
        store_save(activity->tutor->store, aside, text);
    }
    game->saved = (SavedGame){.dealer = game->rules.dummy ? seats_first(game->rules.dummy) : NORTH,
                              .shuffle = random_next(activity->tutor->random)};
    if (game->rules.game->cuts_for_partners) {
        cut(game);
    }
    shuffle(game);
    save(game);
    if (!game->rules.game->cuts_for_partners) {
        start_deal(game, NULL);
    }
    if (text) {
        scene_say(&activity->scene, TONE_NOTE,
                  "The game that you left could not be read, so this is a new one.");
    }
}

static void follow_other_window(GameRun *game) {
    g_free(game->stored);
    game->stored = store_saved(game->base.tutor->store, game->name);
    if (read_saved(game, game->stored)) {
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

static void act(GameRun *game, const Command *command) {
    Activity *activity = &game->base;
    const bool leaving = command_goes_on(command);
    if (game->phase == CALLING) {
        if (coached_calls_send(&game->calls, command)) {
            show_deal(game, &game->calls.state, NULL);
        }
    } else if (game->phase == PLAYING) {
        coached_deal_send(&game->deal, command);
        note_play(game);
    } else if (leaving && game->phase == OVER) {
        activity->finished = true;
    } else if (leaving) {
        start_deal(game, NULL);
    } else if (game->phase == CUTTING) {
        scene_decline(&activity->scene, command);
    } else if (command->kind == COMMAND_REVIEW && can_be_reviewed(&game->deal.state)) {
        activity->opened =
            review_activity(activity->tutor, &game->deal.state, SOUTH, game->options.level, 0);
    } else {
        coached_deal_send(&game->deal, command);
    }
    activity->scene.offered |= game->phase >= BETWEEN_DEALS && can_be_reviewed(&game->deal.state)
                                   ? offer(COMMAND_REVIEW)
                                   : 0;
}

/* Another window may save before this one acts, or while it does. */
static void game_send(Activity *activity, const Command *command) {
    GameRun *game = (GameRun *)activity;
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
    GameRun *game = (GameRun *)activity;
    coached_calls_clear(&game->calls);
    coached_deal_clear(&game->deal);
    g_free(game->name);
    g_free(game->stored);
}

Activity *game_activity(const Tutor *tutor, GameRules rules, DealOptions options, bool afresh) {
    static const ActivityType type = {game_enter, game_send, game_clear};
    GameRun *game = activity_new(&type, tutor, sizeof(GameRun));
    game->rules = rules;
    game->rules.level = options.level;
    game->options = options;
    game->afresh = afresh;
    game->name = options.table ? g_strdup(ladder_game_name(options.table).text)
                               : rules.game->saved_name(rules);
    return &game->base;
}

bool game_is_saved(const Tutor *tutor, GameRules rules) {
    g_autofree char *name = rules.game->saved_name(rules);
    g_autofree char *text = store_saved(tutor->store, name);
    return text != NULL;
}

Activity *ladder_game(const Tutor *tutor, int table, DealOptions options, bool afresh) {
    options.table = table;
    options.level = LEVEL_BOOK;
    return game_activity(tutor, (GameRules){.game = &four_handed_whist, .scoring.to = SHORT_GAME},
                         options, afresh);
}
