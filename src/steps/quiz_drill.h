/* A drill whose questions are made on the spot, and each put as a quiz. */
#pragma once

#include "steps/step_run.h"

/* Adds the question to `text` and returns its quiz, whose strings and arrays are kept in `made`. */
typedef Quiz QuizMaker(const Tutor *tutor, int level, Document *made, GString *text);

QuizMaker pose_odds;
QuizMaker pose_call;

StepRun *quiz_drill_start(StepRun base, QuizMaker *pose);
