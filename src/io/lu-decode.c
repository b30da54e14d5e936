#include "io/lu-decode.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

gboolean
lu_check_text_size (gsize length, GError **error)
{
  return length <= (gsize) LU_MOST_TEXT_MEGABYTES << 20
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A file of this kind can be at most %d MB"),
                     LU_MOST_TEXT_MEGABYTES);
}

/* With no byte order mark, it is told by the zero half of its first letter. */
static const char *
find_utf16 (const GString *bytes)
{
  if (g_str_has_prefix (bytes->str, "\xff\xfe") || g_str_has_prefix (bytes->str, "\xfe\xff"))
    return "UTF-16";
  if (bytes->len < 2 || (bytes->str[0] == '\0') == (bytes->str[1] == '\0'))
    return NULL;
  return bytes->str[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
}

gboolean
lu_is_utf16 (const GString *bytes)
{
  return find_utf16 (bytes) != NULL;
}

gboolean
lu_decode_utf16 (GString *bytes, GError **error)
{
  gsize length = 0;
  g_autofree char *text =
      g_convert (bytes->str, (gssize) bytes->len, "UTF-8", find_utf16 (bytes), NULL, &length, NULL);

  if (text == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The file begins as UTF-16, but does not go on so"));
  g_string_append_len (g_string_truncate (bytes, 0), text, (gssize) length);
  return TRUE;
}

char *
lu_decode (const char *bytes, gsize length)
{
  gsize mark = length >= strlen (BYTE_ORDER_MARK)
                       && strncmp (bytes, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0
                   ? strlen (BYTE_ORDER_MARK)
                   : 0;

  if (g_utf8_validate_len (bytes, length, NULL))
    return g_strndup (bytes + mark, length - mark);
  if (mark > 0 || memchr (bytes, '\0', length) != NULL)
    return NULL;
  return g_convert (bytes, (gssize) length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
}
