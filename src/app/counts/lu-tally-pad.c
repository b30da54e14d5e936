#include "app/counts/lu-tally-pad.h"

#include "app/lu-spin.h"
#include "orders/lu-phrase.h"

#define NEVER (-1)

/* Men and guns each have a button if the book has the order named for them. */
static const struct
{
  const char *label, *verb;
  int for_men, for_guns;
} columns[] = {
  { NC_ ("tally", "Shot"), "fell", LU_ORDER_FELL, LU_ORDER_BATTER },
  { NC_ ("tally", "Taken"), "capture", LU_ORDER_FREE, LU_ORDER_CAPTURE },
  { NC_ ("tally", "Freed"), "free", LU_ORDER_FREE, NEVER },
  { NC_ ("tally", "Rearmed"), "rearm", LU_ORDER_REARM, NEVER },
  { NC_ ("tally", "Walked Off"), "retire", LU_ORDER_RETIRE, LU_ORDER_RETIRE },
  { NC_ ("tally", "Add"), "put", LU_ORDER_PUT, LU_ORDER_PUT },
};

#define N_COLUMNS ((int) G_N_ELEMENTS (columns))

struct _LuTallyPad
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkSpinButton *count;
  GtkWidget *mirrored;

  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuTallyPad, lu_tally_pad, GTK_TYPE_BOX)

/* The grid has a line for each side's name, and under it a row for each arm: its strength, in
 * column -1, and then the buttons. */
static int
get_line (int row)
{
  return row + row / LU_N_KINDS + 1;
}

static GtkWidget *
get_cell (LuTallyPad *self, int row, int column)
{
  return gtk_grid_get_child_at (self->grid, column, get_line (row));
}

static char *
dup_order (LuTallyPad *self, int row, int column)
{
  LuSide side = row / LU_N_KINDS;
  LuKind kind = row % LU_N_KINDS;
  int count = gtk_spin_button_get_value_as_int (self->count);
  g_autofree char *name = NULL;
  GString *order;

  if (!g_str_equal (columns[column].verb, "put"))
    return g_strdup_printf ("%s %s %d %s", columns[column].verb, lu_side_words[side], count,
                            lu_kind_words[kind]);
  name = lu_phrase_dup_free_name (lu_session_get_table (self->session), NULL, kind, count);
  order = g_string_new ("put");
  lu_phrase_add_word (order, lu_side_words[side]);
  lu_phrase_add_word (order, lu_kind_words[kind]);
  lu_phrase_add_name (order, name);
  if (count > 1)
    g_string_append_printf (order, " %d", count);
  return g_string_free (order, FALSE);
}

static void
update_row (LuTallyPad *self, int row)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  LuSide side = row / LU_N_KINDS;
  LuKind kind = row % LU_N_KINDS;
  LuCensus census = lu_table_count (battle->table, side);
  const char *arm = kind == LU_KIND_INFANTRY  ? _ ("Infantry")
                    : kind == LU_KIND_CAVALRY ? _ ("Cavalry")
                                              : _ ("Guns");
  const char *name = lu_table_get_side_name (battle->table, side);
  g_autofree char *strength =
      g_strdup_printf (_ ("%s: %d"), arm, census.pieces[kind][LU_STATE_ARMED]);

  if (kind == 0)
    gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->grid, -1, get_line (row) - 1)),
                        name);
  gtk_label_set_text (GTK_LABEL (get_cell (self, row, -1)), strength);
  for (int column = 0; column < N_COLUMNS; column++)
    if (get_cell (self, row, column) != NULL)
      {
        g_autofree char *order = dup_order (self, row, column);
        g_autoptr (LuRuling) trial = lu_battle_preview (battle, battle->table, order, NULL);
        /* Translators: a button's name for a screen reader, as in "Red Cavalry: Shot". */
        g_autofree char *label = g_strdup_printf (
            _ ("%s %s: %s"), name, arm, g_dpgettext2 (NULL, "tally", columns[column].label));

        gtk_widget_set_sensitive (get_cell (self, row, column), trial != NULL);
        gtk_accessible_update_property (GTK_ACCESSIBLE (get_cell (self, row, column)),
                                        GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
      }
}

static GPtrArray *
list_mirrored (LuTallyPad *self)
{
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, lu_session_get_table (self->session)->pieces)
    if (lu_piece_is_mirrored (piece))
      lu_pieces_add (pieces, piece);
  return pieces;
}

gboolean
lu_tally_pad_is_wanted (const LuTable *table)
{
  gboolean mirrored = FALSE;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      if (lu_piece_is_counted (piece))
        return TRUE;
      mirrored |= lu_piece_is_mirrored (piece);
    }
  return !mirrored;
}

static void
update (LuTallyPad *self)
{
  g_autoptr (GPtrArray) mirrored = list_mirrored (self);
  gboolean wanted = lu_tally_pad_is_wanted (lu_session_get_table (self->session));

  gtk_widget_set_visible (self->mirrored,
                          mirrored->len > 0
                              && lu_session_get_table (self->session)->result == LU_RESULT_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), wanted);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->count)), wanted);
  for (int row = 0; row < LU_N_SIDES * LU_N_KINDS && wanted; row++)
    update_row (self, row);
}

/* The count goes back to one, so that the next tap is again one man. */
static void
on_tap (LuTallyPad *self, GtkWidget *button)
{
  g_autofree char *order = NULL;
  int line = 0;
  int column = 0;

  gtk_spin_button_update (self->count);
  gtk_grid_query_child (self->grid, button, &column, &line, NULL, NULL);
  order = dup_order (self, line - line / (LU_N_KINDS + 1) - 1, column);
  if (lu_session_give (self->session, order))
    gtk_spin_button_set_value (self->count, 1);
}

static gboolean
has_button (LuTallyPad *self, int row, int column)
{
  int type = row % LU_N_KINDS == LU_KIND_GUN ? columns[column].for_guns : columns[column].for_men;

  return type != NEVER && lu_book_can_judge (lu_session_get_battle (self->session)->book, type);
}

static void
add_row (LuTallyPad *self, int row)
{
  const char *colour = lu_side_words[row / LU_N_KINDS];

  if (row % LU_N_KINDS == 0)
    gtk_grid_attach (self->grid,
                     g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "css-classes", (const char *[]){ "heading", colour, NULL },
                                   NULL),
                     -1, get_line (row) - 1, N_COLUMNS + 1, 1);
  gtk_grid_attach (self->grid,
                   g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 11, "css-classes",
                                 (const char *[]){ "numeric", colour, NULL }, NULL),
                   -1, get_line (row), 1, 1);
  for (int column = 0; column < N_COLUMNS; column++)
    if (has_button (self, row, column))
      {
        /* A label of its own would override the name that a screen reader is given. */
        GtkWidget *button =
            g_object_new (GTK_TYPE_BUTTON, "child",
                          gtk_label_new (g_dpgettext2 (NULL, "tally", columns[column].label)),
                          "hexpand", TRUE, NULL);

        g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_tap), self);
        gtk_grid_attach (self->grid, button, column, get_line (row), 1, 1);
      }
}

void
lu_tally_pad_show (LuTallyPad *self, LuSession *session)
{
  gboolean is_new = self->session == NULL;

  self->session = session;
  for (int row = 0; is_new && row < LU_N_SIDES * LU_N_KINDS; row++)
    add_row (self, row);
  update (self);
}

/* A screen reader can reach the pad before it has ever been shown. */
static void
on_count_changed (LuTallyPad *self)
{
  if (self->session != NULL)
    update (self);
}

static void
on_lift (LuTallyPad *self)
{
  g_autoptr (GPtrArray) mirrored = self->session != NULL ? list_mirrored (self) : NULL;
  g_autoptr (GString) order = g_string_new ("lift");

  if (mirrored == NULL)
    return;
  lu_phrase_add_who (order, lu_session_get_table (self->session), mirrored);
  lu_session_give (self->session, order->str);
}

static void
lu_tally_pad_class_init (LuTallyPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/counts/tally-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, LuTallyPad, grid);
  gtk_widget_class_bind_template_child (widget_class, LuTallyPad, count);
  gtk_widget_class_bind_template_child (widget_class, LuTallyPad, mirrored);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_lift);
}

static void
lu_tally_pad_init (LuTallyPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lu_spin_button_follow_typing (self->count);
}
