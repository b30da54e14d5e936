#include "lu-expect.h"

#include "base/lu-text.h"

#define EPSILON 0.005

void
lu_expect_part (const char *where, const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("%s: “%s” is not in “%s”", where, part, text != NULL ? text : "");
}

static JsonNode *
find_child (JsonNode *parent, const char *key)
{
  guint64 index = 0;

  if (parent != NULL && JSON_NODE_HOLDS_OBJECT (parent))
    return json_object_get_member (json_node_get_object (parent), key);
  if (parent != NULL && JSON_NODE_HOLDS_ARRAY (parent)
      && g_ascii_string_to_unsigned (key, 10, 0, G_MAXINT, &index, NULL)
      && index < json_array_get_length (json_node_get_array (parent)))
    return json_array_get_element (json_node_get_array (parent), index);
  return NULL;
}

static JsonNode *
find_owner (JsonNode *root, const char *name)
{
  JsonNode *pieces = find_child (root, "pieces");
  JsonNode *side = find_child (find_child (root, "sides"), name);

  for (guint i = 0; pieces != NULL && i < json_array_get_length (json_node_get_array (pieces)); i++)
    {
      JsonNode *piece = json_array_get_element (json_node_get_array (pieces), i);

      if (g_str_equal (json_node_get_string (find_child (piece, "name")), name))
        return piece;
    }
  return side != NULL ? side : find_child (root, name);
}

static JsonNode *
follow (JsonNode *root, const char *path)
{
  g_auto (GStrv) keys = g_strsplit (path, ".", -1);
  JsonNode *node = keys[1] != NULL ? find_owner (root, keys[0]) : find_child (root, keys[0]);

  for (char **key = keys + 1; *key != NULL; key++)
    node = find_child (node, *key);
  return node;
}

static gboolean
agrees (JsonNode *node, const char *wanted)
{
  GType type = JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node) : G_TYPE_NONE;
  g_autofree char *text = json_to_string (node, FALSE);
  double number = 0;

  if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    return lu_real_parse (wanted, &number) && fabs (json_node_get_double (node) - number) < EPSILON;
  return g_str_equal (type == G_TYPE_STRING ? json_node_get_string (node) : text, wanted);
}

void
lu_expect_json (const char *where, const char *json, const char *const *claims)
{
  g_autoptr (JsonNode) root = json_from_string (json, NULL);

  if (root == NULL)
    g_error ("%s: “%s” is not JSON", where, json);
  for (const char *const *claim = claims; *claim != NULL; claim++)
    {
      g_auto (GStrv) parts = g_strsplit (*claim, " ", 2);
      JsonNode *node = follow (root, parts[0]);

      if (node == NULL || !agrees (node, parts[1]))
        g_error ("%s: %s is %s, not %s", where, parts[0],
                 node != NULL ? json_to_string (node, FALSE) : "missing", parts[1]);
    }
}

gboolean
lu_any_ring_contains (GPtrArray *rings, LuVec point)
{
  g_autoptr (GPtrArray) one = g_ptr_array_new ();

  LU_FOREACH_PTR (GArray, ring, rings)
    {
      g_ptr_array_set_size (one, 0);
      g_ptr_array_add (one, ring);
      if (lu_rings_contain (one, point))
        return TRUE;
    }
  return FALSE;
}
