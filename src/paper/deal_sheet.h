/* Deals on paper. Each takes an array of FoundPosition, as one part of the sheet. */
#pragma once

#include "paper/sheet.h"

/* The hands as dealt, to be laid out at a table. */
void sheet_add_records(Sheet *sheet, const char *title, const GArray *deals);

/* In a whole deal, the card to play from one hand; in an ending, the most tricks. */
void sheet_add_positions(Sheet *sheet, const char *title, const GArray *deals);
