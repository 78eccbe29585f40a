#include "xml/read_document.h"

#include <errno.h>
#include <string.h>

#include "book/book.h"
#include "formats/file_kind.h"
#include "text/prose.h"
#include "wording/topic_titles.h"
#include "xml/read_exercise.h"
#include "xml/read_line.h"
#include "xml/read_quiz.h"
#include "xml/syntax.h"

enum { MOST_RATING = 9999, USUAL_PRACTICE = 3, MOST_PRACTICE = 100, FULL_MARKS = 100 };

static GameScore read_score(Reader *reader, const xmlNode *node) {
    const char *points = xml_string(reader, node, "score");
    const int to = xml_number(reader, node, "to", LONG_GAME, SHORT_GAME);
    GameScore score = {.to = to, .honours = xml_flag(reader, node, "honours")};
    score.shown = points || score.honours || xml_string(reader, node, "to");
    if (!score_is_game_length(to)) {
        xml_fault(reader, node, "to=\"%d\" is not a game of Whist: use 5, 7, 9 or 10", to);
    } else {
        xml_pair(reader, node, "score", to, score.points);
    }
    return score;
}

static void read_quiz(Reader *reader, const xmlNode *node, Step *step) {
    Quiz *quiz = &step->quiz;
    Card turn_up = NO_CARD;
    quiz->has_trump = read_trump(reader, node, &quiz->trump, &turn_up);
    const xmlNode *deal = xml_only_child(reader, node, "deal");
    if (deal) {
        read_layout(reader, deal, &quiz->layout);
    }
    step->text = read_question(reader, node, quiz);
}

static const char *read_id(Reader *reader, const xmlNode *node) {
    const char *id = xml_string(reader, node, "id");
    if (id && !*id) {
        xml_fault(reader, node, "the id is empty: give a short name, like first-finesse");
    }
    return id;
}

static int read_count(Reader *reader, const xmlNode *node) {
    const int count = xml_number(reader, node, "count", MOST_PRACTICE, USUAL_PRACTICE);
    if (count == 0) {
        xml_fault(reader, node, "count must be at least 1");
    }
    return count;
}

static void read_theme_practice(Reader *reader, const xmlNode *node, const char *id, Step *step) {
    const Topic *theme = theme_topic(id);
    step->practice.theme = theme ? theme->id : NULL;
    if (!theme) {
        xml_fault(reader, node, "unknown theme '%.60s': see `whist list themes`", id);
    }
}

static void read_practice(Reader *reader, const xmlNode *node, Step *step) {
    const char *theme = xml_string(reader, node, "theme");
    const char *id = xml_string(reader, node, "principle");
    if (!theme == !id) {
        xml_fault(reader, node, "practice needs a principle or a theme, and not both");
        return;
    }
    if (theme) {
        read_theme_practice(reader, node, theme, step);
        return;
    }
    const Topic *principle = topic_find(principles, id);
    step->practice.principle = principle ? principle->id : "";
    if (!g_strv_contains(book_principles, step->practice.principle)) {
        g_autofree char *known = g_strjoinv(", ", (char **)book_principles);
        xml_fault(reader, node,
                  "positions cannot be dealt for the principle '%.60s': choose from %s", id, known);
    }
}

static Step read_step(Reader *reader, const xmlNode *node) {
    Step step = {.line = xml_line(reader, node), .id = read_id(reader, node)};
    step.text_line = step.line;
    const char *title = xml_string(reader, node, "title");
    step.title = title && *title ? title : step.id ? step.id : "";
    step.skips = xml_words(reader, node, "skips");
    step.revisit = xml_string(reader, node, "revisit");
    step.allowed = xml_words(reader, node, "allow");
    const guint earlier_faults = reader->faults->len;
    step.score = read_score(reader, node);
    if (xml_is_invalid(node)) {
        step.kind = STEP_SAY;
    } else if (xml_is(node, "say")) {
        step.kind = STEP_SAY;
        step.text = xml_prose(reader, node);
    } else if (xml_is(node, "practice")) {
        step.kind = STEP_PRACTICE;
        step.practice.count = read_count(reader, node);
        read_practice(reader, node, &step);
    } else if (xml_is(node, "drill")) {
        step.kind = STEP_DRILL;
        step.drill.count = read_count(reader, node);
        step.drill.kind = read_drill_kind(reader, node);
        step.drill.level = xml_number(reader, node, "level", MOST_LEVEL, 0);
    } else if (xml_is(node, "quiz")) {
        step.kind = STEP_QUIZ;
        read_quiz(reader, node, &step);
    } else {
        step.kind = STEP_PLAY;
        step.exercise.themes = xml_words(reader, node, "themes");
        step.exercise.source = xml_string(reader, node, "source");
        step.exercise.rating = xml_number(reader, node, "rating", MOST_RATING, 0);
        read_exercise(reader, node, &step);
    }
    step.broken = xml_is_invalid(node) || reader->faults->len > earlier_faults;
    return step;
}

/* Text is named after the step that it leads up to, so that it moves with that step. */
static void name_pages(Document *document) {
    const char *next_id = "";
    int distance = 0;
    for (guint i = document->steps->len; i-- > 0;) {
        Step *step = &g_array_index(document->steps, Step, i);
        if (step->id) {
            next_id = step->id;
            distance = 0;
        } else {
            g_autofree char *id = g_strdup_printf("%s\t%d", next_id, ++distance);
            step->id = document_keep(document, id);
        }
    }
}

/* In the order of the file. */
static const xmlNode *node_after(const xmlNode *node, const xmlNode *root) {
    if (node->type == XML_ELEMENT_NODE && node->children) {
        return node->children;
    }
    while (node != root && !node->next) {
        node = node->parent;
    }
    return node == root ? NULL : node->next;
}

static void note_what_is_used(Reader *reader, const xmlNode *node) {
    const bool is_term = xml_is(node, "term");
    xmlChar *written = is_term ? xmlNodeGetContent(node)
                       : xml_is(node, "drill") || xml_is(node, "recall")
                           ? xmlGetProp(node, BAD_CAST "kind")
                           : NULL;
    if (written) {
        g_auto(GStrv) words = typed_words((const char *)written);
        g_autofree char *joined = g_strjoinv(" ", words);
        const char *kept = document_keep(reader->document, joined);
        g_array_append_val(reader->document->taught[is_term ? SUBJECT_TERM : SUBJECT_DRILL], kept);
        xmlFree(written);
    }
}

void read_heading(Reader *reader, const xmlNode *root) {
    Document *document = reader->document;
    document->kind = xml_is(root, "lesson")   ? DOCUMENT_LESSON
                     : xml_is(root, "course") ? DOCUMENT_COURSE
                                              : DOCUMENT_PUZZLES;
    document->path = document_keep(document, reader->path);
    document->line = xml_line(reader, root);
    document->id = read_id(reader, root);
    const char *title = xml_string(reader, root, "title");
    document->title = title ? title : document->id ? document->id : "Puzzles";
    document->optional = xml_flag(reader, root, "optional");
    document->adaptive = xml_flag(reader, root, "adaptive");
    document->pass_mark = xml_number(reader, root, "pass", FULL_MARKS, 0);
    document->recap = xml_string(reader, root, "recap");
    const bool lesson = document->kind == DOCUMENT_LESSON;
    document->taught[SUBJECT_PRINCIPLE] = xml_words(reader, root, "principles");
    document->taught[SUBJECT_THEME] = xml_words(reader, root, "themes");
    document->taught[SUBJECT_DRILL] = document_array(document, sizeof(const char *));
    document->taught[SUBJECT_TERM] = document_array(document, sizeof(const char *));
    for (const xmlNode *node = root; lesson && node; node = node_after(node, root)) {
        note_what_is_used(reader, node);
    }
}

static void read_definition(Reader *reader, const xmlNode *node) {
    const char *term = xml_string(reader, node, "term");
    const char *principle = xml_string(reader, node, "principle");
    const char *title = xml_string(reader, node, "title");
    const OwnDefinition definition = {term ? SUBJECT_TERM : SUBJECT_PRINCIPLE,
                                      xml_line(reader, node),
                                      term ? term : principle,
                                      title,
                                      xml_string(reader, node, "also"),
                                      xml_prose(reader, node)};
    if (!term == !principle || !*definition.name) {
        xml_fault(reader, node, "a <define> needs a term or a principle, and not both");
    } else if (!definition.meaning) {
        xml_fault(reader, node, "this <define> is empty: inside it, say what it means");
    } else if (principle && (strpbrk(principle, " ,:") || !title || !*title)) {
        xml_fault(reader, node,
                  "a principle needs an id of one word and a title, like principle=\"count-first\" "
                  "title=\"Count before you lead\"");
    } else {
        g_array_append_val(reader->document->definitions, definition);
    }
}

static bool is_course_id(const char *id) {
    return g_regex_match_simple("^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]{0,59}$", id, 0, 0);
}

static void read_document(Reader *reader, const xmlNode *root) {
    Document *document = reader->document;
    read_heading(reader, root);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (const xmlNode *node = root->children; node; node = node->next) {
        if (xml_is(node, "define")) {
            read_definition(reader, node);
        } else if (xml_is(node, "file")) {
            const CourseFile file = {xml_line(reader, node), xml_string(reader, node, "name")};
            g_array_append_vals(document->files, &file, file.name != NULL);
        } else if (node->type == XML_ELEMENT_NODE) {
            const Step step = read_step(reader, node);
            if (step.id && !g_hash_table_add(ids, (gpointer)step.id)) {
                xml_fault(reader, node, "the id '%.60s' is repeated: give each step its own",
                          step.id);
            }
            g_array_append_val(document->steps, step);
        }
    }
    if (document->kind == DOCUMENT_LESSON && document->definitions->len && !document->steps->len) {
        xml_fault(reader, root, "this lesson has only definitions: add a <say>, <quiz> or <play>");
    }
    if (document->kind == DOCUMENT_COURSE && document->id && !is_course_id(document->id)) {
        xml_fault(reader, root,
                  "a course's id names its folder on each pupil's machine: use up to 60 letters, "
                  "digits and hyphens, like monday-class");
    }
    name_pages(document);
}

Document *document_parse(const Schema *schema, const char *path, const char *bytes, size_t length,
                         GPtrArray *faults) {
    if (length > MOST_XML_BYTES) {
        const char *other = other_than_xml(bytes, length);
        faults_add(faults, path, 1, "%s",
                   other ? other : "the file is too large: the limit is 8 MB, so split it");
        return NULL;
    }
    g_autoptr(Document) document = document_new();
    Reader reader = {.path = path, .faults = faults, .document = document};
    xmlDoc *tree = xml_parse(&reader, bytes, length);
    const bool ours = tree && xml_validate(&reader, schema, tree);
    if (ours) {
        read_document(&reader, xmlDocGetRootElement(tree));
    }
    xmlFreeDoc(tree);
    return ours ? g_steal_pointer(&document) : NULL;
}

Document *document_read(const Schema *schema, const char *path, const GString *start, FILE *file,
                        GPtrArray *faults) {
    g_autofree char *bytes = g_malloc(MOST_XML_BYTES + 1);
    size_t length = start ? MIN(start->len, MOST_XML_BYTES + 1) : 0;
    memcpy(bytes, start ? start->str : "", length);
    length += file ? fread(bytes + length, 1, MOST_XML_BYTES + 1 - length, file) : 0;
    if (!file || ferror(file)) {
        faults_add(faults, path, 0, "cannot read this file: %s", g_strerror(errno));
        return NULL;
    }
    return document_parse(schema, path, bytes, length, faults);
}

Document *document_load_faulty(const Schema *schema, const char *path, GPtrArray *faults) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    Document *document = document_read(schema, path, NULL, file, faults);
    if (file && file != stdin) {
        (void)fclose(file);
    }
    return document;
}

Document *document_load(const Schema *schema, const char *path, GPtrArray *faults) {
    const guint earlier_faults = faults->len;
    g_autoptr(Document) document = document_load_faulty(schema, path, faults);
    return faults->len == earlier_faults ? g_steal_pointer(&document) : NULL;
}
