#include "lu-input.h"

#include "lu-wait.h"

#define DRAG_STEPS 6
#define CHOOSER_PAUSE_MICROSECONDS 300000

static guint n_gestures;

/* Returns what it printed, or NULL if it failed. */
static char *
try_xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;

  g_spawn_command_line_sync (command, &output, NULL, &status, &error);
  g_assert_no_error (error);
  return status == 0 ? g_steal_pointer (&output) : NULL;
}

static void xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

static void
xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *output = NULL;
  va_list values;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);
  output = try_xdotool (arguments);
  if (output == NULL)
    g_error ("“xdotool %s” failed", arguments);
}

void
lu_input_point (LuVec at)
{
  xdotool ("mousemove %ld %ld", lround (at.x), lround (at.y));
}

void
lu_input_park (void)
{
  lu_input_point ((LuVec){ 0, 0 });
}

void
lu_input_click (LuVec at)
{
  lu_input_point (at);
  xdotool ("click --delay 0 1");
  n_gestures++;
}

void
lu_input_click_secondary (void)
{
  xdotool ("click --delay 0 3");
  n_gestures++;
}

void
lu_input_drag (LuVec from, LuVec to)
{
  lu_input_point (from);
  xdotool ("mousedown 1");
  for (int step = 1; step <= DRAG_STEPS; step++)
    lu_input_point (
        lu_vec_add (from, lu_vec_scale (lu_vec_sub (to, from), (double) step / DRAG_STEPS)));
  xdotool ("mouseup 1");
  n_gestures++;
}

void
lu_input_scroll (LuWheel wheel, int notches)
{
  xdotool ("click --repeat %d %d", notches, wheel);
  n_gestures++;
}

void
lu_input_press (const char *keys)
{
  g_auto (GStrv) each = g_strsplit_set (keys, " +", -1);

  xdotool ("key %s", keys);
  n_gestures += g_strv_length (each);
}

void
lu_input_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  xdotool ("type -- %s", quoted);
  n_gestures += g_utf8_strlen (text, -1);
}

void
lu_input_enter (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  xdotool ("type --delay 1 --args 1 %s key Return", quoted);
  n_gestures += g_utf8_strlen (text, -1) + 1;
}

guint
lu_input_count_gestures (void)
{
  return n_gestures;
}

static char *
try_window (const char *title, const char *command)
{
  g_autofree char *quoted = g_shell_quote (title);
  g_autofree char *arguments =
      g_strdup_printf ("search --onlyvisible --name %s %s", quoted, command);

  return try_xdotool (arguments);
}

/* Returns what @command printed. It is tried until the window is there to take it. */
static char *
command_window (const char *title, const char *command)
{
  gint64 deadline = lu_wait_begin ();
  char *output;

  while ((output = try_window (title, command)) == NULL)
    if (!lu_wait_more (deadline))
      g_error ("No window is called “%s”", title);
  return output;
}

void
lu_input_focus_window (const char *title)
{
  g_free (command_window (title, "windowfocus --sync"));
}

void
lu_input_move_window (const char *title, LuVec corner)
{
  g_autofree char *command = g_strdup_printf ("windowmove %.0f %.0f", corner.x, corner.y);

  g_free (command_window (title, command));
}

void
lu_input_resize_window (const char *title, LuVec size)
{
  g_autofree char *command = g_strdup_printf ("windowsize --sync %.0f %.0f", size.x, size.y);

  g_free (command_window (title, command));
}

static double
read_variable (const char *lines, const char *prefix)
{
  const char *line = strstr (lines, prefix);

  g_assert_nonnull (line);
  return g_ascii_strtod (line + strlen (prefix), NULL);
}

void
lu_input_measure_window (const char *title, LuVec *corner, LuVec *size)
{
  g_autofree char *lines = command_window (title, "getwindowgeometry --shell");

  *corner = (LuVec){ read_variable (lines, "\nX="), read_variable (lines, "\nY=") };
  *size = (LuVec){ read_variable (lines, "\nWIDTH="), read_variable (lines, "\nHEIGHT=") };
}

void
lu_input_await_no_window (const char *title)
{
  gint64 deadline = lu_wait_begin ();
  char *output;

  while ((output = try_window (title, "")) != NULL)
    {
      g_free (output);
      if (!lu_wait_more (deadline))
        g_error ("The window “%s” did not close", title);
    }
}

/* Returns whether the window was there. The release is sent apart: xdotool would address it to the
 * window, which may have closed, and the server would then hold the key down and drop its next
 * press. */
static gboolean
try_return (const char *title)
{
  g_autofree char *output = try_window (title, "windowfocus keydown Return");

  xdotool ("keyup Return");
  return output != NULL;
}

/* The chooser ignores Enter until it has looked the path up, and does not say when that is. */
void
lu_input_choose_file (const char *title, const char *path)
{
  gint64 deadline = lu_wait_begin ();

  lu_input_focus_window (title);
  lu_input_press ("ctrl+l");
  lu_input_type (path);
  while (lu_wait_more (deadline) && try_return (title))
    g_usleep (CHOOSER_PAUSE_MICROSECONDS);
  lu_input_await_no_window (title);
}
