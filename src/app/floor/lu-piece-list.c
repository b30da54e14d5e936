#include "app/floor/lu-piece-list.h"

#include "battle/lu-roster.h"

/* The list is made afresh at each letter of a search. */
#define MOST_ROWS 60

struct _LuPieceList
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkListBox *rows;
  GtkLabel *more;

  LuCanvas *canvas;
  GArray *roster; /* LuRosterLine, one for each row */
};

G_DEFINE_FINAL_TYPE (LuPieceList, lu_piece_list, GTK_TYPE_BOX)

static guint done_signal;
static guint counted_chosen_signal;

static const LuRosterLine *
get_line (LuPieceList *self, GtkListBoxRow *row)
{
  return &g_array_index (self->roster, LuRosterLine, gtk_list_box_row_get_index (row));
}

static const LuPiece *
find_first (LuPieceList *self, const LuRosterLine *line)
{
  return lu_table_find (lu_session_get_table (lu_canvas_get_session (self->canvas)), line->first);
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
make_row (const LuRosterLine *line)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", words, NULL);

  gtk_box_append (GTK_BOX (words), make_label (line->who, lu_side_words[line->side]));
  gtk_box_append (GTK_BOX (words), make_label (line->how, "caption"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, line->who,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line->how, -1);
  return row;
}

static void
fill (LuPieceList *self)
{
  GtkListBoxRow *row;
  guint left_out = 0;
  g_autofree char *more = NULL;

  gtk_list_box_unselect_all (self->rows);
  while ((row = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  g_clear_pointer (&self->roster, g_array_unref);
  self->roster = lu_roster_list (lu_session_get_battle (lu_canvas_get_session (self->canvas)),
                                 gtk_editable_get_text (self->search), MOST_ROWS, &left_out);
  LU_FOREACH (const LuRosterLine, line, self->roster)
    gtk_list_box_append (self->rows, make_row (line));

  more = g_strdup_printf (ngettext ("%u more is not shown. Type a name to narrow the list.",
                                    "%u more are not shown. Type a name to narrow the list.",
                                    left_out),
                          left_out);
  gtk_label_set_text (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), left_out > 0);
}

/* The first is the one that Enter chooses. */
static void
on_search_changed (LuPieceList *self)
{
  fill (self);
  if (gtk_editable_get_text (self->search)[0] != '\0')
    gtk_list_box_select_row (self->rows, gtk_list_box_get_row_at_index (self->rows, 0));
}

static void
on_row_selected (LuPieceList *self, GtkListBoxRow *row)
{
  const LuPiece *first = row != NULL ? find_first (self, get_line (self, row)) : NULL;

  if (first != NULL && lu_piece_is_mirrored (first))
    lu_crosshair_point_at (lu_canvas_get_crosshair (self->canvas), first,
                           get_line (self, row)->count > 1);
  else if (row != NULL)
    lu_crosshair_hide (lu_canvas_get_crosshair (self->canvas));
}

static void
on_row_activated (LuPieceList *self, GtkListBoxRow *row)
{
  const LuPiece *first = find_first (self, get_line (self, row));

  on_row_selected (self, row);
  g_signal_emit (self, done_signal, 0);
  if (first != NULL && lu_piece_is_mirrored (first))
    lu_crosshair_click (lu_canvas_get_crosshair (self->canvas), 0);
  else if (first != NULL)
    g_signal_emit (self, counted_chosen_signal, 0, first);
}

static void
choose_selected (LuPieceList *self)
{
  if (gtk_list_box_get_selected_row (self->rows) != NULL)
    on_row_activated (self, gtk_list_box_get_selected_row (self->rows));
}

static void
give_up (LuPieceList *self)
{
  lu_crosshair_hide (lu_canvas_get_crosshair (self->canvas));
  g_signal_emit (self, done_signal, 0);
}

static void
go_down (LuPieceList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (
      self->rows, gtk_list_box_get_selected_row (self->rows) != NULL && self->roster->len > 1);

  gtk_list_box_select_row (self->rows, row);
  if (row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* Letters go to the search, and not on to the page, where they would be orders. */
static gboolean
on_key_pressed (LuPieceList *self,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkEventControllerKey *keys)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (self->search));

  if (key == GDK_KEY_Escape)
    give_up (self);
  else if (key == GDK_KEY_Down && gtk_widget_is_focus (text))
    go_down (self);
  else if ((gdk_keyval_to_unicode (key) > ' ' || key == GDK_KEY_BackSpace)
           && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && !gtk_widget_is_focus (text))
    {
      gtk_text_grab_focus_without_selecting (GTK_TEXT (text));
      gtk_event_controller_key_forward (keys, text);
    }
  else
    return FALSE;
  return TRUE;
}

static void
on_session_changed (LuPieceList *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  fill (self);
}

void
lu_piece_list_set_canvas (LuPieceList *self, LuCanvas *canvas)
{
  self->canvas = canvas;
  g_signal_connect_object (lu_canvas_get_session (canvas), "changed",
                           G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
}

void
lu_piece_list_begin (LuPieceList *self)
{
  if (gtk_editable_get_text (self->search)[0] != '\0')
    gtk_editable_set_text (self->search, "");
  else
    fill (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
lu_piece_list_finalize (GObject *object)
{
  g_clear_pointer (&LU_PIECE_LIST (object)->roster, g_array_unref);
  G_OBJECT_CLASS (lu_piece_list_parent_class)->finalize (object);
}

static void
lu_piece_list_class_init (LuPieceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_piece_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/floor/piece-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPieceList, search);
  gtk_widget_class_bind_template_child (widget_class, LuPieceList, rows);
  gtk_widget_class_bind_template_child (widget_class, LuPieceList, more);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, choose_selected);
  gtk_widget_class_bind_template_callback (widget_class, give_up);
  done_signal = g_signal_new ("done", LU_TYPE_PIECE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  counted_chosen_signal = g_signal_new ("counted-chosen", LU_TYPE_PIECE_LIST, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
lu_piece_list_init (LuPieceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
