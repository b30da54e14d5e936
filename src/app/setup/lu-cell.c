#include "app/setup/lu-cell.h"

struct _LuCell
{
  GtkEntry parent_instance;

  char *shown;
};

G_DEFINE_FINAL_TYPE (LuCell, lu_cell, GTK_TYPE_ENTRY)

static guint entered_signal;

void
lu_cell_show (LuCell *self, const char *text)
{
  if (g_str_equal (text, self->shown))
    return;
  g_free (self->shown);
  self->shown = g_strdup (text);
  gtk_editable_set_text (GTK_EDITABLE (self), text);
}

/* The old text is put back first, and so stays if the new is refused. */
static void
on_done (LuCell *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self)));

  if (g_str_equal (text, self->shown))
    return;
  gtk_editable_set_text (GTK_EDITABLE (self), self->shown);
  g_signal_emit (self, entered_signal, 0, g_strstrip (text));
}

GtkWidget *
lu_cell_new (const char *label)
{
  GtkWidget *self =
      g_object_new (LU_TYPE_CELL, "enable-undo", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return self;
}

static void
lu_cell_finalize (GObject *object)
{
  g_free (LU_CELL (object)->shown);
  G_OBJECT_CLASS (lu_cell_parent_class)->finalize (object);
}

static void
lu_cell_class_init (LuCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_cell_finalize;
  entered_signal = g_signal_new ("entered", LU_TYPE_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lu_cell_init (LuCell *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->shown = g_strdup ("");
  g_signal_connect (self, "activate", G_CALLBACK (on_done), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_done), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
