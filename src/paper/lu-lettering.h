/* Text on paper. It is never read as markup. */
#pragma once

#include "draw/lu-painter.h"

#define LU_BLACK 0x000000ffU
#define LU_GREY 0x606060ffU

/* Makes @layout hold @text, wrapped to @width unless that is zero, and returns its size. */
LuVec lu_lettering_set (PangoLayout *layout, const char *font, const char *text, double width);

/* Likewise, on one line, cut short with an ellipsis. */
LuVec lu_lettering_set_line (PangoLayout *layout, const char *font, const char *text, double width);

/* @anchor is the share of the text's width and height that lies before @at. */
void lu_lettering_show (cairo_t *cr, PangoLayout *layout, guint32 colour, LuVec at, LuVec anchor);
