#include "coach/find_reason.h"
#include "coach/misleading.h"
#include "coach/telling.h"
#include "games/all_games.h"
#include "games/solo_calls.h"
#include "knowledge/layout_sampler.h"
#include "rules/deal.h"
#include "support/tutor.h"
#include "text/typed_cards.h"
#include "wording/sentence.h"

static GameState dealt(const Game *game, Random *random, const RuleSheet *sheet) {
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    return game_deal(series_rules(game, 1, sheet), pack, (Seat)random_below(random, SEATS),
                     (int[]){0, 0}, &(ScoreSheet){0});
}

/* The same deal as far as `seat` can tell, with the unseen cards dealt again. */
static GameState swapped(const GameState *now, Seat seat, Random *random) {
    const View view = now->rules.game->view(now, seat);
    Sampler sampler;
    Hands hands;
    assert_true(sampler_start(&sampler, &view));
    sampler_draw(&sampler, random, hands.hands);
    GameState other = *now;
    other.play = play_with_hands(&now->play, &hands);
    return other;
}

static char *opinion_text(const GameState *now) {
    g_autofree CallOpinion *opinion = g_new(CallOpinion, 1);
    solo_whist.calling->weigh(opinion, now, &test_tutor()->forecaster);
    GString *text = g_string_new(told(opinion->hint));
    for (Call call = 0; call < (Call)MOST_KINDS_OF_CALL; call++) {
        if (calls_have(solo_whist.calling->legal(now), call)) {
            g_string_append_printf(text, "%d %s\n", opinion->verdicts[call].grade,
                                   told(opinion->verdicts[call].reason));
        }
    }
    return g_string_free(text, FALSE);
}

TEST(swapping_unseen_cards_changes_no_call_and_no_word_on_it) {
    const Calling *calling = solo_whist.calling;
    Random random = {231};
    for (int i = 0; i < 12; i++) {
        for (GameState now = dealt(&solo_whist, &random, NULL); game_is_calling(&now);
             calling->make(&now, calling->choose(&now, LEVEL_BOOK, NULL))) {
            const GameState other = swapped(&now, calling->turn(&now), &random);
            assert_memory_not_equal(now.play.hands, other.play.hands, sizeof now.play.hands);
            for (Level level = 0; level < LEVELS; level++) {
                assert_int_equal(calling->choose(&now, level, &test_tutor()->forecaster),
                                 calling->choose(&other, level, &test_tutor()->forecaster));
            }
            g_autofree char *here = opinion_text(&now);
            g_autofree char *there = opinion_text(&other);
            assert_string_equal(here, there);
        }
    }
}

static char *hint_text(const GameState *now) {
    const View view = game_view(now);
    g_auto(Outlook) outlook = outlook_new(&test_tutor()->forecaster, test_tutor()->solver, &view);
    const Judgement choice = coachs_choice(&outlook);
    Findings hints = tell_coachs_hint(&outlook, &choice, 0);
    findings_append(&hints, tell_coachs_hint(&outlook, &choice, 1));
    return findings_prose(hints);
}

static void assert_blind(GameState now, int cards, Random *random) {
    while (!play_over(&now.play) && now.play.played < cards) {
        game_play_card(&now, game_advice(&now, LEVEL_BOOK, NULL).card);
    }
    if (play_over(&now.play)) {
        return;
    }
    const GameState other = swapped(&now, play_turn(&now.play), random);
    for (Level level = 0; level < LEVELS; level++) {
        assert_int_equal(game_advice(&now, level, &test_tutor()->forecaster).card,
                         game_advice(&other, level, &test_tutor()->forecaster).card);
    }
    if (game_is_solvable(&now, NULL)) {
        g_autofree char *here = hint_text(&now);
        g_autofree char *there = hint_text(&other);
        assert_string_equal(here, there);
    }
}

/* Whoever is first calls `bid`, or proposes and is accepted. */
static GameState playing(Call bid, Random *random) {
    GameState now = dealt(&solo_whist, random, NULL);
    solo_whist.calling->make(&now, bid == CALL_ACCEPT ? CALL_PROPOSE : bid);
    for (int passes = random_below(random, 3); bid == CALL_ACCEPT && passes >= 0; passes--) {
        solo_whist.calling->make(&now, passes ? CALL_PASS : CALL_ACCEPT);
    }
    while (game_is_calling(&now)) {
        solo_whist.calling->make(&now, (Call)g_bit_nth_lsf(solo_whist.calling->legal(&now), -1));
    }
    return now;
}

TEST(swapping_unseen_cards_changes_no_card_and_no_hint) {
    static const DealRule rules[] = {
        {.low_wins = true}, {.fewest = true}, {.dummy = true}, {.passes_hands = true}};
    Random random = {232};
    for (int i = 0; i < 56; i++) {
        const Call bid = (Call)(CALL_ACCEPT + i % (SOLO_BIDS - CALL_ACCEPT));
        const bool ends_soon = solo_bids[bid].tricks % HAND_SIZE == 0;
        assert_blind(playing(bid, &random), ends_soon ? 1 + i % 9 : 16 + i % 24, &random);
    }
    for (int i = 0; i < 8; i++) {
        assert_blind(dealt(&whist_drive, &random, NULL), 20 + i, &random);
        assert_blind(dealt(&crazy_whist, &random, &(RuleSheet){1, {rules[i % 4]}}),
                     rules[i % 4].passes_hands ? 5 + i : 22 + i, &random);
    }
}

/* South is the eldest, and holds `hand`. */
static CallOpinion *opinion_on(const char *hand, Card turn_up) {
    CardSet own = 0;
    assert_true(typed_hand(hand, &own, NULL));
    PartDeal deal = {.hands = {[SOUTH] = own, [EAST] = card_bit(turn_up)},
                     .sizes = {13, 13, 13, 13}};
    deal_complete(&deal, WHOLE_PACK & ~own & ~card_bit(turn_up), &(Random){1});
    const GameState now = {.rules = series_rules(&solo_whist, 1, NULL),
                           .play = play_start(deal.hands, card_suit(turn_up), SOUTH),
                           .calls = {.dealer = EAST, .turn_up = turn_up}};
    CallOpinion *opinion = g_new(CallOpinion, 1);
    solo_whist.calling->weigh(opinion, &now, &test_tutor()->forecaster);
    return opinion;
}

TEST(the_coach_counts_a_hand_and_names_what_the_call_needs) {
    g_autofree CallOpinion *weak = opinion_on("A75.J42.Q863.J95", card("H9"));
    assert_int_equal(weak->choice, CALL_PASS);
    assert_int_equal(weak->verdicts[CALL_SOLO].grade, CALL_IS_MISTAKE);
    assert_has(in_letters(told(weak->verdicts[CALL_SOLO].reason)), "1 from SA");
    assert_has(told(weak->verdicts[CALL_SOLO].reason), "The solo needs 5");
    g_autofree CallOpinion *strong = opinion_on("A5.AKQ742.A63.95", card("H9"));
    assert_int_equal(strong->choice, CALL_SOLO);
    assert_int_equal(strong->verdicts[CALL_PASS].grade, CALL_IS_MISTAKE);
    g_autofree CallOpinion *low = opinion_on("A6432.532.742.63", card("H9"));
    assert_in_set(low->choice, ((uintmax_t[]){CALL_MISERE, CALL_MISERE_OUVERTE}), 2);
    g_autofree CallOpinion *exposed = opinion_on("65432.432.432.KQ", card("H9"));
    assert_int_equal(exposed->verdicts[CALL_MISERE].grade, CALL_IS_MISTAKE);
    assert_has(in_letters(told(exposed->verdicts[CALL_MISERE].reason)), "They may catch CQ");
    g_autofree CallOpinion *spades = opinion_on("AKQJ8642.A.AK.52", card("H9"));
    assert_int_equal(spades->choice, CALL_ABUNDANCE);
}

static const char *verdict_on(const char *line, Contract contract, const char *given,
                              GradeKind kind) {
    const Play play = position(line);
    const View view =
        view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play), .contract = contract});
    g_auto(Outlook) outlook = outlook_new(&test_tutor()->forecaster, test_tutor()->solver, &view);
    const Judgement judgement = judge_in_view(&outlook, card(given));
    assert_int_equal(judgement.grade.kind, kind);
    return in_letters(told(tell_judgement(&outlook, &judgement).findings));
}

TEST(the_coach_gives_reasons_on_both_sides_of_a_misere_and_against_one) {
    const Contract south = {.callers = 1U << SOUTH};
    const Contract east = {.callers = 1U << EAST};
    assert_has(
        verdict_on("N:Q43... T65... 92.2.. 87.3.. N N SQ S5 misere=S", south, "S2", GRADE_MISTAKE),
        "S2 spends a low spade");

    assert_has(verdict_on("N:.Q.4. ..53. .A2.. ..76. N S misere=S", south, "HA", GRADE_MISTAKE),
               "no lower heart is out");
    assert_has(verdict_on("N:3.45.. 8.23.. T4.K.. 2.QJ.. N W S2 S3 S8 misere=E", east, "ST",
                          GRADE_MISTAKE),
               "ST beats East's S8, and so saves East");
    assert_has(verdict_on("N:K3.4.. Q8.2.. A4.A.. 52.6.. N W S2 SK S8 alone=E",
                          (Contract){.callers = 1U << EAST, .tricks = 1}, "SA", GRADE_MISTAKE),
               "Partner's SK has won this trick already");
}

static Cause point_of(const char *line, Contract contract, const char *worse, const char *better) {
    const Play play = position(line);
    const View view = view_of(&play, (PublicFacts){.pack = WHOLE_PACK, .contract = contract});
    g_auto(Outlook) outlook = outlook_new(&test_tutor()->forecaster, test_tutor()->solver, &view);
    return find_reason(&outlook, card(worse), card(better)).point.telling.facts.cause;
}

TEST(a_suit_with_an_honour_is_not_said_to_have_no_high_card) {
    const char *line = "N:Q6.A74.AQT64.KJT AJT753.JT65.K.Q4 982.8.J98732.986 K4.KQ932.5.A7532 C N "
                       "DA DK D2 D5 DQ H5 D3 C2 HK HA H6 H8 alone=W";
    const Contract solo = {.callers = 1U << WEST, .tricks = 5};
    assert_int_equal(point_of(line, solo, "CJ", "SQ"), LITTLE_TO_GIVE);
    assert_int_equal(point_of(line, solo, "CJ", "H7"), NOTHING_TO_GIVE);
}

TEST(partners_who_have_shown_out_of_a_suit_are_not_expected_to_lead_it) {
    assert_int_equal(
        point_of(
            "N:A864.AKQ.9.AKQ87 QJ9732.7543.32.2 K.JT986.K8.JT953 T5.2.AQJT7654.64 N S C3 C4 C7 C2 "
            "C8 H7 CJ C6 H6 H2 HQ H5 S4 S3 SK ST H8 S5 HK H4 S6 S2 DK DA S8 S7 D8 DQ misere=E",
            (Contract){.callers = 1U << EAST}, "CA", "SA"),
        CALLER_MADE_TO_FOLLOW);
}

TEST(a_count_that_rests_on_the_turn_up_names_it) {
    const Play play = position("N:A7.KJ6.KJT3.AT97 K8.AQ.A7652.KJ82 QJ965.874.Q98.Q5 "
                               "T432.T9532.4.643 N E C2 C5 C4 CA D3 D2 D8 D4 H4 H3 HK HA D5 D9 ST "
                               "DK H6 HQ H8 HT C8 CQ C6 CT H7 H5 HJ SK C7 CK SQ C3 misere=W");
    const View view = view_of(
        &play,
        (PublicFacts){.pack = WHOLE_PACK, .turn_up = card("C9"), .contract.callers = 1U << WEST});
    g_autoptr(Reading) reading = reading_new(&view, LAYOUTS_FOR_CHANCES);
    const Inference inference = infer(reading, holding_none(WEST, suit_cards(CLUBS)));
    assert_string_equal(in_letters(told(tell_inference(&view, &inference))),
                        "North turned up C9, so by the count West must have no clubs left.");
}

TEST(a_bare_master_is_not_kept_as_a_small_card) {
    assert_int_not_equal(
        point_of("N:KJ932.QJ4.65.J54 T54.98763.82.AT6 A7.KT5.KQT.KQ873 Q86.A2.AJ9743.92 C S SA S6 "
                 "S2 S4 CK C2 C4 CA H3 H5 HA H4 H2 HJ H6 HK CQ C9 C5 C6 S7 S8 S3 S5 DA D5 D2 DT DJ "
                 "D6 D8 DQ DK D3 CJ ST SK H7 C3 SQ C8 D4 alone=S",
                 (Contract){.callers = 1U << SOUTH, .tricks = 5}, "HQ", "S9"),
        OTHER_SUIT_KEPT_WHOLE);
}

TEST(a_partner_who_knows_no_conventions_is_sent_no_message_and_read_for_none) {
    Random random = {233};
    int faulted[2] = {0};
    int signals[2] = {0};
    for (int i = 0; i < 200; i++) {
        Play play = deal_random_play(&random, HAND_SIZE);
        while (play.played < i % 12 || play_turn(&play) != SOUTH) {
            play_card(&play, deal_draw(&random, play_legal(&play)));
        }
        for (int is_stranger = 0; is_stranger < 2; is_stranger++) {
            const View view =
                view_of(&play, (PublicFacts){.pack = WHOLE_PACK,
                                             .unschooled = is_stranger ? 1U << NORTH : 0});
            faulted[is_stranger] +=
                false_message(&view, cards_first(view_legal(&view))).id != NO_FINDING;
            signals[is_stranger] += view.signals[NORTH].called +
                                    advice_is_message(player_advice(LEVEL_BOOK, NULL, &view));
        }
    }
    assert_true(faulted[0] > 0 && signals[0] > 0);
    assert_int_equal(faulted[1] + signals[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swapping_unseen_cards_changes_no_call_and_no_word_on_it),
        cmocka_unit_test(swapping_unseen_cards_changes_no_card_and_no_hint),
        cmocka_unit_test(the_coach_counts_a_hand_and_names_what_the_call_needs),
        cmocka_unit_test(the_coach_gives_reasons_on_both_sides_of_a_misere_and_against_one),
        cmocka_unit_test(a_suit_with_an_honour_is_not_said_to_have_no_high_card),
        cmocka_unit_test(a_count_that_rests_on_the_turn_up_names_it),
        cmocka_unit_test(a_bare_master_is_not_kept_as_a_small_card),
        cmocka_unit_test(partners_who_have_shown_out_of_a_suit_are_not_expected_to_lead_it),
        cmocka_unit_test(a_partner_who_knows_no_conventions_is_sent_no_message_and_read_for_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
