/* Usage: pose FIGURE BATTLE PNG
 * Works the real window into the state that one of the manual's figures shows, and takes its
 * picture, for help/screenshots. */
#include "lu-desk.h"
#include "lu-screenshot.h"

#include <cairo.h>
#include <glib/gstdio.h>

#define DEBRIEFED_MOVE 9

/* As on a GNOME desktop. */
#define LOOK                                                                                       \
  "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"                         \
  "gtk-enable-animations=false\ngtk-cursor-blink=false\ngtk-print-backends=file\n"

/* Each waits for a sign of its state, so that a change in the window cannot spoil a figure
 * unnoticed. It returns the title of the window to be pictured, or NULL for the battle's. */
typedef const char *(*Pose) (LuDesk *desk);

typedef struct
{
  const char *name;
  Pose pose;
  LuVec size; /* of the battle's window; a page of the manual is about 740 wide */
} Figure;

static const char *
lay_a_gun (LuDesk *desk)
{
  lu_desk_click_piece (desk, "RG1");
  lu_desk_await_label (desk, "RG1: *");
  lu_desk_point (desk, lu_desk_locate (desk, "guards1"));
  lu_desk_await_label (desk, "Expect *");
  return NULL;
}

static const char *
map_the_danger (LuDesk *desk)
{
  lu_input_press ("d");
  lu_desk_await_label (desk, "For your eyes only*");
  return NULL;
}

static const char *
end_the_move (LuDesk *desk)
{
  lu_input_press ("e");
  lu_desk_await_label (desk, "Crossed men die*");
  return NULL;
}

static const char *
take_up_a_volley (LuDesk *desk)
{
  lu_desk_click_button (desk, "Volley: fusiliers on militia");
  lu_desk_await_label (desk, "Die 1 of 2");
  return NULL;
}

static const char *
choose_a_print (LuDesk *desk)
{
  lu_input_press ("ctrl+p");
  lu_desk_await_label (desk, "* sheet*");
  return "^Print";
}

static const char *
debrief (LuDesk *desk)
{
  lu_input_press ("F5");
  for (int move = 1; move <= DEBRIEFED_MOVE; move++)
    lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Next Move");
  lu_desk_await_label (desk, "Move " G_STRINGIFY (DEBRIEFED_MOVE) "*");
  return NULL;
}

static const Figure figures[] = {
  { "danger-map", map_the_danger, { 1130, 730 } },
  { "debrief", debrief, { 1130, 730 } },
  { "laying-a-gun", lay_a_gun, { 1370, 870 } },
  { "printing", choose_a_print, { 1130, 630 } },
  { "settling-a-melee", end_the_move, { 1130, 730 } },
  { "volley", take_up_a_volley, { 1130, 730 } },
};

static const Figure *
find_figure (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    if (g_str_equal (figures[i].name, name))
      return &figures[i];
  g_error ("There is no figure “%s”", name);
}

static void
open_battle (LuDesk *desk, const char *path, LuVec size)
{
  g_autofree char *folder = lu_scratch_dup_path (desk->home, "gtk-4.0");

  g_mkdir (folder, 0700);
  lu_scratch_write (desk->home, "gtk-4.0/settings.ini", LOOK);
  desk->log_path = g_strdup (path);
  desk->log = lu_document_open (path, NULL);
  g_assert_nonnull (desk->log);
  desk->battle = lu_document_get_battle (desk->log);
  lu_desk_reopen (desk);
  lu_desk_resize (desk, size);
}

/* Other threads may still be refining a prediction, so it must stay the same for a while. */
static LuScreenshot *
take_at_rest (LuVec corner, LuVec size)
{
  g_autoptr (LuScreenshot) last = lu_screenshot_take (corner, size);

  for (;;)
    {
      g_autoptr (LuScreenshot) earlier = last;

      g_usleep (2 * G_USEC_PER_SEC);
      last = lu_screenshot_take (corner, size);
      if (lu_screenshot_equal (last, earlier))
        return g_steal_pointer (&last);
    }
}

static void
save (const LuScreenshot *shot, const char *path)
{
  cairo_surface_t *image =
      cairo_image_surface_create_for_data ((guchar *) shot->pixels, CAIRO_FORMAT_RGB24, shot->width,
                                           shot->height, shot->width * (int) sizeof *shot->pixels);

  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuScreenshot) shot = NULL;
  const Figure *figure;
  const char *title;
  LuVec corner = { 0, 0 };
  LuVec size;

  g_assert_cmpint (argc, ==, 4);
  figure = find_figure (argv[1]);
  size = figure->size;
  open_battle (desk, argv[2], size);
  title = figure->pose (desk);
  if (title != NULL)
    {
      lu_input_focus_window (title);
      lu_input_measure_window (title, &corner, &size);
    }

  /* The battle's window is in the screen's corner, so its origin is the width of a border. */
  shot = take_at_rest (lu_vec_add (corner, desk->origin),
                       lu_vec_sub (size, lu_vec_scale (desk->origin, 2)));
  save (shot, argv[3]);
  if (title != NULL)
    lu_desk_close_dialog (desk, title);
  return EXIT_SUCCESS;
}
