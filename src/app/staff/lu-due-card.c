#include "app/staff/lu-due-card.h"

#include "app/lu-menus.h"
#include "app/staff/lu-asking.h"
#include "app/staff/lu-staff-widgets.h"
#include "battle/lu-account.h"
#include "battle/lu-due.h"
#include "orders/lu-phrase.h"

struct _LuDueCard
{
  GtkBox parent_instance;

  GtkLabel *time, *prompt, *notice, *failure;
  GtkWidget *preparing, *playing, *closed;
  GtkBox *list;

  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuDueCard, lu_due_card, GTK_TYPE_BOX)

static GtkWidget *
make_button (const char *label, const char *action, GVariant *target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static void
fill_message_menu (GtkMenuButton *button, gpointer data)
{
  int number = GPOINTER_TO_INT (data);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *deliver = g_strdup_printf ("deliver %d", number);
  g_autofree char *later = g_strdup_printf ("deliver %d minutes", number);
  g_autofree char *intercept = g_strdup_printf ("intercept %d", number);

  lu_menu_add (menu, _ ("Deliver It Now"), "battle.give", g_variant_new_string (deliver));
  lu_menu_add (menu, _ ("Set Its Time…"), "staff.ask",
               lu_asking_new (_ ("When the Message Arrives"), _ ("Minutes from now"), later, ""));
  lu_menu_add (menu, _ ("It Never Arrives"), "battle.give", g_variant_new_string (intercept));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GVariant *
make_withholding (const char *name)
{
  g_autoptr (GString) order = g_string_new ("withhold");

  lu_phrase_add_name (order, name);
  return g_variant_new_string (order->str);
}

static GtkWidget *
make_withholder (GPtrArray *names)
{
  g_autoptr (GMenu) menu = NULL;

  if (names->len == 1)
    return make_button (_ ("Withhold"), "battle.give", make_withholding (names->pdata[0]));
  menu = g_menu_new ();
  LU_FOREACH_PTR (const char, name, names)
    lu_menu_add (menu, name, "battle.give", make_withholding (name));
  return g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Withhold"), "menu-model", menu, NULL);
}

/* Or NULL, if the umpire has only to take note. */
static GtkWidget *
make_control (const LuDue *due)
{
  GtkWidget *button;

  if (due->body != NULL)
    return make_button (_ ("Rule…"), "staff.rule",
                        g_variant_new ("(^ass)", (const char *[]){ due->body, NULL }, due->enemy));
  if (due->sighted != NULL)
    return make_withholder (due->sighted);
  if (due->message == 0)
    return NULL;
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Rider"), NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_message_menu,
                                         GINT_TO_POINTER (due->message), NULL);
  return button;
}

/* Several have the same label. What takes the focus in a menu button is its child. */
static void
describe_control (GtkWidget *control, const char *text)
{
  GtkWidget *button = GTK_IS_MENU_BUTTON (control) ? gtk_widget_get_first_child (control) : control;
  g_autofree char *label = NULL;

  g_object_get (control, "label", &label, NULL);
  lu_widget_name (control, "%s", label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
list_due (LuDueCard *self)
{
  static const char *const headings[] = { N_ ("Now"), N_ ("Due in this move"), N_ ("Later") };
  g_autoptr (GArray) list = lu_battle_list_due (lu_session_get_battle (self->session));
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self->list), GTK_TYPE_SCROLLED_WINDOW);
  int when = -1;

  lu_box_clear (self->list);
  gtk_widget_set_visible (scroller, list->len > 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            0);
  LU_FOREACH (const LuDue, due, list)
    {
      GtkWidget *control = make_control (due);
      GtkBox *row;

      if ((int) due->when != when)
        gtk_box_append (self->list, lu_paragraph_new (_ (headings[due->when]), "caption-heading"));
      when = (int) due->when;
      row = lu_box_add_dated (self->list, due->time, due->text);
      gtk_widget_set_css_classes (
          GTK_WIDGET (row),
          (const char *[]){ "due", due->when == LU_DUE_NOW ? "question" : NULL, NULL });
      if (control == NULL)
        continue;
      describe_control (control, due->text);
      gtk_widget_set_valign (control, GTK_ALIGN_START);
      gtk_box_append (row, control);
    }
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_notices (LuDueCard *self)
{
  const char *trouble = NULL;
  g_autofree char *failure = NULL;

  lu_session_get_scan (self->session, &trouble);
  if (trouble != NULL)
    failure = g_strdup_printf (_ ("The scanned map is left out. %s"), trouble);
  show_text (self->failure, failure);
  show_text (self->notice, lu_session_get_notice (self->session));
}

static void
update (LuDueCard *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  const LuTable *table = battle->table;
  g_autofree char *time = lu_account_of_turn (table);
  g_autofree char *prompt = lu_account_of_stage (battle->book, table);

  gtk_label_set_text (self->time, time);
  gtk_label_set_text (self->prompt, prompt);
  gtk_widget_set_visible (self->preparing, table->move == 0);
  gtk_widget_set_visible (self->playing, lu_table_is_in_play (table));
  gtk_widget_set_visible (self->closed, table->result != LU_RESULT_NONE);
  list_due (self);
}

void
lu_due_card_set_session (LuDueCard *self, LuSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "outlook-changed", G_CALLBACK (show_notices), self,
                           G_CONNECT_SWAPPED);
  update (self);
  show_notices (self);
}

static void
lu_due_card_class_init (LuDueCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/staff/due-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, time);
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, prompt);
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, notice);
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, failure);
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, preparing);
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, playing);
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, closed);
  gtk_widget_class_bind_template_child (widget_class, LuDueCard, list);
}

static void
lu_due_card_init (LuDueCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
