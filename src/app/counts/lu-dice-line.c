#include "app/counts/lu-dice-line.h"

#include "base/lu-dice.h"

GArray *
lu_dice_line_read (const char *text, GError **error)
{
  g_autoptr (GArray) faces = lu_array_new (int);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      int face = g_unichar_digit_value (character);

      if (g_unichar_isspace (character) || character == ',')
        continue;
      if (face < 1 || face > LU_DIE_FACES)
        {
          g_autofree char *found = g_utf8_substring (at, 0, 1);

          lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("A die shows from 1 to 6, not “%s”."),
                        found);
          return NULL;
        }
      g_array_append_val (faces, face);
    }
  return g_steal_pointer (&faces);
}

gboolean
lu_dice_line_phrase (GString *order, const char *text, GError **error)
{
  g_autoptr (GArray) faces = lu_dice_line_read (text, error);

  if (faces == NULL)
    return FALSE;
  if (faces->len > 0)
    g_string_append (order, " dice");
  LU_FOREACH (const int, face, faces)
    g_string_append_printf (order, " %d", *face);
  return TRUE;
}
