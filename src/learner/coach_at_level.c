#include "learner/coach_at_level.h"

#include "analysis/habit.h"
#include "causes/telling.h"
#include "coach/telling.h"
#include "learner/vocabulary.h"

/* In tricks: what the book's card must gain over a mistake, to be held up in place of the best. */
static const double worth_a_lesson = 0.1;

static bool knows(const Learner *learner, const char *habit) {
    return learner_knows(learner, SUBJECT_PRINCIPLE, habit);
}

/* Until then, only the book's cards are held up as better. */
static bool can_infer(const Learner *learner) {
    return knows(learner, "draw-inferences");
}

static Advice book_for(const View *view) {
    return player_advice(LEVEL_BOOK, NULL, view);
}

static const LessonEntry *lesson_for_habit(const Learner *learner, Advice book, const char *habit) {
    const char *lacked = lesson_lacked_for(learner, book);
    return lacked && knows(learner, habit)
               ? library_lesson(learner->library, lacked)
               : lesson_teaching(learner->library, SUBJECT_PRINCIPLE, habit);
}

FairJudgement grade_for_learner(const Learner *learner, const View *view, const Forecast *forecast,
                                Card card) {
    const Advice book = book_for(view);
    const Lapse lapse =
        card != book.card && view_has_conventions(view) ? lapse_in(view, book, card) : (Lapse){0};
    FairJudgement fair = {judge_without_reason(view, forecast, card), lapse.habit, false, false,
                          NULL};
    Grade *grade = &fair.judgement.grade;
    if (!learner->on_course || grade->kind < GRADE_CONVENTION) {
        return fair;
    }
    const Finding misleads = fair.judgement.misleads;
    const Gap loss = loss_against(forecast, book.card, card);
    const bool taught = (knows(learner, lapse.habit) || knows(learner, lapse.basic)) &&
                        !lesson_lacked_for(learner, book);
    const char *message =
        misleads.id == MISLEADS_AS_LOWEST ? HABIT_OF_PLAYING_LOW : misleads.principle;
    const bool message_is_taught = knows(learner, message);
    const bool by_message = grade->kind == GRADE_CONVENTION && misleads.id;
    const bool by_habit =
        taught && (grade->kind == GRADE_CONVENTION ||
                   (loss.tricks >= worth_a_lesson && loss.tricks > 2 * loss.error));
    if (grade->kind == GRADE_MISTAKE && by_habit) {
        *grade = (Grade){GRADE_MISTAKE, book, loss};
    }
    fair.is_new = by_message ? !message_is_taught : !by_habit;
    fair.habit = by_message                                 ? message
                 : knows(learner, lapse.habit) || !by_habit ? lapse.habit
                                                            : lapse.basic;
    fair.is_exception = !taught && knows(learner, lapse.habit);
    fair.lesson = fair.is_new && !taught ? lesson_for_habit(learner, book, lapse.habit) : NULL;
    fair.judgement.misleads = message_is_taught ? misleads : FINDING(NO_FINDING);
    return fair;
}

FairJudgement judge_for_learner(const Learner *learner, const Outlook *outlook, Card card) {
    FairJudgement fair = grade_for_learner(learner, &outlook->view, &outlook->forecast, card);
    fair.judgement = with_reason(outlook, fair.judgement);
    const char *cause_lesson = fair.judgement.topic.lesson;
    if (fair.is_new && !fair.lesson && cause_lesson) {
        const bool done = learner_has_done(learner, cause_lesson);
        fair.is_new = !done || !can_infer(learner);
        fair.lesson = done ? NULL : library_lesson(learner->library, cause_lesson);
    }
    return fair;
}

static Advice taught_part(const Learner *learner, const View *view, Advice advice) {
    if (!learner->on_course) {
        return advice;
    }
    const bool is_lead = view->trick.count == 0;
    const bool lacked = lesson_lacked_for(learner, advice);
    const bool knows_habit = knows(learner, habit_behind(view, advice));
    if (lacked ||
        (is_lead ? advice.principle && !knows(learner, advice.principle) : !knows_habit)) {
        advice.reason = advice.exception = NO_FINDING;
        advice.principle = NULL;
    }
    if (lacked || !knows_habit) {
        advice.suit_reason = NO_FINDING;
    } else if (advice.suit_reason == SUIT_LONG_NOT_SINGLETON &&
               !knows(learner, advice.suit_principle)) {
        advice.suit_reason = SUIT_STRONGEST;
        advice.suit_principle = "lead-long-suit";
    }
    advice.suit_principle =
        !lacked && knows(learner, advice.suit_principle) ? advice.suit_principle : NULL;
    advice.principle = knows(learner, advice.principle) ? advice.principle : NULL;
    return advice;
}

Findings advice_for_learner(const Learner *learner, const View *view, Advice advice) {
    const Findings all = advice_reason(view, taught_part(learner, view, advice));
    Findings met = {0};
    for (int i = 0; i < all.count; i++) {
        findings_add(&met, is_in_met_words(learner, ONLY(all.items[i])) ? all.items[i]
                                                                        : FINDING(NO_FINDING));
    }
    return met;
}

Findings advice_hint_for_learner(const Learner *learner, const View *view, Advice advice,
                                 int level) {
    const Findings whole = advice_hint(view, taught_part(learner, view, advice), level);
    if (is_in_met_words(learner, whole)) {
        return whole;
    }
    Findings hint = ONLY(FINDING(HINT_TRY, .card = advice.card));
    findings_append(&hint, advice_for_learner(learner, view, advice));
    return hint;
}

static bool rests_on_odds(const Argument *argument) {
    for (int i = 0; i < argument->evidence_count; i++) {
        if (!argument->evidence[i].certain) {
            return true;
        }
    }
    return false;
}

/* A sound card needs no case made for it from inferences that the learner could not draw. */
static void keep_to_taught_grounds(const Learner *learner, const View *view, Judgement *judgement) {
    Reason *reason = &judgement->reason;
    judgement->grade.advice = taught_part(learner, view, judgement->grade.advice);
    if (!can_infer(learner) && judgement->grade.kind == GRADE_GOOD &&
        (reason->supposes || rests_on_odds(&reason->flaw) || rests_on_odds(&reason->point))) {
        *reason = (Reason){.better = reason->better, .example = reason->example};
    }
}

static Findings without_the_score(Findings findings) {
    Findings kept = {0};
    for (const Finding *each = findings.items; each < findings.items + findings.count; each++) {
        const bool of_score = each->id == NEEDED_FOR_GAME || each->id == NEEDED_TO_SAVE_GAME ||
                              each->id == NEEDED_FOR_ODD_TRICK || each->id == CHANCES_OF_GAME ||
                              each->id == GAME_A_LITTLE_LIKELIER;
        findings_add(&kept, of_score ? FINDING(NO_FINDING) : *each);
    }
    return kept;
}

/* For a mistake whose cause takes words that come later. */
static Findings by_the_habit(const Learner *learner, const View *view, const FairJudgement *fair) {
    const Grade *grade = &fair->judgement.grade;
    const Play play = {.trick = view->trick, .trump = view->trump};
    const Findings reason = advice_for_learner(learner, view, grade->advice);
    const Finding maxim = FINDING(MAXIM, .principle = fair->habit);
    Findings told = ONLY(!reason.count && fair->habit && is_in_met_words(learner, ONLY(maxim))
                             ? maxim
                             : FINDING(NO_FINDING));
    ADD_FINDING(&told, BETTER_CARD, .other = grade->advice.card,
                .action = action_of(&play, grade->advice.card));
    findings_append(&told, reason);
    return told;
}

Findings tell_learner(const Learner *learner, const Outlook *outlook, const FairJudgement *judged) {
    const View *view = &outlook->view;
    Judgement judgement = judged->judgement;
    if (judged->is_new) {
        return (Findings){0};
    }
    keep_to_taught_grounds(learner, view, &judgement);
    const Findings told = tell_judgement(outlook, &judgement).findings;
    const Findings whole = knows(learner, "play-to-the-score") ? told : without_the_score(told);
    if (is_in_met_words(learner, whole)) {
        return whole;
    }
    if (judgement.grade.kind >= GRADE_CONVENTION) {
        return by_the_habit(learner, view, judged);
    }
    return judgement.card == judgement.grade.advice.card
               ? advice_for_learner(learner, view, judged->judgement.grade.advice)
               : (Findings){0};
}

Findings danger_for_learner(const Learner *learner, const Outlook *outlook, Card card) {
    const FairJudgement fair = judge_for_learner(learner, outlook, card);
    const Findings danger = fair.is_new ? (Findings){0} : tell_danger(outlook, &fair.judgement);
    return is_in_met_words(learner, danger) ? danger : (Findings){0};
}

Judgement choice_for_learner(const Learner *learner, const Outlook *outlook) {
    if (can_infer(learner)) {
        return coachs_choice(outlook);
    }
    const Advice book = book_for(&outlook->view);
    const Judgement usual = {.card = book.card,
                             .grade = {.kind = GRADE_GOOD, .advice = book},
                             .topic.principle = book.principle};
    return grade_card(&outlook->view, &outlook->forecast, book.card).kind == GRADE_MISTAKE
               ? coachs_choice(outlook)
               : with_reason(outlook, usual);
}

Findings hint_for_learner(const Learner *learner, const Outlook *outlook, int level) {
    Judgement choice = choice_for_learner(learner, outlook);
    const Advice advice = choice.grade.advice;
    keep_to_taught_grounds(learner, &outlook->view, &choice);
    const Findings whole = tell_coachs_hint(outlook, &choice, level);
    return is_in_met_words(learner, whole)
               ? whole
               : advice_hint_for_learner(learner, &outlook->view, advice, level);
}
