#include "progress/export_import.h"
#include "support/tutor.h"

#define ENDING "<deal north='AQ..2.' east='76..4.' south='32..A.' west='K5..3.'/>"
#define OPEN(line)                                                                                 \
    "<play id='p' trump='H' lead='S' open='yes' goal='3'>" ENDING "<line>" line "</line></play>"
#define HIDDEN(attributes, line)                                                                   \
    "<play id='p' trump='H' lead='S' " attributes ">" ENDING "<line>" line "</line></play>"
#define FINESSE                                                                                    \
    "<expect card='S3'><hint>Gentle.</hint><hint>Strong.</hint><why>Keep "                         \
    "<card>S2</card>.</why></expect>"                                                              \
    "<auto card='S5'/><expect card='SQ'><mistake card='SA'>Too soon.</mistake></expect>"

TEST(play_goes_on_past_the_line_until_the_goal_is_made) {
    const char *out = run_steps(OPEN(FINESSE), "s3\nsq\nsa\ns2\nd2\nda\n");
    assert_has(out, "South to play> \nGood. Keep S2.\nSouth plays S3.\nWest plays S5.\n");
    assert_has(out, "\nSolved. You took the 3 tricks that you needed. First play SQ: West has "
                    "already played");
    assert_has(out, ".\nLesson complete.\n");
    assert_int_equal(count_in(out, "\nGood."), 6);
}

TEST(a_touching_card_takes_the_place_of_the_expected_one) {
    const char *out =
        run_steps(OPEN(FINESSE "<auto card='S6'/><expect card='SA'/><auto card='S7'/>"
                               "<expect card='S2'><why>Still on the line.</why></expect>"),
                  "s2\nsq\nsa\ns3\n");
    assert_has(out, "Good. S2 and S3 are equals here. Keep S3.");
    assert_has(out, "Good. Still on the line.");
}

TEST(another_card_that_makes_the_goal_is_also_good_and_ends_the_line) {
    const char *out = run_steps(OPEN(FINESSE), "da\n");
    assert_has(out, "\nAlso good. ");
    assert_has(out, "South plays DA.\nWest plays D3.\n");
}

TEST(a_mistake_is_not_played_and_can_be_played_out) {
    const char *out = run_steps(OPEN(FINESSE), "s3\nsa\nshow\nwhy\nsq\n");
    assert_has(out, "Mistake. Too soon.\nNorth to play> ");
    assert_has(
        out, "West wins the trick with SK.\nHere is the difference: SA is higher than this "
             "trick needs, and once it has gone West's SK takes a trick. Play SQ instead: West has "
             "already played, keeping SK, so SQ is high enough.\nThe goal is now out of "
             "reach.\nBack to your turn.");
    assert_has(out, "> \nToo soon.\n");
    assert_has(out, "North wins the trick with SQ.");
}

TEST(the_solver_explains_a_mistake_that_the_author_did_not) {
    const char *out = run_steps(OPEN(""), "s3\nsa\n");
    assert_has(out, "Mistake. SA is higher than this trick needs");
}

TEST(an_illegal_card_gets_the_rule_that_it_breaks) {
    const char *out = run_steps(OPEN(FINESSE), "sk\nzz\ns\ns3\nd2\ns5\n");
    assert_has(out,
               "Not allowed. It is South's turn, and South does not hold SK.\nSouth to play> ");
    assert_has(out, "Not allowed. 'zz' is not a card");
    assert_has(out, "Not allowed. That could be S3 or S2");
    assert_has(out,
               "Not allowed. North must follow suit: a spade was led, and North holds SA and SQ.");
    assert_has(out, "Not allowed. S5 has already been played.");
}

TEST(hints_grow_stronger_until_they_name_the_card) {
    assert_has(run_steps(OPEN(FINESSE), "hint\nhint\nhint\nhint\n"),
               "Hint: Gentle.\nSouth to play> \nHint: Strong.\nSouth to play> \n"
               "Hint: Play a spade.\nSouth to play> \nHint: Play S3.\n");
}

TEST(undo_goes_back_along_the_line) {
    const char *out = run_steps(OPEN(FINESSE), "undo\nda\nundo\ns3\nsa\n");
    assert_has(out, "There is no card to take back.");
    assert_has(out, "Mistake. Too soon.");
}

TEST(an_exact_step_takes_only_its_own_cards) {
    const char *out = run_steps(OPEN("<expect card='S3' exact='yes'/>"), "s2\nda\ns3\n");
    assert_int_equal(count_in(out, "Mistake. It would make the goal"), 2);
    assert_has(out, "South plays S3.");
}

TEST(with_hidden_hands_the_line_decides_and_nothing_else_is_shown) {
    const char *out = run_steps(HIDDEN("", "<expect card='S3'/>"), "da\ntable\ns2\n");
    assert_has(out, "\nMistake. ");
    assert_has(out, "South plays S2.\nSolved.\n");
    assert_lacks(out, "West holds");
    assert_lacks(out, "SK");
}

TEST(the_line_ends_after_a_listed_card_that_it_cannot_follow) {
    const char *steps = HIDDEN("", "<expect card='S3 DA'/><say>Spades.</say><auto card='S5'/>");
    assert_has(run_steps(steps, "s3\n"), "Spades.\nWest plays S5.\nSolved.");
    assert_has(run_steps(steps, "da\n"), "South wins the trick with DA.\nSolved.");
}

TEST(a_lost_goal_offers_another_try) {
    const char *steps = HIDDEN("goal='3' learner='S N'", "<expect card='S3'/><auto card='S5'/>");
    const char *out = run_steps(steps, "s3\nsa\nsq\ns2\nagain\ns3\nsq\nsa\ns2\nd2\nda\n");
    assert_has(out, "\nNot solved. You needed 3 tricks");
    assert_has(out, "\nSolved. ");
}

TEST(free_play_lasts_for_its_tricks) {
    const char *out =
        run_steps(HIDDEN("", "<free tricks='1'/><say>Now.</say><expect card='S3'/>"), "da\ns3\n");
    assert_has(out, "South wins the trick with DA.\nNow.\n");
    assert_int_equal(count_in(out, "\nGood."), 1);
}

TEST(opening_cards_are_told_and_the_goal_counts_from_there) {
    const char *out = run_steps(
        "<play id='p' trump='H' lead='S' open='yes' goal='1' played='DA D3 D2 D4 S2 SK'>" ENDING
        "</play>",
        "last\nsa\n");
    assert_has(out, "South plays S2.\nWest plays SK.\n");
    assert_has(out, "The last trick: South DA, West D3, North D2, East D4. South won it.");
    assert_has(out, "North wins the trick with SA.\nSolved.");
}

TEST(a_two_handed_ending_is_judged_too) {
    const char *out = run_steps("<play id='p' trump='N' lead='S' open='yes' goal='2'>"
                                "<deal pbn='N:K3.A.. ... AQ.2.. ...'/></play>",
                                "sq\nh2\n");
    assert_has(out, "Mistake. SQ leads away from SA, and lets North win with SK. Lead H2 instead");
    assert_has(out, "North wins the trick with HA.\nNorth plays S");
}

TEST(a_whole_deal_is_scored) {
    const char *out = run_steps(
        "<play id='p' lead='S' trump='S' score='1-2' honours='yes'><deal pbn='N:.AKQJT98765432.. "
        "..AKQJT98765432. AKQJT98765432... ...AKQJT98765432'/><line><free/></line></play>",
        "a\nk\nq\nj\n10\n9\n8\n7\n6\n5\n4\n3\n2\n");
    assert_has(
        out,
        "You took 13 tricks and they took 0. You score 7 for tricks over six. You win the game.");
}

TEST(a_goal_that_cannot_be_made_is_laid_at_the_files_door) {
    const char *out = run_steps("<play id='p' trump='H' lead='S' open='yes' goal='1'><deal "
                                "pbn='N:2... 3... 4... 5...'/></play>",
                                "");
    assert_has(out, "t.xml:1 sets a goal that cannot be reached");
}

TEST(an_ending_that_knows_its_earlier_tricks_is_scored) {
    const char *out =
        run_steps("<play id='p' trump='H' lead='W' learner='E' goal='1' won='6-6' score='4-2'>"
                  "<deal pbn='N:2... A... 4... 5...'/></play>",
                  "a\n");
    assert_has(out, "Tricks: we 6, they 6. Goal: 1 more trick.");
    assert_has(out, "You took 7 tricks and they took 6. You score 1 for tricks over six. You win "
                    "the game.\nSolved.");
}

static void count_hints(void *hints, const char *const fields[HISTORY_COLUMNS]) {
    *(int *)hints += strcmp(fields[5], "hint") == 0;
}

TEST(where_no_card_could_fail_nothing_is_said_and_a_hint_is_free) {
    const char *out = run_steps(OPEN(""), "s3\nsq\nsa\nhint\nhint\ns2\nwhy\n");
    assert_has(out, "Hint: Any card will do here.\n");
    assert_has(out, "\nGood.\nSouth plays S2.");
    assert_has(out, "No card could have failed there.");
    int hints = 0;
    store_history(test_tutor()->store, count_hints, &hints);
    assert_int_equal(hints, 0);
}

TEST(why_adds_the_cause_to_the_authors_words_and_names_the_tricks_at_stake) {
    const char *out = run_steps(OPEN(FINESSE), "s3\nsa\nwhy\n");
    assert_has(out, "> \nToo soon.\nSA is higher than this trick needs");
    assert_has(
        out,
        "After SQ, your side can win with SA, SQ and DA. After SA, it wins only with SA and DA.");
}

TEST(an_open_exercise_without_a_goal_gets_a_cause_too) {
    const char *out =
        run_steps("<play id='p' trump='H' lead='S' open='yes'>" ENDING
                  "<line><expect card='S3'/><auto card='S5'/><expect card='SQ'/></line></play>",
                  "s3\nsa\n");
    assert_has(out, "Mistake. SA is higher than this trick needs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(play_goes_on_past_the_line_until_the_goal_is_made),
        tutor_test(a_touching_card_takes_the_place_of_the_expected_one),
        tutor_test(another_card_that_makes_the_goal_is_also_good_and_ends_the_line),
        tutor_test(a_mistake_is_not_played_and_can_be_played_out),
        tutor_test(the_solver_explains_a_mistake_that_the_author_did_not),
        tutor_test(an_illegal_card_gets_the_rule_that_it_breaks),
        tutor_test(hints_grow_stronger_until_they_name_the_card),
        tutor_test(undo_goes_back_along_the_line),
        tutor_test(an_exact_step_takes_only_its_own_cards),
        tutor_test(with_hidden_hands_the_line_decides_and_nothing_else_is_shown),
        tutor_test(the_line_ends_after_a_listed_card_that_it_cannot_follow),
        tutor_test(a_lost_goal_offers_another_try),
        tutor_test(free_play_lasts_for_its_tricks),
        tutor_test(opening_cards_are_told_and_the_goal_counts_from_there),
        tutor_test(a_two_handed_ending_is_judged_too),
        tutor_test(a_whole_deal_is_scored),
        tutor_test(a_goal_that_cannot_be_made_is_laid_at_the_files_door),
        tutor_test(an_ending_that_knows_its_earlier_tricks_is_scored),
        tutor_test(where_no_card_could_fail_nothing_is_said_and_a_hint_is_free),
        tutor_test(why_adds_the_cause_to_the_authors_words_and_names_the_tricks_at_stake),
        tutor_test(an_open_exercise_without_a_goal_gets_a_cause_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
