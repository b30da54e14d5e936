/* A battle's numbers as the umpire reads and types them. */
#pragma once

#include "battle/lu-umpire.h"

/* For a field of a form. A length has its unit, and reads back exactly; on a map, to a tenth. */
char *lu_house_rule_format (const LuNumberSpec *spec, double value, LuUnit unit);

/* Fails, with advice for that field, unless @text is a value that @spec admits. */
gboolean lu_house_rule_read (const LuNumberSpec *spec,
                             const char *text,
                             LuUnit unit,
                             double *value,
                             GError **error);

/* Adds "NAME VALUE" to an order. */
void lu_house_rule_phrase (GString *order, const LuNumberSpec *spec, double value, LuUnit unit);

/* The N of the "figures N" that gives the figures their present sizes, or 0 if none does. */
int lu_house_rules_find_scale (const LuBattle *battle);
