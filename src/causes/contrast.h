/* A right card and a wrong one, played out side by side, and the search for what parts them.
 *
 * After the first trick the two positions differ only in the cards that fell and in who has the
 * lead. Each cause is one such difference, with the use that is made of it later. */
#pragma once

#include "causes/swing.h"
#include "causes/told_reason.h"

/* One of the two cards, with what follows it. */
typedef struct {
    Card card;
    Certainty certainty;
    Playout line;
    const Trick *trick; /* the first */
    bool wins;          /* the player's side takes that trick */
    Swing swing;        /* for the side that does better after this card */
} Branch;

/* A cause that fits. `flaw` and `point` say how well it accounts for the wrong card and the right
 * one, up to 10. The gains that it leads to, for the other side after the wrong card and for this
 * side after the right one, are filled in if they are NULL. */
typedef struct {
    Cause cause;
    int flaw;
    int point;
    const Gain *harm;
    const Gain *payoff;
    Finding facts; /* `card` is the wrong card and `other` the right one */
} Offer;

#define OFFER(...) ((Offer){.cause = __VA_ARGS__})

enum { MOST_OFFERS = 32 };

typedef struct {
    const Play *play;
    Seat seat;
    Seat partner; /* NO_SEAT for one who has none; of two, the one who has most to do with it */
    CardSet partners_cards; /* of both, if there are two */
    int side;
    Suit trump;
    bool leads;
    CardSet making;         /* all the right cards */
    bool needs_every_trick; /* for the goal */
    Branch right;
    Branch wrong;
    Offer offers[MOST_OFFERS];
    int count;
    int doubt; /* taken from the weights of what is offered next */
} Contrast;

/* NO_CAUSE is not offered. */
void offer_cause(Contrast *contrast, Offer offer, Finding facts);

/* Each tests one difference, by moving it from one position to the other and solving again. If that
 * changes nothing, the causes that are offered next are doubted. */
void test_cards_of(Contrast *contrast, Seat seat);
void test_the_lead(Contrast *contrast);

/* Adds doubt if the fault is in the card that was kept, or in discarding at all. */
void test_discard(Contrast *contrast, Seat seat);

/* After the wrong card, the side would do better if these two changed hands. */
bool exchange_mends(const Contrast *contrast, Card a, Card b);

/* After the wrong card, the side would do better if `card` were a worthless one of another plain
 * suit, other than `except`. */
bool is_a_burden(const Contrast *contrast, Seat seat, Card card, Suit except);

/* The other side can win a trick with this card of theirs after the right card too. */
bool wins_anyway(Contrast *contrast, Card card);

/* The weightiest gain with one of these ids, which end with NO_FINDING; or NULL. */
const Gain *gain_among(const Swing *swing, const FindingId *ids);
#define GAIN_AMONG(swing, ...) gain_among(swing, (FindingId[]){__VA_ARGS__, NO_FINDING})

/* The weightiest gain in these tricks; or about a card of `cards`; or NULL. */
const Gain *gain_within(const Swing *swing, int first, int last);
const Gain *gain_about(const Swing *swing, CardSet cards);

CardSet gain_cards(const Gain *gain);
bool gain_is_endplay(const Gain *gain);

/* By `seat`, of `suit`, or of any suit for NO_SUIT. */
bool gain_is_ruff(const Swing *swing, const Gain *gain, Seat seat, Suit suit);

/* How often `seat` ruffs `suit`, after the first trick. NO_SUIT counts every suit. */
int ruffs_by(const Playout *line, Seat seat, Suit suit);

const Gain *ruff_by(const Swing *swing, Seat seat, Suit suit);

/* What the winner of trick `won` gains by leading, before the side loses the lead; or NULL. */
const Gain *use_of_lead(const Swing *swing, int won);

/* The tricks after the first to which `seat` leads `suit`, and that `side` wins in another hand. */
typedef struct {
    int count;
    int last;
} Leads;

Leads leads_to(const Playout *line, Seat seat, Suit suit, int side);

/* What parts the two lines, as far as it can be told. */
typedef struct {
    Cause cause;
    Telling flaw;
    Telling point;
    CardSet swing;
    bool clear;
    int weight;
} Difference;

/* In a misère one trick decides, so there are no gains to weigh. */
Difference difference_in_misere(Contrast *contrast);

/* Each offers the causes that it finds. They are in the files named causes_*.c. */
void find_causes_in_first_trick(Contrast *contrast);
void find_causes_in_missed_chances(Contrast *contrast);
void find_causes_in_cards_spent(Contrast *contrast);
void find_causes_in_cards_kept(Contrast *contrast);
void find_causes_in_their_cards(Contrast *contrast);
void find_causes_in_the_lead(Contrast *contrast);
