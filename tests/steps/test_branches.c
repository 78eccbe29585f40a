#include "author/check_step.h"
#include "content/deal_hidden_hands.h"
#include "support/tutor.h"

#define ENDING "<deal north='AQ..2.' east='76..4.' south='32..A.' west='K5..3.'/>"
#define OPEN(attributes, line)                                                                     \
    "<play id='p' trump='H' lead='S' open='yes' " attributes ">" ENDING "<line>" line              \
    "</line><why>The moral.</why></play>"
#define BLIND(attributes, line)                                                                    \
    "<play id='p' turn-up='C9' lead='N' " attributes                                               \
    "><deal south='AQ2.8653.432.543'/><line>" line "</line></play>"
#define LESSON(steps) "<lesson format='1' id='t' title='T'>" steps "</lesson>"

#define KING_OR_LOW                                                                                \
    OPEN("",                                                                                       \
         "<expect card='S3'/><auto card='S5'><branch card='SK'><expect card='SA'><why>Take it."    \
         "</why></expect></branch></auto><expect card='SQ'><why>Finesse.</why></expect>")

static void assert_in_order(const char *text, const char *const *parts) {
    for (; *parts; parts++) {
        assert_has(text, *parts);
        text = strstr(text, *parts) + strlen(*parts);
    }
}

#define IN_ORDER(text, ...) assert_in_order(text, (const char *const[]){__VA_ARGS__, NULL})

static const char *checked(const char *xml) {
    static char *text;
    const Tutor *tutor = test_tutor();
    const Document *document = document_of(xml);
    g_autoptr(GPtrArray) faults = faults_new();
    prove_step(&(Checker){tutor->library, tutor->solver, tutor->forecaster, false, false}, document,
               &g_array_index(document->steps, Step, 0), faults);
    g_free(text);
    text = faults_text(faults);
    return text;
}

TEST(each_of_the_other_sides_cards_is_met_in_turn_and_solved_once) {
    const char *said = run_steps(KING_OR_LOW, "s3\nsq\nsq\nsa\n");
    IN_ORDER(said, "West plays S5.", "Good. Finesse.", "North wins the trick",
             "suppose that West plays SK", "West plays SK.", "Mistake.", "Good. Take it.",
             "Solved. The moral.");
    assert_int_equal(count_in(said, "Solved."), 1);
}

TEST(taking_cards_back_past_a_fork_does_not_repeat_its_branch) {
    const char *said = run_steps(KING_OR_LOW, "s3\nundo\ns3\nsq\nsa\n");
    assert_int_equal(count_in(said, "suppose that West plays SK"), 1);
    assert_has(said, "Solved.");
    assert_has(run_steps(KING_OR_LOW, "s3\nsq\nundo\ns3\nsq\nsa\n"), "Solved.");
}

TEST(a_second_right_card_has_its_own_reason_and_line) {
    const char *said = run_steps(
        OPEN("", "<expect card='S3 DA'><why>First.</why><branch card='DA'><why>Second.</why>"
                 "<auto card='D3'/><say>On we go.</say></branch></expect><say>Main.</say>"),
        "da\n");
    IN_ORDER(said, "Good. Second.", "West plays D3.", "On we go.");
    assert_lacks(said, "First.");
    assert_lacks(said, "Main.");
}

TEST(a_right_card_that_leaves_the_line_finishes_its_trick_and_gets_no_moral) {
    const char *said = run_steps(
        OPEN("", "<expect card='S3 DA'/><auto card='S5'/><expect card='SQ'/>"), "da\nd2\n");
    IN_ORDER(said, "South wins the trick with DA.", "Solved.", "only after S3");
    assert_lacks(said, "The moral.");
}

TEST(a_mistake_is_followed_and_then_taken_back) {
    const char *said =
        run_steps(OPEN("goal='3' played='S3 S5'",
                       "<expect card='SQ'><mistake card='SA'>Watch.</mistake><branch card='SA'>"
                       "<auto card='S6 SQ S7 S2 SK'/></branch></expect>"),
                  "sa\nsq\nsa\ns2\nd2\nda\n");
    IN_ORDER(said, "Mistake. Watch.", "West wins the trick with SK.", "Back to your turn.",
             "North holds: SA SQ", "Good.", "Solved.");
}

TEST(a_branch_may_take_its_card_from_another_unseen_hand_but_not_against_a_told_fact) {
    IN_ORDER(run_steps(BLIND("played='S4 S5' facts='E:SK'",
                             "<expect card='SQ'/><auto card='S3'><branch card='SK'/></auto>"),
                       "sq\n"),
             "South wins the trick", "West has SK, and plays it", "West wins the trick with SK.");
    assert_has(faults_of(LESSON("<play id='p' trump='N' lead='S' hide='E W' facts='W:SK'>" ENDING
                                "<line><expect card='S3'/><auto card='S5'/><expect card='SQ'/>"
                                "<auto card='S6'><branch card='SK'/></auto></line></play>")),
               "SK cannot be played here");
}

TEST(a_branch_that_cannot_be_meant_is_refused) {
    static const char *const cases[][2] = {
        {LESSON(OPEN("", "<expect card='S3'><branch card='DA'/></expect>")),
         "is DA right or wrong?"},
        {LESSON(OPEN("", "<expect card='S3'><branch card='S3'/></expect>")), "needs no branch"},
        {LESSON(OPEN("", "<branch card='S3'/>")), "put it inside the <auto> or <expect>"},
        {LESSON(OPEN("played='S3' learner='N S'", "<auto card='S5'><branch card='D3'/></auto>")),
         "must follow suit"},
        {LESSON(OPEN("played='S3' learner='N S'",
                     "<auto card='S5'><branch card='SK'/><branch card='SK'/></auto>")),
         "has a branch already"},
        {LESSON(OPEN("played='S3' learner='N S'",
                     "<auto card='S5'><branch card='SK'><expect card='DA'/></branch></auto>")),
         "DA cannot be played here"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_has(faults_of(cases[i][0]), cases[i][1]);
    }
}

TEST(the_checker_proves_every_path) {
    assert_has(
        checked(LESSON(OPEN("goal='3'", "<expect card='S3'/><auto card='S5'><branch card='SK'>"
                                        "<expect card='SQ'/></branch></auto>"))),
        "SQ is expected, but it loses the goal");
    assert_has(
        checked(LESSON(OPEN("goal='3'", "<expect card='S3 DA'><branch card='DA'><auto card='D3'/>"
                                        "<expect card='D2'/><expect card='S3'/><auto card='S5'/>"
                                        "<expect card='SA'/></branch></expect>"))),
        "SA is expected, but it loses the goal");
}

TEST(themes_are_proved) {
#define THEMED(theme)                                                                              \
    "<puzzles format='1'><puzzle id='p' trump='H' lead='S' goal='3' themes='" theme "'>" ENDING    \
    "</puzzle></puzzles>"
    assert_string_equal(checked(THEMED("finesse")), "");
    assert_has(checked(THEMED("squeeze")), "[unproved-theme]");
}

TEST(a_quiz_is_asked_in_the_middle_of_a_line) {
    IN_ORDER(
        run_steps(OPEN("", "<expect card='S3'/><auto card='S5'/><quiz><ask>Who has it?</ask>"
                           "<choice><text>East</text></choice><choice right='yes'><text>West</text>"
                           "<why>So it is.</why></choice></quiz><expect card='SQ'/>"),
                  "s3\n1\n2\nsq\n"),
        "Question: Who has it?\n1. East\n2. West\n", "Mistake.", "Good. So it is.",
        "North to play>", "Solved.");
}

TEST(a_recall_takes_the_authors_words_and_card) {
    IN_ORDER(
        run_steps(BLIND("played='S4 S5'", "<recall kind='gone' card='S5'>Seen the five?</recall>"
                                          "<recall kind='who' card='S4'/><expect card='SQ'/>"),
                  "no\nyes\neast\nnorth\n"),
        "Question: Seen the five?", "Mistake.", "Good.", "Who played S4?", "Mistake.", "Good.");
    assert_has(faults_of(LESSON(BLIND("", "<recall kind='masters'>Best?</recall>"))), "add suit");
    assert_has(checked(LESSON(BLIND("played='S4 S5'", "<recall kind='who' card='SK'/>"))),
               "nothing of this kind to ask");
}

TEST(hands_described_by_facts_are_dealt_afresh_and_fit_the_script) {
    const Document *lesson = document_of(LESSON(
        BLIND("played='S4 S5' facts='E:SK N:S>=4'", "<expect card='SQ'/><auto card='D5'/>")));
    Exercise exercise = g_array_index(lesson->steps, Step, 0).exercise;
    Random random = {3};
    for (int i = 0; i < 50; i++) {
        const CardSet before = exercise.opening.play.hands[WEST];
        exercise_deal_afresh(&exercise, &random);
        const Play *play = &exercise.opening.play;
        assert_int_not_equal(play->hands[WEST], before);
        assert_int_equal(play->hands[WEST] & cards("C9 D5"), cards("C9 D5"));
        assert_int_equal(cards_in(play->hands[WEST], SPADES), 0);
        assert_int_equal(play->dealt[EAST] & ~play->hands[EAST], cards("S5"));
        assert_true(cards_have(play->hands[EAST], card("SK")));
        assert_true(cards_count(cards_in(play->dealt[NORTH], SPADES)) >= 4);
    }
    assert_has(faults_of(LESSON(BLIND("facts='E:SA'", ""))),
               "E:SA names a card that is in South's hand");
    assert_has(faults_of(LESSON(BLIND("played='S4 D5' facts='E:S>=1'", ""))), "no deal fits");
    assert_has(faults_of(LESSON(BLIND("facts='E:H>=7 W:H>=7'", ""))), "that takes 14 hearts");
}

TEST(a_list_has_a_line_for_each_item) {
    assert_has(
        run_steps(
            "<say>Do: <list numbered='yes'><item>this</item>\n\n<item>and <card>sa</card></item>"
            "</list> Not: <list><item>that</item></list></say>",
            ""),
        "Do:\n1. this\n2. and SA\nNot:\n- that\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(each_of_the_other_sides_cards_is_met_in_turn_and_solved_once),
        tutor_test(taking_cards_back_past_a_fork_does_not_repeat_its_branch),
        tutor_test(a_second_right_card_has_its_own_reason_and_line),
        tutor_test(a_right_card_that_leaves_the_line_finishes_its_trick_and_gets_no_moral),
        tutor_test(a_mistake_is_followed_and_then_taken_back),
        tutor_test(a_branch_may_take_its_card_from_another_unseen_hand_but_not_against_a_told_fact),
        tutor_test(a_branch_that_cannot_be_meant_is_refused),
        tutor_test(the_checker_proves_every_path),
        tutor_test(themes_are_proved),
        tutor_test(a_quiz_is_asked_in_the_middle_of_a_line),
        tutor_test(a_recall_takes_the_authors_words_and_card),
        tutor_test(hands_described_by_facts_are_dealt_afresh_and_fit_the_script),
        tutor_test(a_list_has_a_line_for_each_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
