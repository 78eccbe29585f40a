#include "wording/topic_titles.h"

#include "analysis/habit.h"
#include "players/ladder.h"
#include "wording/sentence_tables.h"
#include <glib.h>

/* After Cavendish, The Laws and Principles of Whist (1889), and the two-handed game's lore. */
static const Topic principle_list[] = {
    {"lead-long-suit", "Lead your long suit",
     "Open your strongest suit, and count length before high cards."},
    {"lead-conventional-card", "Lead the conventional card",
     "Lead the card that tells partner what you hold."},
    {"lead-top-of-sequence", "Lead the top of a sequence",
     "When touching honours head the suit, lead high, so that partner wastes nothing."},
    {"fourth-best", "Fourth best",
     "From a long suit with no sequence at its head, lead the fourth card from the top."},
    {"avoid-singleton-lead", "Do not open a singleton",
     "Partner takes your first lead for your long suit."},
    {"singleton-for-ruff", "A singleton for a ruff",
     "With small trumps and no suit to establish, make a void and ruff."},
    {"keep-to-your-suit", "Keep to your suit", "Each new suit that you open risks a trick."},
    {"return-partners-suit", "Return partner's suit",
     "Partner chose that suit for its strength: lead it back."},
    {"keep-the-command", "Keep the command",
     "Early on, keep the best card of their suit to stop it."},
    {"lead-up-to-weakness", "Lead up to weakness",
     "Lead a suit in which the player on your right is weak."},
    {"second-hand-low", "Second hand low",
     "Second to play, keep your high cards: partner plays last."},
    {"lowest-of-sequence", "The lowest of equals",
     "Except on lead, play the lowest of touching cards."},
    {"third-hand-high", "Third hand high", "Third to play, put up your best to clear the suit."},
    {"no-finesse-in-partners-suit", "No finesse in partner's suit",
     "On partner's low lead, finesse only with ace and queen."},
    {"finesse", "The finesse",
     "A card below your best can win, if the card between has had its turn."},
    {"fourth-hand-cheaply", "Fourth hand wins cheaply",
     "Last to play, win with the least card that will do."},
    {"lead-trumps-from-five", "Lead trumps from five",
     "With five trumps, draw the other side's to protect your long suit."},
    {"return-trumps", "Return trumps", "When partner leads trumps, lead them back at once."},
    {"call-for-trumps", "The call for trumps",
     "A needlessly high card and then a lower one asks partner to lead trumps."},
    {"echo", "The echo", "When partner calls for trumps or leads them, high then low shows four."},
    {"doubtful-card", "The doubtful card",
     "Second to play and void, ruff if you are weak in trumps and discard if strong."},
    {"force-the-strong-hand", "Force the strong hand",
     "Make the opponent who is strong in trumps spend them on ruffs."},
    {"do-not-force-partner", "Do not force partner",
     "When you are weak in trumps, do not make partner ruff."},
    {"discard-from-weakness", "Discard from weakness", "Throw from the suit that you need least."},
    {"unblock", "Unblock", "Get your high cards out of the way of partner's long suit."},
    {"hold-up", "The hold-up", "Keep the master of their suit until the short hand has run out."},
    {"underplay", "Underplay", "Lead low from the best card, so that partner may win cheaply."},
    {"play-true-cards", "Play true cards",
     "Telling partner the truth is worth more than misleading the other side."},
    {"play-to-the-score", "Play to the score",
     "Make sure of saving or winning the game before you try for more."},
    {"rule-of-eleven", "The rule of eleven",
     "Eleven less a fourth-best lead is the number of higher cards in the other three hands."},
    {"draw-inferences", "Count and infer",
     "Think what has been played: who has shown out, and which trumps are left?"},
    {"coups", "Coups", "Break a rule when the count tells you to."},
    {"throw-in", "The throw-in", "Lose a trick to a player who must then lead to your advantage."},
    {"refuse-overtrump", "Refusing to overtrump", "A trump kept can be worth more than a trick."},
    {"deschapelles-coup", "Deschapelles' coup", "Give up an honour to make an entry for partner."},
    {"grand-coup", "The grand coup", "Shed a trump too many, so as not to have to lead trumps."},
    {"bath-coup", "The Bath coup", "With ace and jack behind the king, let the king win."},
    {"vienna-coup", "The Vienna coup", "Cash an ace, then squeeze the holder of the king."},
    {"gw-price-the-card", "Two-handed: price the card",
     "Try to win only when the faced card is better than the likely hidden one."},
    {"gw-win-trumps", "Two-handed: win trumps", "Fight for a faced trump."},
    {"gw-count", "Two-handed: count", "When the stock is gone, every unseen card is opposite."},
    {"gw-duck-cheaply", "Two-handed: lose cheaply",
     "When a trick is not worth winning, part with your least useful card."},
    {"gw-win-cheaply", "Two-handed: win cheaply",
     "When a trick is worth winning, use the least card that should do it."},
    {"gw-build", "Two-handed: build a hand", "Keep trumps, masters and one long suit."},
    {"gw-track", "Two-handed: track the cards", "Remember the faced cards that you did not win."},
    {"gw-endgame", "Two-handed: the endgame",
     "Draw trumps if you have more, and force if you have fewer."},
};

static const Topic first_habit_list[] = {
    {HABIT_OF_PLAYING_LOW, "Save your high cards",
     "When you cannot win the trick, or partner already has, play low."},
    {HABIT_OF_RUFFING, "Ruff their winners",
     "When you cannot follow suit and the trick is going to them, a small trump takes it."},
    {HABIT_OF_GOING_UP, "When second hand plays high",
     "Second hand does not always play low: an honour that is led may be worth taking."},
};

static const Topic table_list[LADDER_TABLES] = {
    {"1", "The kitchen table", "They know a few rules of thumb, and often forget them."},
    {"2", "The family table", "They keep to a few rules of thumb, but remember no cards."},
    {"3", "The club table", "They play soundly, signal, and count the trumps."},
    {"4", "The match table", "They play soundly, and work out the last seven tricks."},
    {"5", "The experts' table", "They think ahead from the first trick."},
};

static const Topic theme_list[THEMES] = {
    {"finesse", "Finesse", "Make an opponent play before your tenace."},
    {"long-suit", "Establishing a long suit", "Small cards win when the others have run out."},
    {"draw-trumps", "Drawing trumps", "Think about the other side's trumps first."},
    {"ruff", "Ruff", "A small trump can take a trick of its own."},
    {"cross-ruff", "Cross-ruff", "Make your side's trumps one at a time."},
    {"unblock", "Unblock", "A high card can be in the way."},
    {"entry", "Entry", "Think about which hand needs the lead, and how it will get there."},
    {"hold-up", "Hold-up or duck", "A trick need not be taken the first time it is offered."},
    {"discard", "The right discard", "Work out which cards you will need at the end."},
    {"force", "Force", "Make an opponent spend a trump."},
    {"trump-promotion", "Trump promotion", "Make an opponent ruff too high or too soon."},
    {"refuse-overtrump", "Refusing to overtrump", "A trump kept can be worth more than a trick."},
    {"throw-in", "Throw-in", "Having the lead can be a burden."},
    {"squeeze", "Squeeze", "An opponent cannot guard everything at once."},
    {"grand-coup", "Grand coup", "It is possible to have a trump too many."},
};

static const Topic cause_list[] = {
    {"winner-ruffed", "A winner is ruffed", NULL},
    {"ruff-given", "An opponent is given a ruff", NULL},
    {"overtrumped", "A ruff is overtrumped", NULL},
    {"trumps-too-late", "Trumps are drawn too late", NULL},
    {"trumps-too-soon", "Trumps are drawn too soon", NULL},
    {"trumps-shortened", "A trump is spent that was needed later", NULL},
    {"trump-too-many", "A hand keeps a trump too many", NULL},
    {"partner-forced", "Partner is made to ruff", NULL},
    {"ruff-missed", "A ruff is missed", NULL},
    {"void-not-made", "A void is not made", NULL},
    {"force-missed", "An opponent is not made to spend a trump", NULL},
    {"promotion-missed", "A trump is not promoted", NULL},
    {"discard-allowed", "An opponent is allowed a useful discard", NULL},
    {"tenace-led-from", "A suit is led from the wrong side of a high card", NULL},
    {"suit-opened", "A suit is opened that should be left alone", NULL},
    {"cashed-too-soon", "A winner is cashed too soon", NULL},
    {"finesse-missed", "A finesse is missed", NULL},
    {"finesse-fails", "A card is played in front of a marked higher one", NULL},
    {"drop-missed", "An unguarded card is not dropped", NULL},
    {"suit-not-set-up", "A suit is not set up", NULL},
    {"honour-not-forced", "A high card is not forced out", NULL},
    {"card-wasted", "A good card is wasted", NULL},
    {"trick-conceded", "A trick is let go", NULL},
    {"won-too-soon", "A trick is won too soon", NULL},
    {"winner-thrown", "A winner is thrown away", NULL},
    {"guard-bared", "A guard is bared", NULL},
    {"partner-squeezed", "Partner is made to discard too soon", NULL},
    {"squeeze-missed", "A squeeze is missed", NULL},
    {"winner-stranded", "A winner is stranded", NULL},
    {"entry-spent", "An entry is spent", NULL},
    {"suit-blocked", "A suit is blocked", NULL},
    {"wrong-hand", "The lead is in the wrong hand", NULL},
    {"opponent-let-in", "An opponent is let in", NULL},
    {"wrong-opponent", "The wrong opponent is let in", NULL},
    {"their-entry-left", "The opponents are left an entry", NULL},
    {"throw-in-missed", "A throw-in is missed", NULL},
    {"exit-left", "An opponent is left a safe exit", NULL},
    {"exit-spent", "A way of losing the lead is spent", NULL},
    {"thrown-in", "A hand is left on lead", NULL},
    {"trick-taken", "A trick is taken in a misère", NULL},
    {"low-card-spent", "A low card is spent that a misère needs", NULL},
    {"danger-kept", "The dangerous card is kept in a misère", NULL},
    {"caller-rescued", "The caller of a misère is saved from a trick", NULL},
    {"guard-not-drawn", "The low card of a misère's caller is not drawn", NULL},
};

const Topics ladder_tables = {table_list, LADDER_TABLES};
static const Topic problem_theme_list[PROBLEM_THEMES] = {
    {"hidden", "Hidden hands", "Problems in which you cannot see the other side's cards."},
    {"dummy", "Dummy problems", "Play both your side's hands so that no layout can beat you."},
    {"counting", "Counting problems", "Watch the early tricks, and what they show wins the last."},
    {"one-card", "One-card problems", "Choose the best card early in a deal, from your own hand."},
    {"safety-play", "Safety play", "Play a suit so that even a bad break cannot beat you."},
    {"sure-throw-in", "Throw-in, unseen",
     "Give away the lead when whatever comes back must help you."},
    {"marked-card", "The marked card", "What is known of a hand turns a guess into a certainty."},
    {"avoid-a-ruff", "Guarding against a ruff", "Suppose that an opponent has none of the suit."},
    {"sure-line", "The sure line",
     "Ask what could go wrong, and find the order that allows for it."},
    {"count-trumps", "Who has the trumps",
     "A player who has shown out of trumps can never beat yours."},
    {"count-a-suit", "Counting a suit",
     "When players show out of a suit, its last cards are marked."},
};

const Topics problem_themes = {problem_theme_list, G_N_ELEMENTS(problem_theme_list)};
const Topics causes = {cause_list, G_N_ELEMENTS(cause_list)};
const Topics principles = {principle_list, G_N_ELEMENTS(principle_list)};
const Topics themes = {theme_list, G_N_ELEMENTS(theme_list)};

const Topic *topic_find(Topics among, const char *id) {
    for (size_t i = 0; id && i < among.count; i++) {
        if (g_ascii_strcasecmp(among.topics[i].id, id) == 0) {
            return &among.topics[i];
        }
    }
    return NULL;
}

const Topic *theme_topic(const char *id) {
    const Topic *theme = topic_find(themes, id);
    return theme ? theme : topic_find(problem_themes, id);
}

bool is_problem_kind(const char *id) {
    return topic_find((Topics){problem_theme_list, PROBLEM_KINDS}, id);
}

const Topic *habit_topic(const char *id) {
    const Topic *principle = topic_find(principles, id);
    return principle ? principle
                     : topic_find((Topics){first_habit_list, G_N_ELEMENTS(first_habit_list)}, id);
}

static const Topic drill_list[] = {
    {"trumps", "Trumps still out",
     "Start from thirteen less your own, and take off each trump as another player plays it."},
    {"honours", "The turn-up and the trump honours",
     "Say the turn-up to yourself as it is shown, and tick off ace, king, queen and jack as they "
     "fall."},
    {"masters", "The master card",
     "Keep one card in mind for each suit, the best left, and change it only when it is played."},
    {"voids", "Who has shown out",
     "When someone fails to follow, say the seat and the suit together to yourself."},
    {"gone", "Cards that have gone", "Before a trick is turned, read its high cards over once."},
    {"who", "Who played a card",
     "Picture each high card at the edge of the table that it came from."},
    {"lengths", "Suit lengths and shapes",
     "Count a suit in rounds of four, and take one off for each player who failed to follow."},
    {"leads", "What a lead shows",
     "Take the card led from eleven, and then take off the higher cards that you were dealt."},
    {"last-cards", "The last unseen cards",
     "When a suit is down to a few cards, stop counting it and name what is left."},
    {"opponent", "The two-handed opponent's cards",
     "Take one suit at a time: all that is neither played nor in your hand is opposite."},
    {"winning-card", "Memory that wins a trick",
     "Before the last tricks, ask of each of your cards whether a higher one is still out."},
    {"inferences", "Who must have it",
     "Ask who cannot have the card: one who showed out, or did not use it when it would have won."},
    {"odds", "The better line",
     "Ask which splits each line wins: an even number of cards seldom splits evenly."},
    {"calls", "What to call",
     "Count the cards that should win, and a trick for each trump beyond three. For a misère, look "
     "at the lowest card of each suit."},
};

const Topics drills = {drill_list, G_N_ELEMENTS(drill_list)};

DrillKind drill_kind_named(const char *id) {
    const Topic *topic = topic_find(drills, id);
    return topic ? (DrillKind)(topic - drill_list) : DRILL_KINDS;
}

const char *moment_name(MomentKind kind) {
    static const char *const names[] = {"sound", "convention", "bad luck", "lucky escape",
                                        "mistake"};
    return names[kind];
}

const char *cause_id(Cause cause) {
    return words_for_cause(cause)->id;
}
