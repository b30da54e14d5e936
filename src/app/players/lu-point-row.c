#include "app/players/lu-point-row.h"

#include "base/lu-text.h"
#include "measure/lu-landmarks.h"

#define MOST_CHARACTERS 44

struct _LuPointRow
{
  GtkBox parent_instance;

  GtkLabel *number;
  GtkDropDown *choice;
  GtkStringList *names; /* the landmarks', and then one for a typed point */
  GtkEditable *across, *up;

  GArray *landmarks;
  LuUnit unit;
  gboolean filling;
  gboolean typed; /* since it last told */
};

G_DEFINE_FINAL_TYPE (LuPointRow, lu_point_row, GTK_TYPE_BOX)

static guint changed_signal;

static void
fill (LuPointRow *self, LuVec point)
{
  g_autofree char *x = lu_length_to_string (lu_length_from_inches (point.x), self->unit);
  g_autofree char *y = lu_length_to_string (lu_length_from_inches (point.y), self->unit);
  guint found = 0;

  while (found < self->landmarks->len
         && lu_vec_distance (g_array_index (self->landmarks, LuLandmark, found).at, point)
                > LU_TOLERANCE)
    found++;
  self->filling = TRUE;
  gtk_drop_down_set_selected (self->choice, found);
  gtk_editable_set_text (self->across, x);
  gtk_editable_set_text (self->up, y);
  self->filling = self->typed = FALSE;
}

void
lu_point_row_show (LuPointRow *self, const LuTable *table, LuVec point)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  g_clear_pointer (&self->landmarks, g_array_unref);
  self->landmarks = lu_table_list_landmarks (table);
  self->unit = table->unit;
  LU_FOREACH (const LuLandmark, landmark, self->landmarks)
    {
      g_autofree char *name = lu_landmark_describe (landmark, table);
      g_autofree char *brief = lu_text_shorten (name, MOST_CHARACTERS);

      g_strv_builder_add (builder, brief);
    }
  g_strv_builder_add (builder, _ ("A measured point"));
  names = g_strv_builder_end (builder);

  self->filling = TRUE;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names);
  fill (self, point);
}

gboolean
lu_point_row_read (LuPointRow *self, LuVec *point, GError **error)
{
  LuPoint read = { 0, 0 };

  if (!lu_length_parse (gtk_editable_get_text (self->across), self->unit, &read.x, error)
      || !lu_length_parse (gtk_editable_get_text (self->up), self->unit, &read.y, error))
    return FALSE;
  *point = lu_vec_from_point (read);
  return TRUE;
}

static void
on_chosen (LuPointRow *self)
{
  guint chosen = gtk_drop_down_get_selected (self->choice);

  if (self->filling || self->landmarks == NULL || chosen >= self->landmarks->len)
    return;
  fill (self, g_array_index (self->landmarks, LuLandmark, chosen).at);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_typed (LuPointRow *self)
{
  self->typed = TRUE;
}

static void
on_entered (LuPointRow *self)
{
  LuVec point;

  if (!self->typed || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->typed = FALSE;
  if (lu_point_row_read (self, &point, NULL))
    fill (self, point);
  g_signal_emit (self, changed_signal, 0);
}

static void
name (gpointer widget, const char *template, const char *number)
{
  g_autofree char *label = lu_text_fill (template, "number", number, NULL);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

LuPointRow *
lu_point_row_new (guint handle)
{
  LuPointRow *self = g_object_new (LU_TYPE_POINT_ROW, NULL);
  g_autofree char *number = g_strdup_printf ("%u", handle + 1);

  gtk_label_set_text (self->number, number);
  name (self->choice, _ ("Point of handle {number}"), number);
  name (self->across, _ ("Handle {number}, across"), number);
  name (self->up, _ ("Handle {number}, up"), number);
  return self;
}

static void
lu_point_row_finalize (GObject *object)
{
  g_clear_pointer (&LU_POINT_ROW (object)->landmarks, g_array_unref);
  G_OBJECT_CLASS (lu_point_row_parent_class)->finalize (object);
}

static void
lu_point_row_class_init (LuPointRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_point_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/players/point-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPointRow, number);
  gtk_widget_class_bind_template_child (widget_class, LuPointRow, choice);
  gtk_widget_class_bind_template_child (widget_class, LuPointRow, names);
  gtk_widget_class_bind_template_child (widget_class, LuPointRow, across);
  gtk_widget_class_bind_template_child (widget_class, LuPointRow, up);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  changed_signal = g_signal_new ("changed", LU_TYPE_POINT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lu_point_row_init (LuPointRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
