#include "app/setup/lu-setup-window.h"

#include "app/setup/lu-card-list.h"
#include "app/setup/lu-force-list.h"
#include "app/setup/lu-game-page.h"
#include "app/setup/lu-number-row.h"
#include "app/setup/lu-rules-page.h"
#include "app/setup/lu-troop-list.h"

/* The number that a book's get_purse() takes its limit from, if it has one. */
#define PURSE "purse"

struct _LuSetupWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  LuForceList *red_list, *blue_list;
  GtkListBox *terms;
  LuGamePage *game_page;
  GtkStackPage *kit_page;
  LuTroopList *troop_list;
  LuCardList *card_list;
  LuRulesPage *rules_page;

  GtkWidget *asker;
  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuSetupWindow, lu_setup_window, ADW_TYPE_WINDOW)

static void
update (LuSetupWindow *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "setup.undo", lu_battle_can_undo (battle));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "setup.redo", lu_battle_can_redo (battle));
}

/* "setup.undo" and "setup.redo" are named after their orders. */
static void
on_step (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_session_give (LU_SETUP_WINDOW (widget)->session, strchr (action, '.') + 1);
}

static void
on_place (GtkWidget *widget, const char *action, GVariant *who)
{
  gtk_widget_activate_action_variant (LU_SETUP_WINDOW (widget)->asker, "battle.place", who);
  gtk_window_close (GTK_WINDOW (widget));
}

/* A number that was typed and cannot be taken holds the window open once, to say why. */
static gboolean
lu_setup_window_close_request (GtkWindow *window)
{
  return !lu_number_row_commit_focused (window)
         || GTK_WINDOW_CLASS (lu_setup_window_parent_class)->close_request (window);
}

static void
offer_kit (LuSetupWindow *self)
{
  const LuBook *book = lu_session_get_battle (self->session)->book;
  gboolean has_troops = lu_book_can_judge (book, LU_ORDER_TROOP);
  gboolean has_cards = lu_book_can_judge (book, LU_ORDER_CHANCE);

  if (has_troops)
    lu_troop_list_set_session (self->troop_list, self->session);
  if (has_cards)
    lu_card_list_set_session (self->card_list, self->session);
  gtk_widget_set_visible (GTK_WIDGET (self->troop_list), has_troops);
  gtk_widget_set_visible (GTK_WIDGET (self->card_list), has_cards);
  gtk_stack_page_set_visible (self->kit_page, has_troops || has_cards);
}

void
lu_setup_window_present (GtkWidget *asker, LuSession *session, const char *page)
{
  LuSetupWindow *self =
      g_object_new (LU_TYPE_SETUP_WINDOW, "transient-for", gtk_widget_get_root (asker), NULL);
  const LuNumberSpec *purse = lu_book_find_number (lu_session_get_battle (session)->book, PURSE);

  self->asker = g_object_ref (asker);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  lu_force_list_set_session (self->red_list, session, LU_SIDE_RED);
  lu_force_list_set_session (self->blue_list, session, LU_SIDE_BLUE);
  lu_game_page_set_session (self->game_page, session);
  lu_rules_page_set_session (self->rules_page, session);
  offer_kit (self);
  if (purse != NULL)
    gtk_list_box_append (self->terms, GTK_WIDGET (lu_number_row_new (session, purse)));
  gtk_widget_set_visible (GTK_WIDGET (self->terms), purse != NULL);
  update (self);
  gtk_stack_set_visible_child_name (self->stack, page);
  gtk_window_present (GTK_WINDOW (self));

  /* It has given the focus to Undo. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_child_focus (gtk_stack_get_visible_child (self->stack), GTK_DIR_TAB_FORWARD);
}

/* Its children borrow the session, so it goes only after they have. */
static void
lu_setup_window_finalize (GObject *object)
{
  g_clear_object (&LU_SETUP_WINDOW (object)->asker);
  g_clear_object (&LU_SETUP_WINDOW (object)->session);
  G_OBJECT_CLASS (lu_setup_window_parent_class)->finalize (object);
}

static void
lu_setup_window_class_init (LuSetupWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_CARD_LIST);
  g_type_ensure (LU_TYPE_TROOP_LIST);
  g_type_ensure (LU_TYPE_FORCE_LIST);
  g_type_ensure (LU_TYPE_GAME_PAGE);
  g_type_ensure (LU_TYPE_RULES_PAGE);
  G_OBJECT_CLASS (klass)->finalize = lu_setup_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = lu_setup_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/setup-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, red_list);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, blue_list);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, terms);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, game_page);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, kit_page);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, troop_list);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, card_list);
  gtk_widget_class_bind_template_child (widget_class, LuSetupWindow, rules_page);
  gtk_widget_class_install_action (widget_class, "setup.undo", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "setup.redo", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "setup.place", "s", on_place);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "setup.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "setup.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_setup_window_init (LuSetupWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
