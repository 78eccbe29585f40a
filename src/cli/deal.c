#include "rules/deal.h"

#include "book/book.h"
#include "cli/subcommand.h"
#include "formats/clashing_facts.h"
#include "formats/position_line.h"
#include "learner/principle_moment.h"
#include "text/did_you_mean.h"
#include "wording/topic_titles.h"

enum { MOST_DEALS = 1000000, MOST_TRIES = 20000 };

static int count = 1;
static char **where;
static char *principle_id;
static char *trump_text;
static char *lead_text;

typedef struct {
    Concealment facts;
    const char *principle;
    Suit trump;
    Seat leader;
} Wishes;

static bool read_principle(Wishes *wishes, GError **error) {
    const Topic *topic = topic_find(principles, g_strstrip(principle_id));
    wishes->principle = topic ? topic->id : NULL;
    if (topic && g_strv_contains(book_principles, topic->id)) {
        return true;
    }
    Spelling spelling = spelling_of(principle_id);
    for (const char *const *known = book_principles; *known && !topic; known++) {
        spelling_consider(&spelling, *known);
    }
    g_autofree char *known = g_strjoinv(", ", (char **)book_principles);
    g_autofree char *choices = g_strconcat("choose from ", known, NULL);
    g_autofree char *advice = spelling_advice(&spelling, choices);
    return input_fail(error, "deals cannot be made for the principle '%.60s': %s", principle_id,
                      advice);
}

static bool read_wishes(Wishes *wishes, GError **error) {
    if (count < 1 || count > MOST_DEALS) {
        return input_fail(error, "the count must be from 1 to %d", MOST_DEALS);
    }
    return (!principle_id || read_principle(wishes, error)) &&
           (!trump_text || typed_trump(trump_text, &wishes->trump, error)) &&
           (!lead_text || typed_seat(lead_text, &wishes->leader, error));
}

/* Where trumps are not named, one of the dealer's cards is turned up. */
static bool draw_deal(const Dealer *dealer, const Wishes *wishes, Random *random, Play *play) {
    const Hands dealt = dealer_draw(dealer, random);
    const Seat leader = lead_text ? wishes->leader : (Seat)random_below(random, SEATS);
    const Card turn_up = deal_draw(random, dealt.hands[seat_after(leader, SEATS - 1)]);
    *play = play_start(dealt.hands, trump_text ? wishes->trump : card_suit(turn_up), leader);
    return !wishes->principle || play_to_principle(play, SOUTH, wishes->principle);
}

static ExitStatus run(const Invocation *invocation) {
    Wishes wishes = {0};
    g_autoptr(GError) error = NULL;
    if (!read_wishes(&wishes, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    g_autofree char *facts = where ? g_strjoinv(" ", where) : g_strdup("");
    if (!facts_read(facts, &wishes.facts, &error) || !facts_can_hold(&wishes.facts, &error)) {
        return cli_fail("%s", error->message);
    }
    const DealOrder order = order_of_facts(wishes.facts.facts, wishes.facts.count);
    g_autoptr(Dealer) dealer = dealer_new(&order);
    Random random = {cli_seed(invocation)};
    for (int dealt = 0; dealt < count && !ferror(stdout); dealt++) {
        Play play;
        for (int tries = 1; !draw_deal(dealer, &wishes, &random, &play); tries++) {
            if (tries == MOST_TRIES) {
                return cli_fail("%s did not decide a card of South's in %d deals that fit: ask for "
                                "less, or for another principle",
                                wishes.principle, MOST_TRIES);
            }
        }
        g_autofree char *line = position_line_text(&play);
        puts(line);
    }
    return cli_flush() ? EXIT_DONE : EXIT_BAD_INPUT;
}

static const GOptionEntry options[] = {
    {"count", 'n', 0, G_OPTION_ARG_INT, &count, "How many deals; 1 by default", "N"},
    {"where", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&where,
     "What the hands must have, like 'E:SK W:H=0 N:S>=4'", "FACTS"},
    {"principle", 0, 0, G_OPTION_ARG_FILENAME, (void *)&principle_id,
     "Play on until this decides South's card", "ID"},
    {"trump", 0, 0, G_OPTION_ARG_FILENAME, (void *)&trump_text,
     "S, H, D, C or N; by default a card is turned up", "SUIT"},
    {"lead", 0, 0, G_OPTION_ARG_FILENAME, (void *)&lead_text, "Who leads first; by default anyone",
     "SEAT"},
    {0},
};

const Subcommand deal_command = {
    .name = "deal",
    .summary =
        "Print deals made to order, as position lines.\nEvery deal that fits is as likely as "
        "any other.",
    .example = "whist deal --count 8 --where 'S:H>=5 E:HK' --trump H --lead S > deals.txt",
    .options = options,
    .run = run,
};
