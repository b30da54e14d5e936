#include "app/gunnery/lu-trial-sheet.h"

#include "app/lu-spin.h"

#define N_ROWS 4
#define MOST_SHOTS 999

/* Inches: 2 ft and 60 cm share a row. */
#define SAME_RANGE 0.4

/* The grid has a row for each range, under its headings. */
enum
{
  RANGE,
  HITS,
  MISSES,
};

struct _LuTrialSheet
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkDropDown *mark_kind;
  GtkEditable *mark_range, *mark_along, *mark_right;
  GtkLabel *marks_label;
  GtkWidget *take_back_button;

  LuUnit unit;
  GArray *others; /* LuProof that the grid does not hold: marked ones, and those at other ranges */
};

G_DEFINE_FINAL_TYPE (LuTrialSheet, lu_trial_sheet, GTK_TYPE_BOX)

static guint changed_signal;

static gpointer
get_cell (LuTrialSheet *self, int row, int column)
{
  return gtk_grid_get_child_at (self->grid, column, row + 1);
}

static gboolean
read_length (LuTrialSheet *self, GtkEditable *entry, double *inches, GError **error)
{
  LuLength length = 0;

  if (!lu_length_parse (gtk_editable_get_text (entry), self->unit, &length, error))
    return FALSE;
  *inches = lu_inches (length);
  return TRUE;
}

GArray *
lu_trial_sheet_dup_proofs (LuTrialSheet *self, GError **error)
{
  g_autoptr (GArray) proofs = g_array_copy (self->others);

  for (int row = 0; row < N_ROWS; row++)
    {
      int hits = gtk_spin_button_get_value_as_int (get_cell (self, row, HITS));
      int shots = hits + gtk_spin_button_get_value_as_int (get_cell (self, row, MISSES));
      LuProof proof = { 0 };

      if (shots > 0
          && !(read_length (self, get_cell (self, row, RANGE), &proof.range, error)
               && lu_proof_check (&proof, error)))
        return NULL;
      for (int i = 0; i < shots; i++)
        {
          proof.kind = i < hits ? LU_PROOF_HIT : LU_PROOF_MISSED;
          g_array_append_val (proofs, proof);
        }
    }
  return g_steal_pointer (&proofs);
}

static void
on_changed (LuTrialSheet *self)
{
  guint count = self->others->len;
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u more shot is marked", "%u more shots are marked", count), count);

  gtk_label_set_text (self->marks_label, count > 0 ? text : "");
  gtk_widget_remove_css_class (GTK_WIDGET (self->marks_label), "error");
  gtk_widget_set_sensitive (self->take_back_button, count > 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_mark (LuTrialSheet *self)
{
  g_autoptr (GError) error = NULL;
  LuProof proof = { .kind = gtk_drop_down_get_selected (self->mark_kind) == 0 ? LU_PROOF_RESTED
                                                                              : LU_PROOF_LANDED };

  if (!read_length (self, self->mark_range, &proof.range, &error)
      || !read_length (self, self->mark_along, &proof.mark.y, &error)
      || !read_length (self, self->mark_right, &proof.mark.x, &error)
      || !lu_proof_check (&proof, &error))
    {
      gtk_label_set_text (self->marks_label, error->message);
      gtk_widget_add_css_class (GTK_WIDGET (self->marks_label), "error");
      return;
    }
  g_array_append_val (self->others, proof);
  gtk_editable_set_text (self->mark_along, "");
  gtk_editable_set_text (self->mark_right, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->mark_along));
  on_changed (self);
}

static void
on_take_back (LuTrialSheet *self)
{
  g_array_set_size (self->others, self->others->len - 1);
  on_changed (self);
}

/* Feet, or the nearest round number of centimetres. */
static double
get_usual_range (LuTrialSheet *self, int row)
{
  static const int feet[N_ROWS] = { 1, 2, 3, 5 };

  return feet[row] * (self->unit == LU_UNIT_INCH ? 12 : 30 / 2.54);
}

static void
show_range (LuTrialSheet *self, GtkEditable *entry, double inches)
{
  g_autofree char *range = lu_length_format_long (inches, self->unit);

  gtk_editable_set_text (entry, range);
}

/* The row that has @range, which is given one if there is any to spare; or N_ROWS. */
static int
find_row (double *ranges, double range)
{
  int row = 0;

  while (row < N_ROWS && ranges[row] != 0 && fabs (ranges[row] - range) > SAME_RANGE)
    row++;
  if (row < N_ROWS && ranges[row] == 0)
    ranges[row] = range;
  return row;
}

void
lu_trial_sheet_begin (LuTrialSheet *self, GArray *proofs, LuUnit unit)
{
  double ranges[N_ROWS] = { 0 };
  int counts[N_ROWS][2] = { 0 };

  self->unit = unit;
  g_array_set_size (self->others, 0);
  for (guint i = 0; proofs != NULL && i < proofs->len; i++)
    {
      const LuProof *proof = &g_array_index (proofs, LuProof, i);
      int row = proof->kind <= LU_PROOF_MISSED ? find_row (ranges, proof->range) : N_ROWS;

      if (row < N_ROWS && counts[row][proof->kind] < MOST_SHOTS)
        counts[row][proof->kind]++;
      else
        g_array_append_val (self->others, *proof);
    }
  for (int row = 0; row < N_ROWS; row++)
    find_row (ranges, get_usual_range (self, row));
  for (int row = 0; row < N_ROWS; row++)
    {
      show_range (self, get_cell (self, row, RANGE), ranges[row]);
      gtk_spin_button_set_value (get_cell (self, row, HITS), counts[row][LU_PROOF_HIT]);
      gtk_spin_button_set_value (get_cell (self, row, MISSES), counts[row][LU_PROOF_MISSED]);
    }
  show_range (self, self->mark_range, get_usual_range (self, 1));
  on_changed (self);
}

static void
lu_trial_sheet_finalize (GObject *object)
{
  g_array_unref (LU_TRIAL_SHEET (object)->others);
  G_OBJECT_CLASS (lu_trial_sheet_parent_class)->finalize (object);
}

static void
lu_trial_sheet_class_init (LuTrialSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_trial_sheet_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_TRIAL_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/gunnery/trial-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, LuTrialSheet, grid);
  gtk_widget_class_bind_template_child (widget_class, LuTrialSheet, mark_kind);
  gtk_widget_class_bind_template_child (widget_class, LuTrialSheet, mark_range);
  gtk_widget_class_bind_template_child (widget_class, LuTrialSheet, mark_along);
  gtk_widget_class_bind_template_child (widget_class, LuTrialSheet, mark_right);
  gtk_widget_class_bind_template_child (widget_class, LuTrialSheet, marks_label);
  gtk_widget_class_bind_template_child (widget_class, LuTrialSheet, take_back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_mark);
  gtk_widget_class_bind_template_callback (widget_class, on_take_back);
}

static void
lu_trial_sheet_init (LuTrialSheet *self)
{
  self->others = lu_array_new (LuProof);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int row = 0; row < N_ROWS; row++)
    for (int column = RANGE; column <= MISSES; column++)
      {
        GtkWidget *cell =
            column == RANGE ? gtk_entry_new () : gtk_spin_button_new_with_range (0, MOST_SHOTS, 1);
        /* Translators: for a screen reader, as in "Hits, row 2". */
        g_autofree char *label = g_strdup_printf (
            _ ("%s, row %d"),
            gtk_label_get_text (GTK_LABEL (gtk_grid_get_child_at (self->grid, column, 0))),
            row + 1);

        gtk_editable_set_width_chars (GTK_EDITABLE (cell), 5);
        gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                        -1);
        gtk_grid_attach (self->grid, cell, column, row + 1, 1, 1);
        if (column != RANGE)
          lu_spin_button_follow_typing (GTK_SPIN_BUTTON (cell));
        g_signal_connect_swapped (cell, column == RANGE ? "changed" : "value-changed",
                                  G_CALLBACK (on_changed), self);
      }
}
