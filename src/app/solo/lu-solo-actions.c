/* The battle page in a game against the computer: its menu, and handing the field over. */
#include "app/floor/lu-battle-page-private.h"

#include "app/floor/lu-put-tool.h"
#include "app/floor/lu-select-tool.h"
#include "app/lu-menus.h"
#include "app/solo/lu-general-tool.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"

static void
add_choice (GMenu *menu, const char *label, LuSide side, LuSolo solo)
{
  g_autofree char *order = lu_solo_phrase (side, solo);

  lu_menu_add (menu, label, "battle.give", g_variant_new_string (order));
}

static void
add_taking_over (GMenu *menu, const char *name, LuSide side)
{
  g_autofree char *floor = g_strdup_printf (_ ("Let It Play %s, on the Floor"), name);
  g_autofree char *screen = g_strdup_printf (_ ("Let It Play %s, on the Screen"), name);

  add_choice (menu, floor, side, (LuSolo){ LU_SOLO_FLOOR, LU_TEMPER_STEADY });
  add_choice (menu, screen, side, (LuSolo){ LU_SOLO_SCREEN, LU_TEMPER_STEADY });
}

static void
add_changes (GMenu *menu, const char *name, LuSide side, LuSolo solo)
{
  g_autofree char *off = g_strdup_printf (_ ("Take %s from It"), name);

  for (LuTemper temper = 0; temper < LU_N_TEMPERS; temper++)
    {
      /* Translators: a side and a temper, as in "Make Blue Rash". */
      g_autofree char *label =
          g_strdup_printf (_ ("Make %s %s"), name, lu_temper_get_label (temper));

      if (temper != solo.temper)
        add_choice (menu, label, side, (LuSolo){ solo.mode, temper });
    }
  if (solo.mode == LU_SOLO_LESSON)
    add_choice (menu, _ ("Go On Without the Guide"), side, (LuSolo){ LU_SOLO_SCREEN, solo.temper });
  else if (solo.mode == LU_SOLO_FLOOR)
    add_choice (menu, _ ("Change to the Screen Alone"), side,
                (LuSolo){ LU_SOLO_SCREEN, solo.temper });
  else
    add_choice (menu, _ ("Change to a Real Floor"), side, (LuSolo){ LU_SOLO_FLOOR, solo.temper });
  add_choice (menu, off, side, (LuSolo){ LU_SOLO_OFF });
}

/* It is made anew only when it would differ, since it may be open while the computer moves. */
static void
update_menu (LuBattlePage *self, const LuTable *table)
{
  g_autofree char *key = g_strdup_printf (
      "%d %d %d %d %p %p", table->solo[0].mode, table->solo[0].temper, table->solo[1].mode,
      table->solo[1].temper, table->side_names[0], table->side_names[1]);

  if (g_strcmp0 (key, self->solo_key) == 0)
    return;
  g_free (self->solo_key);
  self->solo_key = g_steal_pointer (&key);
  g_menu_remove_all (self->solo_menu);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (lu_solo_plays (table, side))
      add_changes (self->solo_menu, lu_table_get_side_name (table, side), side, table->solo[side]);
    else
      add_taking_over (self->solo_menu, lu_table_get_side_name (table, side), side);
}

static gboolean
is_idle (LuTool *tool)
{
  return LU_IS_SELECT_TOOL (tool) && !lu_select_tool_is_busy (LU_SELECT_TOOL (tool));
}

static void
put_down_pupil (LuBattlePage *self, const char *body)
{
  g_autoptr (GString) who = g_string_new (NULL);
  g_autoptr (GPtrArray) men = lu_table_list_body (lu_session_get_table (self->session), body);

  for (guint i = men->len; i-- > 0;)
    if (!lu_piece_is_counted (men->pdata[i]))
      g_ptr_array_remove_index (men, i);
  lu_phrase_add_who (who, lu_session_get_table (self->session), men);
  lu_canvas_take_tool (self->canvas, lu_put_tool_new_for_counted (self->canvas, who->str));
}

/* As its turn begins it takes the field from any tool, and afterwards only from an idle one. */
static gboolean
hand_over (gpointer data)
{
  LuBattlePage *self = data;
  LuTool *tool = lu_canvas_get_tool (self->canvas);
  const LuLesson *lesson = lu_turn_card_get_lesson (self->turn_card);
  gboolean was_due = self->was_due;
  gboolean is_shown = gtk_stack_get_visible_child (self->stack) == self->field;

  self->handing_over = 0;
  self->was_due = lu_adjutant_is_due (self->adjutant);
  if (lu_session_is_opening (self->session)
      && !lu_solo_find_general (lu_session_get_battle (self->session), NULL))
    lu_session_open (self->session);
  else if (self->was_due && !LU_IS_GENERAL_TOOL (tool) && is_shown && (!was_due || is_idle (tool)))
    lu_battle_page_take_tool (GTK_WIDGET (self),
                              lu_general_tool_new (self->canvas, self->adjutant));
  else if (!self->was_due && lesson != NULL && lesson->body != NULL && is_idle (tool))
    put_down_pupil (self, lesson->body);
  return G_SOURCE_REMOVE;
}

/* Each of these would tell what is in a closed box. */
static void
keep_secrets (LuBattlePage *self, const LuTable *table)
{
  gboolean red = lu_solo_has_secret (table, LU_SIDE_RED);
  gboolean blue = lu_solo_has_secret (table, LU_SIDE_BLUE);

  gtk_widget_set_visible (GTK_WIDGET (self->red_card), !red);
  gtk_widget_set_visible (GTK_WIDGET (self->blue_card), !blue);
  gtk_widget_set_visible (GTK_WIDGET (self->log_view), !red && !blue);
  gtk_widget_set_visible (self->secret_note, red || blue);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.score", !red && !blue);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.replay", !red && !blue);
}

/* Not at once, since the tool that has the field may be in the middle of a gesture. */
static void
on_outlook_changed (LuBattlePage *self)
{
  const LuTable *table = lu_session_get_table (self->session);
  gboolean is_solo = lu_solo_get_mode (table) != LU_SOLO_OFF;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solo.overrule",
                                 lu_session_get_refusal (self->session) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solo.take-back",
                                 is_solo && table->move > 0
                                     && gtk_widget_get_visible (self->panel));
  gtk_widget_set_visible (self->clock_place, lu_table_is_in_play (table)
                                                 && !lu_solo_is_on_screen (table)
                                                 && !lu_solo_is_generals_move (table));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.clock", !lu_solo_is_on_screen (table));
  keep_secrets (self, table);
  if (self->handing_over == 0 && (is_solo || self->was_due))
    self->handing_over = g_idle_add_full (G_PRIORITY_HIGH, hand_over, self, NULL);
}

static void
on_changed (LuBattlePage *self)
{
  update_menu (self, lu_session_get_table (self->session));
}

static void
add_menu (LuBattlePage *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) choices = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (choices));
  g_menu_append (lu_menu_add_part (menu, NULL), _ ("Take _Back Its Last Move"), "solo.take-back");
  g_menu_insert_submenu (self->battle_menu,
                         (int) g_menu_model_get_n_items (G_MENU_MODEL (self->battle_menu)) - 1,
                         _ ("_Against the Computer"), G_MENU_MODEL (menu));
  self->solo_menu = choices;
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
}

void
lu_battle_page_set_up_solo (LuBattlePage *self)
{
  self->adjutant = lu_adjutant_new (self->session);
  lu_turn_card_set_adjutant (self->turn_card, self->adjutant);
  if (lu_book_can_judge (lu_session_get_battle (self->session)->book, LU_ORDER_SOLO))
    add_menu (self);

  /* The canvas says so after every change of the session, too. */
  g_signal_connect_object (self->canvas, "tool-changed", G_CALLBACK (on_outlook_changed), self,
                           G_CONNECT_SWAPPED);
  on_outlook_changed (self);
}

static void
on_overrule (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (page);
  lu_session_overrule (LU_BATTLE_PAGE (page)->session);
}

static void
on_take_back (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_session_take_back (LU_BATTLE_PAGE (page)->session);
}

void
lu_battle_page_class_add_solo_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "solo.overrule", NULL, on_overrule);
  gtk_widget_class_install_action (widget_class, "solo.take-back", NULL, on_take_back);
}
