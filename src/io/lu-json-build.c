#include "io/lu-json-private.h"

#include "base/lu-text.h"

/* JSON-GLib prints 39.6 as 39.600000000000001. It reads back the same, but people read this too. */
static char *
shorten_numbers (const char *json)
{
  GString *text = g_string_sized_new (strlen (json));
  gboolean quoted = FALSE;

  for (const char *at = json; *at != '\0';)
    {
      char *end = NULL;
      g_autofree char *number =
          !quoted && g_ascii_isdigit (*at) ? lu_real_to_string (g_ascii_strtod (at, &end)) : NULL;
      gsize step = quoted && *at == '\\' ? 2 : 1;

      quoted ^= *at == '"';
      if (number != NULL)
        g_string_append (text, number);
      else
        g_string_append_len (text, at, (gssize) step);
      at = number != NULL ? end : at + step;
    }
  return g_string_free (text, FALSE);
}

char *
lu_json_finish (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *json = NULL;

  json_node_take_object (root, object);
  json = json_to_string (root, FALSE);
  return shorten_numbers (json);
}

double
lu_json_round (double value)
{
  return round (value * 1e6) / 1e6 + 0.0;
}

void
lu_json_set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else
    json_object_set_null_member (object, key);
}

void
lu_json_take_text (JsonObject *object, const char *key, char *text)
{
  lu_json_set_text (object, key, text);
  g_free (text);
}

void
lu_json_set_real (JsonObject *object, const char *key, gboolean known, double value)
{
  if (known)
    json_object_set_double_member (object, key, lu_json_round (value));
  else
    json_object_set_null_member (object, key);
}

JsonObject *
lu_json_add_object (JsonObject *parent, const char *key)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, key, object);
  return object;
}

JsonArray *
lu_json_add_array (JsonObject *parent, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, key, array);
  return array;
}

JsonObject *
lu_json_append_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}
