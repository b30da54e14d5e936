#include "app/counts/lu-calculator-window.h"

#include "app/counts/lu-dice-line.h"
#include "app/lu-spin.h"

struct _LuCalculatorWindow
{
  AdwWindow parent_instance;

  GtkBox *methods;
  GtkLabel *counts, *red_name, *blue_name, *red_loss, *blue_loss, *result;
  GtkSpinButton *red, *blue, *support, *artillery;
  GtkDropDown *position;
  GtkWidget *support_label, *dice_label, *dice_box, *position_label, *artillery_label;
  GtkEditable *dice;

  const LuCalculator *calculator;
  const char *names[LU_N_SIDES]; /* interned */
};

G_DEFINE_FINAL_TYPE (LuCalculatorWindow, lu_calculator_window, ADW_TYPE_WINDOW)

static gboolean
settle (LuCalculatorWindow *self, LuSettlement *settlement, GError **error)
{
  g_autoptr (GArray) dice = lu_dice_line_read (
      self->calculator->takes_dice ? gtk_editable_get_text (self->dice) : "", error);
  LuOdds odds = {
    { gtk_spin_button_get_value_as_int (self->red), gtk_spin_button_get_value_as_int (self->blue) },
    self->calculator->takes_support ? gtk_spin_button_get_value_as_int (self->support) : 0,
    dice,
    gtk_drop_down_get_selected (self->position),
    gtk_spin_button_get_value_as_int (self->artillery)
  };

  return dice != NULL && self->calculator->settle (&odds, self->names, settlement, error);
}

/* Prisoners are lost too. @settlement is NULL while nothing is settled. */
static void
show_loss (LuCalculatorWindow *self, const LuSettlement *settlement, LuSide side)
{
  int lost = settlement != NULL ? settlement->lost[side] + settlement->taken[side] : 0;
  g_autofree char *text =
      g_strdup_printf (self->calculator->takes_position ? _ ("lose %d") : _ ("loses %d"), lost);

  gtk_label_set_text (side == LU_SIDE_RED ? self->red_loss : self->blue_loss,
                      settlement != NULL ? text : "");
}

static void
update (LuCalculatorWindow *self)
{
  g_autoptr (GError) error = NULL;
  LuSettlement settlement = { 0 };
  const LuSettlement *settled;

  if (self->calculator == NULL)
    return;
  gtk_label_set_text (self->result,
                      settle (self, &settlement, &error) ? settlement.words : error->message);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->result),
      (const char *[]){ "note", error != NULL ? "failure" : "forecast", NULL });
  settled = error == NULL && !settlement.wants_dice ? &settlement : NULL;
  show_loss (self, settled, LU_SIDE_RED);
  show_loss (self, settled, LU_SIDE_BLUE);
  g_free (settlement.words);
}

/* Dice that were thrown for other numbers would hide the odds of these. */
static void
on_counted (LuCalculatorWindow *self)
{
  gtk_editable_set_text (self->dice, "");
  update (self);
}

static void
on_roll (LuCalculatorWindow *self)
{
  g_autoptr (GString) faces = g_string_new (NULL);
  LuSettlement settlement = { .wants_dice = TRUE };

  while (settlement.wants_dice)
    {
      for (LuSide side = 0; side < LU_N_SIDES; side++)
        g_string_append_printf (faces, "%d ", g_random_int_range (1, LU_DIE_FACES + 1));
      gtk_editable_set_text (self->dice, faces->str);
      if (!settle (self, &settlement, NULL))
        return;
      g_free (settlement.words);
    }
}

static void
show_party (GtkLabel *label, const char *name, const char *colour)
{
  gtk_label_set_text (label, name);
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ "heading", colour, NULL });
}

/* Either side may make an assault. */
static void
show_parties (LuCalculatorWindow *self)
{
  gboolean assault = self->calculator->takes_position;

  gtk_window_set_title (GTK_WINDOW (self),
                        assault ? _ ("Assault Calculator") : _ ("Melee Calculator"));
  show_party (self->red_name, assault ? _ ("Attackers") : self->names[LU_SIDE_RED],
              assault ? NULL : "red");
  show_party (self->blue_name, assault ? _ ("Defenders") : self->names[LU_SIDE_BLUE],
              assault ? NULL : "blue");
}

static void
on_method_chosen (LuCalculatorWindow *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->calculator = g_object_get_data (G_OBJECT (button), "calculator");
  show_parties (self);
  gtk_label_set_text (self->counts, _ (self->calculator->counts));
  gtk_widget_set_visible (GTK_WIDGET (self->support), self->calculator->takes_support);
  gtk_widget_set_visible (self->support_label, self->calculator->takes_support);
  gtk_widget_set_visible (self->dice_box, self->calculator->takes_dice);
  gtk_widget_set_visible (self->dice_label, self->calculator->takes_dice);
  gtk_widget_set_visible (GTK_WIDGET (self->position), self->calculator->takes_position);
  gtk_widget_set_visible (self->position_label, self->calculator->takes_position);
  gtk_widget_set_visible (GTK_WIDGET (self->artillery), self->calculator->takes_position);
  gtk_widget_set_visible (self->artillery_label, self->calculator->takes_position);
  update (self);
}

static void
add_method (LuCalculatorWindow *self, const LuCalculator *calculator, gboolean chosen)
{
  GtkToggleButton *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (calculator->title), "focus-on-click", FALSE,
                    "group", gtk_widget_get_first_child (GTK_WIDGET (self->methods)), NULL);

  g_object_set_data (G_OBJECT (button), "calculator", (gpointer) calculator);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_method_chosen), self);
  gtk_box_append (self->methods, GTK_WIDGET (button));
  gtk_toggle_button_set_active (button, chosen);
}

void
lu_calculator_window_present (GtkWindow *parent, const LuBook *book, const LuTable *table)
{
  LuCalculatorWindow *self =
      g_object_new (LU_TYPE_CALCULATOR_WINDOW, "transient-for", parent, NULL);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    self->names[side] = g_intern_string (table != NULL ? lu_table_get_side_name (table, side)
                                         : side == LU_SIDE_RED ? _ ("Red")
                                                               : _ ("Blue"));
  if (book->calculators->takes_position)
    {
      gtk_spin_button_set_value (self->red, 1000);
      gtk_spin_button_set_value (self->blue, 250);
    }
  for (const LuBook *const *each = lu_books; *each != NULL; each++)
    for (const LuCalculator *calculator = (*each)->calculators; calculator->name != NULL;
         calculator++)
      add_method (self, calculator, calculator == book->calculators);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->red));
}

static void
lu_calculator_window_class_init (LuCalculatorWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/counts/calculator-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, methods);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, counts);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, red_name);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, blue_name);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, red_loss);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, blue_loss);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, result);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, red);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, blue);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, support);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, support_label);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, dice_label);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, dice_box);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, dice);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, position);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, position_label);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, artillery);
  gtk_widget_class_bind_template_child (widget_class, LuCalculatorWindow, artillery_label);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_counted);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_calculator_window_init (LuCalculatorWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lu_spin_button_follow_typing (self->red);
  lu_spin_button_follow_typing (self->blue);
  lu_spin_button_follow_typing (self->support);
  lu_spin_button_follow_typing (self->artillery);
}
