#include "io/lu-script.h"

#include "io/lu-decode.h"
#include "orders/lu-order.h"

#define MAX_LINE_BYTES (1024 * 1024)

struct LuScript
{
  GString *text;
  gsize start; /* of what has not been read */
  int line;
  char *heading;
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

LuScript *
lu_script_new_whole (GBytes *bytes)
{
  LuScript *self = lu_script_new ();

  lu_script_feed (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  lu_script_close (self);
  return self;
}

void
lu_script_free (LuScript *self)
{
  g_string_free (self->text, TRUE);
  g_free (self->heading);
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

const char *
lu_script_get_heading (const LuScript *self)
{
  const char *mark = self->heading != NULL ? strchr (self->heading, '#') : NULL;

  return mark != NULL ? mark + 1 : "";
}

/* UTF-16 is not cut into lines until it has all come. */
static gboolean
is_ready (LuScript *self, GError **error)
{
  gboolean is_utf16 = lu_is_utf16 (self->text);

  if (self->line > 0 || !(is_utf16 || self->closed))
    return TRUE;
  if (lu_check_text_size (self->text->len, error)
      && (!self->closed || !is_utf16 || lu_decode_utf16 (self->text, error)))
    return self->closed;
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
  if (!is_ready (self, error))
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
      if (self->line == 1)
        self->heading = g_steal_pointer (&line);
    }
  return NULL;
}
