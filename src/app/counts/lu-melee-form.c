#include "app/counts/lu-melee-form.h"

#include "app/lu-spin.h"
#include "orders/lu-phrase.h"

/* The grid has a row for each side, under its headings. */
enum
{
  NAME,
  INFANTRY,
  CAVALRY,
  CAVALRY_DEAD,
  CAVALRY_TAKEN,
};

struct _LuMeleeForm
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkSpinButton *support;
  GtkLabel *forecast;
  GtkWidget *book_button;

  LuSession *session;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LuMeleeForm, lu_melee_form, GTK_TYPE_BOX)

static gpointer
get_cell (LuMeleeForm *self, LuSide side, int column)
{
  return gtk_grid_get_child_at (self->grid, column, (int) side + 1);
}

static int
read_cell (LuMeleeForm *self, LuSide side, int column)
{
  return gtk_spin_button_get_value_as_int (get_cell (self, side, column));
}

static void
add_men (GString *order, LuSide side, int infantry, int cavalry)
{
  if (infantry > 0)
    g_string_append_printf (order, " %s %d infantry", lu_side_words[side], infantry);
  if (cavalry > 0)
    g_string_append_printf (order, " %s %d cavalry", lu_side_words[side], cavalry);
}

/* LW-22: of each side's @counts, the column says how many are cavalry. */
static void
add_choice (LuMeleeForm *self, GString *order, const char *clause, const int *counts, int column)
{
  if (counts[LU_SIDE_RED] + counts[LU_SIDE_BLUE] == 0)
    return;
  lu_phrase_add_word (order, clause);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    add_men (order, side, counts[side] - read_cell (self, side, column),
             read_cell (self, side, column));
}

static GString *
dup_order (LuMeleeForm *self)
{
  GString *order = g_string_new ("melee");

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    add_men (order, side, read_cell (self, side, INFANTRY), read_cell (self, side, CAVALRY));
  g_string_append_printf (order, " support %d", gtk_spin_button_get_value_as_int (self->support));
  return order;
}

/* FALSE if there is no such melee to be had; @error is set unless a side is simply not filled in.
 */
static gboolean
work_out (LuMeleeForm *self, LuMeleeSum *sum, GError **error)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autoptr (GString) order = dup_order (self);
  g_autoptr (LuRuling) trial = NULL;

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (read_cell (self, side, INFANTRY) + read_cell (self, side, CAVALRY) == 0)
      return FALSE;
  trial = lu_battle_preview (battle, battle->table, order->str, error);
  if (trial != NULL)
    *sum = ((const LuFight *) trial->fights->pdata[0])->sum;
  return trial != NULL;
}

/* Of @count men, drawn from so many @infantry and @cavalry. */
static void
offer_choice (GtkSpinButton *horsemen, int count, int infantry, int cavalry)
{
  int least = MAX (count - infantry, 0);
  int most = MIN (count, cavalry);

  gtk_spin_button_set_range (horsemen, least, most);
  gtk_widget_set_sensitive (GTK_WIDGET (horsemen), least < most);
}

static void
update (LuMeleeForm *self)
{
  const LuBattle *battle = self->session != NULL ? lu_session_get_battle (self->session) : NULL;
  g_autoptr (GError) error = NULL;
  LuMeleeSum sum = { 0 };
  g_autofree char *forecast = NULL;

  if (battle == NULL || self->updating)
    return;
  self->updating = TRUE;
  if (work_out (self, &sum, &error))
    forecast = lu_book_explain_melee (battle->book, &sum, battle->table);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      int infantry = read_cell (self, side, INFANTRY);
      int cavalry = read_cell (self, side, CAVALRY);
      int horsemen;

      gtk_label_set_text (get_cell (self, side, NAME),
                          lu_table_get_side_name (battle->table, side));
      offer_choice (get_cell (self, side, CAVALRY_DEAD), sum.dead[side], infantry, cavalry);
      horsemen = read_cell (self, side, CAVALRY_DEAD);
      offer_choice (get_cell (self, side, CAVALRY_TAKEN), sum.taken[side],
                    infantry - (sum.dead[side] - horsemen), cavalry - horsemen);
    }
  gtk_label_set_text (self->forecast, forecast != NULL ? forecast
                                      : error != NULL
                                          ? error->message
                                          : _ ("Count the men of each side who are in it."));
  gtk_widget_set_sensitive (self->book_button, forecast != NULL);
  self->updating = FALSE;
}

/* A choice that was forced by a half-typed count must not outlast it. */
static void
on_count_changed (LuMeleeForm *self)
{
  self->updating = TRUE;
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (int column = CAVALRY_DEAD; column <= CAVALRY_TAKEN; column++)
      gtk_spin_button_set_range (get_cell (self, side, column), 0, 0);
  self->updating = FALSE;
  update (self);
}

static void
on_book (LuMeleeForm *self)
{
  g_autoptr (GString) order = self->session != NULL ? dup_order (self) : NULL;
  LuMeleeSum sum = { 0 };

  if (order == NULL || !work_out (self, &sum, NULL))
    return;
  add_choice (self, order, "dead", sum.dead, CAVALRY_DEAD);
  add_choice (self, order, "prisoners", sum.taken, CAVALRY_TAKEN);
  if (!lu_session_give (self->session, order->str))
    return;
  gtk_spin_button_set_value (self->support, 0);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (int column = INFANTRY; column <= CAVALRY; column++)
      gtk_spin_button_set_value (get_cell (self, side, column), 0);
}

void
lu_melee_form_show (LuMeleeForm *self, LuSession *session)
{
  self->session = session;
  update (self);
}

static void
lu_melee_form_class_init (LuMeleeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/counts/melee-form.ui");
  gtk_widget_class_bind_template_child (widget_class, LuMeleeForm, grid);
  gtk_widget_class_bind_template_child (widget_class, LuMeleeForm, support);
  gtk_widget_class_bind_template_child (widget_class, LuMeleeForm, forecast);
  gtk_widget_class_bind_template_child (widget_class, LuMeleeForm, book_button);
  gtk_widget_class_bind_template_callback (widget_class, on_book);
}

static void
watch (LuMeleeForm *self, GtkSpinButton *spin, void (*changed) (LuMeleeForm *))
{
  lu_spin_button_follow_typing (spin);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (changed), self);
}

static void
lu_melee_form_init (LuMeleeForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  watch (self, self->support, on_count_changed);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (int column = INFANTRY; column <= CAVALRY_TAKEN; column++)
      {
        GtkWidget *spin = gtk_spin_button_new_with_range (0, LU_MAX_PIECES, 1);
        g_autofree char *label = g_strdup_printf (
            _ ("%s in the melee: %s"), side == LU_SIDE_RED ? _ ("Red") : _ ("Blue"),
            gtk_label_get_text (GTK_LABEL (gtk_grid_get_child_at (self->grid, column, 0))));

        gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
        gtk_accessible_update_property (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                        -1);
        gtk_grid_attach (self->grid, spin, column, (int) side + 1, 1, 1);
        watch (self, GTK_SPIN_BUTTON (spin), column <= CAVALRY ? on_count_changed : update);
      }
}
