#include "app/floor/lu-catch-up-popover.h"

#include "app/lu-spin.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"

#define N_COUNTS 4
#define MOST_NAME_CHARACTERS 10

/* The clauses of "roll-call", which also name the spin buttons. */
static const char *const clauses[N_COUNTS] = { "infantry", "cavalry", "guns", "captive" };

struct _LuCatchUpPopover
{
  GtkPopover parent_instance;

  GtkSpinButton *move, *counts[LU_N_SIDES][N_COUNTS];
  GtkToggleButton *turns[LU_N_SIDES];
  GtkLabel *names[LU_N_SIDES], *message;
  GtkWidget *book_button;

  LuSession *session;
  int logged[LU_N_SIDES][N_COUNTS];
};

G_DEFINE_FINAL_TYPE (LuCatchUpPopover, lu_catch_up_popover, GTK_TYPE_POPOVER)

/* NULL if the side's counts are those of the log. A gun that one side has lost is the other's, so
 * the guns are named only where they were changed. */
static char *
dup_roll_call (LuCatchUpPopover *self, LuSide side)
{
  g_autoptr (GString) order = g_string_new ("roll-call ");
  gboolean differs = FALSE;

  g_string_append (order, lu_side_words[side]);
  for (guint i = 0; i < N_COUNTS; i++)
    {
      int count = gtk_spin_button_get_value_as_int (self->counts[side][i]);

      differs |= count != self->logged[side][i];
      if (i != LU_KIND_GUN || count != self->logged[side][i])
        g_string_append_printf (order, " %s %d", clauses[i], count);
    }
  return differs ? g_strdup (order->str) : NULL;
}

static GStrv
list_orders (LuCatchUpPopover *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *order = dup_roll_call (self, side);

      if (order != NULL)
        g_strv_builder_add (builder, order);
    }
  return g_strv_builder_end (builder);
}

static void
preview (LuCatchUpPopover *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_auto (GStrv) orders = list_orders (self);
  g_autoptr (GArray) events = lu_events_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *account = NULL;

  for (char **order = orders; *order != NULL && error == NULL; order++)
    {
      g_autoptr (LuRuling) ruling = lu_battle_preview (battle, battle->table, *order, &error);

      for (guint i = 0; ruling != NULL && i < ruling->events->len; i++)
        if (g_array_index (ruling->events, LuEvent, i).type != LU_EVENT_STALE)
          lu_events_add (events, &g_array_index (ruling->events, LuEvent, i));
    }
  account = lu_account_of_events (battle->book, battle->table, events);
  gtk_label_set_text (self->message, error != NULL ? error->message
                                     : orders[0] != NULL
                                         ? account
                                         : _ ("These are the log’s counts. Change them to yours."));
  gtk_widget_set_sensitive (self->book_button, orders[0] != NULL && error == NULL);
}

static void
show_counts (LuCatchUpPopover *self, const LuTable *table, LuSide side)
{
  LuCensus census = lu_table_count (table, side);
  g_autofree char *name =
      lu_text_shorten (lu_table_get_side_name (table, side), MOST_NAME_CHARACTERS);

  gtk_label_set_text (self->names[side], name);
  gtk_button_set_label (GTK_BUTTON (self->turns[side]), name);
  for (guint i = 0; i < N_COUNTS; i++)
    {
      self->logged[side][i] =
          i < LU_N_KINDS ? census.pieces[i][LU_STATE_ARMED] + census.pieces[i][LU_STATE_FREED]
                         : lu_census_men (&census, LU_STATE_PRISONER);
      g_signal_handlers_block_by_func (self->counts[side][i], preview, self);
      gtk_spin_button_set_value (self->counts[side][i], self->logged[side][i]);
      g_signal_handlers_unblock_by_func (self->counts[side][i], preview, self);
    }
}

/* It proposes the same side's next move. */
static void
on_show (LuCatchUpPopover *self)
{
  const LuTable *table = lu_session_get_table (self->session);

  gtk_spin_button_set_range (self->move, MAX (table->move, 1), table->move + 1000);
  gtk_spin_button_set_value (self->move, table->move + 1);
  gtk_toggle_button_set_active (self->turns[table->to_move], TRUE);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    show_counts (self, table, side);
  preview (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->move));
}

static void
give (LuCatchUpPopover *self, const char *const *orders)
{
  g_autoptr (GError) error = NULL;

  if (orders[0] == NULL || lu_session_try_all (self->session, orders, NULL, &error))
    gtk_popover_popdown (GTK_POPOVER (self));
  else
    gtk_label_set_text (self->message, error->message);
}

static void
on_jump (LuCatchUpPopover *self)
{
  LuSide side =
      gtk_toggle_button_get_active (self->turns[LU_SIDE_RED]) ? LU_SIDE_RED : LU_SIDE_BLUE;
  g_autofree char *order = g_strdup_printf (
      "%s %s move %d", lu_session_get_table (self->session)->move > 0 ? "catch-up" : "begin",
      lu_side_words[side], gtk_spin_button_get_value_as_int (self->move));

  give (self, (const char *[]){ order, NULL });
}

static void
on_book (LuCatchUpPopover *self)
{
  g_auto (GStrv) orders = list_orders (self);

  give (self, (const char *const *) orders);
}

void
lu_catch_up_popover_call_roll (LuCatchUpPopover *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->counts[LU_SIDE_RED][0]));
}

void
lu_catch_up_popover_set_session (LuCatchUpPopover *self, LuSession *session)
{
  self->session = session;
}

static void
bind_part (GtkWidgetClass *widget_class, LuSide side, const char *part, gssize offset)
{
  g_autofree char *name = g_strconcat (lu_side_words[side], "_", part, NULL);

  gtk_widget_class_bind_template_child_full (widget_class, name, FALSE, offset);
}

static void
lu_catch_up_popover_class_init (LuCatchUpPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/floor/catch-up-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCatchUpPopover, move);
  gtk_widget_class_bind_template_child (widget_class, LuCatchUpPopover, message);
  gtk_widget_class_bind_template_child (widget_class, LuCatchUpPopover, book_button);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      bind_part (widget_class, side, "turn", G_STRUCT_OFFSET (LuCatchUpPopover, turns[side]));
      bind_part (widget_class, side, "name", G_STRUCT_OFFSET (LuCatchUpPopover, names[side]));
      for (guint i = 0; i < N_COUNTS; i++)
        bind_part (widget_class, side, clauses[i],
                   G_STRUCT_OFFSET (LuCatchUpPopover, counts[side][i]));
    }
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_jump);
  gtk_widget_class_bind_template_callback (widget_class, on_book);
}

/* GTK 4.8's spin button has no "activate" of its own. */
static void
prepare (LuCatchUpPopover *self, GtkSpinButton *spin, GCallback on_enter)
{
  lu_spin_button_follow_typing (spin);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate", on_enter,
                            self);
}

static void
lu_catch_up_popover_init (LuCatchUpPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  prepare (self, self->move, G_CALLBACK (on_jump));
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (guint i = 0; i < N_COUNTS; i++)
      {
        prepare (self, self->counts[side][i], G_CALLBACK (on_book));
        g_signal_connect_swapped (self->counts[side][i], "value-changed", G_CALLBACK (preview),
                                  self);
      }
}
