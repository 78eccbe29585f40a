/* The expert: the book's card, unless layouts show another to be clearly better. */
#pragma once

#include "book/advice.h"
#include "players/expected_tricks.h"

/* What the expert goes by. It solves more layouts while cards are close, and keeps only the book's
 * card and those that might beat it. It has no layouts where the book is left to decide. */
Forecast expert_forecast(const Forecaster *forecaster, const View *view);

Advice expert_choice(const View *view, const Forecast *forecast);

/* The advice for `card` if it gains enough to be worth leaving the book for, or else the book's. */
Advice expert_case_for(const View *view, const Forecast *forecast, Card card);

/* There is nothing to weigh: the legal cards are all equal. */
bool has_no_choice(const View *view);
