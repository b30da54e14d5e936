/* A ledger on paper. */
#pragma once

#include "paper/lu-ledger.h"
#include "paper/lu-lettering.h"

/* The width of each column, as doubles, so that together they are @width. */
GArray *lu_ledger_share_width (const LuLedger *self, PangoLayout *layout, double width);

double lu_ledger_measure_row (const LuLedger *self, PangoLayout *layout, GArray *widths, guint row);
void lu_ledger_paint_row (const LuLedger *self,
                          cairo_t *cr,
                          PangoLayout *layout,
                          GArray *widths,
                          guint row,
                          LuBox box);
