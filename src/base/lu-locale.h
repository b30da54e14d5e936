/* The user's language and customs. What a file or an order means never depends on them. */
#pragma once

#include "base/lu-length.h"

/* Call it first of all. $LU_LOCALEDIR names the translations of a program that is not installed. */
void lu_locale_set_up (void);

/* @unit, or its metric fellow where LC_MEASUREMENT says so: centimetres for inches, metres for
 * yards. The C locale is no country's, and changes nothing. */
LuUnit lu_locale_choose_unit (LuUnit unit);

/* The width of LC_PAPER's paper in whole millimetres, or 0 if the system does not say. */
int lu_locale_get_paper_width (void);

/* Stock text is what the program itself puts in a log: the prose of a built-in scenario, a standard
 * chance card, a preset's name. It is marked with the context "stock", stored in English, and
 * translated as it is shown. Any other @text, or NULL, comes back as it is. */
const char *lu_locale_translate_stock (const char *text);
