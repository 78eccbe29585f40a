/* Rules of thumb for a deal with a contract, where sides need not take turns and nobody signals. */
#pragma once

#include "book/advice.h"

/* For a seat on either side. */
Advice book_advice_for_contract(const View *view);
Advice book_advice_for_misere(const View *view);

/* Those of `among` that no opponent who is still to play can beat in their own suit. */
CardSet cards_safe_from_those_to_come(const View *view, CardSet among);
