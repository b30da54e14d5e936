#include "app/counts/lu-chance-window.h"

#include "app/counts/lu-dice-line.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "orders/lu-phrase.h"

struct _LuChanceWindow
{
  AdwWindow parent_instance;

  GtkLabel *deck, *result;
  GtkWidget *red_button, *blue_button, *deck_button;
  GtkLabel *red_label, *blue_label;
  GtkEditable *courses, *die;

  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuChanceWindow, lu_chance_window, ADW_TYPE_WINDOW)

static void
name_button (GtkWidget *button, GtkLabel *label, const LuTable *table, LuSide side)
{
  g_autofree char *text = g_strdup_printf (_ ("Draw for %s"), lu_table_get_side_name (table, side));

  gtk_label_set_text (label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_set_visible (button, table->deck->len > 0);
}

static void
update (LuChanceWindow *self)
{
  const LuTable *table = lu_session_get_table (self->session);
  g_autofree char *standing = NULL;
  guint left = 0;

  LU_FOREACH (const LuChance, card, table->deck)
    left += !card->drawn;
  standing = g_strdup_printf (ngettext ("%u card of %u is left", "%u cards of %u are left", left),
                              left, table->deck->len);
  gtk_label_set_text (self->deck, table->deck->len == 0 ? _ ("The deck has no cards")
                                  : left == 0           ? _ ("The deck will be shuffled")
                                                        : standing);
  name_button (self->red_button, self->red_label, table, LU_SIDE_RED);
  name_button (self->blue_button, self->blue_label, table, LU_SIDE_BLUE);
  gtk_widget_set_visible (self->deck_button, table->deck->len == 0);
}

static void
say (LuChanceWindow *self, const char *text, const char *style)
{
  gtk_label_set_text (self->result, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result), (const char *[]){ "note", style, NULL });
}

static gboolean
give (LuChanceWindow *self, const char *order)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuRuling) trial = lu_battle_preview (battle, battle->table, order, &error);
  g_autofree char *text = NULL;
  gboolean stands =
      trial != NULL && trial->faults->len == 0 && lu_session_try (self->session, order, &error);

  if (stands)
    text = lu_account_of_outcome (battle, lu_session_get_outcome (self->session));
  else if (trial != NULL && trial->faults->len > 0)
    text = lu_book_describe_fault (battle->book, &g_array_index (trial->faults, LuFault, 0),
                                   battle->table->unit);
  say (self, error != NULL ? error->message : text, stands ? "forecast" : "failure");
  return stands;
}

static void
focus_draw (LuChanceWindow *self)
{
  const LuTable *table = lu_session_get_table (self->session);

  gtk_widget_grab_focus (table->deck->len == 0           ? self->deck_button
                         : table->to_move == LU_SIDE_RED ? self->red_button
                                                         : self->blue_button);
}

static void
on_draw (LuChanceWindow *self, GtkWidget *button)
{
  give (self, button == self->red_button ? "draw red" : "draw blue");
}

static void
on_deck (LuChanceWindow *self)
{
  lu_session_give (self->session, "deck");
  focus_draw (self);
}

static void
on_decide (LuChanceWindow *self)
{
  g_autofree char *text = lu_text_clean (gtk_editable_get_text (self->courses));
  g_auto (GStrv) courses = g_strsplit_set (text, ",;", -1);
  g_autoptr (GString) order = g_string_new ("decide");
  g_autoptr (GError) error = NULL;
  int count = 0;

  for (char **course = courses; *course != NULL; course++)
    if (g_strstrip (*course)[0] != '\0')
      {
        lu_phrase_add_name (order, *course);
        count++;
      }
  if (count < 2)
    say (self, _ ("Type at least two courses, with commas between them."), "failure");
  else if (!lu_dice_line_phrase (order, gtk_editable_get_text (self->die), &error))
    say (self, error->message, "failure");
  else if (give (self, order->str))
    gtk_editable_set_text (self->die, "");
}

void
lu_chance_window_present (GtkWindow *parent, LuSession *session)
{
  LuChanceWindow *self = g_object_new (LU_TYPE_CHANCE_WINDOW, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
  focus_draw (self);
}

static void
lu_chance_window_finalize (GObject *object)
{
  g_clear_object (&LU_CHANCE_WINDOW (object)->session);
  G_OBJECT_CLASS (lu_chance_window_parent_class)->finalize (object);
}

static void
lu_chance_window_class_init (LuChanceWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_chance_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/counts/chance-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, deck);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, result);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, red_button);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, blue_button);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, deck_button);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, red_label);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, blue_label);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, courses);
  gtk_widget_class_bind_template_child (widget_class, LuChanceWindow, die);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_deck);
  gtk_widget_class_bind_template_callback (widget_class, on_decide);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_chance_window_init (LuChanceWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
