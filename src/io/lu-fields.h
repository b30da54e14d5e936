/* The text of one LuField in a log, which is the same in every locale. */
#pragma once

#include "model/lu-event.h"

/* NULL if the field is optional and absent from @record. */
char *lu_field_to_string (const LuField *field, gconstpointer record);

/* NULL @text is an absent field. */
gboolean lu_field_parse (const LuField *field, const char *text, gpointer record, GError **error);

/* Always fails, for @text is no value of the field @name. */
gboolean lu_field_refuse (const char *name, const char *text, GError **error);
