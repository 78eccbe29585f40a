#include "xml/read_quiz.h"

static Choice read_choice(Reader *reader, const xmlNode *node) {
    Choice choice = {.right = xml_flag(reader, node, "right")};
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (xml_is(child, "text")) {
            choice.text = xml_prose(reader, child);
        } else if (xml_is(child, "why")) {
            choice.why = xml_prose(reader, child);
        }
    }
    if (!choice.text) {
        xml_fault(reader, node, "this choice has no text: write its answer in <text>");
    }
    return choice;
}

const char *read_question(Reader *reader, const xmlNode *node, Quiz *quiz) {
    quiz->principle = xml_string(reader, node, "principle");
    quiz->choices = document_array(reader->document, sizeof(Choice));
    quiz->hints = document_array(reader->document, sizeof(const char *));
    bool answerable = false;
    g_autoptr(GString) question = g_string_new(NULL);
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (xml_is(child, "ask")) {
            xml_add_prose(reader, child, question);
        } else if (xml_is(child, "hint")) {
            const char *hint = xml_prose(reader, child);
            g_array_append_vals(quiz->hints, (const void *)&hint, hint != NULL);
        } else if (xml_is(child, "choice")) {
            const Choice choice = read_choice(reader, child);
            answerable = answerable || choice.right;
            g_array_append_val(quiz->choices, choice);
        }
    }
    if (!question->len) {
        xml_fault(reader, node, "this quiz has no question: write one in <ask>");
    }
    if (!answerable) {
        xml_fault(reader, node, "this quiz has no right answer: mark a choice right=\"yes\"");
    }
    return xml_keep_prose(reader, question);
}
