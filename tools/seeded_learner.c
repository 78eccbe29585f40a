/* seeded_learner SEED ANSWERS COMMAND...
 *
 * Runs whist in plain mode as an erratic learner, and prints the dialogue. It knows only what the
 * program prints, so the same seed gives the same transcript from any two builds that behave alike.
 */
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static GRand *chance;

static const char *one_of(const char *choices) {
    g_auto(GStrv) words = g_strsplit(choices, ",", -1);
    return g_intern_string(words[g_rand_int_range(chance, 0, (int)g_strv_length(words))]);
}

static const char *last_match(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const char *found = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);
        found = g_intern_string(group);
    }
    return found;
}

static const char *choose_card(const char *reply, const char *prompt, const GString *dialogue) {
    enum { BYTES_REMEMBERED = 4000 };
    const char *hinted = last_match("Hint: .*?(?:Play|Try|play) ([SHDC][2-9TJQKA])\\.", reply);
    const int roll = g_rand_int_range(chance, 0, 100);
    if (hinted && roll < 90) {
        return hinted;
    }
    if (strstr(reply, "Mistake.") && roll < 60) {
        return one_of("show,show,why");
    }
    if (roll % 10 < 5) {
        return one_of("hint,hint,hint,hint,show,show,show,why,why,undo,last,table,track,values,sa");
    }
    g_autofree char *pattern = g_strdup_printf("%.4s.? holds: (.*)", prompt);
    const char *hand =
        last_match(pattern, dialogue->str + dialogue->len - MIN(dialogue->len, BYTES_REMEMBERED));
    g_autoptr(GString) cards = g_string_new(hand && roll != 99 ? hand : "skip");
    g_string_replace(cards, "  ", " ", 0);
    return one_of(g_strdelimit(cards->str, " ", ','));
}

static const char *choose_answer(const char *reply, const GString *dialogue) {
    const char *line_end = strrchr(reply, '\n');
    const char *prompt = line_end ? line_end + 1 : reply;
    if (strstr(prompt, "to play")) {
        return choose_card(reply, prompt, dialogue);
    }
    if (g_str_has_prefix(prompt, "Choose")) {
        return one_of("1,2,3,4,5,6,7,8,9,back,back,back");
    }
    if (g_str_has_prefix(prompt, "Answer (1-")) {
        return one_of("1,2,3,1,2,3,4,hint,why,show,skip");
    }
    if (g_str_has_prefix(prompt, "Answer")) {
        return one_of("0,1,2,3,5,yes,no,W,E,N,A,K,none,4 3 3 3,hint,last,table,show,show,skip");
    }
    return strstr(reply, "You can review") ? "review"
                                           : one_of(",,,,,,,,,,,,,,,why,undo,last,again,explore");
}

int main(int argc, char **argv) {
    int in = 0;
    int out = 0;
    GPid child = 0;
    if (argc < 4 || !g_spawn_async_with_pipes(NULL, argv + 3, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                              NULL, &child, &in, &out, NULL, NULL)) {
        g_printerr("usage: seeded_learner SEED ANSWERS COMMAND...\n");
        return 2;
    }
    chance = g_rand_new_with_seed(g_str_hash(argv[1]));
    gint64 answers = g_ascii_strtoll(argv[2], NULL, 10);
    g_autoptr(GString) dialogue = g_string_new(NULL);
    gsize answered = 0;
    char bytes[4096];
    for (ssize_t count = 0; (count = read(out, bytes, sizeof bytes)) > 0;) {
        g_string_append_len(dialogue, bytes, count);
        if (g_str_has_suffix(dialogue->str + answered, "> ")) {
            const char *answer =
                answers-- > 0 ? choose_answer(dialogue->str + answered, dialogue) : "quit";
            answered = g_string_append(dialogue, answer)->len;
            (void)dprintf(in, "%s\n", answer);
        }
    }
    int status = 0;
    waitpid(child, &status, 0);
    printf("%s\nstatus %d\n", dialogue->str, status);
    return 0;
}
