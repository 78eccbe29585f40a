/* Reading the attributes and text of XML elements. */
#pragma once

#include <libxml/tree.h>
#include <libxml/xmlerror.h>

#include "content/document.h"
#include "text/typed_cards.h"

enum { MOST_XML_BYTES = 8 << 20 };

#if LIBXML_VERSION >= 21200
typedef const xmlError ReportedError;
#else
typedef xmlError ReportedError;
#endif

typedef struct {
    const char *path;
    GPtrArray *faults;
    Document *document;
    int lines_skipped; /* blank ones before the XML declaration */
} Reader;

bool xml_is(const xmlNode *node, const char *name);
int xml_line(const Reader *reader, const xmlNode *node);
G_GNUC_PRINTF(3, 4) void xml_fault(Reader *reader, const xmlNode *node, const char *format, ...);

/* The first child of that name, or NULL. Any other gets a fault. */
const xmlNode *xml_only_child(Reader *reader, const xmlNode *parent, const char *name);

/* Each of these is for an attribute, and gives NULL, an empty list or `absent` without one. */
const char *xml_string(Reader *reader, const xmlNode *node, const char *name);
GArray *xml_words(Reader *reader, const xmlNode *node, const char *name);
bool xml_flag(Reader *reader, const xmlNode *node, const char *name);
int xml_number(Reader *reader, const xmlNode *node, const char *name, int most, int absent);
CardList xml_cards(Reader *reader, const xmlNode *node, const char *name);

/* Two numbers below `limit`, like 3-4. Without the attribute, `pair` is left as it is. */
void xml_pair(Reader *reader, const xmlNode *node, const char *name, int limit, int pair[SIDES]);

/* The element's text as prose, or NULL if it has none. */
const char *xml_prose(Reader *reader, const xmlNode *node);

/* The same for several elements: each adds a paragraph to `text`, which is then kept. */
void xml_add_prose(Reader *reader, const xmlNode *node, GString *text);
const char *xml_keep_prose(Reader *reader, const GString *text);
