/* Splits PBN into games, tags and comments. */
#include <string.h>

#include "pbn/game_tags.h"
#include "pbn/pbn.h"

enum { MOST_VALUE_BYTES = 1024, CONTROL_Z = 26 };

static const char *const tag_names[TAGS] = {"Deal",   "Dealer", "Declarer", "Contract",
                                            "TurnUp", "Play",   "Event",    "Board"};

struct PbnReader {
    const char *path;
    const PositionSink *sink;
    const char *at;
    const char *end;
    const char
        *next_brace; /* the next } at or after `at`, or `end`; kept so that none is sought twice */
    int line;
    bool in_play;
    bool ended;
    PbnTags game;
    PbnPlay play;
    /* Tags met a second time. They are ignored, unless another Deal shows that they began a new
     * game. */
    PbnTags repeats;
    PbnTags last;         /* the game before, with all that it inherited */
    char *previous[TAGS]; /* for "#" */
    char *standing[TAGS]; /* from "##" */
};

static void clear_tags(PbnTags *game) {
    for (int tag = 0; tag < TAGS; tag++) {
        g_clear_pointer(&game->values[tag], g_free);
        game->lines[tag] = 0;
    }
}

/* A game with no Deal is the last one's cards at another table, unless it names another board. */
static void inherit_deal(PbnTags *game, const PbnTags *last) {
    static const Tag shared[] = {TAG_DEAL, TAG_DEALER, TAG_TURN_UP, TAG_EVENT, TAG_BOARD};
    const char *board = game->values[TAG_BOARD];
    if (game->values[TAG_DEAL] || (board && g_strcmp0(board, last->values[TAG_BOARD]) != 0)) {
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++) {
        if (!game->values[shared[i]]) {
            game->values[shared[i]] = g_strdup(last->values[shared[i]]);
        }
    }
}

static void end_game(PbnReader *reader) {
    PbnTags *game = &reader->game;
    bool is_game = false;
    for (int tag = 0; tag < TAGS; tag++) {
        is_game = is_game || (tag < TAG_EVENT && game->values[tag]);
        if (game->values[tag]) {
            g_free(reader->previous[tag]);
            reader->previous[tag] = g_strdup(game->values[tag]);
        }
    }
    if (is_game) {
        for (int tag = 0; tag < TAGS; tag++) {
            game->values[tag] =
                game->values[tag] ? game->values[tag] : g_strdup(reader->standing[tag]);
        }
        inherit_deal(game, &reader->last);
        pbn_game_read(game, &reader->play, reader->path, reader->sink);
        clear_tags(&reader->last);
        reader->last = *game;
        *game = (PbnTags){0};
    }
    clear_tags(game);
    g_free(reader->play.bad_word);
    reader->play = (PbnPlay){0};
    reader->in_play = false;
}

static void set_tag(PbnReader *reader, Tag tag, const char *value, int line) {
    if (tag == TAG_DEAL && reader->game.values[tag]) {
        end_game(reader);
        reader->game = reader->repeats;
        reader->repeats = (PbnTags){0};
    }
    PbnTags *game = reader->game.values[tag] ? &reader->repeats : &reader->game;
    if (g_str_has_prefix(value, "##")) {
        value += 2;
        g_free(reader->standing[tag]);
        reader->standing[tag] = g_strdup(value);
    } else if (strcmp(value, "#") == 0) {
        value = reader->previous[tag] ? reader->previous[tag] : "";
    }
    g_free(game->values[tag]);
    game->values[tag] = g_strdup(value);
    game->lines[tag] = line;
    reader->in_play = tag == TAG_PLAY && game == &reader->game;
}

static void skip_spaces(PbnReader *reader) {
    for (; reader->at < reader->end && g_ascii_isspace(*reader->at); reader->at++) {
        reader->line += *reader->at == '\n';
    }
}

static bool at_line_end(const PbnReader *reader) {
    return reader->at == reader->end || *reader->at == '\n' || *reader->at == '\r';
}

static void skip_line(PbnReader *reader) {
    while (!at_line_end(reader)) {
        reader->at++;
    }
}

/* From the opening quote. False if the line ends first. */
static bool read_string(PbnReader *reader, GString *value) {
    for (reader->at++; !at_line_end(reader); reader->at++) {
        if (*reader->at == '"') {
            reader->at++;
            return true;
        }
        reader->at += *reader->at == '\\' && reader->at + 1 < reader->end &&
                      (reader->at[1] == '"' || reader->at[1] == '\\');
        if (value && value->len < MOST_VALUE_BYTES) {
            g_string_append_c(value, *reader->at);
        }
    }
    return false;
}

static void read_tag(PbnReader *reader) {
    const int line = reader->line;
    reader->at++;
    reader->in_play = false;
    skip_spaces(reader);
    const char *name = reader->at;
    while (reader->at < reader->end && (g_ascii_isalnum(*reader->at) || *reader->at == '_')) {
        reader->at++;
    }
    const size_t length = (size_t)(reader->at - name);
    Tag tag = TAG_DEAL;
    while (tag < TAGS && (strlen(tag_names[tag]) != length ||
                          g_ascii_strncasecmp(name, tag_names[tag], length) != 0)) {
        tag++;
    }
    skip_spaces(reader);
    g_autoptr(GString) value = tag < TAGS ? g_string_new(NULL) : NULL;
    const bool quoted =
        reader->at < reader->end && *reader->at == '"' && read_string(reader, value);
    if (tag < TAGS && quoted) {
        set_tag(reader, tag, g_strstrip(value->str), line);
    } else if (tag < TAG_EVENT) {
        if (tag == TAG_DEAL) {
            /* So that this game is not given the cards of the one before. */
            set_tag(reader, tag, "", line);
        }
        sink_fault(reader->sink, reader->path, line,
                   "this tag's value must be between straight quotes (\")", false);
    }
}

/* A comment runs to the next }. One that would swallow a game and another { was never closed. */
static void skip_comment(PbnReader *reader) {
    if (reader->next_brace <= reader->at) {
        const char *brace = memchr(reader->at, '}', (size_t)(reader->end - reader->at));
        reader->next_brace = brace ? brace : reader->end;
    }
    const char *inside = reader->at + 1;
    const char *reopened = memchr(inside, '{', (size_t)(reader->next_brace - inside));
    if (reader->next_brace == reader->end ||
        (reopened && g_strstr_len(inside, reopened - inside, "[Deal \""))) {
        sink_fault(reader->sink, reader->path, reader->line,
                   "this { is never closed: end the comment with }", false);
        skip_line(reader);
        reader->in_play = false;
        return;
    }
    for (; reader->at <= reader->next_brace; reader->at++) {
        reader->line += *reader->at == '\n';
    }
}

static void read_word(PbnReader *reader) {
    const char *start = reader->at++;
    while (reader->at < reader->end && !g_ascii_isspace(*reader->at) &&
           !strchr("[]{;\"", *reader->at)) {
        reader->at++;
    }
    if (reader->in_play) {
        pbn_play_add_word(&reader->play, start, (size_t)(reader->at - start), reader->line);
    }
}

static void read_line(PbnReader *reader) {
    bool blank = *reader->at != '%';
    if (!blank) {
        skip_line(reader);
    }
    while (!at_line_end(reader)) {
        const char first = *reader->at;
        const bool space = g_ascii_isspace(first) || first == CONTROL_Z;
        blank = blank && space;
        if (space || first == ']') {
            reader->at++;
        } else if (first == '[') {
            read_tag(reader);
        } else if (first == '{') {
            skip_comment(reader);
        } else if (first == ';') {
            skip_line(reader);
        } else if (first == '"') {
            read_string(reader, NULL);
        } else {
            read_word(reader);
        }
    }
    if (blank) {
        end_game(reader);
        clear_tags(&reader->repeats);
    }
}

PbnReader *pbn_reader_new(const char *path, const char *text, size_t length, int line,
                          const PositionSink *sink) {
    PbnReader *reader = g_new(PbnReader, 1);
    *reader = (PbnReader){.path = path,
                          .sink = sink,
                          .at = text,
                          .end = text + length,
                          .next_brace = text,
                          .line = line};
    return reader;
}

bool pbn_read_more(PbnReader *reader) {
    if (reader->ended) {
        return false;
    }
    if (reader->at < reader->end) {
        read_line(reader);
        reader->at +=
            reader->at + 1 < reader->end && reader->at[0] == '\r' && reader->at[1] == '\n';
        reader->at += reader->at < reader->end;
        reader->line++;
    } else {
        end_game(reader);
        reader->ended = true;
    }
    return true;
}

void pbn_reader_free(PbnReader *reader) {
    clear_tags(&reader->game);
    clear_tags(&reader->repeats);
    clear_tags(&reader->last);
    for (int tag = 0; tag < TAGS; tag++) {
        g_free(reader->previous[tag]);
        g_free(reader->standing[tag]);
    }
    g_free(reader->play.bad_word);
    g_free(reader);
}
