#include "xml/element.h"

#include <string.h>

#include "text/prose.h"

bool xml_is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

int xml_line(const Reader *reader, const xmlNode *node) {
    return (int)xmlGetLineNo(node) + reader->lines_skipped;
}

void xml_fault(Reader *reader, const xmlNode *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    faults_add(reader->faults, reader->path, xml_line(reader, node), "%s", cause);
}

const xmlNode *xml_only_child(Reader *reader, const xmlNode *parent, const char *name) {
    const xmlNode *first = NULL;
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (xml_is(node, name) && first) {
            xml_fault(reader, node,
                      "this is a second <%s>, and a <%s> has only one: remove it, or give it a "
                      "<%s> of its own",
                      name, (const char *)parent->name, (const char *)parent->name);
        } else if (xml_is(node, name)) {
            first = node;
        }
    }
    return first;
}

const char *xml_string(Reader *reader, const xmlNode *node, const char *name) {
    xmlChar *value = xmlGetProp(node, (const xmlChar *)name);
    if (!value) {
        return NULL;
    }
    g_autofree char *safe = text_printable((const char *)value);
    xmlFree(value);
    return document_keep(reader->document, g_strstrip(safe));
}

GArray *xml_words(Reader *reader, const xmlNode *node, const char *name) {
    const char *value = xml_string(reader, node, name);
    g_autofree char *spaced = g_strdelimit(g_ascii_strdown(value ? value : "", -1), ",", ' ');
    g_auto(GStrv) words = typed_words(spaced);
    GArray *list = document_array(reader->document, sizeof(const char *));
    for (char **word = words; *word; word++) {
        const char *kept = document_keep(reader->document, *word);
        g_array_append_val(list, kept);
    }
    return list;
}

bool xml_flag(Reader *reader, const xmlNode *node, const char *name) {
    const char *value = xml_string(reader, node, name);
    bool yes = false;
    if (value && !typed_flag(value, &yes)) {
        xml_fault(reader, node, "%s=\"%.40s\" must be yes or no", name, value);
    }
    return yes;
}

int xml_number(Reader *reader, const xmlNode *node, const char *name, int most, int absent) {
    const char *value = xml_string(reader, node, name);
    gint64 number = absent;
    if (value && !g_ascii_string_to_signed(value, 10, 0, most, &number, NULL)) {
        xml_fault(reader, node, "%s=\"%.40s\" must be a whole number from 0 to %d", name, value,
                  most);
    }
    return (int)number;
}

void xml_pair(Reader *reader, const xmlNode *node, const char *name, int limit, int pair[SIDES]) {
    const char *value = xml_string(reader, node, name);
    if (value && !typed_pair(value, limit, pair)) {
        xml_fault(reader, node, "%s=\"%.40s\" must be two numbers below %d, like 3-4", name, value,
                  limit);
    }
}

CardList xml_cards(Reader *reader, const xmlNode *node, const char *name) {
    const char *value = xml_string(reader, node, name);
    CardList list = {0};
    g_autoptr(GError) error = NULL;
    if (value && !typed_cards(value, &list, &error)) {
        xml_fault(reader, node, "%s: %s", name, error->message);
    }
    return list;
}

typedef struct {
    GString *text;
    int newlines; /* in the white space that is waiting to be written */
    bool spaced;
} Prose;

static void write_space(Prose *prose) {
    if (prose->spaced && prose->text->len) {
        g_string_append_c(prose->text, prose->newlines > 1 ? '\n' : ' ');
    }
    prose->spaced = false;
    prose->newlines = 0;
}

static void append_text(Prose *prose, const char *at) {
    while (*at) {
        const size_t length = strcspn(at, " \t\r\n");
        if (length) {
            g_autofree char *word = g_strndup(at, length);
            g_autofree char *safe = text_printable(word);
            write_space(prose);
            g_string_append(prose->text, safe);
            at += length;
        } else {
            prose->spaced = true;
            prose->newlines += *at++ == '\n';
        }
    }
}

static void append_card(Reader *reader, Prose *prose, const xmlNode *node) {
    xmlChar *content = xmlNodeGetContent(node);
    Card card = NO_CARD;
    g_autoptr(GError) error = NULL;
    if (typed_card((const char *)content, &card, &error)) {
        g_string_append(prose->text, CARD(card));
    } else {
        xml_fault(reader, node, "%s", error->message);
    }
    xmlFree(content);
}

static void append_children(Reader *reader, Prose *prose, const xmlNode *parent);

/* A list is a paragraph with a line for each item. */
static void append_list(Reader *reader, Prose *prose, const xmlNode *list) {
    const bool numbered = xml_flag(reader, list, "numbered");
    int count = 0;
    for (const xmlNode *node = list->children; node; node = node->next) {
        g_autoptr(GString) item = g_string_new(NULL);
        if (xml_is(node, "item")) {
            append_children(reader, &(Prose){.text = item}, node);
        }
        if (item->len) {
            g_string_append(prose->text, count++ ? LINE_BREAK : prose->text->len ? "\n" : "");
            g_string_append(prose->text, prose_item_label(numbered ? count : 0).text);
            g_string_append(prose->text, g_strdelimit(item->str, "\n", ' '));
        }
    }
    *prose = (Prose){prose->text, 2, true};
}

static void append_children(Reader *reader, Prose *prose, const xmlNode *parent) {
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (node->type == XML_TEXT_NODE) {
            append_text(prose, (const char *)node->content);
        } else if (xml_is(node, "card")) {
            write_space(prose);
            append_card(reader, prose, node);
        } else if (xml_is(node, "list")) {
            append_list(reader, prose, node);
        } else if (node->type == XML_ELEMENT_NODE) {
            const bool term = xml_is(node, "term");
            write_space(prose);
            g_string_append_c(prose->text, term ? MARK_TERM : MARK_EMPHASIS);
            append_children(reader, prose, node);
            g_string_append_c(prose->text, term ? MARK_TERM_END : MARK_EMPHASIS_END);
        }
    }
}

void xml_add_prose(Reader *reader, const xmlNode *node, GString *text) {
    append_children(reader, &(Prose){text, 2, true}, node);
}

const char *xml_keep_prose(Reader *reader, const GString *text) {
    return text->len ? document_keep(reader->document, text->str) : NULL;
}

const char *xml_prose(Reader *reader, const xmlNode *node) {
    g_autoptr(GString) text = g_string_new(NULL);
    xml_add_prose(reader, node, text);
    return xml_keep_prose(reader, text);
}
