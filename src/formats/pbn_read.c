/* Splits PBN into games, tags and comments. */
#include <string.h>

#include "formats/pbn.h"
#include "formats/pbn_game.h"

enum { MOST_VALUE_BYTES = 1024, MOST_PLAY_BYTES = 16384, CONTROL_Z = 26 };

static const char *const tag_names[TAGS] = {"Deal",     "Dealer", "Declarer",
                                            "Contract", "TurnUp", "Play"};

typedef struct {
    const char *path;
    const PositionSink *sink;
    const char *at;
    const char *end;
    const char
        *next_brace; /* the next } at or after `at`, or `end`; kept so that none is sought twice */
    int line;
    bool in_play;
    PbnGame game;
    /* Tags met a second time. They are ignored, unless another Deal shows that they began a new
     * game. */
    PbnGame repeats;
    char *previous[TAGS]; /* for "#" */
    char *standing[TAGS]; /* from "##" */
} Scanner;

static void clear_tags(PbnGame *game) {
    for (int tag = 0; tag < TAGS; tag++) {
        g_clear_pointer(&game->values[tag], g_free);
    }
}

static void end_game(Scanner *scanner) {
    PbnGame *game = &scanner->game;
    bool has_tags = false;
    for (int tag = 0; tag < TAGS; tag++) {
        has_tags = has_tags || game->values[tag];
    }
    for (int tag = 0; tag < TAGS && has_tags; tag++) {
        if (game->values[tag]) {
            g_free(scanner->previous[tag]);
            scanner->previous[tag] = g_strdup(game->values[tag]);
        } else {
            game->values[tag] = g_strdup(scanner->standing[tag]);
        }
    }
    FoundPosition found = {.path = scanner->path};
    g_autoptr(GError) error = NULL;
    if (has_tags && pbn_game_position(game, scanner->sink, &found, &error)) {
        scanner->sink->position(scanner->sink->data, &found);
    } else if (has_tags) {
        sink_fault(scanner->sink, scanner->path, found.line, error->message, true);
    }
    clear_tags(game);
    g_string_truncate(game->play, 0);
    scanner->in_play = false;
}

static void set_tag(Scanner *scanner, Tag tag, const char *value, int line) {
    if (tag == TAG_DEAL && scanner->game.values[tag]) {
        end_game(scanner);
        memcpy((void *)scanner->game.values, (void *)scanner->repeats.values,
               sizeof scanner->game.values);
        memcpy(scanner->game.lines, scanner->repeats.lines, sizeof scanner->game.lines);
        scanner->repeats = (PbnGame){0};
    }
    PbnGame *game = scanner->game.values[tag] ? &scanner->repeats : &scanner->game;
    if (g_str_has_prefix(value, "##")) {
        value += 2;
        g_free(scanner->standing[tag]);
        scanner->standing[tag] = g_strdup(value);
    } else if (strcmp(value, "#") == 0) {
        value = scanner->previous[tag] ? scanner->previous[tag] : "";
    }
    g_free(game->values[tag]);
    game->values[tag] = g_strdup(value);
    game->lines[tag] = line;
    scanner->in_play = tag == TAG_PLAY && game == &scanner->game;
}

static void skip_spaces(Scanner *scanner) {
    for (; scanner->at < scanner->end && g_ascii_isspace(*scanner->at); scanner->at++) {
        scanner->line += *scanner->at == '\n';
    }
}

static bool at_line_end(const Scanner *scanner) {
    return scanner->at == scanner->end || *scanner->at == '\n' || *scanner->at == '\r';
}

static void skip_line(Scanner *scanner) {
    while (!at_line_end(scanner)) {
        scanner->at++;
    }
}

/* From the opening quote. False if the line ends first. */
static bool read_string(Scanner *scanner, GString *value) {
    for (scanner->at++; !at_line_end(scanner); scanner->at++) {
        if (*scanner->at == '"') {
            scanner->at++;
            return true;
        }
        scanner->at += *scanner->at == '\\' && scanner->at + 1 < scanner->end &&
                       (scanner->at[1] == '"' || scanner->at[1] == '\\');
        if (value && value->len < MOST_VALUE_BYTES) {
            g_string_append_c(value, *scanner->at);
        }
    }
    return false;
}

static void read_tag(Scanner *scanner) {
    const int line = scanner->line;
    scanner->at++;
    scanner->in_play = false;
    skip_spaces(scanner);
    const char *name = scanner->at;
    while (scanner->at < scanner->end && (g_ascii_isalnum(*scanner->at) || *scanner->at == '_')) {
        scanner->at++;
    }
    const size_t length = (size_t)(scanner->at - name);
    Tag tag = TAG_DEAL;
    while (tag < TAGS && (strlen(tag_names[tag]) != length ||
                          g_ascii_strncasecmp(name, tag_names[tag], length) != 0)) {
        tag++;
    }
    skip_spaces(scanner);
    g_autoptr(GString) value = tag < TAGS ? g_string_new(NULL) : NULL;
    const bool quoted =
        scanner->at < scanner->end && *scanner->at == '"' && read_string(scanner, value);
    if (tag < TAGS && quoted) {
        set_tag(scanner, tag, g_strstrip(value->str), line);
    } else if (tag < TAGS) {
        sink_fault(scanner->sink, scanner->path, line,
                   "this tag's value must be between straight quotes (\")", false);
    }
}

/* A comment runs to the next }. One that would swallow a game and another { was never closed. */
static void skip_comment(Scanner *scanner) {
    if (scanner->next_brace <= scanner->at) {
        const char *brace = memchr(scanner->at, '}', (size_t)(scanner->end - scanner->at));
        scanner->next_brace = brace ? brace : scanner->end;
    }
    const char *inside = scanner->at + 1;
    const char *reopened = memchr(inside, '{', (size_t)(scanner->next_brace - inside));
    if (scanner->next_brace == scanner->end ||
        (reopened && g_strstr_len(inside, reopened - inside, "[Deal \""))) {
        sink_fault(scanner->sink, scanner->path, scanner->line,
                   "this { is never closed: end the comment with }", false);
        skip_line(scanner);
        scanner->in_play = false;
        return;
    }
    for (; scanner->at <= scanner->next_brace; scanner->at++) {
        scanner->line += *scanner->at == '\n';
    }
}

static void read_word(Scanner *scanner) {
    GString *play = scanner->game.play;
    const char *start = scanner->at++;
    while (scanner->at < scanner->end && !g_ascii_isspace(*scanner->at) &&
           !strchr("[]{;\"", *scanner->at)) {
        scanner->at++;
    }
    if (scanner->in_play && play->len + (size_t)(scanner->at - start) < MOST_PLAY_BYTES) {
        g_string_append_c(g_string_append_len(play, start, scanner->at - start), ' ');
    }
}

static void read_line(Scanner *scanner) {
    bool blank = *scanner->at != '%';
    if (!blank) {
        skip_line(scanner);
    }
    while (!at_line_end(scanner)) {
        const char first = *scanner->at;
        const bool space = g_ascii_isspace(first) || first == CONTROL_Z;
        blank = blank && space;
        if (space || first == ']') {
            scanner->at++;
        } else if (first == '[') {
            read_tag(scanner);
        } else if (first == '{') {
            skip_comment(scanner);
        } else if (first == ';') {
            skip_line(scanner);
        } else if (first == '"') {
            read_string(scanner, NULL);
        } else {
            read_word(scanner);
        }
    }
    if (blank) {
        end_game(scanner);
        clear_tags(&scanner->repeats);
    }
}

void pbn_read(const char *path, const char *text, size_t length, int line,
              const PositionSink *sink) {
    Scanner scanner = {.path = path,
                       .sink = sink,
                       .at = text,
                       .end = text + length,
                       .next_brace = text,
                       .line = line,
                       .game.play = g_string_new(NULL)};
    while (scanner.at < scanner.end) {
        read_line(&scanner);
        scanner.at +=
            scanner.at + 1 < scanner.end && scanner.at[0] == '\r' && scanner.at[1] == '\n';
        scanner.at += scanner.at < scanner.end;
        scanner.line++;
    }
    end_game(&scanner);
    clear_tags(&scanner.repeats);
    for (int tag = 0; tag < TAGS; tag++) {
        g_free(scanner.previous[tag]);
        g_free(scanner.standing[tag]);
    }
    g_string_free(scanner.game.play, TRUE);
}
