#include "xml/read_line.h"

#include "text/did_you_mean.h"
#include "text/prose.h"
#include "wording/topic_titles.h"
#include "xml/read_quiz.h"

DrillKind read_drill_kind(Reader *reader, const xmlNode *node) {
    const char *id = xml_string(reader, node, "kind");
    if (drill_kind_named(id) != DRILL_KINDS) {
        return drill_kind_named(id);
    }
    Spelling spelling = spelling_of(id ? id : "");
    for (size_t i = 0; i < drills.count; i++) {
        spelling_consider(&spelling, drills.topics[i].id);
    }
    g_autofree char *advice = spelling_advice(&spelling, "see `whist list drills`");
    xml_fault(reader, node, "unknown drill '%.60s': %s", spelling.written, advice);
    return DRILL_TRUMPS;
}

static CardList required_cards(Reader *reader, const xmlNode *node) {
    const guint faults = reader->faults->len;
    const CardList cards = xml_cards(reader, node, "card");
    if (cards.count == 0 && reader->faults->len == faults) {
        xml_fault(reader, node, "card is empty: name at least one card");
    }
    return cards;
}

static void read_branches(Reader *reader, const xmlNode *node, LineItem *item);

static void read_expect(Reader *reader, const xmlNode *node, LineItem *item) {
    item->kind = ITEM_EXPECT;
    item->cards = required_cards(reader, node);
    item->principle = xml_string(reader, node, "principle");
    item->exception = xml_string(reader, node, "exception");
    item->exact = xml_flag(reader, node, "exact");
    item->hints = document_array(reader->document, sizeof(const char *));
    item->mistakes = document_array(reader->document, sizeof(Mistake));
    g_autoptr(GString) why = g_string_new(NULL);
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (xml_is(child, "why")) {
            xml_add_prose(reader, child, why);
        } else if (xml_is(child, "hint")) {
            const char *hint = xml_prose(reader, child);
            g_array_append_vals(item->hints, (const void *)&hint, hint != NULL);
        } else if (xml_is(child, "mistake")) {
            const CardList cards = required_cards(reader, child);
            const Mistake mistake = {xml_line(reader, child), card_list_set(&cards),
                                     xml_prose(reader, child)};
            g_array_append_val(item->mistakes, mistake);
        }
    }
    item->text = xml_keep_prose(reader, why);
    read_branches(reader, node, item);
}

static CardSet read_suits(Reader *reader, const xmlNode *node, DrillKind kind) {
    const char *text = xml_string(reader, node, "suit");
    Suit suit = NO_SUIT;
    if (text && (!typed_trump(text, &suit, NULL) || suit == NO_SUIT)) {
        xml_fault(reader, node, "suit=\"%.40s\" is not a suit: use S, H, D or C", text);
    }
    if (text && !drill_chooses_suit(kind)) {
        xml_fault(reader, node, "a question of this kind has no choice of suit: remove suit");
    }
    return suit == NO_SUIT ? WHOLE_PACK : suit_cards(suit);
}

static void read_recall(Reader *reader, const xmlNode *node, LineItem *item) {
    item->kind = ITEM_RECALL;
    const guint faults = reader->faults->len;
    item->recall = read_drill_kind(reader, node);
    if (reader->faults->len > faults) {
        return;
    }
    item->recall_suits = read_suits(reader, node, item->recall);
    item->text = xml_prose(reader, node);
    const CardList cards = xml_cards(reader, node, "card");
    const bool needs_card = drill_chooses_card(item->recall);
    item->recall_card = cards.count ? cards.cards[0] : NO_CARD;
    if (item->recall >= MEMORY_DRILLS) {
        xml_fault(reader, node, "this kind asks nothing about the play: use a <drill>");
    } else if (cards.count > needs_card) {
        xml_fault(reader, node, "only the kinds gone and who take a card, and one: change card");
    } else if (item->text && !drill_can_be_set(item->recall)) {
        xml_fault(reader, node,
                  "this kind chooses its own question: take out your words, or use a <quiz>");
    } else if (item->text && drill_chooses_suit(item->recall) &&
               (needs_card ? !cards.count : item->recall_suits == WHOLE_PACK)) {
        xml_fault(reader, node, "your words must fit the question: add %s, to say what it is about",
                  needs_card ? "card" : "suit");
    }
}

/* Its branches part at its last card. */
static void read_auto(Reader *reader, const xmlNode *node, GArray *line) {
    const CardList cards = required_cards(reader, node);
    for (int i = 0; i < cards.count; i++) {
        LineItem item = {
            .kind = ITEM_AUTO, .line = xml_line(reader, node), .cards = {{cards.cards[i]}, 1}};
        if (i + 1 == cards.count) {
            read_branches(reader, node, &item);
        }
        g_array_append_val(line, item);
    }
}

void read_line(Reader *reader, const xmlNode *parent, GArray *line) {
    for (const xmlNode *node = parent->children; node; node = node->next) {
        LineItem item = {.line = xml_line(reader, node)};
        if (xml_is(node, "auto")) {
            read_auto(reader, node, line);
        } else if (xml_is(node, "expect")) {
            read_expect(reader, node, &item);
            g_array_append_val(line, item);
        } else if (xml_is(node, "recall")) {
            read_recall(reader, node, &item);
            g_array_append_val(line, item);
        } else if (xml_is(node, "quiz")) {
            item.kind = ITEM_QUIZ;
            item.text = read_question(reader, node, &item.quiz);
            g_array_append_val(line, item);
        } else if (xml_is(node, "free")) {
            item.kind = ITEM_FREE;
            item.tricks = xml_number(reader, node, "tricks", HAND_SIZE, 0);
            g_array_append_val(line, item);
        } else if (xml_is(node, "say") || (xml_is(node, "why") && xml_is(parent->parent, "auto"))) {
            item.kind = ITEM_SAY;
            item.text = xml_prose(reader, node);
            g_array_append_vals(line, &item, item.text != NULL);
        }
    }
}

/* Whether the learner's branch follows a mistake. */
static bool sort_learners_branch(Reader *reader, const xmlNode *node, const LineItem *fork,
                                 CardSet cards) {
    CardSet wrong = 0;
    FOR_EACH_ELEMENT (const Mistake, mistake, fork->mistakes) {
        wrong |= mistake->cards;
    }
    const CardSet right = card_list_set(&fork->cards);
    if (cards & ~right & ~wrong) {
        xml_fault(
            reader, node,
            "is %s right or wrong? Add it to the card of the <expect>, or give it a <mistake>",
            CARD(cards_first(cards & ~right & ~wrong)));
    } else if (cards & right && cards & ~right) {
        xml_fault(reader, node, "this branch has a right card and a wrong one: give each its own");
    }
    return !(cards & right);
}

static Branch read_branch(Reader *reader, const xmlNode *node, const LineItem *fork) {
    Branch branch = {.items = document_array(reader->document, sizeof(LineItem))};
    LineItem head = {
        .kind = fork->kind, .line = xml_line(reader, node), .cards = required_cards(reader, node)};
    if (fork->kind == ITEM_EXPECT) {
        const xmlNode *why = xml_only_child(reader, node, "why");
        head.text = why ? xml_prose(reader, why) : NULL;
        head.hints = document_array(reader->document, sizeof(const char *));
        head.mistakes = document_array(reader->document, sizeof(Mistake));
        branch.is_mistake = sort_learners_branch(reader, node, fork, card_list_set(&head.cards));
    } else if (head.cards.count > 1) {
        xml_fault(reader, node,
                  "a branch in an <auto> begins with one card: put those that follow in an <auto> "
                  "of its own, and give other choices their own <branch>");
    }
    g_array_append_val(branch.items, head);
    /* A mistake has had its reply, so a <why> is one more remark. */
    g_array_append_vals(branch.items,
                        &(LineItem){.kind = ITEM_SAY, .line = head.line, .text = head.text},
                        branch.is_mistake && head.text);
    read_line(reader, node, branch.items);
    return branch;
}

static void read_branches(Reader *reader, const xmlNode *node, LineItem *item) {
    const CardSet own = item->cards.count ? card_bit(item->cards.cards[0]) : 0;
    CardSet taken = 0;
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (!xml_is(child, "branch")) {
            continue;
        }
        const Branch branch = read_branch(reader, child, item);
        const CardSet cards = card_list_set(&branch_head(&branch)->cards);
        if (cards & own) {
            xml_fault(reader, child,
                      "%s is the line's own card, and needs no branch: put what follows it after "
                      "the </%s>",
                      CARD(cards_first(own)), (const char *)node->name);
        } else if (cards & taken) {
            xml_fault(reader, child, "%s has a branch already: join the two",
                      CARD(cards_first(cards & taken)));
        }
        taken |= cards;
        if (!item->branches) {
            item->branches = document_array(reader->document, sizeof(Branch));
        }
        g_array_append_val(item->branches, branch);
    }
}
