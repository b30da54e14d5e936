#include "io/lu-script.h"

#include "orders/lu-order.h"

#define MAX_LINE_BYTES (1024 * 1024)

struct LuScript
{
  GString *text;
  gsize start; /* of what has not been read */
  int line;
  gboolean closed;
  gboolean after_return; /* so a line feed that follows ends no line of its own */
};

LuScript *
lu_script_new (void)
{
  LuScript *self = g_new0 (LuScript, 1);

  self->text = g_string_new (NULL);
  return self;
}

void
lu_script_free (LuScript *self)
{
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
lu_script_feed (LuScript *self, gconstpointer bytes, gsize length)
{
  g_string_erase (self->text, 0, (gssize) self->start);
  self->start = 0;
  g_string_append_len (self->text, bytes, (gssize) length);
}

void
lu_script_close (LuScript *self)
{
  self->closed = TRUE;
}

int
lu_script_get_line (const LuScript *self)
{
  return self->line;
}

static gboolean
is_utf16 (const LuScript *self)
{
  return self->line == 0
         && (g_str_has_prefix (self->text->str, "\xff\xfe")
             || g_str_has_prefix (self->text->str, "\xfe\xff"));
}

static gboolean
decode_utf16 (LuScript *self, GError **error)
{
  gsize length = 0;
  g_autofree char *text =
      g_convert (self->text->str, (gssize) self->text->len, "UTF-8", "UTF-16", NULL, &length, NULL);

  if (text == NULL)
    {
      self->line = 1;
      return LU_FAIL (error, LU_ERROR_SYNTAX,
                      _ ("The file begins as UTF-16, but does not go on so"));
    }
  g_string_append_len (g_string_truncate (self->text, 0), text, (gssize) length);
  return TRUE;
}

static char *
decode_line (const char *bytes, gsize length, GError **error)
{
  char *line = NULL;

  if (length > MAX_LINE_BYTES)
    lu_set_error (error, LU_ERROR_SYNTAX, _ ("The line is too long to be an order"));
  else if (g_utf8_validate_len (bytes, length, NULL))
    line = g_strndup (bytes, length);
  else if (memchr (bytes, '\0', length) != NULL
           || (line = g_convert (bytes, (gssize) length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL))
                  == NULL)
    lu_set_error (error, LU_ERROR_SYNTAX, _ ("This is not text; save the orders as UTF-8"));
  return line;
}

char *
lu_script_next (LuScript *self, GError **error)
{
  if (is_utf16 (self) && (!self->closed || !decode_utf16 (self, error)))
    return NULL;

  while (self->start < self->text->len)
    {
      const char *bytes = self->text->str + self->start;
      gsize left = self->text->len - self->start;
      g_autofree char *line = NULL;
      gsize length = 0;
      gboolean second_half = self->after_return && bytes[0] == '\n';

      while (length < left && bytes[length] != '\n' && bytes[length] != '\r')
        length++;
      if (length == left && !self->closed && length <= MAX_LINE_BYTES)
        return NULL;

      self->after_return = bytes[length] == '\r';
      self->start += MIN (length + 1, left);
      if (second_half)
        continue;

      self->line++;
      line = decode_line (bytes, length, error);
      if (line == NULL || !lu_order_is_blank (line))
        return g_steal_pointer (&line);
    }
  return NULL;
}
