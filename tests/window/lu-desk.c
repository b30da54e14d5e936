#include "lu-desk.h"

#include "draw/lu-field-scene.h"
#include "draw/lu-painter.h"
#include "lu-program.h"
#include "lu-wait.h"

/* The titles of the start page and of the battles that the tests fight. */
#define MAIN_WINDOW "^(Little Umpire|Red against Blue|Hook.*Farm|Alder Brook|The .*)$"

#define TOLERANCE_PIXELS 2

LuDesk *
lu_desk_new (void)
{
  LuDesk *self = g_new0 (LuDesk, 1);

  self->home = lu_scratch_new ();
  self->scale = 1;
  return self;
}

void
lu_desk_free (LuDesk *self)
{
  if (self->program != NULL)
    lu_desk_quit (self);
  g_clear_pointer (&self->log, lu_document_free);
  g_free (self->log_path);
  lu_scratch_free (self->home);
  g_free (self);
}

static void
read_log (LuDesk *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->log, lu_document_free);
  self->log = lu_document_open (self->log_path, &error);
  g_assert_no_error (error);
  self->battle = lu_document_get_battle (self->log);
}

void
lu_desk_save (LuDesk *self, LuBattle *battle)
{
  g_autofree char *text = lu_trial_dup_log (battle);

  lu_battle_free (battle);
  lu_scratch_write (self->home, "battle.xml", text);
  self->log_path = lu_scratch_dup_path (self->home, "battle.xml");
  read_log (self);
}

/* With no compositor, GTK draws an even border between the window's edge and its contents. */
static void
find_origin (LuDesk *self)
{
  LuExtents contents = lu_widgets_measure (self->program, ATSPI_ROLE_FRAME, "*");
  LuVec size;
  double border;

  lu_input_measure_window (MAIN_WINDOW, &self->origin, &size);
  border = (size.x - contents.size.x * self->scale) / 2;
  self->origin = lu_vec_add (self->origin, (LuVec){ border, border });
}

static void
find_field (LuDesk *self)
{
  LuExtents field = lu_widgets_measure (self->program, LU_ANY_ROLE, "The field");

  self->field_corner = field.corner;
  self->view = (LuView){ .width = field.size.x, .height = field.size.y };
  lu_view_fit (&self->view, lu_country_size (self->battle->table->country),
               LU_VIEW_MARGIN
                   + (lu_unit_is_of_map (self->battle->table->unit) ? LU_MAP_MARGIN : 0));
}

void
lu_desk_start (LuDesk *self, const char *file)
{
  lu_input_park ();
  self->program = lu_program_start (self->home->path, self->scale, file);
  find_origin (self);
  lu_input_focus_window (MAIN_WINDOW);
}

void
lu_desk_open (LuDesk *self, LuBattle *battle)
{
  lu_desk_save (self, battle);
  lu_desk_reopen (self);
}

void
lu_desk_reopen (LuDesk *self)
{
  lu_desk_start (self, self->log_path);
  find_field (self);
}

void
lu_desk_quit (LuDesk *self)
{
  lu_widgets_check_names (self->program);
  lu_input_press ("ctrl+q");
  lu_program_await_exit (self->program);
  g_clear_object (&self->program);
  if (self->log != NULL)
    read_log (self);
}

void
lu_desk_resize (LuDesk *self, LuVec size)
{
  gint64 deadline = lu_wait_begin ();
  double width = self->view.width;

  lu_input_resize_window (MAIN_WINDOW, size);
  while (self->view.width == width)
    {
      if (!lu_wait_more (deadline))
        g_error ("The field kept its width");
      find_field (self);
    }
}

void
lu_desk_close_dialog (LuDesk *self, const char *title)
{
  lu_input_focus_window (title);
  lu_widgets_check_names (self->program);
  lu_input_press ("Escape");
  lu_input_await_no_window (title);
  lu_input_focus_window (MAIN_WINDOW);
}

void
lu_desk_await_label (LuDesk *self, const char *label)
{
  lu_widgets_await (self->program, ATSPI_ROLE_LABEL, label);
}

void
lu_desk_await_no_label (LuDesk *self, const char *label)
{
  lu_widgets_await_none (self->program, ATSPI_ROLE_LABEL, label);
}

static LuVec
window_to_screen (LuDesk *self, LuVec pixels)
{
  return lu_vec_add (self->origin, lu_vec_scale (pixels, self->scale));
}

void
lu_desk_click_widget (LuDesk *self, AtspiRole role, const char *name)
{
  LuExtents box;

  lu_input_park ();
  box = lu_widgets_measure (self->program, role, name);
  lu_input_click (window_to_screen (self, lu_vec_add (box.corner, lu_vec_scale (box.size, 0.5))));
}

void
lu_desk_click_button (LuDesk *self, const char *name)
{
  lu_desk_click_widget (self, ATSPI_ROLE_PUSH_BUTTON, name);
}

void
lu_desk_click_label (LuDesk *self, const char *label)
{
  lu_desk_click_widget (self, ATSPI_ROLE_LABEL, label);
}

void
lu_desk_give (LuDesk *self, const char *order)
{
  lu_input_press ("slash");
  lu_input_type (order);
  lu_input_press ("Return Escape");
  lu_desk_await_save (self, 1);
}

void
lu_desk_give_all (LuDesk *self, GPtrArray *orders)
{
  lu_input_press ("slash");
  LU_FOREACH_PTR (const char, order, orders)
    lu_input_enter (order);
  lu_input_press ("Escape");
  lu_desk_await_save (self, (int) orders->len);
}

static LuVec
floor_to_screen (LuDesk *self, LuVec at)
{
  LuVec pixels = lu_view_to_pixels (&self->view, at);

  if (pixels.x < 0 || pixels.x >= self->view.width || pixels.y < 0 || pixels.y >= self->view.height)
    g_error ("The point %g %g is out of view", at.x, at.y);
  return window_to_screen (self, lu_vec_add (self->field_corner, pixels));
}

LuVec
lu_desk_locate (LuDesk *self, const char *piece)
{
  const LuPiece *found = lu_table_find (self->battle->table, piece);

  if (found == NULL || !lu_piece_is_mirrored (found))
    g_error ("%s is not on the field", piece);
  return lu_piece_centre (found);
}

LuVec
lu_desk_locate_tag (LuDesk *self, const char *piece)
{
  const LuTable *table = self->battle->table;
  g_autoptr (LuScene) scene = lu_scene_new (table);

  lu_scene_add_country (scene, table, self->view.scale);
  lu_scene_add_pieces (scene, table);
  lu_scene_add_tags (scene, table);
  lu_painter_lay_out (scene, &self->view, lu_theme_get (FALSE));
  LU_FOREACH (const LuMark, mark, scene->marks)
    for (guint i = 0; mark->ids != NULL && mark->box.width > 0 && i < mark->ids->len; i++)
      if (g_array_index (mark->ids, guint, i) == lu_table_find (table, piece)->id)
        return lu_view_to_floor (&self->view, (LuVec){ mark->box.x + mark->box.width / 2,
                                                       mark->box.y + mark->box.height / 2 });
  g_error ("%s has no label", piece);
}

void
lu_desk_point (LuDesk *self, LuVec at)
{
  lu_input_point (floor_to_screen (self, at));
}

void
lu_desk_click (LuDesk *self, LuVec at)
{
  lu_input_click (floor_to_screen (self, at));
}

void
lu_desk_drag (LuDesk *self, LuVec from, LuVec to)
{
  lu_input_drag (floor_to_screen (self, from), floor_to_screen (self, to));
}

void
lu_desk_click_piece (LuDesk *self, const char *piece)
{
  lu_desk_click (self, lu_desk_locate (self, piece));
}

void
lu_desk_drag_piece (LuDesk *self, const char *piece, LuVec by)
{
  LuVec from = lu_desk_locate (self, piece);

  lu_desk_drag (self, from, lu_vec_add (from, by));
}

char *
lu_desk_find_new_log (LuDesk *self)
{
  g_autofree char *folder = lu_scratch_dup_path (self->home, "little-umpire/battles");
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    if (g_str_has_suffix (name, ".xml"))
      return g_build_filename (folder, name, NULL);
  return NULL;
}

void
lu_desk_await_new_battle (LuDesk *self)
{
  gint64 deadline = lu_wait_begin ();

  while ((self->log_path = lu_desk_find_new_log (self)) == NULL)
    if (!lu_wait_more (deadline))
      g_error ("The new battle was not saved");
  read_log (self);
  find_field (self);
}

void
lu_desk_await_save (LuDesk *self, int steps)
{
  gint64 deadline = lu_wait_begin ();
  guint cursor = self->battle->cursor + steps;
  guint written = self->battle->journal->len;

  while (self->battle->cursor != cursor || (steps == 0 && self->battle->journal->len == written))
    {
      if (!lu_wait_more (deadline))
        {
          lu_widgets_print (self->program);
          g_error ("No log was saved with %u entries in force; it has %u", cursor,
                   self->battle->cursor);
        }
      read_log (self);
    }
}

const LuLine *
lu_desk_get_last_line (LuDesk *self)
{
  return &g_array_index (self->battle->lines, LuLine, self->battle->lines->len - 1);
}

void
lu_desk_await_legal_order (LuDesk *self)
{
  const LuEntry *entry;

  lu_desk_await_save (self, 1);
  entry = lu_desk_get_last_line (self)->entry;
  g_test_message ("%s", entry->order);
  LU_FOREACH (const LuFault, fault, entry->faults)
    g_error ("“%s” has the fault %s, in %s", entry->order, fault->reason, fault->piece);
}

void
lu_desk_expect_at (const char *where, LuDesk *self, const char *piece, LuVec at)
{
  LuVec found = lu_desk_locate (self, piece);

  if (lu_vec_distance (found, at) * self->view.scale > TOLERANCE_PIXELS)
    g_error ("%s: %s is at %g %g, not %g %g", where, piece, found.x, found.y, at.x, at.y);
}
