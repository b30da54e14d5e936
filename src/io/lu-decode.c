#include "io/lu-decode.h"

gboolean
lu_is_utf16 (const GString *bytes)
{
  return g_str_has_prefix (bytes->str, "\xff\xfe") || g_str_has_prefix (bytes->str, "\xfe\xff");
}

gboolean
lu_decode_utf16 (GString *bytes, GError **error)
{
  gsize length = 0;
  g_autofree char *text =
      g_convert (bytes->str, (gssize) bytes->len, "UTF-8", "UTF-16", NULL, &length, NULL);

  if (text == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The file begins as UTF-16, but does not go on so"));
  g_string_append_len (g_string_truncate (bytes, 0), text, (gssize) length);
  return TRUE;
}

char *
lu_decode (const char *bytes, gsize length)
{
  if (g_utf8_validate_len (bytes, length, NULL))
    return g_strndup (bytes, length);
  if (memchr (bytes, '\0', length) != NULL)
    return NULL;
  return g_convert (bytes, (gssize) length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
}
