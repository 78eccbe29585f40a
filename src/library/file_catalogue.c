#include "library/file_catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "formats/terms_of_play.h"
#include "library/file_cache.h"
#include "library/find_files.h"
#include "xml/read_document.h"
#include "xml/syntax.h"

/* Part of the cache's name. Change it whenever the loader or this layout changes. */
#define CATALOGUE_VERSION "6"

/* A catalogue is NUL-ended strings: these for the file, then the rest for each puzzle. */
typedef enum {
    HEAD_PATH,
    HEAD_TITLE,
    HEAD_LESSON_ID,
    HEAD_OPTIONAL,
    HEAD_LINE,
    HEAD_PASS_MARK,
    HEAD_DEFINES,
    HEAD_TAUGHT, /* one for each Subject, with a line for each item */
    HEADS = HEAD_TAUGHT + SUBJECTS
} Head;

typedef enum {
    FIELD_ID,
    FIELD_TITLE,
    FIELD_THEMES,
    FIELD_RATING,
    FIELD_LINE,
    FIELD_HIDDEN,
    FIELD_TERMS,
    FIELD_XML,
    FIELDS
} Field;

static void add_field(GString *out, const char *text) {
    g_string_append_len(out, text, (gssize)strlen(text) + 1);
}

static void add_puzzle(GString *out, Reader *reader, xmlNode *node) {
    const char *id = xml_string(reader, node, "id");
    const char *title = xml_string(reader, node, "title");
    add_field(out, id ? id : "");
    add_field(out, title && *title ? title : id ? id : "");
    const GArray *words = xml_words(reader, node, "themes");
    FOR_EACH_ELEMENT (const char *const, theme, words) {
        g_string_append_c(g_string_append(out, *theme), ' ');
    }
    g_string_append_printf(out, "%c%d%c%d%c", 0, xml_number(reader, node, "rating", G_MAXINT, 0), 0,
                           xml_line(reader, node), 0);
    add_field(out, xml_string(reader, node, "hide") ? "yes" : "");
    bool has_terms = false;
    for (const char *const *name = names_of_terms; *name; name++) {
        has_terms = has_terms || xml_string(reader, node, *name);
    }
    add_field(out, has_terms ? "yes" : "");
    xmlBuffer *buffer = xmlBufferCreate();
    /* A copy declares for itself the namespaces that it had from the root. */
    xmlNode *copy = xmlDocCopyNode(node, node->doc, 1);
    xmlNodeDump(buffer, node->doc, copy, 0, 0);
    xmlFreeNode(copy);
    add_field(out, (const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
}

static bool has_definitions(const xmlNode *root) {
    const xmlNode *node = root->children;
    while (node && !xml_is(node, "define")) {
        node = node->next;
    }
    return node != NULL;
}

static GBytes *catalogue_make(const char *path) {
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_autoptr(Document) heading = document_new();
    g_autoptr(GPtrArray) faults = faults_new();
    Reader reader = {.path = path, .faults = faults, .document = heading};
    xmlDoc *tree =
        g_file_get_contents(path, &bytes, &length, NULL) ? xml_parse(&reader, bytes, length) : NULL;
    if (!tree) {
        return NULL;
    }
    const xmlNode *root = xmlDocGetRootElement(tree);
    read_heading(&reader, root);
    GString *out = g_string_new(NULL);
    add_field(out, path);
    add_field(out, heading->title);
    add_field(out, heading->kind == DOCUMENT_LESSON && heading->id ? heading->id : "");
    g_string_append_printf(out, "%s%c%d%c", heading->optional ? "yes" : "", 0, heading->line, 0);
    g_string_append_printf(out, "%d%c", heading->pass_mark, 0);
    add_field(out, has_definitions(root) ? "yes" : "");
    for (Subject subject = 0; subject < SUBJECTS; subject++) {
        FOR_EACH_ELEMENT (const char *const, item, heading->taught[subject]) {
            g_string_append_printf(out, "%s\n", *item);
        }
        g_string_append_c(out, 0);
    }
    for (xmlNode *node = root->children; node; node = node->next) {
        if (xml_is(node, "puzzle")) {
            add_puzzle(out, &reader, node);
        }
    }
    xmlFreeDoc(tree);
    return g_string_free_to_bytes(out);
}

typedef struct {
    const Schema *schema;
    GPtrArray *faults;
} Checking;

static GBytes *check_and_make(const char *path, void *data) {
    const Checking *checking = data;
    g_autoptr(Document) loaded =
        checking->schema ? document_load(checking->schema, path, checking->faults) : NULL;
    if (checking->schema && !loaded) {
        return NULL;
    }
    GBytes *catalogue = catalogue_make(path);
    if (!catalogue) {
        faults_add(checking->faults, path, 0, "this cannot be read: run `whist check` on it");
    }
    return catalogue;
}

GPtrArray *catalogues_in(const char *folder, const char *cache_folder, const Schema *schema,
                         GPtrArray *faults) {
    GPtrArray *catalogues = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *subject = g_strconcat(CATALOGUE_VERSION, folder, NULL);
    g_autoptr(FileCache) cache = file_cache_open(cache_folder, subject);
    find_documents(folder, paths, faults);
    for (guint i = 0; i < paths->len; i++) {
        GBytes *catalogue =
            file_cache_get(cache, paths->pdata[i], check_and_make, &(Checking){schema, faults});
        if (catalogue) {
            g_ptr_array_add(catalogues, catalogue);
        }
    }
    return catalogues;
}

/* False if the catalogue ends first. */
static bool take_fields(const char **at, const char *end, const char **fields, int count) {
    for (int i = 0; i < count; i++) {
        if (*at >= end) {
            return false;
        }
        fields[i] = *at;
        *at += strlen(*at) + 1;
    }
    return true;
}

const char *catalogue_path(GBytes *catalogue) {
    return g_bytes_get_data(catalogue, NULL);
}

bool catalogue_has_definitions(GBytes *catalogue) {
    gsize length = 0;
    const char *at = g_bytes_get_data(catalogue, &length);
    const char *head[HEADS];
    return take_fields(&at, at + length, head, HEADS) && *head[HEAD_DEFINES];
}

Document *catalogue_lesson(GBytes *catalogue) {
    gsize length = 0;
    const char *at = g_bytes_get_data(catalogue, &length);
    const char *head[HEADS];
    if (!take_fields(&at, at + length, head, HEADS) || !*head[HEAD_LESSON_ID]) {
        return NULL;
    }
    Document *lesson = document_new();
    lesson->kind = DOCUMENT_LESSON;
    lesson->path = document_keep(lesson, head[HEAD_PATH]);
    lesson->title = document_keep(lesson, head[HEAD_TITLE]);
    lesson->id = document_keep(lesson, head[HEAD_LESSON_ID]);
    lesson->optional = *head[HEAD_OPTIONAL];
    lesson->line = (int)strtol(head[HEAD_LINE], NULL, 10);
    lesson->pass_mark = (int)strtol(head[HEAD_PASS_MARK], NULL, 10);
    for (Subject subject = 0; subject < SUBJECTS; subject++) {
        g_auto(GStrv) items = g_strsplit(head[HEAD_TAUGHT + subject], "\n", -1);
        lesson->taught[subject] = document_array(lesson, sizeof(const char *));
        for (char **item = items; *item && item[1]; item++) {
            const char *kept = document_keep(lesson, *item);
            g_array_append_val(lesson->taught[subject], kept);
        }
    }
    return lesson;
}

void catalogue_list(GBytes *catalogue, GArray *entries) {
    gsize length = 0;
    const char *at = g_bytes_get_data(catalogue, &length);
    const char *end = at + length;
    const char *head[HEADS];
    const char *fields[FIELDS];
    const bool has_head = take_fields(&at, end, head, G_N_ELEMENTS(head));
    while (has_head && take_fields(&at, end, fields, FIELDS)) {
        const PuzzleEntry entry = {fields[FIELD_ID],
                                   fields[FIELD_TITLE],
                                   fields[FIELD_THEMES],
                                   fields[FIELD_XML],
                                   head[HEAD_TITLE],
                                   head[HEAD_PATH],
                                   (int)strtol(fields[FIELD_RATING], NULL, 10),
                                   (int)strtol(fields[FIELD_LINE], NULL, 10),
                                   *head[HEAD_OPTIONAL],
                                   *fields[FIELD_HIDDEN],
                                   *fields[FIELD_TERMS]};
        g_array_append_val(entries, entry);
    }
}

Document *catalogue_load(const Schema *schema, const PuzzleEntry *entry, GPtrArray *faults) {
    const guint earlier_faults = faults->len;
    g_autofree char *xml = g_strconcat("<puzzles format='1'>", entry->xml, "</puzzles>", NULL);
    g_autoptr(Document) document = document_parse(schema, entry->path, xml, strlen(xml), faults);
    for (guint i = earlier_faults; i < faults->len; i++) {
        ((Fault *)faults->pdata[i])->line += entry->line - 1;
    }
    if (faults->len > earlier_faults) {
        return NULL;
    }
    g_array_index(document->steps, Step, 0).line = entry->line;
    return g_steal_pointer(&document);
}
