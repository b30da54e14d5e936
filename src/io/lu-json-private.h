/* Building a line of JSON. NULL text, and a number that is not known, are null. */

#pragma once

#include "battle/lu-debrief.h"
#include "io/lu-json.h"

#include <json-glib/json-glib.h>

/* To a millionth. */
double lu_json_round (double value);

/* Takes @object. */
char *lu_json_finish (JsonObject *object);

void lu_json_set_text (JsonObject *object, const char *key, const char *text);
void lu_json_take_text (JsonObject *object, const char *key, char *text);
void lu_json_set_real (JsonObject *object, const char *key, gboolean known, double value);
JsonObject *lu_json_add_object (JsonObject *parent, const char *key);
JsonArray *lu_json_add_array (JsonObject *parent, const char *key);
JsonObject *lu_json_append_object (JsonArray *array);
