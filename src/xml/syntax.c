#include "xml/syntax.h"

#include <libxml/parser.h>
#include <string.h>

#include "formats/file_kind.h"

enum { MOST_DEPTH = 256, MOST_ATTRIBUTES = 500 };

typedef struct {
    Reader *reader;
    const char *bytes;
    size_t length;
    bool failed;
} Parsing;

static int line_at(const Parsing *parsing, const char *place) {
    int line = 1 + parsing->reader->lines_skipped;
    for (const char *at = parsing->bytes; at < place; at++) {
        line += *at == '\n';
    }
    return line;
}

/* The parser meets these slips late, often on another line, so the tag itself is searched. */
static bool report_slip_in_tag(const Parsing *parsing, size_t stopped_at, int code) {
    enum { BYTES_AFTER = 4 };
    static const char *const slips[][2] = {
        {"=\\s*(“|”|„|‘|’)|(“|”|’)(?=\\s*/?>|\\s+[\\w-]+\\s*=\\s*\")",
         "a value has a curly quote, as word processors make: put it between straight quotes (\")"},
        {"^([^\"']|\"[^\"]*\"|'[^']*')*?\\K(\\xc2\\xa0|\\xe2\\x80[\\x80-\\x8b\\xaf])",
         "this tag has a no-break space, which looks like a space but is not one: delete it, and "
         "type an ordinary space"},
    };
    const char *tag = parsing->bytes + stopped_at;
    while (tag > parsing->bytes && *--tag != '<') {
    }
    g_autofree char *text = g_strndup(
        tag, (gsize)(parsing->bytes + MIN(stopped_at + BYTES_AFTER, parsing->length) - tag));
    const Reader *reader = parsing->reader;
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
        g_autoptr(GRegex) slip = g_regex_new(slips[i][0], G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        int start = 0;
        if (g_regex_match(slip, text, 0, &match) &&
            g_match_info_fetch_pos(match, 0, &start, NULL)) {
            faults_add(reader->faults, reader->path, line_at(parsing, tag + start), "%s",
                       slips[i][1]);
            return true;
        }
    }
    if (code != XML_ERR_LT_IN_ATTRIBUTE && code != XML_ERR_ATTRIBUTE_NOT_FINISHED) {
        return false;
    }
    faults_add(
        reader->faults, reader->path, line_at(parsing, tag),
        "a value in this tag has no closing quote (\"), or holds a <, which is written &lt;");
    return true;
}

static bool is_within_tag(int code) {
    return code == XML_ERR_ATTRIBUTE_NOT_STARTED || code == XML_ERR_ATTRIBUTE_NOT_FINISHED ||
           code == XML_ERR_ATTRIBUTE_WITHOUT_VALUE || code == XML_ERR_SPACE_REQUIRED ||
           code == XML_ERR_LT_IN_ATTRIBUTE || code == XML_ERR_NAME_REQUIRED ||
           code == XML_ERR_GT_REQUIRED || code == XML_ERR_STRING_NOT_STARTED ||
           code == XML_ERR_STRING_NOT_CLOSED;
}

static const char *plain_cause(int code) {
    switch (code) {
    case XML_ERR_NAME_REQUIRED:
    case XML_ERR_ENTITYREF_NO_NAME:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_MISPLACED_CDATA_END:
        return "a sign is out of place, or a tag lacks its >: in text, write & as &amp;, < as &lt; "
               "and > as &gt;";
    case XML_ERR_UNDECLARED_ENTITY:
        return "only &amp; &lt; &gt; &quot; and &apos; are known: type any other character itself";
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
    case XML_ERR_SPACE_REQUIRED:
    case XML_ERR_GT_REQUIRED:
        return "this tag is miswritten: give each value as name=\"value\", with straight quotes "
               "and "
               "a space between them, and end the tag with >";
    case XML_ERR_ATTRIBUTE_REDEFINED:
        return "this tag gives the same attribute twice: remove one";
    case XML_ERR_INVALID_CHAR:
    case XML_ERR_INVALID_ENCODING:
    case XML_ERR_UNSUPPORTED_ENCODING:
    case XML_I18N_CONV_FAILED:
        return "a character here cannot be read: save the file as UTF-8 without control "
               "characters, or name its encoding in the first line";
    case XML_ERR_DOCUMENT_EMPTY:
        return "the file must begin with <lesson> or <puzzles>: `whist new` writes one to start "
               "from";
    case XML_ERR_DOCUMENT_END:
        return "the file goes on after its closing tag: keep to one <lesson> or one <puzzles>";
    case XML_ERR_HYPHEN_IN_COMMENT:
        return "a comment may not hold two hyphens together: remove one";
    case XML_ERR_COMMENT_NOT_FINISHED:
        return "a comment is never closed: end it with -->";
    case XML_ERR_RESERVED_XML_NAME:
        return "the <?xml ...?> line must be the first, in lower case: move it, or remove it";
    case XML_NS_ERR_UNDEFINED_NAMESPACE:
        return "a name has a prefix and a colon that the file does not declare: remove them";
    default:
        return "this line is not XML: compare it with a file that `whist new` writes";
    }
}

static char *cause_of(const xmlParserCtxt *parser, ReportedError *error) {
    const char *opened = error->str1 ? error->str1 : "";
    const char *closed = error->str2 ? error->str2 : "";
    const int line = error->int1 + ((const Parsing *)parser->_private)->reader->lines_skipped;
    if (parser->nameNr >= MOST_DEPTH) {
        return g_strdup_printf("elements are nested more than %d deep: close some", MOST_DEPTH);
    }
    if (error->code == XML_ERR_TAG_NOT_FINISHED) {
        return g_strdup_printf("the <%.40s> of line %d is never closed: add </%.40s>", opened, line,
                               opened);
    }
    if (error->code != XML_ERR_TAG_NAME_MISMATCH) {
        return g_strdup(plain_cause(error->code));
    }
    return g_ascii_strcasecmp(opened, closed) == 0
               ? g_strdup_printf("<%.40s> and </%.40s> differ in their capital letters: write both "
                                 "in lower case",
                                 opened, closed)
               : g_strdup_printf("the <%.40s> of line %d is still open at this </%.40s>: close it "
                                 "with </%.40s>",
                                 opened, line, closed, opened);
}

/* Only the first is worth reading: the rest follow from it. */
static void on_syntax_error(void *context, ReportedError *error) {
    xmlParserCtxt *parser = context;
    Parsing *parsing = parser->_private;
    if (error->level < XML_ERR_ERROR || parsing->failed) {
        return;
    }
    parsing->failed = true;
    const Reader *reader = parsing->reader;
    const long consumed = is_within_tag(error->code) ? xmlByteConsumed(parser) : 0;
    if (consumed <= 0 ||
        !report_slip_in_tag(parsing, MIN((size_t)consumed, parsing->length), error->code)) {
        g_autofree char *cause = cause_of(parser, error);
        faults_add(reader->faults, reader->path, MAX(error->line, 1) + reader->lines_skipped, "%s",
                   cause);
    }
}

/* Entities can make a small file huge or read other files, so no DOCTYPE is even parsed. */
static void on_doctype(void *context, const xmlChar *name G_GNUC_UNUSED,
                       const xmlChar *public_id G_GNUC_UNUSED,
                       const xmlChar *system_id G_GNUC_UNUSED) {
    xmlParserCtxt *parser = context;
    Parsing *parsing = parser->_private;
    Reader *reader = parsing->reader;
    faults_add(reader->faults, reader->path, parser->input->line + reader->lines_skipped,
               "a DOCTYPE is not allowed: remove it");
    parsing->failed = true;
    xmlStopParser(parser);
}

/* NULL if the name is in lower case already. */
static char *lowered(const xmlChar *name) {
    const char *text = (const char *)name;
    return strpbrk(text, G_CSET_A_2_Z) ? g_ascii_strdown(text, -1) : NULL;
}

static void lower_names(xmlNode *element) {
    g_autofree char *name = lowered(element->name);
    if (name) {
        xmlNodeSetName(element, (const xmlChar *)name);
    }
    for (xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        g_autofree char *key = attribute->ns ? NULL : lowered(attribute->name);
        if (key && !xmlHasProp(element, (const xmlChar *)key)) {
            xmlNodeSetName((xmlNode *)attribute, (const xmlChar *)key);
        }
    }
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child)) {
        lower_names(child);
    }
}

/* Faults of encoding are also reported to the parser's own handler, which knows the file. */
static void say_nothing(void *context G_GNUC_UNUSED, const char *format G_GNUC_UNUSED, ...) {
}

static xmlDoc *parse(Parsing *parsing) {
    /* Each thread has its own handler, and any thread may parse. */
    xmlSetGenericErrorFunc(NULL, say_nothing);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = parsing;
    parser->sax->serror = on_syntax_error;
    parser->sax->internalSubset = on_doctype;
    xmlDoc *tree = xmlCtxtReadMemory(parser, parsing->bytes, (int)parsing->length, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA);
    xmlFreeParserCtxt(parser);
    return tree;
}

/* The parser's time for a tag grows with the square of its attributes. No value holds a <. */
static bool refuse_crowded_tag(const Parsing *parsing) {
    int signs = 0;
    char quote = '\0';
    bool in_tag = false;
    for (const char *at = parsing->bytes; at < parsing->bytes + parsing->length; at++) {
        if (*at == '<') {
            in_tag = at + 1 == parsing->bytes + parsing->length || at[1] != '!';
            signs = 0;
            quote = '\0';
        } else if (quote || *at == '"' || *at == '\'') {
            quote = (char)(!quote ? *at : *at == quote ? '\0' : quote);
        } else if (*at == '>') {
            in_tag = false;
        } else if (in_tag && *at == '=' && ++signs > MOST_ATTRIBUTES) {
            faults_add(parsing->reader->faults, parsing->reader->path, line_at(parsing, at),
                       "this tag has more than %d attributes: no element takes so many",
                       MOST_ATTRIBUTES);
            return true;
        }
    }
    return false;
}

xmlDoc *xml_parse(Reader *reader, const char *bytes, size_t length) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const size_t mark = strlen(byte_order_mark);
    if (length > mark && memcmp(bytes, byte_order_mark, mark) == 0 && bytes[mark] != '<') {
        bytes += mark;
        length -= mark;
    }
    for (; length && g_ascii_isspace(*bytes); bytes++, length--) {
        reader->lines_skipped += *bytes == '\n';
    }
    const char *other = length == 0     ? "the file is empty: write a <lesson> or <puzzles>"
                        : *bytes == '<' ? NULL
                                        : other_than_xml(bytes, length);
    if (other) {
        faults_add(reader->faults, reader->path, 1, "%s", other);
        return NULL;
    }
    Parsing parsing = {reader, bytes, length, false};
    if (refuse_crowded_tag(&parsing)) {
        return NULL;
    }
    xmlDoc *tree = parse(&parsing);
    if (!tree && !parsing.failed) {
        faults_add(reader->faults, reader->path, 1, "this cannot be read as XML: save it as UTF-8");
    }
    if (tree && parsing.failed) {
        g_clear_pointer(&tree, xmlFreeDoc);
    }
    if (tree) {
        lower_names(xmlDocGetRootElement(tree));
    }
    return tree;
}
