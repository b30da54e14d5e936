#include "app/floor/lu-tape-tool.h"

#include "app/field/lu-canvas.h"
#include "draw/lu-rehearsal.h"
#include "orders/lu-phrase.h"
#include "orders/lu-where.h"

static const char *const corner_names[] = { "A", "B", "C", "D", NULL };

struct _LuTapeTool
{
  LuTool parent_instance;

  GPtrArray *names;
  gboolean correcting;
  const char *piece; /* that the distance is from, or NULL for two readings */

  GtkBuilder *builder;
  GtkStringList *mark_names;
  GtkEditable *readings[2];
  GtkDropDown *marks[2], *bearing;
};

G_DEFINE_FINAL_TYPE (LuTapeTool, lu_tape_tool, LU_TYPE_TOOL)

/* FALSE with no error while a reading is still to be typed. */
static gboolean
read_where (LuTapeTool *self, LuWhere *where, GError **error)
{
  LuLength *lengths[] = { &where->point.x, &where->point.y };

  *where = (LuWhere){ TRUE, .piece = self->piece,
                      .bearing = gtk_drop_down_get_selected (self->bearing) };
  for (guint i = 0; i < (self->piece != NULL ? 1 : 2); i++)
    {
      const char *text = gtk_editable_get_text (self->readings[i]);

      where->marks[i] = gtk_string_list_get_string (self->mark_names,
                                                    gtk_drop_down_get_selected (self->marks[i]));
      if (text[0] == '\0'
          || !lu_length_parse (text, lu_tool_get_table (self)->unit, lengths[i], error))
        return FALSE;
    }
  return TRUE;
}

/* How many places it fits. */
static guint
find_places (LuTapeTool *self, LuWhere *where, LuVec places[2], GError **error)
{
  LuFix fix;

  if (!read_where (self, where, error))
    return 0;
  if (self->piece == NULL)
    return lu_where_list_places (where, lu_tool_get_table (self), places, error);
  return lu_where_resolve (where, lu_tool_get_table (self), &fix, error);
}

static char *
phrase (LuTapeTool *self, const LuWhere *where)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) pieces = lu_names_resolve (self->names, table);
  GString *order = g_string_new (self->correcting ? "correct" : "move");

  lu_phrase_add_who (order, table, pieces);
  lu_phrase_add_word (order, "to");
  lu_phrase_add_where (order, table, where);
  return g_string_free (order, FALSE);
}

static void
give (LuTapeTool *self, const LuWhere *where)
{
  g_autoptr (LuTool) tool = g_object_ref (LU_TOOL (self));
  g_autofree char *order = phrase (self, where);

  if (!lu_session_give (lu_tool_get_session (tool), order))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (lu_tool_get_canvas (tool)));
  lu_tool_leave (tool);
}

static void
place (LuTool *tool)
{
  LuTapeTool *self = LU_TAPE_TOOL (tool);
  LuVec places[2] = { 0 };
  LuWhere where;

  if (find_places (self, &where, places, NULL) == 1)
    give (self, &where);
  else
    gtk_widget_grab_focus (
        GTK_WIDGET (self->readings[self->piece == NULL
                                   && gtk_editable_get_text (self->readings[0])[0] != '\0']));
}

/* The corner that best tells one of two places from the other. */
static const char *
find_corner (LuTapeTool *self, const LuVec places[2], guint index)
{
  const char *best = NULL;
  double most = -HUGE_VAL;

  for (const char *const *name = corner_names; *name != NULL; name++)
    {
      LuVec corner = { 0, 0 };
      double lead;

      lu_table_find_mark (lu_tool_get_table (self), *name, &corner, NULL);
      lead = lu_vec_distance (corner, places[!index]) - lu_vec_distance (corner, places[index]);
      best = lead > most ? *name : best;
      most = MAX (most, lead);
    }
  return best;
}

static void
choose (LuTapeTool *self, guint index)
{
  LuVec places[2] = { 0 };
  LuWhere where;

  if (find_places (self, &where, places, NULL) < 2)
    return;
  where.nearer = find_corner (self, places, index);
  give (self, &where);
}

static void
choose_first (LuTool *tool)
{
  choose (LU_TAPE_TOOL (tool), 0);
}

static void
choose_second (LuTool *tool)
{
  choose (LU_TAPE_TOOL (tool), 1);
}

static void
measure_from (LuTapeTool *self, const char *piece)
{
  self->piece = piece;
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (self->builder, "marks_box")),
                          piece == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->bearing), piece != NULL);
  lu_tool_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->readings[0]));
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuTapeTool *self = LU_TAPE_TOOL (tool);
  LuVec places[2] = { 0 };
  LuWhere where;

  if (find_places (self, &where, places, NULL) == 2)
    choose (self,
            lu_vec_distance (pointer->at, places[1]) < lu_vec_distance (pointer->at, places[0]));
  else
    measure_from (self, pointer->piece != NULL
                                && !g_ptr_array_find (self->names, pointer->piece->name, NULL)
                            ? pointer->piece->name
                            : NULL);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuTapeTool *self = LU_TAPE_TOOL (tool);
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) pieces = lu_names_resolve (self->names, table);
  LuWhere where;
  LuVec mark;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
  if (self->piece != NULL && lu_table_find (table, self->piece) != NULL)
    lu_scene_add_halo (scene, LU_INK_SUPPORT, lu_table_find (table, self->piece));
  read_where (self, &where, NULL);
  for (guint i = 0; i < 2 && self->piece == NULL; i++)
    if (where.marks[i] != NULL && lu_table_find_mark (table, where.marks[i], &mark, NULL))
      lu_scene_add_circle (scene, LU_INK_MOVE_CIRCLE, mark,
                           lu_inches (MAX (i == 0 ? where.point.x : where.point.y, 0)));
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuVec places[2] = { 0 };
  LuWhere where;
  guint count = find_places (LU_TAPE_TOOL (tool), &where, places, NULL);
  g_autofree char *order = count == 1 ? phrase (LU_TAPE_TOOL (tool), &where) : NULL;
  g_autoptr (LuRehearsal) rehearsal =
      order != NULL ? lu_rehearsal_new (lu_tool_get_battle (tool), order) : NULL;

  if (rehearsal != NULL)
    lu_rehearsal_show (rehearsal, lu_tool_get_battle (tool), scene);
  for (guint i = 0; i < count && count == 2; i++)
    {
      lu_scene_add_sign (scene, LU_INK_FAULT, LU_SIGN_SIGHT, places[i]);
      lu_scene_take_label (scene, LU_INK_NOTE, places[i], lu_vec_sub (places[i], places[!i]),
                           g_strdup (i == 0 ? _ ("First") : _ ("Second")))
          ->half = (LuVec){ 1, 1 };
    }
}

static void
toggle_correcting (LuTool *tool)
{
  LU_TAPE_TOOL (tool)->correcting = !LU_TAPE_TOOL (tool)->correcting;
  lu_tool_changed (tool);
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuTapeTool *self = LU_TAPE_TOOL (tool);
  g_autoptr (GError) error = NULL;
  LuVec places[2] = { 0 };
  LuWhere where;
  guint count = find_places (self, &where, places, &error);

  if (count == 2)
    {
      lu_offers_add (offers, &(LuOffer){ _ ("First"), GDK_KEY_Page_Up, choose_first });
      lu_offers_add (offers, &(LuOffer){ _ ("Second"), GDK_KEY_Page_Down, choose_second });
      return g_strdup (_ ("The readings fit two places. Click the right one."));
    }
  if (lu_table_is_in_play (lu_tool_get_table (self)))
    lu_offers_add (offers,
                   &(LuOffer){ _ ("Correct"), 0, toggle_correcting, .active = self->correcting });
  lu_offers_add (offers, &(LuOffer){ _ ("Cancel"), 0, lu_tool_leave });
  lu_offers_add (offers, &(LuOffer){ _ ("Place"), GDK_KEY_Return, place, .suggested = count == 1 });
  if (error != NULL)
    return g_strdup (error->message);
  return self->piece != NULL
             ? g_strdup_printf (_ ("Type the gap from %s, and choose on which side of it, as its "
                                   "own player sees the field."),
                                self->piece)
             : g_strdup (_ ("Type two tape readings, or click a piece to measure from."));
}

static GtkWidget *
get_controls (LuTool *tool)
{
  return GTK_WIDGET (gtk_builder_get_object (LU_TAPE_TOOL (tool)->builder, "controls"));
}

static void
refresh (LuTool *tool)
{
  g_autoptr (GPtrArray) pieces =
      lu_names_resolve (LU_TAPE_TOOL (tool)->names, lu_tool_get_table (tool));

  if (pieces->len == 0)
    lu_tool_leave (tool);
}

/* The corners are seldom changed, so Tab goes from one reading to the other. Shift+Tab finds them.
 */
static gboolean
skip_to_second (GtkWidget *first, GVariant *unused, gpointer second)
{
  return gtk_widget_get_mapped (second) && gtk_widget_grab_focus (second);
}

static void
watch_controls (LuTapeTool *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Tab, 0),
                        gtk_callback_action_new (skip_to_second, self->readings[1], NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->readings[0]), keys);
  for (guint i = 0; i < 2; i++)
    {
      g_signal_connect_object (self->readings[i], "changed", G_CALLBACK (lu_tool_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->readings[i], "activate", G_CALLBACK (place), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->marks[i], "notify::selected", G_CALLBACK (lu_tool_changed),
                               self, G_CONNECT_SWAPPED);
    }
  g_signal_connect_object (self->bearing, "notify::selected", G_CALLBACK (lu_tool_changed), self,
                           G_CONNECT_SWAPPED);
}

/* It starts from the two corners of the back line that they are nearer. */
void
lu_tape_tool_begin (LuCanvas *canvas, GPtrArray *pieces, gboolean correcting)
{
  LuTapeTool *self = lu_tool_new (LU_TYPE_TAPE_TOOL, canvas);
  const LuCountry *country = lu_tool_get_table (self)->country;
  guint first = lu_pieces_middle (pieces).y > country->depth / 2 ? 2 : 0;

  self->correcting = correcting;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_names_toggle (self->names, piece);
  gtk_string_list_splice (self->mark_names, 0, 0, corner_names);
  LU_FOREACH (const LuFeature, feature, country->features)
    if (feature->kind == LU_FEATURE_MARK)
      gtk_string_list_append (self->mark_names, feature->name);
  for (guint i = 0; i < 2; i++)
    gtk_drop_down_set_selected (self->marks[i], first + i);

  watch_controls (self);
  lu_canvas_take_tool (canvas, LU_TOOL (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->readings[0]));
}

static void
lu_tape_tool_finalize (GObject *object)
{
  g_ptr_array_unref (LU_TAPE_TOOL (object)->names);
  g_object_unref (LU_TAPE_TOOL (object)->builder);
  G_OBJECT_CLASS (lu_tape_tool_parent_class)->finalize (object);
}

static void
lu_tape_tool_class_init (LuTapeToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_tape_tool_finalize;
  tool_class->click = click;
  tool_class->refresh = refresh;
  tool_class->draw_under = draw_under;
  tool_class->draw_live = draw_live;
  tool_class->describe = describe;
  tool_class->get_controls = get_controls;
}

static void
lu_tape_tool_init (LuTapeTool *self)
{
  self->names = g_ptr_array_new ();
  self->builder = gtk_builder_new_from_resource ("/little-umpire/ui/floor/tape-controls.ui");
  self->mark_names = GTK_STRING_LIST (gtk_builder_get_object (self->builder, "mark_names"));
  self->readings[0] = GTK_EDITABLE (gtk_builder_get_object (self->builder, "first_reading"));
  self->readings[1] = GTK_EDITABLE (gtk_builder_get_object (self->builder, "second_reading"));
  self->marks[0] = GTK_DROP_DOWN (gtk_builder_get_object (self->builder, "first_mark"));
  self->marks[1] = GTK_DROP_DOWN (gtk_builder_get_object (self->builder, "second_mark"));
  self->bearing = GTK_DROP_DOWN (gtk_builder_get_object (self->builder, "bearing"));
}
