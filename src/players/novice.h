/* A player who knows the first maxims: long suit, second hand low, third hand high. */
#pragma once

#include "book/advice.h"

Advice novice_advice(const View *view);
