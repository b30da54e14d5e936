/* The score sheet, for the window, for paper and for a spreadsheet. */
#pragma once

#include "paper/lu-blocks.h"

/* Adds its headings and ledgers. A @blank one has only the names and the prices filled in. */
void lu_score_sheet_add (GArray *blocks, const LuChronicle *chronicle, gboolean blank);

/* The same under a title, as a document of its own. */
GArray *lu_score_sheet_new (const LuChronicle *chronicle, gboolean blank);

/* lu-csv.c: the score, and a row for everything that befell a piece. */
GBytes *lu_score_sheet_to_csv (const LuChronicle *chronicle);
