#include "causes/telling.h"
#include "support/tutor.h"

static const Explanation *explained(const char *line) {
    static Explanation explanation;
    const Play played = position(line);
    Play play = play_rewound(&played);
    while (play.played < played.played - 1) {
        play_card(&play, played.history[play.played]);
    }
    Solver *solver = test_tutor()->solver;
    explain_card(&explanation, solver, &play, played.history[play.played],
                 goal_of_most_tricks(solver, &play));
    return &explanation;
}

TEST(a_wrong_card_gets_the_cause_that_a_teacher_would_name) {
    const struct {
        const char *line;
        Cause flaw;
        Cause point;
    } cases[] = {
        {"N:43... 65... A.K.. .Q.2. H S SA", WINNER_RUFFED, TRUMP_LEFT_OUT},
        {"N:Q.A.Q.83 7..J9.K9 J5..A8.5 .Q765..4 D W HQ HA D9 S5", LOSER_KEPT, LOSER_KEPT},
        {"N:6.8.A4.2 4.4.87.6 9.9..T95 T.J5.QT. S S S9", BOTH_TRUMPS_DRAWN, FORCE_MISSED},
        {"N:9.A..T65 5.K4..J9 .T.98.K7 J.98.JT. S E CJ C7", LEAD_LEFT_WITH_THEM, LEAD_NOT_TAKEN},
        {"N:Q9.3.8.9 JT73..3. 2..A96.4 .AK8..32 C S DA", WINNER_RUFFED, RUFF_NOT_WASTED},
        {"N:9.QJ9.. .K8.Q8. .732..6 ..T754. C E DQ C6", HOLD_UP_MISSED, HOLD_UP_MISSED},
        {"N:.92.92. 97.3.A. A3..53. K84..4. C W SK D2 S9 SA", HOLD_UP_MISSED, HOLD_UP_MISSED},
        {"N:...983 T4..K. 7...K6 K5...7 H N C9 S4 C6", SUIT_BLOCKED, SUIT_BLOCKED},
        {"N:..K.JT 743... ..T7.8 ..QJ.Q H S D7", PARTNERS_ENTRY_SPENT_BEFORE_SET_UP,
         SUIT_NOT_SET_UP},
        {"N:.J6..QJ .T7..93 K.9.J5. 8.A.T4. S S H9", EXIT_LEFT, EXIT_LEFT},
        {"N:...Q94 75..7. AQ8... KT6... S S SA", LEFT_ON_LEAD, THROW_IN_MISSED},
        {"N:A7.A4.. 9.9..KJ 8...AQ4 5.8.J.9 C N HA H9 S8", TRUMP_TOO_MANY, TRUMP_TOO_MANY},
        {"N:.A8.82. .9..QJT 92.J6.. 8.QT.T. S S S9 S8 D2 H9 H6", ENTRY_SPENT_BEFORE_SQUEEZE,
         SQUEEZE_MISSED},
        {"N:AJ...8 .Q93.. 5.T.5. Q9..J. S S D5", LEAD_GIVEN_TO_PARTNER, FINESSE_MISSED},
        {"N:.5..65 .J82.. .Q4..7 J95... H W SJ H5 H8 HQ", OVERTRUMP_PROMOTES, DUCK_MISSED},
        {"N:5..J. 9..7. 8...8 ..A.9 D S S8", OPPONENT_LET_IN, RUFF_MISSED},
        {"N:K3.A.. ... AQ.2.. ... N S SQ", LED_AWAY_FROM_WINNER, THROW_IN_MISSED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Explanation *explanation = explained(cases[i].line);
        if (explanation->standing != CARD_WRONG || explanation->flaw.facts.cause != cases[i].flaw ||
            explanation->point.facts.cause != cases[i].point) {
            fail_msg("%s gets: %s", cases[i].line, told(tell_verdict(explanation)));
        }
    }
}

/* Each of these words would be untrue of its cards. */
TEST(a_stock_phrase_is_used_only_where_it_fits) {
    const char *const cases[][2] = {
        {"N:KT6.A96..8 J.KJ875..A 98542..Q5. .QT4.9.932 D S S9", "winning"},
        {"N:T.Q.96. 3.J..A8 4...T53 .64.52. C N HQ HJ C3 H4 S4 D2 ST S3 D9 C8 C5",
         "chance to ruff"},
        {"N:.Q86.Q.65 .A2.A6.JT .93.9.A72 J9754..3. C W SJ C5 CT C2", "overtrumps"},
        {"N:T65..T2.T85 7.AQJ3.K53. KQ.98.AQ97. 82.T65.J86. C N DT D3 DQ D6 DA", "no guard"},
        {"N:A.8.62.J KQ8.9..T 7.K.A.AQ 2..J3.K5 H S HK", "has to throw"},
        {"N:..AJT.Q9 Q93..7.T J72.T.3. ..K98.J3 H S HT D8 C9", "has to discard"},
        {"N:A872... .94..T8 3.8..J7 96.K6.. S S S3 S9 SA", "sets up \001S2"},
        {"N:J.Q9..T A8.J5.. T..762. .AT86.. S E HJ ST", "holds up"},
        {"N:3.9.AQ8.KJ8 8765.T2.9.5 KQJT92.8..3 A.Q.T6.T974 S S C3", "gets in with"},
        {"N:6.K4.K87.A Q53.6.T3.3 AJ972.8..6 .T75.J42.K S N DK D3 S2", "higher than this trick"},
        {"N:A764..K. QJT5.Q.. K98...KQ .6.AT9.6 S S CK C6 S4 SQ alone=S", "has gone"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Explanation *explanation = explained(cases[i][0]);
        assert_int_not_equal(explanation->standing, CARD_FORCED);
        assert_lacks(told(tell_verdict(explanation)), cases[i][1]);
    }
}

TEST(the_first_two_hints_hold_the_card_back) {
    const Explanation *explanation = explained("N:6.8.A4.2 4.4.87.6 9.9..T95 T.J5.QT. S S CT");
    assert_lacks(told(tell_hint(explanation, cards("CT"), 0)), "CT");
    assert_lacks(told(tell_hint(explanation, cards("CT"), 1)), "CT");
    assert_true(has_finding(tell_hint(explanation, cards("CT"), 2), HINT_CARD));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_wrong_card_gets_the_cause_that_a_teacher_would_name),
        tutor_test(a_stock_phrase_is_used_only_where_it_fits),
        tutor_test(the_first_two_hints_hold_the_card_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
