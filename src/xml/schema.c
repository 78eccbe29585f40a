#include "xml/schema.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <string.h>

#include "text/did_you_mean.h"

struct Schema {
    xmlSchema *compiled;
    xmlDoc *source;
};

Schema *schema_load(const char *path) {
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, NULL)) {
        return NULL;
    }
    Schema schema = {.source = xmlReadMemory(bytes, (int)length, NULL, NULL,
                                             XML_PARSE_NONET | XML_PARSE_NOERROR)};
    if (!schema.source) {
        return NULL;
    }
    xmlSchemaParserCtxt *parser = xmlSchemaNewDocParserCtxt(schema.source);
    schema.compiled = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    if (!schema.compiled) {
        xmlFreeDoc(schema.source);
        return NULL;
    }
    return g_memdup2(&schema, sizeof schema);
}

void schema_free(Schema *schema) {
    xmlSchemaFree(schema->compiled);
    xmlFreeDoc(schema->source);
    g_free(schema);
}

static const char *property(const xmlNode *node, const char *name) {
    const xmlAttr *attribute =
        node->type == XML_ELEMENT_NODE ? xmlHasProp(node, (const xmlChar *)name) : NULL;
    return attribute && attribute->children ? (const char *)attribute->children->content : NULL;
}

/* Adds the declarations of `kind`, "element" or "attribute", that belong to `declaration`. */
static void gather(const Schema *schema, const xmlNode *declaration, const char *kind,
                   GPtrArray *found) {
    static const char *const links[] = {"type", "base", "ref"};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++) {
        const char *name = property(declaration, links[i]);
        for (const xmlNode *shared = xmlDocGetRootElement(schema->source)->children; name && shared;
             shared = shared->next) {
            if (!xml_is(shared, "element") && g_strcmp0(property(shared, "name"), name) == 0) {
                gather(schema, shared, kind, found);
            }
        }
    }
    for (const xmlNode *child = declaration->children; child; child = child->next) {
        if (xml_is(child, kind)) {
            g_ptr_array_add(found, (gpointer)child);
        } else if (!xml_is(child, "element") && !xml_is(child, "attribute")) {
            gather(schema, child, kind, found);
        }
    }
}

static const xmlNode *declaration_named(const GPtrArray *declarations, const xmlChar *name) {
    for (guint i = 0; i < declarations->len; i++) {
        if (strcmp(property(declarations->pdata[i], "name"), (const char *)name) == 0) {
            return declarations->pdata[i];
        }
    }
    return NULL;
}

/* The declarations of the elements or attributes that `node` may have. */
static GPtrArray *allowed_in(const Schema *schema, const xmlNode *node, const char *kind) {
    GPtrArray *found = g_ptr_array_new();
    if (node->type != XML_ELEMENT_NODE) {
        for (const xmlNode *top = xmlDocGetRootElement(schema->source)->children; top;
             top = top->next) {
            if (xml_is(top, "element")) {
                g_ptr_array_add(found, (gpointer)top);
            }
        }
        return found;
    }
    g_autoptr(GPtrArray) siblings = allowed_in(schema, node->parent, "element");
    const xmlNode *declaration = declaration_named(siblings, node->name);
    if (declaration) {
        gather(schema, declaration, kind, found);
    }
    return found;
}

/* "did you mean 'x'?", or else all that is allowed. */
static char *advice_among(const GPtrArray *allowed, const char *written) {
    Spelling spelling = spelling_of(written);
    g_autoptr(GString) list = g_string_new(allowed->len ? "use " : "remove it");
    for (guint i = 0; i < allowed->len; i++) {
        const char *name = property(allowed->pdata[i], "name");
        if (strcmp(name, written) != 0) {
            spelling_consider(&spelling, name);
        }
        g_string_append_printf(list, "%s%s",
                               i == 0                 ? ""
                               : i + 1 < allowed->len ? ", "
                                                      : " or ",
                               name);
    }
    return spelling_advice(&spelling, list->str);
}

static char *misplaced(const GPtrArray *allowed, const xmlNode *node) {
    const char *name = (const char *)node->name;
    const bool in_exercise = xml_is(node->parent, "play") || xml_is(node->parent, "puzzle") ||
                             xml_is(node->parent, "line") || xml_is(node->parent, "branch");
    g_autofree char *advice =
        in_exercise && (xml_is(node, "hint") || xml_is(node, "mistake"))
            ? g_strdup("put it inside an <expect>, in the <line>")
        : in_exercise && xml_is(node, "branch")
            ? g_strdup("put it inside the <auto> or <expect> whose card it replaces")
            : advice_among(allowed, name);
    return g_strdup_printf("<%.40s> cannot stand in <%s>: %s", name,
                           (const char *)node->parent->name, advice);
}

/* The validator gives one code for an element that is out of place and one that lacks a child. */
static char *content_fault(const Schema *schema, const xmlNode *node) {
    g_autoptr(GPtrArray) allowed = allowed_in(schema, node->parent, "element");
    if (node->ns || !declaration_named(allowed, node->name)) {
        return misplaced(allowed, node);
    }
    if (xml_is(node->parent, "choice")) {
        return g_strdup_printf("this <choice> has a second <%s>: join the two",
                               (const char *)node->name);
    }
    if (xml_is(node, "choice")) {
        return g_strdup("this choice has no text: write its answer in <text>");
    }
    g_autoptr(GPtrArray) children = allowed_in(schema, node, "element");
    g_autofree char *advice = advice_among(children, "");
    return g_strdup_printf("this <%s> is empty: inside it, %s", (const char *)node->name, advice);
}

static char *missing_attribute(const Schema *schema, const xmlNode *node) {
    g_autoptr(GPtrArray) attributes = allowed_in(schema, node, "attribute");
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < attributes->len; i++) {
        const char *name = property(attributes->pdata[i], "name");
        if (g_strcmp0(property(attributes->pdata[i], "use"), "required") == 0 &&
            !xmlHasProp(node, (const xmlChar *)name)) {
            g_string_append_printf(names, " %s=\"%s\"", name, strcmp(name, "format") ? "..." : "1");
        }
    }
    return g_strdup_printf("<%s> lacks an attribute that it needs: add%s", (const char *)node->name,
                           names->str);
}

static const char *place_for_text(const xmlNode *node) {
    static const char *const places[][2] = {{"choice", "<text>"},     {"quiz", "<ask>"},
                                            {"expect", "<why>"},      {"list", "an <item>"},
                                            {"course", "a <define>"}, {"auto", "a <say> after it"}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        if (xml_is(node, places[i][0])) {
            return places[i][1];
        }
    }
    return "a <say>";
}

static char *cause_of(const Schema *schema, const xmlNode *node, ReportedError *error) {
    const char *name = (const char *)node->name;
    switch (error->code) {
    case XML_SCHEMAV_ELEMENT_CONTENT:
        return content_fault(schema, node);
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_4:
        return missing_attribute(schema, node);
    case XML_SCHEMAV_CVC_TYPE_3_1_1:
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_1:
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_2: {
        const char *written = error->str1 ? error->str1 : "";
        g_autoptr(GPtrArray) allowed = allowed_in(schema, node, "attribute");
        g_autofree char *advice = advice_among(allowed, written);
        return g_strdup_printf("<%s> has no attribute '%.60s': %s", name, written, advice);
    }
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_1:
        return g_strdup_printf("<%s> holds nothing: give only its attributes, and end it with />",
                               name);
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_3:
        return g_strdup_printf("there is loose text in <%s>: put it in %s, or remove it", name,
                               place_for_text(node));
    case XML_SCHEMAV_CVC_TYPE_3_1_2:
        return g_strdup_printf("<%s> holds only plain text: take out the elements in it", name);
    case XML_SCHEMAV_CVC_ENUMERATION_VALID:
    case XML_SCHEMAV_CVC_DATATYPE_VALID_1_2_1:
        return g_strdup("this version of whist reads only format=\"1\": correct it, or upgrade");
    default:
        return g_strdup_printf("this <%s> is miswritten: compare it with a file that `whist new` "
                               "writes",
                               name);
    }
}

typedef struct {
    Reader *reader;
    const Schema *schema;
} Validation;

/* Marks the step that holds the fault, so that the others can still be read. */
static void on_schema_error(void *data, ReportedError *error) {
    const Validation *validation = data;
    Reader *reader = validation->reader;
    xmlNode *node = error->node;
    while (node && node->type != XML_ELEMENT_NODE) {
        node = node->parent;
    }
    g_autofree char *cause =
        node ? cause_of(validation->schema, node, error) : g_strdup("this is not a whist file");
    const int line = error->line + reader->lines_skipped;
    const Fault *last = reader->faults->len ? reader->faults->pdata[reader->faults->len - 1] : NULL;
    if (!node || !xml_is_invalid(node) || !last || last->line != line ||
        strcmp(last->cause, cause) != 0) {
        faults_add(reader->faults, reader->path, line, "%s", cause);
    }
    for (; node && node->parent; node = node->parent) {
        node->_private = reader;
    }
}

bool xml_is_invalid(const xmlNode *node) {
    return node->_private != NULL;
}

/* The validator gives up on an element at its first unknown child, so those are taken out first. */
static void remove_unknown_steps(Reader *reader, const Schema *schema, xmlNode *root) {
    g_autoptr(GPtrArray) allowed = allowed_in(schema, root, "element");
    for (xmlNode *node = xmlFirstElementChild(root), *next = NULL; node; node = next) {
        next = xmlNextElementSibling(node);
        if (node->ns || !declaration_named(allowed, node->name)) {
            g_autofree char *cause = misplaced(allowed, node);
            xml_fault(reader, node, "%s", cause);
            xmlUnlinkNode(node);
            xmlFreeNode(node);
        }
    }
}

/* Word processors indent with no-break spaces, which XML would take for loose text. */
static void drop_odd_indents(xmlNode *element) {
    for (xmlNode *node = element->children; node; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            drop_odd_indents(node);
        } else if (node->type == XML_TEXT_NODE && !g_str_is_ascii((const char *)node->content)) {
            g_auto(GStrv) words = typed_words((const char *)node->content);
            for (xmlChar *at = node->content; !words[0] && *at; at++) {
                *at = *at == '\n' ? '\n' : ' ';
            }
        }
    }
}

bool xml_validate(Reader *reader, const Schema *schema, xmlDoc *tree) {
    xmlNode *root = xmlDocGetRootElement(tree);
    if (root->ns ||
        (!xml_is(root, "lesson") && !xml_is(root, "puzzles") && !xml_is(root, "course"))) {
        xml_fault(reader, root,
                  root->ns ? "<%.40s> is in a namespace, as no whist file is: remove xmlns"
                           : "this is not a whist file: it begins with <%.40s>, and must be one "
                             "<lesson> or one <puzzles>",
                  (const char *)root->name);
        return false;
    }
    remove_unknown_steps(reader, schema, root);
    drop_odd_indents(root);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema->compiled);
    Validation validation = {reader, schema};
    xmlSchemaSetValidStructuredErrors(validator, on_schema_error, &validation);
    xmlSchemaValidateDoc(validator, tree);
    xmlSchemaFreeValidCtxt(validator);
    return true;
}
