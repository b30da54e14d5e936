#include "io/lu-script.h"

#include "io/lu-decode.h"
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
decode_utf16 (LuScript *self, GError **error)
{
  if (lu_decode_utf16 (self->text, error))
    return TRUE;
  self->line = 1;
  return FALSE;
}

static char *
decode_line (const char *bytes, gsize length, GError **error)
{
  char *line = length <= MAX_LINE_BYTES ? lu_decode (bytes, length) : NULL;

  if (length > MAX_LINE_BYTES)
    lu_set_error (error, LU_ERROR_SYNTAX, _ ("The line is too long to be an order"));
  else if (line == NULL)
    lu_set_error (error, LU_ERROR_SYNTAX, _ ("This is not text; save the orders as UTF-8"));
  return line;
}

char *
lu_script_next (LuScript *self, GError **error)
{
  if (self->line == 0 && lu_is_utf16 (self->text) && (!self->closed || !decode_utf16 (self, error)))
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
